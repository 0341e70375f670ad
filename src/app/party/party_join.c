/* Joining: a jump takes a seat, and the other keys fill seats with bots, pick a mode and start. */
#include "party_parts.h"

void party_begin_joining(PartyScreen *screen) {
    for (int seat = 0; seat < PARTY_MAX; seat++)
        if (screen->seats[seat].hands.unplugged) party_seat(screen, seat, DRIVER_NONE, (Hands){0});
    party_begin_warm_up(&screen->party, &screen->chosen);
    party_enter(screen, PARTY_JOINING);
}

static bool is_empty(const PartyScreen *screen, int seat) {
    return screen->party.racers[seat].driver == DRIVER_NONE;
}

/* Each seat offers its own pair. One whose pair is in use offers that of a seat that needs none. */
const Hands *party_keys_on_offer(const PartyScreen *screen, int seat) {
    int spare = 0;
    for (int each = 0; each <= seat; each++) {
        if (!is_empty(screen, each)) continue;
        int pair = each;
        while (pair < PARTY_MAX && (party_seat_of(screen, &PARTY_KEYS[pair]) != NOBODY ||
                                    (pair != each && is_empty(screen, pair))))
            pair = spare++;
        if (each == seat && pair < PARTY_MAX) return &PARTY_KEYS[pair];
    }
    return NULL;
}

/* The seat that offers these keys, or else the first empty one, or else the last bot's. */
static int seat_for(const PartyScreen *screen, const Hands *hands) {
    int empty = NOBODY, bot = NOBODY;
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        const Hands *offer = party_keys_on_offer(screen, seat);
        if (offer && hands_clash(offer, hands)) return seat;
        if (is_empty(screen, seat) && empty == NOBODY) empty = seat;
        if (screen->party.racers[seat].driver != DRIVER_PERSON) bot = seat;
    }
    return empty != NOBODY ? empty : bot;
}

static void join(PartyScreen *screen, int seat, Hands hands, Requests *requests) {
    if (seat == NOBODY || party_seat_of(screen, &hands) != NOBODY) return;
    party_seat(screen, seat, DRIVER_PERSON, hands);
    screen->seats[seat].changed_ms = screen->ms;
    request_sound(requests, SOUND_POWER_UP);
    if (hands.kind == HANDS_PAD && screen->settings->rumble) requests->rumble |= 1U << hands.pad;
}

/* A person leaves. Otherwise it goes through the bots, and back to nobody. */
static void change_seat(PartyScreen *screen, int seat, Requests *requests) {
    Driver driver = screen->party.racers[seat].driver;
    driver = driver >= DRIVER_HARD_BOT ? DRIVER_NONE : (Driver)(driver + 1);
    party_seat(screen, seat, driver, (Hands){0});
    screen->seats[seat].changed_ms = screen->ms;
    request_sound(requests, driver == DRIVER_NONE ? SOUND_MENU_BACK : SOUND_MENU_PICK);
}

static void next_mode(PartyScreen *screen) {
    const Game *game = screen->chosen.game;
    int index = (int)(screen->chosen.mode - game->modes);
    do {
        index = cycle(index, 1, game->mode_count);
    } while (!party_suits(&game->modes[index]));
    party_choose_mode(screen, &game->modes[index]);
    party_begin_warm_up(&screen->party, &screen->chosen);
}

static void start(PartyScreen *screen) {
    if (!party_can_start(&screen->party)) {
        notice_tell(screen->notice, "It takes two: join, and add a friend or a bot.");
        return;
    }
    party_choose_mode(screen, screen->chosen.mode); /* for a fresh seed */
    party_begin_match(&screen->party, &screen->chosen);
    party_enter(screen, PARTY_COUNT_IN);
}

static Transition press_button(PartyScreen *screen, int button, Requests *requests) {
    if (button < 0) return go(STAY);
    request_sound(requests, button == JOIN_BACK ? SOUND_MENU_BACK : SOUND_MENU_PICK);
    if (button == JOIN_MODE) next_mode(screen);
    if (button == JOIN_START) start(screen);
    return go(button == JOIN_BACK ? GO_LEAVE_PARTY : STAY);
}

/* Each of these three does what a press does to a seat, or returns the button that it works. */

static int handle_key(PartyScreen *screen, Key key, Requests *requests) {
    if (key >= KEY_1 && key < KEY_1 + PARTY_MAX) change_seat(screen, (int)key - KEY_1, requests);
    if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER) return JOIN_START;
    return key == KEY_TAB ? JOIN_MODE : key == KEY_ESCAPE ? JOIN_BACK : -1;
}

static int handle_pad(PartyScreen *screen, Button button, Requests *requests) {
    if (button == BUTTON_LEFT || button == BUTTON_RIGHT) {
        screen->cursor = cycle(screen->cursor, button == BUTTON_LEFT ? -1 : 1, PARTY_MAX);
        request_sound(requests, SOUND_MENU_MOVE);
    }
    if (button == BUTTON_X) change_seat(screen, screen->cursor, requests);
    if (button == BUTTON_START) return JOIN_START;
    return button == BUTTON_Y ? JOIN_MODE : button == BUTTON_BACK ? JOIN_BACK : -1;
}

static int handle_click(PartyScreen *screen, const DeviceEvent *press, Rect window,
                        Requests *requests) {
    JoinLayout layout = party_lay_out_joining(window);
    Hands hands = {.kind = press->click == CLICK_TOUCH ? HANDS_TOUCH : HANDS_MOUSE};
    for (int seat = 0; seat < PARTY_MAX && press->click != CLICK_RIGHT; seat++) {
        const Card *card = &layout.cards[seat];
        if (widget_hit(window, card->button, press->x, press->y))
            change_seat(screen, seat, requests);
        else if (widget_hit(window, card->whole, press->x, press->y) &&
                 screen->party.racers[seat].driver != DRIVER_PERSON)
            join(screen, seat, hands, requests);
    }
    return party_button_at(window, press);
}

/* So that a pad's first X adds a bot, and does not throw its owner out. */
static void point_past_people(PartyScreen *screen) {
    for (int i = 0; i < PARTY_MAX && screen->party.racers[screen->cursor].driver == DRIVER_PERSON;
         i++)
        screen->cursor = cycle(screen->cursor, 1, PARTY_MAX);
}

Transition party_handle_joining(PartyScreen *screen, const DeviceEvent *press, Rect window,
                                Requests *requests) {
    if (press->kind == DEVICE_CLICK)
        return press_button(screen, handle_click(screen, press, window, requests), requests);

    /* Whoever has bound jump to Enter joins with it, and then starts with it. */
    ActionMap map = party_action_map(screen);
    Hands hands = hands_that_jump(press, &map, party_kit(screen));
    if (hands.kind != HANDS_NONE && party_seat_of(screen, &hands) == NOBODY) {
        join(screen, seat_for(screen, &hands), hands, requests);
        point_past_people(screen);
        return go(STAY);
    }
    return press_button(screen,
                        press->kind == DEVICE_KEY ? handle_key(screen, press->key, requests)
                                                  : handle_pad(screen, press->button, requests),
                        requests);
}
