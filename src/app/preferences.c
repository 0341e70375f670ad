#include "state.h"

enum { SAVE_AFTER_MS = 200, RETRY_AFTER_MS = 5000 };

void preferences_load(App *app) {
    Message why;
    if (!settings_load(&app->preferences.settings, &why)) notice_warn(&app->notice, &why);
    app->preferences.saved = app->preferences.settings;
    app->launch.mute |= app->preferences.settings.muted;
    app->launch.fullscreen |= app->preferences.settings.fullscreen && app->launch.window_w == 0;
}

Settings *preferences_edit(App *app) {
    app->preferences.save_in_ms = SAVE_AFTER_MS;
    app->preferences.warned = false;
    return &app->preferences.settings;
}

bool preferences_flush(App *app, Message *why) {
    Preferences *preferences = &app->preferences;
    if (preferences->save_in_ms == 0) return true;
    preferences->failed = !settings_save(&preferences->saved, &preferences->settings, why);
    preferences->save_in_ms = preferences->failed ? RETRY_AFTER_MS : 0;
    if (!preferences->failed) preferences->saved = preferences->settings;
    return !preferences->failed;
}

bool preferences_are_unsaved(const App *app) {
    return app->preferences.failed;
}

void preferences_tick(App *app) {
    Preferences *preferences = &app->preferences;
    Message why;
    if (preferences->save_in_ms > 1) {
        preferences->save_in_ms--;
    } else if (!play_is_live(app) && !preferences_flush(app, &why)) { /* a slow disk stalls play */
        if (!preferences->warned) notice_cannot_save(&app->notice, &why);
        preferences->warned = true;
    }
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
    const WindowNews *news = &event->window;
    if (news->switched && news->fullscreen != app->launch.fullscreen)
        preferences_toggle_fullscreen(app);
    if (app->launch.window_w > 0 || news->switched) return;
    preferences_edit(app)->maximised = news->maximised;
    if (news->position.known) preferences_edit(app)->position = news->position;
    preferences_set_window(app, event->x, event->y);
}

WindowWish preferences_window(const App *app) {
    const Settings *settings = &app->preferences.settings;
    bool asked = app->launch.window_w > 0;
    return (WindowWish){.width = asked ? app->launch.window_w : settings->window_w,
                        .height = asked ? app->launch.window_h : settings->window_h,
                        .exact = asked,
                        .position = settings->position,
                        .maximised = settings->maximised && !asked,
                        .fullscreen = app->launch.fullscreen,
                        .vsync = settings->vsync};
}
