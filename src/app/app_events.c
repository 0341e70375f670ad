/* Hands each event to the screen on top, or takes it where it is meant for none. */
#include "app_state.h"

#include "dino/run_code.h"
#include "input/shortcuts.h"

#include <string.h>

static bool is_input(const DeviceEvent *event) {
    return event->kind <= DEVICE_WHEEL;
}

static Key key_pressed(const DeviceEvent *event) {
    return event->kind == DEVICE_KEY && event->down ? event->key : KEY_NONE;
}

static bool is_fullscreen_key(const DeviceEvent *event) {
    return key_pressed(event) == KEY_F11 || (key_pressed(event) == KEY_ENTER && event->alt);
}

/* The keys that do the same on every screen. */
static bool is_fixed_key(const DeviceEvent *event) {
    return key_pressed(event) == KEY_M || key_pressed(event) == KEY_F1 || is_fullscreen_key(event);
}

static Transition handle_fixed_key(App *app, Key key) {
    if (key == KEY_F1) {
        bool is_on_top = app->workbench.open && !app->play.covered;
        return go(app->viewer.open || app->party.open ? STAY : is_on_top ? GO_BACK : GO_WORKBENCH);
    }
    if (key == KEY_M) {
        preferences_toggle_mute(&app->preferences);
        notice_tell(&app->notice, app->preferences.muted ? "Sound off" : "Sound on");
    } else {
        preferences_toggle_fullscreen(&app->preferences);
    }
    return go(STAY);
}

/* A run that has ended, with the result in front. */
static bool can_copy(const App *app) {
    return app->session.run.over && game_has_run_codes(app->session.setup.game) &&
           !app->play.covered;
}

/* In play, a key that steers is no shortcut, whatever is held with it. */
static Transition handle_clipboard_key(const App *app, const DeviceEvent *event) {
    if (is_copy_key(&app->devices, event) && can_copy(app)) return go(GO_SHARE);
    if (!is_paste_key(&app->devices, event)) return go(STAY);
    return go(app_is_live(app) && play_uses(&app->play, event) ? STAY : GO_PASTE);
}

static void handle_input(App *app, const DeviceEvent *event) {
    Menu *menu = &app->menu;
    bool live = app_is_live(app);
    app->idle_ms = 0;
    /* In play, the answer comes with the tick that takes the press. */
    if ((event->down || event->kind == DEVICE_WHEEL) && !live) app->requests.answer = true;

    Transition next = handle_clipboard_key(app, event);
    bool may_reach_game = false;
    if (next.to != STAY || is_desktop_shortcut(&app->preferences.settings.bindings, event, live) ||
        (!app->viewer.open && menu_capture(menu, event, &next))) {
        /* It is the clipboard's or the desktop's, or is being bound to an action. */
    } else if (app_is_typing(app) && !is_fullscreen_key(event)) {
        next = keypad_handle(&app->challenges.keypad, event, menu->window, &app->requests);
    } else if (is_fixed_key(event)) {
        if (!event->repeat) next = handle_fixed_key(app, event->key);
    } else if (app->viewer.open) {
        next = viewer_handle(&app->viewer, event, menu->window);
    } else if (menu->depth > 0 && menu_takes(menu, event, play_uses(&app->play, event))) {
        next = menu_handle(menu, event, &app->requests);
        may_reach_game = menu_is_modal(menu); /* a direction that is still held on resuming */
    } else if (app->party.open) {
        next = party_screen_handle(&app->party, event, menu->window, &app->requests);
        may_reach_game = true;
    } else if (!start_handle(&app->start, event, menu->window, &app->requests, &next)) {
        next = play_handle(&app->play, event, menu_room_for_play(menu), &app->requests);
        may_reach_game = true;
    }
    if (!may_reach_game || next.to != STAY) device_state_spend(&app->devices, event);
    app_go_to(app, next);
}

