/* What the party's screens share among themselves. Areas are in text pixels. */
#pragma once

#include "../widgets/widgets.h"
#include "party_screen.h"

static inline const PartyKit *party_kit(const PartyScreen *screen) {
    return screen->chosen.game->party_kit;
}

static inline ActionMap party_action_map(const PartyScreen *screen) {
    return action_map(&screen->settings->bindings, &screen->chosen);
}

static inline bool party_is_fast_forwarding(const PartyScreen *screen) {
    return screen->phase == PARTY_RUNNING &&
           party_bots_alone_ms(&screen->party) > PARTY_WATCH_BOTS_MS;
}

static inline void party_enter(PartyScreen *screen, PartyPhase phase) {
    screen->phase = phase;
    screen->phase_ms = 0;
}

/* party_seats.c */

void party_choose_mode(PartyScreen *screen, const Mode *mode);

/* The seat of whoever would be in the way of these hands, or NOBODY. */
int party_seat_of(const PartyScreen *screen, const Hands *hands);
void party_seat(PartyScreen *screen, int seat, Driver driver, Hands hands);

/* The first seat whose pad is missing, or NOBODY. */
int party_unplugged_seat(const PartyScreen *screen);

/* Whether a mouse or a finger is in use. */
bool party_has_pointer(const PartyScreen *screen);

/* party_join.c */

void party_begin_joining(PartyScreen *screen);
Transition party_handle_joining(PartyScreen *screen, const DeviceEvent *press, Rect window,
                                Requests *requests);

/* The keys that would take an empty seat, or NULL. */
const Hands *party_keys_on_offer(const PartyScreen *screen, int seat);

/* party_layout.c */

enum { JOIN_BACK, JOIN_MODE, JOIN_START, PARTY_BUTTONS };
enum { MATCH_LEAVE, MATCH_PLAYERS, MATCH_AGAIN };

typedef struct Card {
    Area whole, picture, keys, button; /* in a low window, the keys lie over the picture */
} Card;

typedef struct JoinLayout {
    Area title; /* it has no height in a low window */
    Card cards[PARTY_MAX];
} JoinLayout;

JoinLayout party_lay_out_joining(Rect window);

/* One of the row of buttons at the foot of joining and of the match's result. */
Area party_button_area(Rect window, int button);

/* Which of them a press hits, or -1. */
int party_button_at(Rect window, const DeviceEvent *press);

/* In window pixels. With three racers there may be a cell to spare. */
typedef struct Panes {
    Rect of[PARTY_MAX], spare;
    int columns;
} Panes;

Panes party_lay_out_panes(const Party *party, Rect window);

/* party_widgets.c */

static inline Role party_colour(int seat) {
    return (Role)(ROLE_SEAT_1 + seat);
}

/* Such as "Player 2" or "Bot 3"; and "Easy bot". */
Label party_name(const PartyScreen *screen, int seat);
const char *party_bot_title(Driver driver);

/* How a person jumps and ducks. Returns how many of the two the mode has. */
int party_key_hints(const PartyScreen *screen, int seat, KeyHint hints[2]);

Sprite party_portrait(const PartyScreen *screen, int seat);
Stage party_stage(const PartyScreen *screen, int seat, const Pen *pane, Look look);

enum { BADGE_SIZE = 11, WIN_PITCH = 9, WINS_W = PARTY_ROUNDS_TO_WIN * WIN_PITCH - 2 };

/* A seat's number on its colour. */
void draw_badge(const Pen *pen, double x, double y, int seat);

/* A star for each round won, and a dot for each to go. */
void draw_wins(const Pen *pen, double x, double y, int wins);

/* A line of text on a plate, centred on `x`. */
void draw_plate(const Pen *pen, double x, double y, Role plate, Role text, const char *words);

/* The row of buttons. The last is lit if `ready`. */
void party_draw_buttons(const Pen *window, const KeyHint buttons[PARTY_BUTTONS], bool ready);

/* From 0 to 1 and back, like a hop, over and over; under reduced motion, 0. */
double party_hop(const PartyScreen *screen, int64_t ms, int period_ms);

/* party_join_draw.c and party_board.c */

void party_draw_joining(const PartyScreen *screen, const Pen *window);
void party_draw_board(const PartyScreen *screen, const Pen *window);
