/* Passes events, ticks and frames to whichever screen is on top. */
#include "pages/pages.h"

#include <stdlib.h>

enum { RELEASE_AUDIO_MS = 10000, SURPRISE_MS = 400, RETRY_SAVES_MS = 5000 };

static bool begin(App *app, Outcome *outcome, Message *why) {
    const Launch *launch = &app->launch;
    *outcome = OUTCOME_BAD_INPUT;
    if (!recipe_setup(&launch->recipe, &app->play.chosen, why)) return false;
    if (!workbench_begin(app)) return refuse(why, "out of memory");
    records_migrate();
    runs_prepare(app);
    runs_look_for_saved_game(app);
    workbench_judge(app);
    if (launch->kind == LAUNCH_PLAY) return true;
    *outcome = viewer_open(app, launch->replay_path, why);
    if (*outcome != OUTCOME_DONE || launch->kind == LAUNCH_REPLAY) return *outcome == OUTCOME_DONE;
    *outcome = OUTCOME_BAD_INPUT;
    return viewer_race(app, why);
}

static void release(App *app) {
    viewer_close(app);
    shelf_free(&app->browsing.shelf);
    replay_free(&app->play.replay);
    replay_free(&app->play.rival);
    free(app->workbench.edits);
    records_close(&app->records, &(Message){{0}});
    free(app);
}

App *app_open(const Launch *launch, Outcome *outcome, Message *why) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        *outcome = OUTCOME_FAILED;
        refuse(why, "out of memory");
        return NULL;
    }
    app->launch = *launch;
    app->window = (Rect){0, 0, WINDOW_MIN_W, WINDOW_MIN_H};
    preferences_load(app);
    if (begin(app, outcome, why)) return app;
    release(app);
    return NULL;
}

bool app_close(App *app, Message *why) {
    runs_leave(app);
    bool saved = preferences_flush(app, why);
    saved = workbench_keep_edits(app, why) && saved;
    saved = records_close(&app->records, why) && saved;
    release(app);
    return saved;
}

void app_pause(App *app) {
    if (app->viewer.open) app->viewer.paused = true;
    if (play_is_live(app)) {
        pause_page_open(app);
        app->menu.deaf_ms = SURPRISE_MS; /* or a duck and a jump would pick "New run" */
    }
    app->menu.drag.active = false;
    app->menu.held = BUTTON_NONE;
    app->viewer.dragging = false;
}

/* The keys that do the same on every screen. Returns whether it was one. */
static bool hear_fixed_key(App *app, const DeviceEvent *event) {
    if (event->kind != DEVICE_KEY || !event->down) return false;
    bool fullscreen = event->key == KEY_F11 || (event->key == KEY_ENTER && event->alt);
    if (!fullscreen && event->key != KEY_M && event->key != KEY_F1) return false;
    if (event->repeat) return true;
    if (fullscreen) preferences_toggle_fullscreen(app);
    if (event->key == KEY_F1 && !app->viewer.open) workbench_page_toggle(app);
    if (event->key == KEY_M) {
        preferences_toggle_mute(app);
        notice_tell(&app->notice, app->launch.mute ? "Sound off" : "Sound on");
    }
    return true;
}

static bool binds_either(const App *app, Key left) {
    const Bindings *bindings = &app->preferences.settings.bindings;
    const int left_to_right = 4;
    return controls_binds(bindings, left) || controls_binds(bindings, left + left_to_right);
}

/* A shortcut such as Alt+Tab or Super+P, unless the player plays with that modifier. In play a
 * finger may well lie on Ctrl. */
static bool is_for_desktop(const App *app, const DeviceEvent *event) {
    if (event->kind != DEVICE_KEY || !event->down) return false;
    bool alt = event->alt && event->key != KEY_ENTER && !binds_either(app, KEY_LEFT_CTRL + 2);
    bool ctrl = event->ctrl && !play_is_live(app) && !binds_either(app, KEY_LEFT_CTRL);
    return event->key < KEY_LEFT_CTRL && (event->super || alt || ctrl);
}

/* Returns whether the event was meant for something other than the game. */
static bool route(App *app, const DeviceEvent *event) {
    const Page *page = menu_page(&app->menu);
    if (page && page->intercept && !app->viewer.open && page->intercept(app, event)) return true;
    if (hear_fixed_key(app, event)) return true;
    if (app->viewer.open) {
        viewer_hear(app, event);
        return true;
    }
    if (!menu_is_modal(&app->menu)) return play_hear(app, event);
    menu_hear(app, event);
    return !menu_is_modal(&app->menu); /* a direction that is still held counts in the game */
}

static void hear_player(App *app, const DeviceEvent *event) {
    if (app->away && event->kind == DEVICE_POINTER) return; /* on its way to another window */
    if (is_for_desktop(app, event)) {
        hands_spend(&app->controls.hands, event);
        return;
    }
    app->unheard_ms = 0;
    if (event->down) {
        app->by_pad = event->kind == DEVICE_BUTTON;
        app->by_pointer = event->kind == DEVICE_CLICK;
        app->by_touch = app->by_pointer && event->click == CLICK_TOUCH;
    }
    /* In play, the answer comes with the tick that takes the press. */
    if ((event->down || event->kind == DEVICE_WHEEL) && !play_is_live(app))
        app->requests.answer = true;

    if (route(app, event)) hands_spend(&app->controls.hands, event);
}

