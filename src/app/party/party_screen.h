/* The screens of a party: joining, the rounds, and the match. They stand in place of play, under
 * the menu. Every runner has a pane of the same size, so that all see exactly as much. */
#pragma once

#include "../menu/page.h"
#include "../widgets/game_view.h"
#include "../widgets/notice.h"
#include "dino/launch.h"
#include "dino/party.h"
#include "hands.h"

typedef enum PartyPhase {
    PARTY_JOINING,
    PARTY_COUNT_IN,
    PARTY_RUNNING,
    PARTY_ROUND_OVER,
    PARTY_MATCH_OVER
} PartyPhase;

enum {
    PARTY_COUNT_FROM = 3,
    PARTY_COUNT_MS = 700,
    PARTY_WATCH_BOTS_MS = 1500, /* then a round without people is played out unseen, and fast */
    PARTY_BOARD_AFTER_MS = 600, /* from the end of a round until its result shows */
    PARTY_NEXT_ROUND_MS = 3400,
    PARTY_REMATCH_AFTER_MS = 1800 /* so that a late jump cuts nobody's triumph short */
};

typedef struct Seat {
    Hands hands; /* of a person */
    Controls controls;
    int64_t changed_ms; /* the screen's time when its racer last joined, or fell */
} Seat;

typedef struct PartyScreen {
    DeviceState *devices;
    const Settings *settings;
    const RunOptions *options; /* from the command line */
    Notice *notice;
    bool autoplay; /* the built-in bot plays for the people */

    bool open, covered;
    Setup chosen;
    Party party;
    Seat seats[PARTY_MAX];
    int cursor; /* the seat that a pad would change, while joining */
    PartyPhase phase;
    int64_t ms, phase_ms; /* real time, which stands still under the menu */
    int clock;            /* what has built up toward the next tick, where play is slowed */
    double ahead_ms;      /* see app_set_moment() */
} PartyScreen;

/* party_screen.c */

/* Opens on joining, in the mode of `last` if that suits. Those who played before are still seated.
 */
void party_screen_open(PartyScreen *screen, const Setup *last);

/* Whether a round is under way with nothing covering it. */
static inline bool party_screen_is_live(const PartyScreen *screen) {
    return screen->open && !screen->covered &&
           (screen->phase == PARTY_COUNT_IN || screen->phase == PARTY_RUNNING);
}

/* Catches up with whether another screen covers this one. */
void party_screen_follow(PartyScreen *screen, bool covered);
Transition party_screen_handle(PartyScreen *screen, const DeviceEvent *event, Rect window,
                               Requests *requests);

/* Passes on what the devices hold after `event`, once a screen has had its chance to spend it. */
void party_screen_follow_devices(PartyScreen *screen, const DeviceEvent *event, Rect window);
void party_screen_tick(PartyScreen *screen, Requests *requests);

/* Whether a round must not go on, since a pad is missing or the window is out of focus. */
bool party_screen_must_wait(const PartyScreen *screen, bool away);

/* Adds what a round under way asks of the machine. */
void party_screen_add_requests(const PartyScreen *screen, Requests *requests);

/* The run whose music is heard, or NULL. */
const Run *party_screen_heard(const PartyScreen *screen);

/* party_pause.c */

/* Its state is the PartyScreen. */
extern const Page PARTY_PAUSE_PAGE;

/* Takes a player's pad away, or gives it back. Call it with each event, whatever screen is on top.
 * Returns whether it has done either. */
bool party_follow_pads(PartyScreen *screen, const DeviceEvent *event);

/* party_layout.c */

/* The strip at the foot that holds buttons, in text pixels. In a round it is empty. */
Area party_screen_buttons_area(const PartyScreen *screen, Rect window);

/* party_draw.c */

void party_screen_draw(const PartyScreen *screen, const Pen *window);
