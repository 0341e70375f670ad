/* Goes from screen to screen, as their Transitions say. */
#include "app_state.h"

enum { IGNORE_INPUT_MS = 400 };

/* Tells the session and the play screen what the other screens have changed. */
static void tell_screens(App *app) {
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

/* Closing the window a second time answers the question. Any opening is given up first, since its
 * page must be on top for as long as it is there. */
static Transition ask_to_quit(App *app) {
    Question *question = &app->quit_question;
    if (menu_page(&app->menu) == &OPENING_PAGE) menu_pop(&app->menu);
    if (menu_state(&app->menu) == question) return go(GO_QUIT_UNSAVED);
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

/* Takes one step, which may lead to another. */
static Transition follow(App *app, Transition next) {
    if (next.closes_page) menu_pop(&app->menu);
    switch (next.to) {
    case STAY: break;
    case GO_BACK:
        if (app->viewer.open)
            viewer_close(&app->viewer);
        else
            menu_pop(&app->menu);
        break;
    case GO_ANSWER: menu_pop(&app->menu); return menu_pick(&app->menu, next.number);
    case GO_PAGE: menu_push(&app->menu, next.page, next.state); break;
    case GO_PLAY: menu_close_modal(&app->menu); break;
    case GO_START:
        menu_close_all(&app->menu);
        start_return(&app->start);
        break;
    case GO_STEP: play_step(&app->play, next.number, &app->requests); break;
    case GO_COPY: app->requests.clipboard = next.text; break;
    case GO_PASTE: app->requests.paste = true; break;
    case GO_SHARE:
        return next.text ? app_open_file(app, next.to, next.text)
                         : challenges_copy(&app->challenges, NULL);
    case GO_CLIP:
        app->requests.clip = clips_order(&app->clips, &app->viewer, &app->session,
                                         &app->preferences.settings, &app->notice);
        break;
    case GO_WATCH:
    case GO_CONTINUE: return app_open_file(app, next.to, next.text);
    case GO_RACE:
        return next.text ? app_open_file(app, next.to, next.text)
                         : app_race(app, &app->viewer.replay);
    case GO_PARTY:
        menu_close_all(&app->menu);
        party_screen_open(&app->party, &app->session.chosen);
        break;
    case GO_LEAVE_PARTY: app->party.open = false; return go(GO_START);
    case GO_QUIT: return ask_to_quit(app);
    case GO_QUIT_UNSAVED: app->requests.quit = true; break;
    case GO_PAUSE:
        menu_close_modal(&app->menu);
        if (app->party.open) return go_to_page(&PARTY_PAUSE_PAGE, &app->party);
        menu_push(&app->menu, &PAUSE_PAGE, &app->pause_page);
        break;
    case GO_SAVED_GAMES:
        menu_push(&app->menu, &SAVED_GAMES_PAGE, &app->saved_games_page);
        return app->session.saved_games.count == 1 ? menu_pick(&app->menu, 0) : go(STAY);
    case GO_GAMES: return go_to_page(&GAMES_PAGE, &app->games_page);
    case GO_CHALLENGE: return go_to_page(&CHALLENGES_PAGE, &app->challenges);
    case GO_GOALS: return go_to_page(&GOALS_PAGE, &app->goals_page);
    case GO_RECORDS: return go_to_page(&RECORDS_PAGE, &app->records_page);
    case GO_SETTINGS: return go_to_page(&SETTINGS_PAGE, &app->preferences);
    case GO_CONTROLS: return go_to_page(&CONTROLS_PAGE, &app->controls_page);
    case GO_HELP: return go_to_page(&HELP_PAGE, &app->help_page);
    case GO_WORKBENCH:
        menu_close_modal(&app->menu);
        return app->workbench.open ? go(STAY) : go_to_page(&WORKBENCH_PAGE, &app->workbench_page);
    }
    return go(STAY);
}

void app_go_to(App *app, Transition next) {
    while (next.to != STAY) {
        tell_screens(app);
        next = follow(app, next);
        app->requests.answer = true;
    }
    app_catch_up(app);
}

void app_catch_up(App *app) {
    tell_screens(app);
    if (opening_is_under_way(&app->opening) && menu_page(&app->menu) != &OPENING_PAGE)
        opening_close(&app->opening); /* the player has left it */
    notice_pin(&app->notice, &app->session.problem);
    const DamagedFile *damaged = pursuit_take_damage(&app->session.pursuit);
    if (damaged) notice_warn(&app->notice, damaged->cause.text);
}

void app_pause(App *app) {
    app->viewer.paused = true;
    app->viewer.dragging = false;
    menu_let_go(&app->menu);
    if (!app_is_live(app)) return;
    /* The player is still playing, and a duck and a jump would pick "New run". */
    app->menu.ignore_input_ms = IGNORE_INPUT_MS;
    app_go_to(app, go(GO_PAUSE));
}
