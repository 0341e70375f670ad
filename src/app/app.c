/* Passes events, ticks and frames to whichever screen is on top, and goes where that one says. */
#include "app_state.h"

#include "clips.h"
#include "dino/run_code.h"
#include "shortcuts.h"
#include "widgets.h"

#include <stdlib.h>
#include <string.h>

enum { RELEASE_AUDIO_MS = 10000, SURPRISE_MS = 400, RETRY_SAVES_MS = 5000, LOOK_AT_FILE_MS = 100 };

/* Going from screen to screen */

/* Tells the session and the play screen what the other screens have changed. */
static void catch_up(App *app) {
    const Settings *settings = &app->preferences.settings;
    Workbench *workbench = &app->workbench;
    bool was_open = workbench->open;
    workbench->open = app->menu.depth > 0 && app->menu.levels[0].page == &WORKBENCH_PAGE;
    if (!workbench->open) workbench->pace_percent = 100;
    if (was_open && !workbench->open) device_state_reclaim(&app->devices, KEY_RIGHT, KEY_UP);
    bool marks = workbench->open && workbench->guides && workbench->timing_marks &&
                 app->session.setup.game->cue;
    session_set_help(&app->session,
                     (Assists){.slowdown = GAME_SPEED_FULL - settings->game_speed,
                               .sound_cues = settings->sound_cues,
                               .workbench = marks || workbench->pace_percent != 100});
    bool covered = app->viewer.open || menu_is_modal(&app->menu);
    play_follow(&app->play, covered || app->party.open, &app->requests);
    start_follow(&app->start);
    party_screen_follow(&app->party, covered);
}

/* Whether a game is under way with nothing covering it. */
static bool is_live(const App *app) {
    return play_is_live(&app->play) || party_screen_is_live(&app->party);
}

static bool is_typing(const App *app) {
    return !app->viewer.open && menu_page(&app->menu) == &KEYPAD_PAGE;
}

static void close_menu(App *app) {
    while (menu_is_modal(&app->menu))
        menu_pop(&app->menu);
}

/* Without a path, it races the replay that is being watched. */
static Outcome watch_or_race(App *app, Transition next, Message *why) {
    Outcome outcome = next.text ? viewer_open(&app->viewer, next.text, why) : OUTCOME_DONE;
    if (outcome != OUTCOME_DONE || next.to == GO_WATCH) return outcome;
    if (!session_race(&app->session, &app->viewer.replay, why)) return OUTCOME_BAD_INPUT;
    viewer_close(&app->viewer);
    close_menu(app);
    app->party.open = false;
    challenges_introduce_rival(&app->challenges);
    return OUTCOME_DONE;
}

/* Closing the window a second time answers the question. */
static Transition ask_to_quit(App *app) {
    Question *question = &app->quit_question;
    if (app->menu.depth > 0 && app->menu.levels[app->menu.depth - 1].state == question)
        return go(GO_QUIT_UNSAVED);
    *question = (Question){label("Quit without saving?"),
                           {""},
                           "Stay, and keep trying",
                           "Quit, and lose it",
                           go(GO_QUIT_UNSAVED)};
    viewer_close(&app->viewer);
    bool saved = session_flush(&app->session, &question->text) &&
                 preferences_flush(&app->preferences, &question->text);
    return saved ? go(GO_QUIT_UNSAVED) : go_to_page(&QUESTION_PAGE, question);
}

static Transition act_on_top_page(App *app, int id) {
    const Level *top = &app->menu.levels[app->menu.depth - 1];
    return top->page->act(top->state, (Choice){.id = id});
}

