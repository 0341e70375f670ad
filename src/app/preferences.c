#include "state.h"

enum { SAVE_AFTER_MS = 200 };

void preferences_load(App *app) {
    Message why;
    if (!settings_load(&app->preferences.settings, &why)) notice_warn(&app->notice, &why);
    app->launch.mute |= app->preferences.settings.muted;
    app->launch.fullscreen |= app->preferences.settings.fullscreen && app->launch.window_w == 0;
}

Settings *preferences_edit(App *app) {
    app->preferences.save_in_ms = SAVE_AFTER_MS;
    return &app->preferences.settings;
}

bool preferences_flush(App *app, Message *why) {
    if (app->preferences.save_in_ms == 0) return true;
    app->preferences.save_in_ms = 0;
    return settings_save(&app->preferences.settings, why);
}

void preferences_tick(App *app) {
    Preferences *preferences = &app->preferences;
    Message why;
    if (preferences->save_in_ms > 1)
        preferences->save_in_ms--;
    else if (!play_is_live(app) && !preferences_flush(app, &why)) /* a slow disk would stall play */
        notice_cannot_save(&app->notice, &why);
}

void preferences_toggle_mute(App *app) {
    app->launch.mute = !app->launch.mute;
    preferences_edit(app)->muted = app->launch.mute;
}

void preferences_toggle_fullscreen(App *app) {
    app->launch.fullscreen = !app->launch.fullscreen;
    preferences_edit(app)->fullscreen = app->launch.fullscreen;
}

void preferences_set_window(App *app, int width, int height) {
    if (width < WINDOW_MIN_W || height < WINDOW_MIN_H || max_of(width, height) > WINDOW_MAX) return;
    Settings *settings = preferences_edit(app);
    settings->window_w = width;
    settings->window_h = height;
    app->launch.window_w = app->launch.window_h = 0;
}

void preferences_hear(App *app, const DeviceEvent *event) {
    if (app->launch.window_w == 0) preferences_set_window(app, event->x, event->y);
}

WindowWish preferences_window(const App *app) {
    const Settings *settings = &app->preferences.settings;
    bool asked = app->launch.window_w > 0;
    return (WindowWish){.width = asked ? app->launch.window_w : settings->window_w,
                        .height = asked ? app->launch.window_h : settings->window_h,
                        .exact = asked,
                        .fullscreen = app->launch.fullscreen,
                        .vsync = settings->vsync};
}
