#include "pages.h"

#include "dino/settings_fields.h"

#include <string.h>

/* A row's id is the place of its field. */
#define PLACE(type, name, ...) SETTING_##name,
enum { EACH_SETTING(PLACE) };

/* To the next listed size from wherever the player has dragged the window. */
static void change_window(Preferences *preferences, int step) {
    static const Size sizes[] = {{600, 180},  {900, 540},   {1200, 360},  {1200, 720},
                                 {1500, 900}, {1800, 1080}, {2400, 1440}, {3600, 2160}};
    WindowRequest now = preferences_window(preferences);
    for (int i = step > 0 ? 0 : COUNT_OF(sizes) - 1; i >= 0 && i < COUNT_OF(sizes); i += step) {
        int wider = sizes[i].w - now.width;
        if ((wider != 0 ? wider : sizes[i].h - now.height) * step <= 0) continue;
        preferences_set_window(preferences, sizes[i]);
        return;
    }
}

static Transition act(void *state, Choice choice) {
    Preferences *preferences = state;
    const Fields fields = fields_of(preferences_edit(preferences));
    switch (choice.id) {
    case SETTING_muted: preferences_toggle_mute(preferences); break;
    case SETTING_fullscreen: preferences_toggle_fullscreen(preferences); break;
    case SETTING_skin: preferences_toggle_skin(preferences); break;
    case SETTING_window: change_window(preferences, choice.step); break;
    default: field_step(&fields.rows[choice.id], choice.step);
    }
    return go(STAY);
}

/* The last name in its path, cut short between letters. */
static Label skin_title(const Path *folder) {
    enum { LONGEST = 20 };
    const char *end = folder->text + strlen(folder->text);
    while (end > folder->text && strchr("/\\", end[-1]))
        end--;
    const char *name = end;
    while (name > folder->text && !strchr("/\\", name[-1]))
        name--;
    int length = (int)min_of(end - name, LONGEST);
    while (length > 0 && (name[length] & 0xc0) == 0x80)
        length--;
    return *folder->text ? label("%.*s", length, name) : label("Built in");
}

static Row row_of(const Field *field, int id) {
    Row row = {ROW_ADJUST, id, label("%s", field->title), .hint = field->hint};
    const Size *size = field->value;
    row.gauge = field->kind == FIELD_VOLUME || field->kind == FIELD_SPEED;
    if (row.gauge) row.percent = *(const int *)field->value;
    row.value = row.gauge                     ? label("%d %%", row.percent)
                : field->kind == FIELD_SIZE   ? label("%d × %d", size->w, size->h)
                : field->kind == FIELD_FOLDER ? skin_title(field->value)
                                              : label("%s", field_value_title(field));
    return row;
}

static bool is_of_use(int id) {
    Abilities system = os_abilities();
    switch (id) {
    case SETTING_window:
    case SETTING_vsync: return system.own_window;
    case SETTING_fullscreen: return system.fullscreen;
    case SETTING_rumble: return system.rumble;
    default: return true;
    }
}

static void fill(const void *state, Rows *rows) {
    static const char *const headings[] = {[UNDER_SOUND] = "Sound", "Picture", "Assists"};
    const Preferences *preferences = state;
    WindowRequest window = preferences_window(preferences);
    Settings in_force = preferences->settings;
    in_force.muted = preferences->muted;
    in_force.skin = preferences->skin_is_on ? preferences->skin : (Path){{0}};
    in_force.fullscreen = window.fullscreen;
    in_force.window = (Size){window.width, window.height};
    const Fields fields = fields_of(&in_force);
    rows->title = label("Settings");
    for (Heading heading = UNDER_SOUND; heading < COUNT_OF(headings); heading++) {
        rows_add_heading(rows, headings[heading]);
        for (int i = 0; i < fields.count; i++)
            if (fields.rows[i].heading == heading && is_of_use(i))
                rows_add(rows, row_of(&fields.rows[i], i));
    }
}

const Page SETTINGS_PAGE = {.width = 240, .fill = fill, .act = act};