/* Takes one step, which may lead to another. */
static Transition follow(App *app, Transition next) {
    Message why;
    if (next.closes_page) menu_pop(&app->menu);
    switch (next.to) {
    case STAY: break;
    case GO_BACK:
        if (app->viewer.open)
            viewer_close(&app->viewer);
        else
            menu_pop(&app->menu);
        break;
    case GO_ANSWER: menu_pop(&app->menu); return act_on_top_page(app, next.number);
    case GO_PAGE: menu_push(&app->menu, next.page, next.state); break;
    case GO_PLAY: close_menu(app); break;
    case GO_START:
        menu_close_all(&app->menu);
        start_return(&app->start);
        break;
    case GO_STEP: play_step(&app->play, next.number, &app->requests); break;
    case GO_COPY: app->requests.clipboard = next.text; break;
    case GO_PASTE: app->requests.paste = true; break;
    case GO_SHARE: return challenges_copy(&app->challenges, next.text);
    case GO_CLIP:
        app->clip = clips_order(&app->viewer, &app->session, &app->preferences.settings);
        app->requests.clip = &app->clip;
        notice_tell(&app->notice, "Saving a clip…");
        break;
    case GO_WATCH:
    case GO_RACE:
        if (watch_or_race(app, next, &why) != OUTCOME_DONE) notice_warn(&app->notice, why.text);
        break;
    case GO_PARTY:
        menu_close_all(&app->menu);
        party_screen_open(&app->party, &app->session.chosen);
        break;
    case GO_LEAVE_PARTY:
        app->party.open = false;
        return go(app->session.under_way ? GO_PAUSE : GO_PLAY);
    case GO_QUIT: return ask_to_quit(app);
    case GO_QUIT_UNSAVED: app->requests.quit = true; break;
    case GO_PAUSE:
        close_menu(app);
        if (app->party.open) return go_to_page(&PARTY_PAUSE_PAGE, &app->party);
        menu_push(&app->menu, &PAUSE_PAGE, &app->pause_page);
        break;
    case GO_SAVED_GAMES:
        menu_push(&app->menu, &SAVED_GAMES_PAGE, &app->saved_games_page);
        return app->session.saved_games.count == 1 ? act_on_top_page(app, 0) : go(STAY);
    case GO_GAMES: return go_to_page(&GAMES_PAGE, &app->games_page);
    case GO_CHALLENGE: return go_to_page(&CHALLENGES_PAGE, &app->challenges);
    case GO_GOALS: return go_to_page(&GOALS_PAGE, &app->goals_page);
    case GO_RECORDS: return go_to_page(&RECORDS_PAGE, &app->records_page);
    case GO_SETTINGS: return go_to_page(&SETTINGS_PAGE, &app->preferences);
    case GO_CONTROLS: return go_to_page(&CONTROLS_PAGE, &app->controls_page);
    case GO_HELP: return go_to_page(&HELP_PAGE, &app->help_page);
    case GO_WORKBENCH:
        close_menu(app);
        return app->workbench.open ? go(STAY) : go_to_page(&WORKBENCH_PAGE, &app->workbench_page);
    }
    return go(STAY);
}

static void go_to(App *app, Transition next) {
    for (catch_up(app); next.to != STAY; catch_up(app)) {
        next = follow(app, next);
        app->requests.answer = true;
    }
    notice_pin(&app->notice, &app->session.problem);
    const DamagedFile *damaged = pursuit_take_damage(&app->session.pursuit);
    if (damaged) notice_warn(&app->notice, damaged->cause.text);
}

/* Opening and closing */

static void connect_screens(App *app) {
    Session *session = &app->session;
    Preferences *preferences = &app->preferences;
    const Settings *settings = &preferences->settings;
    Notice *notice = &app->notice;
    app->play = (Play){session, &app->devices, settings, .workbench = &app->workbench};
    app->start.session = session;
    app->start.play = &app->play;
    app->party.devices = &app->devices;
    app->party.settings = settings;
    app->party.options = &session->tuner.options;
    app->party.notice = notice;
    app->pause_page = (PausePage){session, preferences, .notice = notice};
    app->games_page = (GamesPage){session, .settings = settings};
    app->saved_games_page = (SavedGamesPage){session, .notice = notice};
    app->goals_page = (GoalsPage){session, .notice = notice};
    app->records_page = (RecordsPage){session, .notice = notice};
    app->controls_page = (ControlsPage){preferences, &app->devices, .notice = notice};
    app->challenges = (Challenges){session, preferences, .notice = notice};
    app->help_page = (HelpPage){&session->setup, &settings->bindings, &app->devices};
    app->workbench_page = (WorkbenchPage){session, &app->workbench, .notice = notice};
}

