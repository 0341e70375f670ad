#include "party_parts.h"

enum { SKIPPED_TICKS = 100 /* in the time of one */ };

void party_screen_open(PartyScreen *screen, const Setup *last) {
    const Game *game = last->game;
    for (int i = 0; !game->party_kit; i++)
        game = GAMES[i];
    screen->open = true;
    screen->chosen.game = game;
    party_choose_mode(screen,
                      game == last->game && party_suits(last->mode) ? last->mode : game->modes);
    party_begin_joining(screen);
}

void party_screen_follow(PartyScreen *screen, bool covered) {
    bool resumes = screen->covered && !covered;
    screen->covered = covered;
    if (resumes && party_screen_is_live(screen)) party_enter(screen, PARTY_COUNT_IN);
}

/* Events */

static bool is_players_jump(const PartyScreen *screen, const DeviceEvent *press) {
    ActionMap map = party_action_map(screen);
    Hands hands = hands_that_jump(press, &map, party_kit(screen));
    return party_seat_of(screen, &hands) != NOBODY;
}

static int match_button_for(const PartyScreen *screen, const DeviceEvent *press, Rect window) {
    Key key = press->kind == DEVICE_KEY ? press->key : KEY_NONE;
    Button button = press->kind == DEVICE_BUTTON ? press->button : BUTTON_NONE;
    if (is_players_jump(screen, press) || key == KEY_ENTER || key == KEY_KEYPAD_ENTER ||
        button == BUTTON_START)
        return MATCH_AGAIN;
    if (key == KEY_TAB || button == BUTTON_Y) return MATCH_PLAYERS;
    if (key == KEY_ESCAPE || button == BUTTON_BACK) return MATCH_LEAVE;
    return party_button_at(window, press);
}

static void begin_round(PartyScreen *screen) {
    party_begin_round(&screen->party);
    party_enter(screen, PARTY_COUNT_IN);
}

static Transition handle_match_over(PartyScreen *screen, const DeviceEvent *press, Rect window,
                                    Requests *requests) {
    int button = match_button_for(screen, press, window);
    if (button < 0 || screen->phase_ms < PARTY_REMATCH_AFTER_MS) return go(STAY);
    request_sound(requests, button == MATCH_AGAIN ? SOUND_MENU_PICK : SOUND_MENU_BACK);
    if (button == MATCH_AGAIN) begin_round(screen);
    if (button == MATCH_PLAYERS) party_begin_joining(screen);
    return go(button == MATCH_LEAVE ? GO_LEAVE_PARTY : STAY);
}

Transition party_screen_handle(PartyScreen *screen, const DeviceEvent *event, Rect window,
                               Requests *requests) {
    if (!event->down || event->repeat) return go(STAY);
    if (screen->phase == PARTY_JOINING)
        return party_handle_joining(screen, event, window, requests);
    if (screen->phase == PARTY_MATCH_OVER)
        return handle_match_over(screen, event, window, requests);
    return go(is_press_for_menu(event, window) ? GO_PAUSE : STAY);
}

/* Someone who has the touch screen to themselves may use all of it. */
static Rect touch_area(const PartyScreen *screen, int seat, Rect window) {
    if (screen->phase == PARTY_JOINING) {
        Area card = party_lay_out_joining(window).cards[seat].picture;
        int zoom = world_scale_ui_zoom(window);
        return (Rect){(int)card.x * zoom, (int)card.y * zoom, (int)card.w * zoom,
                      (int)card.h * zoom};
    }
    for (int other = 0; other < PARTY_MAX; other++)
        if (other != seat && screen->seats[other].hands.kind == HANDS_TOUCH)
            return party_lay_out_panes(&screen->party, window).of[seat];
    return window;
}

void party_screen_follow_devices(PartyScreen *screen, const DeviceEvent *event, Rect window) {
    if (!screen->open) return;
    ActionMap map = party_action_map(screen);
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        Hands *hands = &screen->seats[seat].hands;
        if (hands->kind == HANDS_TOUCH)
            hands_follow_finger(hands, screen->devices, event, touch_area(screen, seat, window));
        latch_set(&screen->seats[seat].controls.latch,
                  hands_hold(hands, screen->devices, &map, party_kit(screen)));
    }
}

/* Time */

const Run *party_screen_heard(const PartyScreen *screen) {
    const Racer *racers = screen->party.racers;
    bool silent = !party_screen_is_live(screen) || screen->phase != PARTY_RUNNING;
    for (int seat = 0; seat < PARTY_MAX && !silent && !party_is_fast_forwarding(screen); seat++)
        if (racer_is_running(&racers[seat])) return &racers[seat].run;
    return NULL;
}

