#include "pages/pages.h"
#include "widgets.h"

/* The assist and the workbench each slow the clock by a percentage. */
enum { FULL_CLOCK = 100 * 100 };

void play_enter(App *app, Phase phase) {
    Play *play = &app->play;
    if (phase == PHASE_RUNNING && play->phase == PHASE_WAITING) runs_keep_current(app);
    if (phase == PHASE_RUNNING) controls_resume(&app->controls, play->run.input);
    play->phase = phase;
    play->phase_ms = 0;
    app->requests.answer = true;
}

static bool is_uncovered(const App *app) {
    return !app->viewer.open && !menu_is_modal(&app->menu);
}

bool play_is_live(const App *app) {
    Phase phase = app->play.phase;
    return is_uncovered(app) && (phase == PHASE_RUNNING || phase == PHASE_COUNTDOWN);
}

bool play_is_moving(const App *app) {
    const Play *play = &app->play;
    bool settling = play->phase == PHASE_OVER && play->phase_ms <= SETTLED_MS;
    return play_is_live(app) || (is_uncovered(app) && settling);
}

void play_resume(App *app) {
    if (play_is_live(app)) play_enter(app, PHASE_COUNTDOWN);
    if (app->play.phase != PHASE_OVER) runs_recall_best(app); /* assists have their own */
}

static Input next_input(App *app) {
    Play *play = &app->play;
    Input input = controls_take(&app->controls);
    if (input.held & ~play->run.input.held && !app->launch.autoplay) app->requests.answer = true;
    if (app->launch.autoplay) input = run_bot(&play->run);
    input.held |= play->taps;
    play->taps = 0;
    return input;
}

/* Any help that a run has had, however briefly, keeps it apart in the records. */
Assists play_assists(const App *app) {
    const Settings *settings = &app->preferences.settings;
    Assists assists = app->play.replay.assists;
    assists.slowdown = (int)max_of(assists.slowdown, GAME_SPEED_FULL - settings->game_speed);
    assists.sound_cues |= settings->sound_cues && app->play.setup.game->cue;
    assists.workbench |= workbench_is_helping(app);
    return assists;
}

static void note_assists(App *app) {
    Replay *replay = &app->play.replay;
    bool was_unaided = !replay->assists.workbench;
    replay->assists = play_assists(app);
    replay->bot |= app->launch.autoplay;
    if (was_unaided && replay->assists.workbench) runs_recall_best(app);
}

void play_step(App *app) {
    Play *play = &app->play;
    const Game *game = play->setup.game;
    const Settings *settings = &app->preferences.settings;
    if (!play->unfinished) runs_begin(app);
    note_assists(app);
    Events events = run_step(&play->run, next_input(app));
    replay_record(&play->replay, &play->run);
    if (play->ghost.replay) playback_step(&play->ghost);

    app_sound_events(app, game, events);
    if (settings->sound_cues && game->cue) app_sound(app, game->cue(play->run.state));
    if (events & EVENT_BIT(EVENT_HURT) && settings->rumble && app->by_pad)
        app->requests.rumble = true;
    if (play->run.over) {
        runs_finish(app);
        play_enter(app, PHASE_OVER);
    }
}

static void run_again(App *app) {
    if (app->play.phase == PHASE_OVER) runs_prepare(app);
    play_enter(app, PHASE_RUNNING);
}

void play_tick(App *app) {
    Play *play = &app->play;
    int64_t ms = play->phase_ms++;
    switch (play->phase) {
    case PHASE_WAITING:
        if (ms % THOUSAND == 0) runs_keep_current(app);
        if (app->launch.autoplay) run_again(app);
        break;
    case PHASE_COUNTDOWN:
        if (ms == COUNTDOWN_FROM * COUNT_MS)
            play_enter(app, PHASE_RUNNING);
        else if (ms % COUNT_MS == 0)
            app_sound(app, SOUND_COUNTDOWN);
        break;
    case PHASE_RUNNING:
        play->clock += app->preferences.settings.game_speed * app->workbench.pace_percent;
        if (play->clock < FULL_CLOCK) break;
        play->clock -= FULL_CLOCK;
        play_step(app);
        break;
    case PHASE_OVER:
        if (ms == RESULT_AFTER_MS && play->new_best) app_sound(app, SOUND_NEW_BEST);
        if (ms == SETTLED_MS && app->launch.autoplay) run_again(app);
        break;
    }
}

static bool asks_for_menu(const App *app, const DeviceEvent *event) {
    Rect room = menu_room_for_play(app);
    if (event->kind == DEVICE_KEY) return event->key == KEY_ESCAPE || event->key == KEY_P;
    if (event->kind == DEVICE_BUTTON) return event->button == BUTTON_START;
    return event->kind == DEVICE_CLICK &&
           widget_hit(room, play_menu_button(room), event->x, event->y);
}

/* Function keys, modifiers and their like belong to the desktop, unless they are bound. */
static bool is_any_key(const App *app, const DeviceEvent *event) {
    Key key = event->key;
    bool types = key >= KEY_A && key < KEY_F1 - 1 && key != KEY_TAB;
    bool steers = (key >= KEY_RIGHT && key <= KEY_UP) ||
                  (key > KEY_UP + 1 && key < KEY_LEFT_CTRL && key_name(key));
    return event->kind != DEVICE_KEY || types || steers ||
           controls_binds(&app->preferences.settings.bindings, key);
}

bool play_hear(App *app, const DeviceEvent *event) {
    Play *play = &app->play;
    if (!event->down || event->repeat) return false;
    if (asks_for_menu(app, event)) {
        pause_page_open(app);
        return true;
    }
    bool may_start = play->phase == PHASE_WAITING ||
                     (play->phase == PHASE_OVER && play->phase_ms >= RESULT_AFTER_MS);
    if (!may_start || !is_any_key(app, event)) return false;
    run_again(app);
    /* The press that starts a run may duck, steer or fire, but a jump would be a surprise. */
    Hands only = hands_only(&app->controls.hands, event);
    Actions in_use = controls_in_use(&play->setup);
    return has_action(controls_held(&only, &app->preferences.settings.bindings, in_use),
                      ACTION_JUMP);
}
