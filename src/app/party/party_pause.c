/* The party's pause page, and what happens when a pad drops out. */
#include "party_parts.h"

enum { TO_KEYS = FIRST_OWN_ID, TO_BOT, PLAYERS };

static bool lose_pad(PartyScreen *screen, int pad) {
    int seat = party_seat_of(screen, &(Hands){HANDS_PAD, .pad = pad});
    if (seat == NOBODY) return false;
    screen->seats[seat].hands.unplugged = true;
    if (screen->phase == PARTY_JOINING) party_seat(screen, seat, DRIVER_NONE, (Hands){0});
    return true;
}

/* A pad that comes back has its old number, and its dino at once. Any other that is free, such as
 * one with fresh batteries, takes a waiting dino with a press. */
static bool find_pad(PartyScreen *screen, int pad, bool pressed) {
    Hands hands = {HANDS_PAD, .pad = pad};
    if (party_seat_of(screen, &hands) != NOBODY) return false;
    int found = pressed ? party_unplugged_seat(screen) : NOBODY;
    for (int seat = 0; seat < PARTY_MAX; seat++)
        if (screen->seats[seat].hands.unplugged && screen->seats[seat].hands.pad == pad)
            found = seat;
    if (found == NOBODY) return false;
    screen->seats[found].hands = hands;
    notice_tell(screen->notice, label("%s is back.", party_name(screen, found).text).text);
    return true;
}

bool party_follow_pads(PartyScreen *screen, const DeviceEvent *event) {
    if (event->kind == DEVICE_PAD_LOST) return lose_pad(screen, event->pad) && screen->open;
    bool pressed = event->kind == DEVICE_BUTTON && event->down;
    return screen->open && (pressed || event->kind == DEVICE_PAD_FOUND) &&
           find_pad(screen, event->pad, pressed);
}

static const Hands *free_keys(const PartyScreen *screen) {
    for (const Hands *pair = PARTY_KEYS; pair < PARTY_KEYS + PARTY_MAX; pair++)
        if (party_seat_of(screen, pair) == NOBODY) return pair;
    return NULL;
}

static void add_ways_on(const PartyScreen *screen, int seat, Rows *rows) {
    const Hands *keys = free_keys(screen);
    rows->title = label("%s's pad is gone", party_name(screen, seat).text);
    rows_add_paragraph(rows, "Plug it in, or press a button on another.");
    rows_add_pick(rows, GO_PLAY, "Resume once it is back");
    if (keys)
        rows_add_pick(rows, TO_KEYS,
                      label("Go on with the keys %s and %s", label_key(screen->devices, keys->jump),
                            label_key(screen->devices, keys->duck))
                          .text);
    rows_add_pick(rows, TO_BOT, "Let a bot take over");
}

static void fill(const void *state, Rows *rows) {
    const PartyScreen *screen = state;
    int unplugged = party_unplugged_seat(screen);
    if (unplugged != NOBODY) {
        add_ways_on(screen, unplugged, rows);
    } else {
        rows->title = label("Paused");
        rows_add_pick(rows, GO_PLAY, "Resume");
    }
    rows_add_pick(rows, PLAYERS, "End the match, and change players");
    rows_add_pick(rows, GO_SETTINGS, "Settings");
    rows_add_pick(rows, GO_LEAVE_PARTY, "Leave the party");
}

static Transition act(void *state, Choice choice) {
    PartyScreen *screen = state;
    int unplugged = party_unplugged_seat(screen);
    switch (choice.id) {
    case GO_PLAY: return go(unplugged == NOBODY ? GO_PLAY : STAY);
    case TO_KEYS: party_seat(screen, unplugged, DRIVER_PERSON, *free_keys(screen)); break;
    case TO_BOT: party_seat(screen, unplugged, DRIVER_MEDIUM_BOT, (Hands){0}); break;
    case PLAYERS: party_begin_joining(screen); return go(GO_PLAY);
    default: return go((Destination)choice.id);
    }
    return go(GO_PAUSE);
}

const Page PARTY_PAUSE_PAGE = {.width = 230, .fill = fill, .act = act};
