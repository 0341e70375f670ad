/* Carries an Opening through, and hands the run to the screen that asked for it. */
#include "app_state.h"

/* A run of two minutes or so opens in one go, with no page to say so. */
enum { STEPS_WITHOUT_A_PAGE = 130 };

/* At launch, a run that cannot be shown ends the program, whether or not the window is up yet. */
static Transition cannot_open(App *app, Outcome outcome, const Message *why) {
    if (!app->opening.is_for_launch) {
        notice_warn(&app->notice, why->text);
        return go(STAY);
    }
    app->failure = outcome;
    app->failure_cause = *why;
    return go(GO_QUIT_UNSAVED);
}

Transition app_race(App *app, const Replay *rival) {
    Message why = {"Leave the party to race a replay."};
    if (app->party.open || !session_race(&app->session, rival, &why))
        return cannot_open(app, OUTCOME_BAD_INPUT, &why);
    viewer_close(&app->viewer);
    challenges_introduce_rival(&app->challenges);
    return go(GO_PLAY);
}

/* The game at hand may have no goals, and then nothing has read the progress yet. */
static Transition watch(App *app, Opening *opened) {
    Pursuit *pursuit = &app->session.pursuit;
    const Game *game = opened->replay.setup.game;
    if (game->goal_book) pursuit_refresh(pursuit);
    viewer_open(&app->viewer, opened, outfit_worn(&pursuit->progress, game));
    return go(STAY);
}

static Transition take_up_challenge(App *app) {
    viewer_close(&app->viewer);
    menu_close_modal(&app->menu);
    return challenges_take_up(&app->challenges);
}

static Transition use_opened(App *app, Opening *opened) {
    switch (opened->purpose) {
    case GO_CONTINUE: return saved_games_go_on(&app->saved_games_page, opened);
    case GO_SHARE: return challenges_copy(&app->challenges, opened);
    case GO_PASTE:
        return challenges_read_code(&app->challenges, opened) ? take_up_challenge(app) : go(STAY);
    default:
        if (opened->outcome != OUTCOME_DONE) return cannot_open(app, opened->outcome, &opened->why);
        return opened->purpose == GO_RACE ? app_race(app, &opened->replay) : watch(app, opened);
    }
}

static Transition finish(App *app) {
    if (menu_page(&app->menu) == &OPENING_PAGE) menu_pop(&app->menu);
    Transition next = use_opened(app, &app->opening);
    opening_close(&app->opening);
    app->requests.answer = true;
    return next;
}

Transition app_step_opening(App *app) {
    return opening_step(&app->opening) ? go(STAY) : finish(app);
}

static Transition open_or_show_progress(App *app) {
    for (int i = 0; i < STEPS_WITHOUT_A_PAGE; i++)
        if (!opening_step(&app->opening)) return finish(app);
    viewer_close(&app->viewer);
    if (menu_page(&app->menu) == &OPENING_PAGE) return go(STAY);
    return go_to_page(&OPENING_PAGE, &app->opening);
}

Transition app_open_file(App *app, Destination purpose, const char *path) {
    opening_begin_file(&app->opening, purpose, path);
    return open_or_show_progress(app);
}

Transition app_open_pasted(App *app, const char *text) {
    if (!challenges_may_be_code(text))
        return challenges_read_seed(&app->challenges, text) ? take_up_challenge(app) : go(STAY);
    opening_begin_code(&app->opening, text);
    return open_or_show_progress(app);
}

Transition app_open_for_launch(App *app, const Launch *launch) {
    opening_begin(&app->opening, launch->kind == LAUNCH_RACE ? GO_RACE : GO_WATCH, launch->replays);
    app->opening.is_for_launch = true;
    return open_or_show_progress(app);
}
