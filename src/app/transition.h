/* Where to go next. A screen answers each event with one of these, and the app goes there. */
#pragma once

#include <stdbool.h>

typedef enum Destination {
    STAY,
    GO_BACK,
    GO_ANSWER,   /* back, and the page below acts on `number` */
    GO_PAGE,     /* on to `page`, which works on `state` */
    GO_PLAY,     /* out of the menu */
    GO_START,    /* the start screen, leaving the run at hand */
    GO_STEP,     /* play `number` ticks now */
    GO_COPY,     /* put `text` on the clipboard */
    GO_PASTE,    /* ask for what is on it */
    GO_SHARE,    /* copy a challenge: the replay whose path is `text`, or the run that has ended */
    GO_CLIP,     /* save a clip of the replay being watched, or else of the run that has ended */
    GO_WATCH,    /* the replay whose path is `text` */
    GO_RACE,     /* the same, or without a path the one being watched */
    GO_CONTINUE, /* the saved game whose path is `text` */
    GO_PARTY,    /* to its join screen */
    GO_LEAVE_PARTY,
    GO_QUIT, /* asking first if something cannot be saved */
    GO_QUIT_UNSAVED,
    /* The pages that have a state of their own */
    GO_PAUSE, /* in place of any others */
    GO_GAMES,
    GO_SAVED_GAMES,
    GO_CHALLENGE, /* paste one, type a seed, or give a name */
    GO_GOALS,
    GO_RECORDS,
    GO_SETTINGS,
    GO_CONTROLS,
    GO_HELP,
    GO_WORKBENCH
} Destination;

typedef struct Transition {
    Destination to;
    bool closes_page; /* first */
    int number;
    const struct Page *page;
    void *state;
    const char *text;
} Transition;

static inline Transition go(Destination to) {
    return (Transition){.to = to};
}

static inline Transition go_to_page(const struct Page *page, void *state) {
    return (Transition){.to = GO_PAGE, .page = page, .state = state};
}
