/* What a game draws on. A game must cover all of pen_area(&stage->art), which is larger than the
 * field unless the window has its shape: scenery fills the rest, and the action stays inside. */
#pragma once

#include "dino/input.h"
#include "dino/text.h"
#include "dino/world_scale.h"

typedef enum Daylight { DAYLIGHT_CYCLE, DAYLIGHT_DAY, DAYLIGHT_NIGHT, DAYLIGHT_COUNT } Daylight;

/* What shapes the picture but never the rules. */
typedef struct Look {
    bool waiting;     /* the run has not begun */
    int64_t still_ms; /* real time since the run was set up, or since it ended; 0 in play */
    double ahead_ms; /* the run's time by which the frame lies beyond its last tick, or before it */
    int64_t best;    /* the score to beat, or 0 */
    const char *rival;     /* in a race, whose score that is; otherwise NULL */
    bool reduced_motion;   /* no shaking, parallax, blinking or particles */
    bool still_distance;   /* far scenery stands still, so that it is painted once and no more */
    bool timing_marks;     /* the guides also show when to press, which is an assist */
    double covered_top;    /* text pixels at the top of the window that a bar lies over */
    double covered_bottom; /* and at the bottom */
    Daylight daylight;
    int outfit;                           /* an index into the game's outfits */
    const char *key_labels[ACTION_COUNT]; /* for hints; never NULL when draw_hud runs */
} Look;

typedef struct Stage {
    Pen art; /* in art pixels, from the field's top left corner */
    Pen hud; /* in text pixels, from the top left corner of the window */
    Box field;
    double art_per_unit;
    Look look;
} Stage;

/* A stage on all that `window`, a pen in window pixels, can reach. */
Stage stage_new(const Pen *window, Box field, double art_per_unit, Look look);

/* From field units to art pixels. */
double stage_length(const Stage *stage, Fixed length);
double stage_x(const Stage *stage, Fixed x);
double stage_y(const Stage *stage, Fixed y);
Area stage_area(const Stage *stage, Box box);

/* Where a box that moves so far in a tick is at the frame's own moment, so that it moves evenly. */
Box stage_box_ahead(const Stage *stage, Box box, Fixed vx, Fixed vy);

/* A box, or the whole field, in text pixels. */
Area stage_hud_area(const Stage *stage, Box box);
Area stage_hud_field(const Stage *stage);

/* A sprite stretched over a box, so that the picture follows a tuned size. */
void stage_sprite(const Stage *stage, Sprite sprite, Box box);

/* A thin line around a hitbox. */
void stage_outline(const Stage *stage, Box box, Role role);

/* The score, with the best beside it; and a few words across the picture. */
void stage_draw_score(const Stage *stage, int64_t score, bool lit);
void stage_draw_banner(const Stage *stage, const char *text);
