#include "settings_fields.h"

#include "dino/ini_file.h"
#include "dino/words.h"

#include <string.h>

_Static_assert(sizeof(Key) == sizeof(int) && sizeof(Button) == sizeof(int) &&
                   sizeof(Theme) == sizeof(int) && sizeof(Daylight) == sizeof(int),
               "a row reaches these as ints");
_Static_assert((int)BUTTONS_PER_ACTION <= (int)KEYS_PER_ACTION, "one buffer serves both lists");

static Field *add(Fields *fields, const char *section, const char *key, FieldKind kind,
                  void *value) {
    Field *row = &fields->rows[fields->count];
    if (fields->count < FIELDS_MAX - 1) fields->count++;
    *row = (Field){.section = section, .key = key, .kind = kind, .value = value};
    return row;
}

Fields fields_of(Settings *settings) {
    Fields all = {0};
    add(&all, "sound", "effects_volume", FIELD_PERCENT, &settings->effects_volume);
    add(&all, "sound", "music_volume", FIELD_PERCENT, &settings->music_volume);
    add(&all, "sound", "muted", FIELD_SWITCH, &settings->muted);
    add(&all, "display", "theme", FIELD_THEME, &settings->theme);
    add(&all, "display", "fullscreen", FIELD_SWITCH, &settings->fullscreen);
    add(&all, "display", "window", FIELD_WINDOW, settings);
    add(&all, "display", "vsync", FIELD_SWITCH, &settings->vsync);
    add(&all, "assists", "game_speed", FIELD_PERCENT, &settings->game_speed)->low = GAME_SPEED_MIN;
    add(&all, "assists", "reduced_motion", FIELD_SWITCH, &settings->reduced_motion);
    add(&all, "assists", "daylight", FIELD_DAYLIGHT, &settings->daylight);
    add(&all, "assists", "sound_cues", FIELD_SWITCH, &settings->sound_cues);
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        add(&all, "keys", action_name(action), FIELD_KEYS, settings->bindings.keys[action]);
    add(&all, "pad", "rumble", FIELD_SWITCH, &settings->rumble);
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        add(&all, "pad", action_name(action), FIELD_BUTTONS, settings->bindings.buttons[action]);
    for (int game = 0; game < GAME_COUNT; game++)
        for (int i = 0; i < GAMES[game]->option_count; i++) {
            const Option *option = &GAMES[game]->options[i];
            add(&all, GAMES[game]->name, option->name, FIELD_CHOICE, &settings->choices)->option =
                option;
        }
    return all;
}

/* The words that a field takes, each in the place of the number that it stands for. */
static WordList words_of(const Field *field) {
    WordList list = {0};
    switch (field->kind) {
    case FIELD_SWITCH: return (WordList){{"off", "on", "no", "yes", "false", "true", "0", "1"}, 8};
    case FIELD_DAYLIGHT: return (WordList){{"cycle", "day", "night"}, DAYLIGHT_COUNT};
    case FIELD_THEME:
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            word_list_add(&list, theme_name(theme));
        return list;
    case FIELD_KEYS:
        for (Key key = 0; key < KEY_COUNT; key++)
            word_list_add(&list, key == KEY_NONE ? "none" : key_name(key));
        return list;
    case FIELD_BUTTONS:
        for (Button button = 0; button < BUTTON_COUNT; button++)
            word_list_add(&list, button == BUTTON_NONE ? "none" : button_name(button));
        return list;
    case FIELD_CHOICE:
        word_list_add(&list, "default");
        for (int i = 0; i < field->option->choice_count; i++)
            word_list_add(&list, action_name(field->option->first + i));
        return list;
    default: return list;
    }
}

static int list_room(const Field *field) {
    return field->kind == FIELD_KEYS ? KEYS_PER_ACTION : BUTTONS_PER_ACTION;
}