static Outcome begin_party(App *app, const Mode *mode, Message *why) {
    if (!party_suits(mode)) {
        refuse(why, "A party cannot be played in the mode '%s'.", mode->name);
        return OUTCOME_BAD_INPUT;
    }
    go_to(app, go(GO_PARTY));
    return OUTCOME_DONE;
}

static Outcome begin(App *app, const Launch *launch, Message *why) {
    connect_screens(app);
    app->menu.window = (Rect){0, 0, WINDOW_MIN_W, WINDOW_MIN_H};
    app->workbench.guides = true;
    app->devices.by_touch = app->menu.by_touch = os_abilities().touch_first;
    app->challenges.link_prefix = launch->link_prefix;
    if (!preferences_load(&app->preferences, launch, why)) notice_warn(&app->notice, why->text);
    if (launch->skin && !preferences_try_skin(&app->preferences, launch->skin, why))
        return OUTCOME_BAD_INPUT;
    app->session.bot_plays = app->party.autoplay = launch->autoplay;
    app->session.choices = app->preferences.settings.choices;
    RunOptions options = launch->run_options;
    if (launch->is_bare) start_recall(&app->start, &options);
    if (!session_open_for_show(&app->session, &options, why)) return OUTCOME_BAD_INPUT;
    if (launch->kind == LAUNCH_PLAY) return OUTCOME_DONE;
    session_finish_opening(&app->session);
    if (launch->kind == LAUNCH_PARTY) return begin_party(app, launch->run_options.mode, why);
    Destination to = launch->kind == LAUNCH_RACE ? GO_RACE : GO_WATCH;
    return watch_or_race(app, (Transition){to, .text = launch->replay_path}, why);
}

App *app_open(const Launch *launch, Outcome *outcome, Message *why) {
    App *app = calloc(1, sizeof *app);
    *why = message("out of memory");
    *outcome = app ? begin(app, launch, why) : OUTCOME_FAILED;
    if (*outcome == OUTCOME_DONE) {
        go_to(app, go(STAY));
        return app;
    }
    if (app) app_close(app, &(Message){{0}});
    return NULL;
}

/* The first frame is out by the first tick or event, and what is stored can be read. */
static void finish_opening(App *app) {
    if (!app->session.is_only_for_show) return;
    session_finish_opening(&app->session);
    go_to(app, go(STAY));
    app->requests.answer = true;
}

bool app_close(App *app, Message *why) {
    bool saved = preferences_flush(&app->preferences, why);
    saved = session_close(&app->session, why) && saved;
    viewer_close(&app->viewer);
    record_tables_free(&app->records_page.records);
    challenges_free(&app->challenges);
    free(app);
    return saved;
}

/* Events */

void app_pause(App *app) {
    app->viewer.paused = true;
    app->viewer.dragging = false;
    menu_let_go(&app->menu);
    if (!is_live(app)) return;
    app->menu.ignore_input_ms = SURPRISE_MS; /* or a duck and a jump would pick "New run" */
    go_to(app, go(GO_PAUSE));
}

