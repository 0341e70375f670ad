#include "pages.h"

static const struct {
    int w, h;
} window_sizes[] = {{600, 180},  {900, 540},   {1200, 360},  {1200, 720},
                    {1500, 900}, {1800, 1080}, {2400, 1440}, {3600, 2160}};

/* A row's id is where its setting lies in the struct. */
#define AT(field) ((int)offsetof(Settings, field))

/* To the next listed size from wherever the player has dragged the window. */
static void change_window(Preferences *preferences, int step) {
    WindowRequest now = preferences_window(preferences);
    int count = COUNT_OF(window_sizes);
    for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
        int wider = window_sizes[i].w - now.width;
        if ((wider != 0 ? wider : window_sizes[i].h - now.height) * step <= 0) continue;
        preferences_set_window(preferences, window_sizes[i].w, window_sizes[i].h);
        return;
    }
}

static Transition act(void *state, Choice choice) {
    Preferences *preferences = state;
    void *value = (char *)preferences_edit(preferences) + choice.id;
    int *number = value;
    switch (choice.id) {
    case AT(muted): preferences_toggle_mute(preferences); break;
    case AT(fullscreen): preferences_toggle_fullscreen(preferences); break;
    case AT(window_w): change_window(preferences, choice.step); break;
    case AT(theme): *number = cycle(*number, choice.step, THEME_COUNT); break;
    case AT(daylight): *number = cycle(*number, choice.step, DAYLIGHT_COUNT); break;
    case AT(game_speed):
        *number = (int)clamp(*number + 10 * choice.step, GAME_SPEED_MIN, 100);
        break;
    case AT(effects_volume):
    case AT(music_volume): *number = (int)clamp(*number + 10 * choice.step, 0, 100); break;
    default: *(bool *)value = !*(bool *)value;
    }
    return go(STAY);
}

static Row switch_row(const char *title, int id, bool on, const char *hint) {
    return (Row){ROW_ADJUST, id, label("%s", title), label(on ? "On" : "Off"), .hint = hint};
}

static Row gauge_row(const char *title, int id, int percent, const char *hint) {
    return (Row){
        ROW_ADJUST,        id, label("%s", title), label("%d %%", percent), hint, .gauge = true,
        .percent = percent};
}

Row settings_theme_row(const Settings *settings, int id) {
    static const char *const titles[THEME_COUNT] = {"Desert", "Ink", "Dark", "High contrast"};
    return (Row){ROW_ADJUST, id, label("Theme"), .value = label("%s", titles[settings->theme])};
}

static void fill(const void *state, Rows *rows) {
    static const char *const daylights[DAYLIGHT_COUNT] = {"Both", "Day only", "Night only"};
    const Preferences *preferences = state;
    const Settings *settings = &preferences->settings;
    WindowRequest window = preferences_window(preferences);
    Row theme = settings_theme_row(settings, AT(theme));
    theme.hint = "The colours of every game and menu.";
    rows->title = label("Settings");
    rows_add_heading(rows, "Sound");
    rows_add(rows, gauge_row("Effects", AT(effects_volume), settings->effects_volume,
                             "Jumps, crashes and menu sounds."));
    rows_add(rows, gauge_row("Music", AT(music_volume), settings->music_volume,
                             "It plays during a run."));
    rows_add(rows, switch_row("Mute", AT(muted), preferences->muted,
                              "Silences effects and music alike."));
    rows_add(rows, switch_row("Pad rumble", AT(rumble), settings->rumble,
                              "The pad shakes when you are hit."));
    rows_add_heading(rows, "Picture");
    rows_add(rows, theme);
    rows_add(rows, switch_row("Fullscreen", AT(fullscreen), window.fullscreen,
                              "F11 and Alt+Enter do this anywhere."));
    rows_add(rows, (Row){ROW_ADJUST, AT(window_w), label("Window size"),
                         label("%d × %d", window.width, window.height),
                         .hint = "You can also drag the window's edge."});
    rows_add(rows, switch_row("Vsync", AT(vsync), window.vsync,
                              "Off answers keys sooner, but may tear."));
    rows_add_heading(rows, "Assists");
    rows_add(rows, gauge_row("Game speed", AT(game_speed), settings->game_speed,
                             "Slows the clock. Has its own records."));
    rows_add(rows, switch_row("Reduced motion", AT(reduced_motion), settings->reduced_motion,
                              "No shaking, particles or moving scenery."));
    rows_add(rows, (Row){ROW_ADJUST, AT(daylight), label("Day and night"),
                         label("%s", daylights[settings->daylight]),
                         .hint = "Holds the runner's light steady."});
    rows_add(rows, switch_row("Sound cues", AT(sound_cues), settings->sound_cues,
                              "Rising: jump. Falling: duck. Own records."));
}

const Page SETTINGS_PAGE = {.width = 240, .fill = fill, .act = act};