static bool read_binding(const Field *field, const char *name, int *binding, Message *why) {
    const WordList words = words_of(field);
    bool is_key = field->kind == FIELD_KEYS;
    if (*name == '\0') return refuse(why, "a name is missing; to bind nothing, write 'none'");
    if (!word_list_find(&words, is_key ? "key" : "button", name, binding, why)) return false;
    if (is_key ? key_is_reserved((Key)*binding) : button_is_reserved((Button)*binding))
        return refuse(why, "%s does the same everywhere and cannot be bound", name);
    return true;
}

static bool read_bindings(const Field *field, const char *text, Message *why) {
    char copy[INI_LINE_MAX + 1];
    snprintf(copy, sizeof copy, "%s", text);
    int bindings[KEYS_PER_ACTION] = {0}, count = 0;
    for (char *name = copy, *next = NULL; name; name = next) {
        next = word_split(name, ',');
        int binding = 0;
        if (!read_binding(field, word_trim(name), &binding, why)) return false;
        bool is_new = binding != 0;
        for (int i = 0; i < count; i++)
            is_new = is_new && bindings[i] != binding;
        if (!is_new) continue;
        if (count == list_room(field)) return refuse(why, "an action takes up to %d", count);
        bindings[count++] = binding;
    }
    memcpy(field->value, bindings, (size_t)list_room(field) * sizeof(int));
    return true;
}

static bool read_word(const Field *field, const char *text, Message *why) {
    const WordList words = words_of(field);
    int place = 0;
    if (!word_list_find(&words, "value", text, &place, why)) return false;
    if (field->kind == FIELD_SWITCH)
        *(bool *)field->value = place % 2;
    else if (field->kind != FIELD_CHOICE)
        *(int *)field->value = place;
    else if (place > 0)
        *(Actions *)field->value |= ACTION_BIT(field->option->first + place - 1);
    return true;
}

static bool read_percent(const Field *field, const char *text, Message *why) {
    uint64_t percent = 0;
    if (!whole_parse(text, (uint64_t)field->low, 100, &percent, why)) return false;
    *(int *)field->value = (int)percent;
    return true;
}

static bool read_window(Settings *settings, const char *text, Message *why) {
    return window_size_parse(text, &settings->window_w, &settings->window_h, why);
}

bool field_read(const Field *field, const char *text, Message *why) {
    switch (field->kind) {
    case FIELD_PERCENT: return read_percent(field, text, why);
    case FIELD_WINDOW: return read_window(field->value, text, why);
    case FIELD_KEYS:
    case FIELD_BUTTONS: return read_bindings(field, text, why);
    default: return read_word(field, text, why);
    }
}

static void write_bindings(const Field *field, FILE *out) {
    const WordList words = words_of(field);
    const int *bindings = field->value;
    fputs(words.words[bindings[0]], out);
    for (int i = 1; i < list_room(field) && bindings[i] != 0; i++)
        fprintf(out, ", %s", words.words[bindings[i]]);
}

/* A tiling desktop can give the window a size that reading would refuse. */
static void write_window(const Settings *settings, FILE *out) {
    fprintf(out, "%dx%d", (int)clamp(settings->window_w, WINDOW_MIN_W, WINDOW_MAX),
            (int)clamp(settings->window_h, WINDOW_MIN_H, WINDOW_MAX));
}

static int word_place(const Field *field) {
    if (field->kind == FIELD_SWITCH) return *(const bool *)field->value;
    if (field->kind != FIELD_CHOICE) return *(const int *)field->value;
    for (int i = 0; i < field->option->choice_count; i++)
        if (has_action(*(const Actions *)field->value, field->option->first + i)) return i + 1;
    return 0;
}

void field_write(const Field *field, FILE *out) {
    switch (field->kind) {
    case FIELD_PERCENT: fprintf(out, "%d", *(const int *)field->value); break;
    case FIELD_WINDOW: write_window(field->value, out); break;
    case FIELD_KEYS:
    case FIELD_BUTTONS: write_bindings(field, out); break;
    default: {
        const WordList words = words_of(field);
        fputs(words.words[word_place(field)], out);
    }
    }
}