static void take_inputs(PartyScreen *screen, Input inputs[PARTY_MAX], Requests *requests) {
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        Racer *racer = &screen->party.racers[seat];
        inputs[seat] = controls_take(&screen->seats[seat].controls);
        if (racer->driver != DRIVER_PERSON || racer->fallen) continue;
        if (inputs[seat].held & ~racer->run.input.held) requests->answer = true;
        if (screen->autoplay) inputs[seat] = run_bot(&racer->run);
    }
}

/* What happens in all runs at once, such as a warning, is heard once. */
static void sound_events(const PartyScreen *screen, Requests *requests) {
    Events heard = 0;
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        const Racer *racer = &screen->party.racers[seat];
        game_sound_events(&racer->run, racer->events & ~heard, requests);
        heard |= racer->events;
    }
    const Run *run = party_screen_heard(screen);
    if (run && screen->settings->sound_cues && run->game->cue)
        request_sound(requests, run->game->cue(run->state));
}

static void announce_falls(PartyScreen *screen, Requests *requests) {
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        const Racer *racer = &screen->party.racers[seat];
        const Hands *hands = &screen->seats[seat].hands;
        if (!racer->fallen || racer->events == 0) continue;
        screen->seats[seat].changed_ms = screen->ms;
        request_sound(requests, SOUND_PONG_MISS);
        if (hands->kind == HANDS_PAD && screen->settings->rumble)
            requests->rumble |= 1U << hands->pad;
    }
}

static void step(PartyScreen *screen, Requests *requests) {
    Input inputs[PARTY_MAX];
    take_inputs(screen, inputs, requests);
    party_step(&screen->party, inputs);
    if (!party_is_fast_forwarding(screen)) sound_events(screen, requests);
    announce_falls(screen, requests);
    if (screen->party.round_over)
        party_enter(screen, party_match_over(&screen->party) ? PARTY_MATCH_OVER : PARTY_ROUND_OVER);
}

static void run_on(PartyScreen *screen, Requests *requests) {
    screen->clock += party_is_fast_forwarding(screen) ? SKIPPED_TICKS * GAME_SPEED_FULL
                                                      : screen->settings->game_speed;
    for (; screen->clock >= GAME_SPEED_FULL; screen->clock -= GAME_SPEED_FULL)
        if (screen->phase == PARTY_RUNNING) step(screen, requests);
}

static void warm_up(PartyScreen *screen, Requests *requests) {
    Input inputs[PARTY_MAX];
    take_inputs(screen, inputs, requests);
    party_step_warm_up(&screen->party, inputs);
    for (const Racer *each = screen->party.racers; each < screen->party.racers + PARTY_MAX; each++)
        if (each->run.input.held) game_sound_events(&each->run, each->events, requests);
}

static void count_in(PartyScreen *screen, int64_t ms, Requests *requests) {
    if (ms < (int64_t)PARTY_COUNT_FROM * PARTY_COUNT_MS) {
        if (ms % PARTY_COUNT_MS == 0) request_sound(requests, SOUND_COUNTDOWN);
        return;
    }
    ActionMap map = party_action_map(screen);
    for (int seat = 0; seat < PARTY_MAX; seat++)
        controls_resume(&screen->seats[seat].controls, screen->party.racers[seat].run.input, &map);
    request_sound(requests, SOUND_PONG_POINT);
    party_enter(screen, PARTY_RUNNING);
}

static Sound fanfare(const Party *party) {
    if (party->winner == NOBODY) return SOUND_POWER_OUT;
    return party_match_over(party) ? SOUND_PONG_WIN : SOUND_GOAL;
}

bool party_screen_must_wait(const PartyScreen *screen, bool away) {
    return party_screen_is_live(screen) && (away || party_unplugged_seat(screen) != NOBODY);
}

void party_screen_add_requests(const PartyScreen *screen, Requests *requests) {
    requests->window.keep_awake = true;
    requests->window.hide_pointer = !party_has_pointer(screen);
    for (int seat = 0; seat < PARTY_MAX && screen->phase == PARTY_RUNNING; seat++)
        requests->press_waiting |= latch_is_waiting(&screen->seats[seat].controls.latch);
}

void party_screen_tick(PartyScreen *screen, Requests *requests) {
    if (party_screen_must_wait(screen, false)) return;
    screen->ms++;
    int64_t ms = screen->phase_ms++;
    switch (screen->phase) {
    case PARTY_JOINING: warm_up(screen, requests); break;
    case PARTY_COUNT_IN: count_in(screen, ms, requests); break;
    case PARTY_RUNNING: run_on(screen, requests); break;
    case PARTY_ROUND_OVER:
    case PARTY_MATCH_OVER:
        if (ms == PARTY_BOARD_AFTER_MS) request_sound(requests, fanfare(&screen->party));
        if (ms == PARTY_NEXT_ROUND_MS && screen->phase == PARTY_ROUND_OVER) begin_round(screen);
        break;
    }
}
