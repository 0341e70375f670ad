/* The panel that ends a run: what it says (play_result.c), and its buttons and its place
 * (play_result_layout.c). All is in text pixels. */
#pragma once

#include "play_panels.h"

typedef struct ResultButton {
    KeyHint hint;   /* with the key as a keyboard has it */
    Destination to; /* STAY for the one that begins the next run, as any other press does */
    Key key;
    Button button;
    bool lit;
    Area area;
} ResultButton;

typedef struct ResultLayout {
    Area facts; /* its height is the most that they may take */
    Area tray;  /* holds the buttons */
    Area panel; /* around the facts, and around the tray unless that is split off */
    bool is_split;
    bool hides_score; /* it would cut the plates at the top in half */
    ResultButton buttons[3];
    int button_count;
} ResultLayout;

/* The room that the facts ask for. They leave out what `most_h` cannot hold. */
double result_width(const Play *play);
double result_height(const Play *play, double width, double most_h);

/* `window` is the part of it that shows the game. */
ResultLayout result_lay_out(const Play *play, Rect window);

void play_draw_result(const Play *play, const Pen *pen, const ResultLayout *layout);

/* Where a press on one of the buttons leads, or else STAY. */
Transition play_result_handle(const Play *play, const DeviceEvent *event, Rect window);
