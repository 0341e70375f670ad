#include "preferences.h"

#include "dino/words.h"

#include <string.h>

enum { SAVE_AFTER_MS = 200, RETRY_AFTER_MS = 5000 };

bool preferences_load(Preferences *preferences, const Launch *launch, Message *why) {
    Settings settings;
    bool loaded = settings_load(&settings, why);
    *preferences = (Preferences){.settings = settings,
                                 .saved = settings,
                                 .muted = launch->mute || settings.muted,
                                 .fullscreen = launch->fullscreen ||
                                               (settings.fullscreen && launch->window.w == 0),
                                 .asked_size = launch->window,
                                 .skin = os_path_as_written(FOLDER_CONFIG, &settings.skin),
                                 .skin_is_on = *settings.skin.text != '\0'};
    return loaded;
}

Settings *preferences_edit(Preferences *preferences) {
    preferences->save_in_ms = SAVE_AFTER_MS;
    preferences->warned = false;
    preferences->was_chosen = true;
    return &preferences->settings;
}

bool preferences_flush(Preferences *preferences, Message *why) {
    if (preferences->save_in_ms == 0) return true;
    bool saved = settings_save(&preferences->saved, &preferences->settings, why);
    preferences->save_in_ms = saved ? 0 : RETRY_AFTER_MS;
    if (saved) preferences->saved = preferences->settings;
    preferences->was_chosen &= !saved;
    return !preferences->was_chosen;
}

bool preferences_tick(Preferences *preferences, bool may_wait_for_disk, Message *why) {
    bool is_due = preferences->save_in_ms <= 1;
    if (!is_due) preferences->save_in_ms--;
    if (!is_due || !may_wait_for_disk || preferences_flush(preferences, why) || preferences->warned)
        return true;
    preferences->warned = true;
    return false;
}

void preferences_toggle_mute(Preferences *preferences) {
    preferences->muted = !preferences->muted;
    preferences_edit(preferences)->muted = preferences->muted;
}

void preferences_toggle_fullscreen(Preferences *preferences) {
    preferences->fullscreen = !preferences->fullscreen;
    preferences_edit(preferences)->fullscreen = preferences->fullscreen;
}

bool preferences_try_skin(Preferences *preferences, const char *folder, Message *why) {
    preferences->skin_is_on = !same_word(folder, "none");
    return !preferences->skin_is_on || os_find_folder(folder, &preferences->skin, why) ||
           refuse(why, "--skin: %s", why->text);
}

static void keep_skin(Preferences *preferences, bool is_on) {
    preferences->skin_is_on = is_on;
    if (strpbrk(preferences->skin.text, "\r\n")) return; /* no line of settings.ini can hold it */
    preferences_edit(preferences)->skin = is_on ? preferences->skin : (Path){{0}};
}

void preferences_set_skin(Preferences *preferences, const Path *folder) {
    preferences->skin = *folder;
    keep_skin(preferences, true);
}

void preferences_toggle_skin(Preferences *preferences) {
    if (*preferences->skin.text) keep_skin(preferences, !preferences->skin_is_on);
}

const char *preferences_skin(const Preferences *preferences) {
    return preferences->skin_is_on ? preferences->skin.text : "";
}

void preferences_set_window(Preferences *preferences, Size size) {
    if (size.w < WINDOW_MIN_W || size.h < WINDOW_MIN_H || max_of(size.w, size.h) > WINDOW_MAX)
        return;
    preferences->settings.window = size;
    preferences->asked_size = (Size){0};
}

void preferences_follow_window(Preferences *preferences, const DeviceEvent *event) {
    const WindowNews *news = &event->window;
    if (news->switched && news->fullscreen != preferences->fullscreen)
        preferences_toggle_fullscreen(preferences);
    if (preferences->asked_size.w > 0 || news->switched) return;
    preferences->save_in_ms = SAVE_AFTER_MS;
    preferences->settings.maximised = news->maximised;
    if (news->position.known) preferences->settings.position = news->position;
    preferences_set_window(preferences, (Size){event->x, event->y});
}

WindowRequest preferences_window(const Preferences *preferences) {
    const Settings *settings = &preferences->settings;
    bool asked = preferences->asked_size.w > 0;
    Size size = asked ? preferences->asked_size : settings->window;
    return (WindowRequest){.width = size.w,
                           .height = size.h,
                           .exact = asked,
                           .position = settings->position,
                           .maximised = settings->maximised && !asked,
                           .fullscreen = preferences->fullscreen,
                           .vsync = settings->vsync};
}
