#include "pages.h"

static const struct {
    int w, h;
} window_sizes[] = {{600, 180},  {900, 540},   {1200, 360},  {1200, 720},
                    {1500, 900}, {1800, 1080}, {2400, 1440}, {3600, 2160}};

/* A row's id is where its setting lies in the struct. */
#define AT(field) ((int)offsetof(Settings, field))

static void *setting_at(Settings *settings, int id) {
    return (char *)settings + id;
}

static void flip(App *app, int id, int step) {
    (void)step;
    bool *on = setting_at(preferences_edit(app), id);
    *on = !*on;
}

static void slide(App *app, int id, int step) {
    int *percent = setting_at(preferences_edit(app), id);
    *percent = (int)clamp(*percent + 10 * step, id == AT(game_speed) ? GAME_SPEED_MIN : 0, 100);
}

static void flip_launch_option(App *app, int id, int step) {
    (void)step;
    if (id == AT(muted)) preferences_toggle_mute(app);
    if (id == AT(fullscreen)) preferences_toggle_fullscreen(app);
}

static void change_theme(App *app, int id, int step) {
    (void)id;
    Settings *settings = preferences_edit(app);
    settings->theme = (Theme)cycle((int)settings->theme, step, THEME_COUNT);
}

static void change_daylight(App *app, int id, int step) {
    (void)id;
    Settings *settings = preferences_edit(app);
    settings->daylight = (Daylight)cycle((int)settings->daylight, step, DAYLIGHT_COUNT);
}

/* To the next listed size from wherever the player has dragged the window. */
static void change_window(App *app, int id, int step) {
    (void)id;
    WindowWish now = preferences_window(app);
    int count = COUNT_OF(window_sizes);
    for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
        int wider = window_sizes[i].w - now.width;
        if ((wider != 0 ? wider : window_sizes[i].h - now.height) * step <= 0) continue;
        preferences_set_window(app, window_sizes[i].w, window_sizes[i].h);
        return;
    }
}

static Row switch_row(const char *title, int id, bool on, const char *hint) {
    return (Row){label("%s", title), label(on ? "On" : "Off"), hint, .adjust = flip, .id = id};
}

static Row launch_row(const char *title, int id, bool on, const char *hint) {
    Row row = switch_row(title, id, on, hint);
    row.adjust = flip_launch_option;
    return row;
}

static Row gauge_row(const char *title, int id, int percent, const char *hint) {
    return (Row){label("%s", title), label("%d %%", percent), hint, .adjust = slide, .id = id,
                 .gauge = true,      .percent = percent};
}

Row theme_row(const App *app) {
    static const char *const titles[THEME_COUNT] = {"Desert", "Ink", "Dark", "High contrast"};
    return (Row){label("Theme"), label("%s", titles[app->preferences.settings.theme]),
                 .adjust = change_theme, .id = AT(theme)};
}

static void add_picture(const App *app, Menu *menu) {
    WindowWish window = preferences_window(app);
    Row theme = theme_row(app);
    theme.hint = "The colours of every game and menu.";
    menu_add_heading(menu, "Picture");
    menu_add(menu, theme);
    menu_add(menu, launch_row("Fullscreen", AT(fullscreen), window.fullscreen,
                              "F11 and Alt+Enter do this anywhere."));
    menu_add(menu, (Row){label("Window size"), label("%d × %d", window.width, window.height),
                         "You can also drag the window's edge.", .adjust = change_window,
                         .id = AT(window_w)});
    menu_add(menu, switch_row("Vsync", AT(vsync), window.vsync,
                              "Off answers keys sooner, but may tear."));
}

static void add_assists(const Settings *settings, Menu *menu) {
    static const char *const daylights[DAYLIGHT_COUNT] = {"Both", "Day only", "Night only"};
    menu_add_heading(menu, "Assists");
    menu_add(menu, gauge_row("Game speed", AT(game_speed), settings->game_speed,
                             "Slows the clock. Has its own records."));
    menu_add(menu, switch_row("Reduced motion", AT(reduced_motion), settings->reduced_motion,
                              "No shaking, particles or moving scenery."));
    menu_add(menu, (Row){label("Day and night"), label("%s", daylights[settings->daylight]),
                         "Holds the runner's light steady.", .adjust = change_daylight,
                         .id = AT(daylight)});
    menu_add(menu, switch_row("Sound cues", AT(sound_cues), settings->sound_cues,
                              "Rising: jump. Falling: duck. Own records."));
}

static void fill(App *app, Menu *menu) {
    const Settings *settings = &app->preferences.settings;
    menu->title = label("Settings");
    menu_add_heading(menu, "Sound");
    menu_add(menu, gauge_row("Effects", AT(effects_volume), settings->effects_volume,
                             "Jumps, crashes and menu sounds."));
    menu_add(menu, gauge_row("Music", AT(music_volume), settings->music_volume,
                             "It plays during a run."));
    menu_add(menu,
             launch_row("Mute", AT(muted), app->launch.mute, "Silences effects and music alike."));
    menu_add(menu, switch_row("Pad rumble", AT(rumble), settings->rumble,
                              "The pad shakes when you are hit."));
    add_picture(app, menu);
    add_assists(settings, menu);
}

const Page SETTINGS_PAGE = {.width = 240, .fill = fill};