/* A folder is a skin, and a file a replay. */
static void take_drop(App *app, const char *path) {
    Path folder;
    app_pause(app);
    if (!os_find_folder(path, &folder, &(Message){{0}})) {
        app_go_to(app, (Transition){GO_WATCH, .text = path});
        return;
    }
    preferences_set_skin(&app->preferences, &folder);
    notice_tell(&app->notice, "Skin changed. Settings has the way back.");
}

static void take_paste(App *app, const char *text) {
    app_pause(app);
    if (app_is_typing(app) && !run_code_is_in(text, strlen(text))) {
        keypad_type(&app->challenges.keypad, text);
    } else if (app->party.open) {
        notice_tell(&app->notice, "Leave the party to paste a challenge.");
    } else {
        app_go_to(app, app_open_pasted(app, text));
    }
}

static void back_up(App *app) {
    Message why;
    app_pause(app);
    bool saved = preferences_flush(&app->preferences, &why);
    if (!session_back_up(&app->session, &why) || !saved) notice_cannot_save(&app->notice, &why);
}

/* From the window, the desktop or a device. Any of it may change the picture. */
static void handle_news(App *app, const DeviceEvent *event) {
    app->requests.answer = true;
    switch (event->kind) {
    case DEVICE_QUIT: app->requests.quit = true; break;
    case DEVICE_CLOSE: app_go_to(app, go(GO_QUIT)); break;
    case DEVICE_RESIZE: preferences_follow_window(&app->preferences, event); break;
    case DEVICE_HIDDEN: back_up(app); break;
    case DEVICE_DROP: take_drop(app, event->text); break;
    case DEVICE_PASTE: take_paste(app, event->text); break;
    case DEVICE_WARNING: notice_warn(&app->notice, event->text); break;
    case DEVICE_BAD_SKIN: notice_warn_of_file(&app->notice, event->text); break;
    case DEVICE_TEXT:
        if (app_is_typing(app)) keypad_type(&app->challenges.keypad, event->text);
        break;
    case DEVICE_SOUND:
        if (!event->down && !app->preferences.muted)
            notice_tell(&app->notice, "No sound: there is no device to play it on.");
        break;
    case DEVICE_FOCUS:
        app->away = !event->down;
        app->idle_ms = 0;
        if (app->away) app_pause(app);
        break;
    case DEVICE_PAD_LOST:
        if (app->party.open || !controls_use_pad(&app->play.controls, event->pad)) break;
        app_pause(app);
        notice_tell(&app->notice, "A pad was disconnected.");
        break;
    default: break;
    }
}

void app_handle_event(void *context, const DeviceEvent *event) {
    App *app = context;
    if (event->kind != DEVICE_LAYOUT) app_read_stored(app); /* that one precedes any frame */
    device_state_follow(&app->devices, event, menu_room_for_play(&app->menu));
    if (party_follow_pads(&app->party, event)) {
        device_state_spend(&app->devices, event);
        party_screen_follow_devices(&app->party, event, app->menu.window);
        /* The pause page now has other rows, and opens anew on the first. */
        if (menu_page(&app->menu) == &PARTY_PAUSE_PAGE) app_go_to(app, go(GO_PAUSE));
        return;
    }
    if (event->kind == DEVICE_PAD_FOUND || event->kind == DEVICE_LAYOUT) return;
    /* Out of focus, a pointer is on its way to another window. */
    if (!is_input(event))
        handle_news(app, event);
    else if (!app->away || event->kind != DEVICE_POINTER)
        handle_input(app, event);
    party_screen_follow_devices(&app->party, event, app->menu.window);
    ActionMap map = play_action_map(&app->play);
    controls_update(&app->play.controls, &app->devices, event, &map, &app->session.run,
                    app->play.covered ? (Rect){0} : menu_room_for_play(&app->menu));
}

void app_hear_of_clip(App *app, ClipNews news) {
    clips_tell(&app->notice, &news);
    app->requests.answer = true;
}