/* The keys that do the same on every screen. */
static bool is_fixed_key(const DeviceEvent *event) {
    Key key = event->kind == DEVICE_KEY && event->down ? event->key : KEY_NONE;
    return key == KEY_M || key == KEY_F1 || key == KEY_F11 || (key == KEY_ENTER && event->alt);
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

/* A run that has ended, with the result or the page of challenges in front. */
static bool can_copy(const App *app) {
    return app->session.run.over && game_has_run_codes(app->session.setup.game) &&
           (!app->play.covered || (menu_page(&app->menu) == &CHALLENGES_PAGE && !app->viewer.open));
}

/* In play, a key that steers is no shortcut, whatever is held with it. */
static Transition handle_clipboard_key(const App *app, const DeviceEvent *event) {
    if (is_copy_key(&app->devices, event) && can_copy(app)) return go(GO_SHARE);
    if (!is_paste_key(&app->devices, event)) return go(STAY);
    return go(is_live(app) && play_uses(&app->play, event) ? STAY : GO_PASTE);
}

static void handle_player(App *app, const DeviceEvent *event) {
    Menu *menu = &app->menu;
    bool live = is_live(app);
    bool is_key_press = event->down && !event->repeat && event->kind != DEVICE_CLICK;
    const Level *top = menu->depth > 0 && !app->viewer.open ? &menu->levels[menu->depth - 1] : NULL;
    if (event->kind == DEVICE_KEY) menu->shift = event->shift;
    app->idle_ms = 0;
    /* In play, the answer comes with the tick that takes the press. */
    if ((event->down || event->kind == DEVICE_WHEEL) && !live) app->requests.answer = true;

    Transition next = handle_clipboard_key(app, event);
    bool may_reach_game = false;
    if (next.to != STAY || controls_is_shortcut(&app->preferences.settings.bindings, event, live)) {
        /* It is the clipboard's, or the desktop's. */
    } else if (is_typing(app)) {
        next = keypad_handle(&app->challenges.keypad, event, menu->window, &app->requests);
    } else if (top && top->page->capture && is_key_press) {
        next = top->page->capture(top->state, event);
    } else if (is_fixed_key(event)) {
        if (!event->repeat) next = handle_fixed_key(app, event->key);
    } else if (app->viewer.open) {
        next = viewer_handle(&app->viewer, event, menu->window);
    } else if (menu_takes(menu, event, play_uses(&app->play, event))) {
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
    menu->by_touch = app->devices.by_touch;
    go_to(app, next);
}

/* A folder is a skin, and a file a replay. */
static void take_drop(App *app, const char *path) {
    Path folder;
    app_pause(app);
    if (!os_find_folder(path, &folder, &(Message){{0}})) {
        go_to(app, (Transition){GO_WATCH, .text = path});
        return;
    }
    preferences_set_skin(&app->preferences, &folder);
    notice_tell(&app->notice, "Skin changed. Settings has the way back.");
    app->requests.answer = true;
}

static void take_text(App *app, const char *text) {
    if (is_typing(app)) keypad_type(&app->challenges.keypad, text);
    app->requests.answer = true;
}

static void take_paste(App *app, const char *text) {
    app->requests.answer = true;
    app_pause(app);
    if (is_typing(app) && !run_code_is_in(text, strlen(text))) {
        take_text(app, text);
    } else if (app->party.open) {
        notice_tell(&app->notice, "Leave the party to paste a challenge.");
    } else if (challenges_read(&app->challenges, text)) {
        viewer_close(&app->viewer);
        close_menu(app);
        go_to(app, challenges_take_up(&app->challenges));
    }
}

static void back_up(App *app) {
    Message why;
    app_pause(app);
    bool saved = preferences_flush(&app->preferences, &why);
    if (!session_back_up(&app->session, &why) || !saved) notice_cannot_save(&app->notice, &why);
}

void app_handle_event(void *context, const DeviceEvent *event) {
    App *app = context;
    if (event->kind != DEVICE_LAYOUT) finish_opening(app); /* that one precedes any frame */
    device_state_follow(&app->devices, event, menu_room_for_play(&app->menu));
    if (party_follow_pads(&app->party, event)) {
        device_state_spend(&app->devices, event);
        party_screen_feel(&app->party, event, app->menu.window);
        /* The pause page now has other rows, and opens anew on the first. */
        if (menu_page(&app->menu) == &PARTY_PAUSE_PAGE) go_to(app, go(GO_PAUSE));
        return;
    }
    switch (event->kind) {
    case DEVICE_PAD_FOUND:
    case DEVICE_LAYOUT: return;
    case DEVICE_QUIT: app->requests.quit = true; break;
    case DEVICE_CLOSE: go_to(app, go(GO_QUIT)); break;
    case DEVICE_EXPOSED: app->requests.answer = true; break;
    case DEVICE_RESIZE: preferences_follow_window(&app->preferences, event); break;
    case DEVICE_SOUND:
        if (!event->down && !app->preferences.muted)
            notice_tell(&app->notice, "No sound: there is no device to play it on.");
        break;
    case DEVICE_FOCUS:
        app->away = !event->down;
        app->idle_ms = 0;
        app->requests.answer = true;
        if (app->away) app_pause(app);
        break;
    case DEVICE_HIDDEN: back_up(app); break;
    case DEVICE_PAD_LOST:
        if (app->party.open || !controls_use_pad(&app->play.controls, event->pad)) break;
        app_pause(app);
        notice_tell(&app->notice, "A pad was disconnected.");
        app->requests.answer = true;
        break;
    case DEVICE_DROP: take_drop(app, event->text); break;
    case DEVICE_PASTE: take_paste(app, event->text); break;
    case DEVICE_TEXT: take_text(app, event->text); break;
    case DEVICE_WARNING:
        notice_warn(&app->notice, event->text);
        app->requests.answer = true;
        break;
    case DEVICE_BAD_SKIN:
        notice_warn_of_file(&app->notice, event->text);
        app->requests.answer = true;
        break;
    default:
        /* Out of focus, a pointer is on its way to another window. */
        if (!app->away || event->kind != DEVICE_POINTER) handle_player(app, event);
    }
    party_screen_feel(&app->party, event, app->menu.window);
    ActionMap map = play_action_map(&app->play);
    controls_update(&app->play.controls, &app->devices, event, &map, &app->session.run,
                    app->play.covered ? (Rect){0} : menu_room_for_play(&app->menu));
}

/* Time */

static void look_after_files(App *app) {
    Message why;
    /* A slow disk would stall play. */
    if (!preferences_tick(&app->preferences, !is_live(app), &why))
        notice_cannot_save(&app->notice, &why);
    if (app->ms % RETRY_SAVES_MS == 0) records_retry(&app->session.records);
    if (app->ms % LOOK_AT_FILE_MS != 0) return;
    if (session_reload(&app->session)) notice_tell(&app->notice, "Tuning reloaded.");
    go_to(app, go(STAY));
}

void app_tick(App *app) {
    finish_opening(app);
    bool in_menu = menu_is_modal(&app->menu) && !app->viewer.open;
    app->idle_ms = app->away || in_menu ? app->idle_ms + 1 : 0;
    if (++app->ms % THOUSAND == 0) {
        app->workbench_page.last_second = app->workbench_page.this_second;
        app->workbench_page.this_second = (FrameTimes){0};
    }
    notice_tick(&app->notice);
    look_after_files(app);
    Transition next = menu_tick(&app->menu, &app->requests);
    if (app->menu.held != BUTTON_NONE) go_to(app, next); /* only a held direction acts by itself */
    if (app->viewer.open) viewer_tick(&app->viewer, &app->requests);
    if (!app->play.covered) play_tick(&app->play, &app->requests);
    start_tick(&app->start);
    if (!app->party.open || app->party.covered) return;
    party_screen_tick(&app->party, &app->requests);
    if (party_screen_must_wait(&app->party, app->away)) app_pause(app);
}

/* Frames */

void app_set_window(App *app, Rect window) {
    app->menu.window = window;
}

void app_set_moment(App *app, double ahead_ms) {
    app->play.ahead_ms = app->party.ahead_ms = app->viewer.ahead_ms = ahead_ms;
}

void app_draw(const App *app, DrawList *list) {
    const Menu *menu = &app->menu;
    const Settings *settings = &app->preferences.settings;
    Pen pen = draw_list_begin(list, menu->window.w, menu->window.h, settings->theme);
    if (app->viewer.open) {
        viewer_draw(&app->viewer, &pen, settings, &app->devices);
    } else if (app->party.open) {
        party_screen_draw(&app->party, &pen);
        if (menu->depth > 0) menu_draw(menu, &pen, app->devices.by_pad);
    } else {
        Pen beside = pen;
        beside.clip = menu_room_for_play(menu);
        if (start_is_up(&app->start))
            start_draw(&app->start, &pen);
        else
            play_draw(&app->play, &beside,
                      menu_is_modal(menu) &&
                          (menu->depth > 1 || !widget_is_roomy(widget_screen(beside.clip))));
        if (is_typing(app))
            keypad_draw(&app->challenges.keypad, &pen, app->devices.by_pad);
        else if (menu->depth > 0)
            menu_draw(menu, &pen, app->devices.by_pad);
    }
    notice_draw(&app->notice, &pen);
}

void app_frame_took(App *app, int64_t ns) {
    app->workbench_page.this_second.count++;
    app->workbench_page.this_second.total_ns += ns;
}

void app_hear_of_clip(App *app, ClipNews news) {
    clips_tell(&app->notice, &news);
    app->requests.answer = true;
}

static Mix mix_for(const App *app, const Run *heard) {
    const Preferences *preferences = &app->preferences;
    return (Mix){.open = app->idle_ms < RELEASE_AUDIO_MS,
                 .effects_volume = preferences->muted ? 0 : preferences->settings.effects_volume,
                 .music_volume = preferences->muted ? 0 : preferences->settings.music_volume,
                 .music = heard ? game_music(heard) : (Music){.tune = SOUND_NONE},
                 .ambience = heard ? heard->game->ambience : SOUND_NONE};
}

static Activity activity_of(const App *app) {
    const Play *play = &app->play;
    bool settling = !play->covered && play->phase == PHASE_OVER && play->phase_ms <= SETTLED_MS;
    if (play_is_live(play) || settling || viewer_is_moving(&app->viewer) ||
        app->menu.held != BUTTON_NONE || start_is_reading(&app->start))
        return ACTIVITY_MOVING;
    if (app->away) return ACTIVITY_AWAY;
    if (app->party.open && !app->party.covered) return ACTIVITY_MOVING;
    return menu_is_modal(&app->menu) ? ACTIVITY_STILL : ACTIVITY_RESTING;
}

Requests app_take_requests(App *app) {
    Message why;
    if (!records_poll(&app->session.records, &why)) notice_cannot_save(&app->notice, &why);

    bool playing = play_is_live(&app->play) && app->play.phase == PHASE_RUNNING;
    bool watching = viewer_is_playing(&app->viewer);
    const Run *run = watching ? &app->viewer.playback.run : &app->session.run;

    Requests requests = app->requests;
    app->requests = (Requests){.quit = requests.quit};
    requests.window = preferences_window(&app->preferences);
    requests.window.keep_awake = playing || watching;
    requests.window.hide_pointer = playing && !app->devices.by_pointer && app->menu.depth == 0 &&
                                   !run->game->has_pointer &&
                                   !steering_is_used(&app->play.controls.steering);
    requests.mix = mix_for(app, playing || watching ? run : party_screen_heard(&app->party));
    requests.skin = preferences_skin(&app->preferences);
    requests.typing = is_typing(app) && !app->challenges.keypad.digits_only;
    requests.activity = activity_of(app);
    requests.press_waiting =
        playing && latch_is_waiting(&app->play.controls.latch) && app->workbench.pace_percent > 0;
    if (party_screen_is_live(&app->party)) party_screen_ask(&app->party, &requests);
    return requests;
}
