#include "labels.h"

#include "dino/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Label label(const char *format, ...) {
    Label made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

Label label_shortened(Label full, int width) {
    const char *text = full.text;
    if (*text == '\0' || text_width(text) <= width) return full;
    return label("%.*s…", text_take_line(&text, width - text_width("…")), full.text);
}

Label label_duration(int64_t ms) {
    int seconds = (int)(ms / THOUSAND);
    if (seconds < 3600) return label("%d:%02d", seconds / 60, seconds % 60);
    return label("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Label label_score(const Summary *run) {
    return label("%s", result_text(&run->result).text);
}

/* A daily course belongs to a UTC day, wherever it is played. */
Label label_date(const Summary *run) {
    int day = (run->table.mode->daily ? os_day_of : os_local_day_of)(run->date_s);
    return label("%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
}

Label label_when(const Summary *run) {
    return label("%s   %s", label_duration(run->result.ms).text, label_date(run).text);
}

const char *label_key(const DeviceState *devices, Key key) {
    static const char *const arrows[] = {"→", "←", "↓", "↑"};
    if (key >= KEY_RIGHT && key <= KEY_UP) return arrows[key - KEY_RIGHT];
    if (devices->printed[key][0] != '\0') return devices->printed[key];
    return key_name(key) ? key_name(key) : "-";
}

static void append(Label *label, const char *text) {
    strncat(label->text, text, sizeof label->text - 1 - strlen(label->text));
}

/* Play names its keys in each frame, and formatting would take ten times as long. */
static void add_item(Label *list, int index, const char *between, const char *item) {
    if (index == 0) *list->text = '\0';
    if (index > 0) append(list, between);
    append(list, item);
}

/* Everyone finds Space, so it is named first wherever the settings have it. */
static Binding with_space_first(Binding binding) {
    for (int i = KEYS_PER_ACTION - 1; i > 0; i--) {
        if (binding.keys[i] != KEY_SPACE) continue;
        binding.keys[i] = binding.keys[i - 1];
        binding.keys[i - 1] = KEY_SPACE;
    }
    return binding;
}

Label label_press(const DeviceState *devices, const char *key, Button button) {
    if (devices->by_pad) return label("%s", button ? button_name(button) : "");
    return label("%s", devices->by_touch ? "" : key);
}

Label label_keys(const DeviceState *devices, const Binding *binding, int most,
                 const char *between) {
    Label list = {"-"};
    Binding named = with_space_first(*binding);
    for (int i = 0; i < most && i < KEYS_PER_ACTION && named.keys[i] != KEY_NONE; i++)
        add_item(&list, i, between, label_key(devices, named.keys[i]));
    return list;
}

Label label_buttons(const Binding *binding, int most, const char *between) {
    Label list = {"-"};
    for (int i = 0; i < most && i < BUTTONS_PER_ACTION && binding->buttons[i] != BUTTON_NONE; i++)
        add_item(&list, i, between, button_name(binding->buttons[i]));
    return list;
}
