#include "play.h"

#include "play_home.h"
#include "play_result.h"

#include <math.h>

/* The assist and the workbench each slow the clock by a percentage. */
enum { FULL_CLOCK = 100 * 100 };

static void enter(Play *play, Phase phase, Requests *requests) {
    play->phase = phase;
    play->phase_ms = 0;
    requests->answer = true;
}

static void take_up_new_run(Play *play, Requests *requests) {
    const Session *session = play->session;
    if (play->run_number == session->run_number) return;
    play->run_number = session->run_number;
    play->clock = 0;
    controls_start(&play->controls, session->run.input);
    enter(play, session->continued ? PHASE_COUNTDOWN : PHASE_WAITING, requests);
}

static void begin_running(Play *play, Requests *requests) {
    session_begin(play->session);
    take_up_new_run(play, requests);
    ActionMap map = play_action_map(play);
    controls_resume(&play->controls, play->session->run.input, &map);
    enter(play, PHASE_RUNNING, requests);
}

void play_follow(Play *play, bool covered, Requests *requests) {
    const Session *session = play->session;
    bool goes_on =
        play_is_live(play) && play->run_number != session->run_number && session->retuned;
    bool resumes = play->covered && !covered;
    take_up_new_run(play, requests);
    if (goes_on && !covered) begin_running(play, requests);
    play->covered = covered;
    if (resumes && play_is_live(play)) enter(play, PHASE_COUNTDOWN, requests);
}

static void step(Play *play, Requests *requests) {
    Session *session = play->session;
    const Game *game = session->setup.game;
    Input input = controls_take(&play->controls);
    if (input.held & ~session->run.input.held && !session->bot_plays) requests->answer = true;
    input.held |= steering_take(&play->controls.steering, &session->run, input.held);
    int met_count = session->pursuit.met_count;
    Events events = session_step(session, input);

    game_sound_events(&session->run, events, requests);
    if (session->pursuit.met_count > met_count) request_sound(requests, SOUND_GOAL);
    if (play->settings->sound_cues && game->cue)
        request_sound(requests, game->cue(session->run.state));
    if (events & EVENT_BIT(EVENT_HURT) && play->settings->rumble && play->devices->by_pad)
        requests->rumble = EVERY_PAD;
    if (session->run.over) enter(play, PHASE_OVER, requests);
}

void play_step(Play *play, int ticks, Requests *requests) {
    if (play->phase == PHASE_WAITING || play->phase == PHASE_COUNTDOWN)
        begin_running(play, requests);
    for (; ticks > 0 && play->phase == PHASE_RUNNING; ticks--)
        step(play, requests);
}

static int clock_rate(const Play *play) {
    return play->settings->game_speed * play->workbench->pace_percent;
}

double play_ahead_ms(const Play *play) {
    if (play->covered || play->phase != PHASE_RUNNING || clock_rate(play) == 0) return 0;
    double real_ms = fmax(play->ahead_ms, (double)-play->phase_ms); /* it stood still until then */
    return game_ahead_ms(real_ms, play->clock, clock_rate(play), FULL_CLOCK);
}

void play_tick(Play *play, Requests *requests) {
    Session *session = play->session;
    int64_t ms = play->phase_ms++;
    switch (play->phase) {
    case PHASE_WAITING:
        if (ms % THOUSAND == 0) session_keep_current(session);
        if (session->bot_plays) begin_running(play, requests);
        break;
    case PHASE_COUNTDOWN:
        if (ms == COUNTDOWN_FROM * COUNT_MS)
            begin_running(play, requests);
        else if (ms % COUNT_MS == 0)
            request_sound(requests, SOUND_COUNTDOWN);
        break;
    case PHASE_RUNNING:
        play->clock += clock_rate(play);
        if (play->clock < FULL_CLOCK) break;
        play->clock -= FULL_CLOCK;
        step(play, requests);
        break;
    case PHASE_OVER:
        if (ms == RESULT_AFTER_MS && session->new_best) request_sound(requests, SOUND_NEW_BEST);
        if (ms == SETTLED_MS && session->bot_plays) begin_running(play, requests);
        break;
    }
}

/* Function keys, modifiers and their like belong to the desktop, unless they are bound. */
static bool is_any_key(const Bindings *bindings, const DeviceEvent *event) {
    Key key = event->key;
    bool types = key >= KEY_A && key <= KEY_SLASH && key != KEY_TAB;
    bool on_keypad = key >= KEY_KEYPAD_DIVIDE && key < KEY_LEFT_CTRL && key_name(key);
    return event->kind != DEVICE_KEY || types || on_keypad || (key >= KEY_RIGHT && key <= KEY_UP) ||
           bindings_have_key(bindings, key);
}

Transition play_handle(Play *play, const DeviceEvent *event, Rect field, Requests *requests) {
    const Bindings *bindings = &play->settings->bindings;
    if (!event->down || event->repeat) return go(STAY);
    bool has_no_button = play->workbench->open && event->kind == DEVICE_CLICK;
    if (is_press_for_menu(event, field) && !has_no_button) return go(GO_PAUSE);
    if (play_is_press_for_home(play, event, field)) return go(GO_START);
    bool may_start = play->phase == PHASE_WAITING ||
                     (play->phase == PHASE_OVER && play->phase_ms >= RESULT_AFTER_MS);
    if (!may_start || !is_any_key(bindings, event)) return go(STAY);
    Transition next = play->phase == PHASE_OVER ? play_result_handle(play, event, field) : go(STAY);
    if (next.to != STAY) return next;
    begin_running(play, requests);
    /* The press that starts a run may duck, steer or fire, but a jump would be a surprise. */
    ActionMap map = play_action_map(play);
    if (action_map_pressed(&map, play->devices, event) & map.sustained)
        device_state_spend(play->devices, event);
    return go(STAY);
}
