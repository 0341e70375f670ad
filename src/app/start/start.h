/* The start screen. It lies over a run that waits to begin, and offers the rest of the game as
 * cards. Selecting a mode's card sets that mode up, so what starts is always what is seen. */
#pragma once

#include "../play/play.h"
#include "dino/overview.h"

typedef struct Start {
    Session *session;
    const Play *play;

    bool wanted; /* in place of the plain prompt, since the player has come by it */
    bool was_in_view;
    Overview overview;
    int picked;              /* the selected card, counted from 1, if that is no mode's; or 0 */
    int hovered;             /* the card under the mouse, counted from 1; or 0 */
    const Mode *last_played; /* as stored, if that is known */
} Start;

typedef struct StartCard {
    const Sprite *emblem;
    Label title, detail;
    Label badge; /* beside the title */
    bool has_saved_game;
    const char *invitation; /* on the large button, for a card that is no mode's */
    Label about;
    const Game *game; /* with `mode`, what is set up while it is selected; or NULL */
    const Mode *mode;
    Destination to; /* or STAY, to play */
} StartCard;

enum { CARDS_MAX = OVERVIEW_MODES_MAX + 3, GOALS_HEADING_H = 12, INFO_PADDING = 4, TIP_GAP = 10 };

typedef struct StartCards {
    StartCard list[CARDS_MAX];
    int count;
    int selected;    /* -1 while a game without a card is set up */
    StartCard shown; /* the selected one; or for a mode that it only hosts, what would be its own */
} StartCards;

/* In text pixels. A part that has no room has no height. */
typedef struct StartLayout {
    Area cards[CARDS_MAX], shelf;
    int columns;
    Area title, button, goals;
    bool goals_have_heading;
    Area info;               /* one plate, */
    double about_h, hints_h; /* which holds what the card is about, and under that the controls */
    bool tip_is_beside;      /* the controls, and not below them */
} StartLayout;

/* start.c */

/* What a start without a game or a run option opens on: the mode last played, or else the one that
 * has goals. */
void start_recall(Start *start, RunOptions *options);

/* Leaves the run at hand, and any race. */
void start_return(Start *start);

/* Whether it stands in place of the prompt, even if the menu covers it. */
bool start_is_up(const Start *start);

/* Whether bests are still to come, so that frames are wanted. */
bool start_is_reading(const Start *start);

/* Catches up with what other screens have done. */
void start_follow(Start *start);
void start_tick(Start *start);

/* Reads one more of the bests, in idle time. False if none was left. */
bool start_work(Start *start);

/* False for an event that it leaves to the play screen, such as one that starts the run. */
bool start_handle(Start *start, const DeviceEvent *event, Rect window, Requests *requests,
                  Transition *next);

/* start_cards.c */

void start_list_cards(const Start *start, StartCards *cards);

/* start_layout.c */

StartLayout start_lay_out(const Start *start, const StartCards *cards, Area screen);

/* The text and the key of the large button. `text` holds the former. */
KeyHint start_button(const Start *start, const StartCards *cards, Area screen, Label *text);

/* start_draw.c */

void start_draw(const Start *start, const Pen *window);
Area start_cards_area(const Start *start, Rect window);