void app_hear(void *context, const DeviceEvent *event) {
    App *app = context;
    Message why;
    hands_follow(&app->controls.hands, event, menu_room_for_play(app));
    switch (event->kind) {
    case DEVICE_QUIT: app->requests.quit = true; break;
    case DEVICE_CLOSE:
        viewer_close(app);
        ask_to_quit(app);
        app->requests.answer = true;
        break;
    case DEVICE_LAYOUT: layout_learn(&app->layout, event->key, event->text); break;
    case DEVICE_EXPOSED: app->requests.answer = true; break;
    case DEVICE_RESIZE: preferences_hear(app, event); break;
    case DEVICE_SOUND:
        if (!event->down && !app->launch.mute)
            notice_tell(&app->notice, "No sound: there is no device to play it on.");
        break;
    case DEVICE_FOCUS:
        app->away = !event->down;
        app->unheard_ms = 0;
        app->requests.answer = true;
        if (app->away) app_pause(app);
        break;
    case DEVICE_PAD_LOST:
        if (!controls_use_pad(&app->controls, event->pad)) break;
        app_pause(app);
        notice_tell(&app->notice, "A pad was disconnected.");
        app->requests.answer = true;
        break;
    case DEVICE_DROP:
        app_pause(app);
        if (viewer_open(app, event->text, &why) != OUTCOME_DONE) notice_warn(&app->notice, &why);
        app->requests.answer = true;
        break;
    default: hear_player(app, event);
    }
    bool covered = app->viewer.open || menu_is_modal(&app->menu);
    controls_update(&app->controls, event, &app->preferences.settings.bindings, &app->play.run,
                    controls_in_use(&app->play.setup),
                    covered ? (Rect){0} : menu_room_for_play(app));
}

void app_tick(App *app) {
    bool in_menu = menu_is_modal(&app->menu) && !app->viewer.open;
    app->unheard_ms = app->away || in_menu ? app->unheard_ms + 1 : 0;
    notice_tick(&app->notice);
    preferences_tick(app);
    if (++app->ms % RETRY_SAVES_MS == 0) records_retry(&app->records);
    workbench_tick(app);
    menu_tick(app);
    if (app->viewer.open)
        viewer_tick(app);
    else if (!menu_is_modal(&app->menu))
        play_tick(app);
}

void app_draw(App *app, DrawList *list, Rect window) {
    app->window = window;
    Pen pen = draw_list_begin(list, window.w, window.h, app->preferences.settings.theme);
    if (app->viewer.open) {
        viewer_draw(app, &pen);
    } else {
        Pen beside = pen;
        beside.clip = menu_room_for_play(app);
        play_draw(app, &beside);
        if (app->menu.depth > 0) menu_draw(app, &pen);
    }
    notice_draw(&app->notice, &pen);
}

Stage app_stage(const App *app, const Pen *window, const Game *game, Look look) {
    look.reduced_motion = app->preferences.settings.reduced_motion;
    look.daylight = app->preferences.settings.daylight;
    for (int action = 0; action < ACTION_BINDABLE_COUNT; action++)
        if (!look.key_labels[action]) look.key_labels[action] = "";
    return stage_new(window, game->field, game->art_per_unit, look);
}

void app_sound(App *app, Sound sound) {
    Requests *requests = &app->requests;
    if (sound != SOUND_NONE && requests->sound_count < REQUESTED_SOUNDS_MAX)
        requests->sounds[requests->sound_count++] = sound;
}

void app_sound_events(App *app, const Game *game, Events events) {
    for (int event = 0; events != 0; event++, events >>= 1)
        if (events & 1) app_sound(app, game->sounds[event]);
}

static Mix mix_for(const App *app, const Game *heard) {
    const Settings *settings = &app->preferences.settings;
    return (Mix){.open = app->unheard_ms < RELEASE_AUDIO_MS,
                 .effects_volume = app->launch.mute ? 0 : settings->effects_volume,
                 .music_volume = app->launch.mute ? 0 : settings->music_volume,
                 .music = heard ? heard->music : SOUND_NONE,
                 .ambience = heard ? heard->ambience : SOUND_NONE};
}

static Tempo tempo_of(const App *app) {
    if (play_is_moving(app) || viewer_is_moving(&app->viewer) || app->menu.held != BUTTON_NONE)
        return TEMPO_MOVING;
    if (app->away) return TEMPO_AWAY;
    return menu_is_modal(&app->menu) ? TEMPO_STILL : TEMPO_RESTING;
}

Requests app_take_requests(App *app) {
    Message why;
    if (!records_poll(&app->records, &why)) notice_cannot_save(&app->notice, &why);

    bool playing = play_is_live(app) && app->play.phase == PHASE_RUNNING;
    bool watching = viewer_is_playing(&app->viewer);
    const Game *game = watching ? app->viewer.replay.setup.game : app->play.setup.game;

    Requests requests = app->requests;
    app->requests = (Requests){.quit = requests.quit};
    requests.window = preferences_window(app);
    requests.window.keep_awake = playing || watching;
    requests.window.hide_pointer = playing && !app->by_pointer && app->menu.depth == 0 &&
                                   !has_action(game->actions, ACTION_GRAB);
    requests.mix = mix_for(app, playing || watching ? game : NULL);
    requests.tempo = tempo_of(app);
    requests.press_waiting =
        playing && latch_is_waiting(&app->controls.latch) && app->workbench.pace_percent > 0;
    return requests;
}
