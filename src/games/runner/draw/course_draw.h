/* The drawing of what the dino meets: obstacles, terrain and pickups, and what happens to them.
 * Every effect is drawn from the age of its event. Lengths are art pixels. */
#pragma once

#include "../scenery/scenery.h"
#include "land_sprites.h"

/* One obstacle, ready to be drawn. */
typedef struct Figure {
    const Runner *runner;
    const Stage *stage;
    const Obstacle *obstacle;
    const LandSprites *land;
    Frames frames;
    Area area;     /* its box */
    int row_count; /* how many stand side by side from here on; 0 for all but the first of a row */
} Figure;

/* From back to front. Shadows on the floor lie between the first two, so a pit has none. */
typedef enum Depth { DEPTH_BEHIND, DEPTH_TERRAIN, DEPTH_ACTION, DEPTH_COUNT } Depth;

void obstacles_draw(const Runner *runner, const Stage *stage, Depth depth);

/* The same stage, cut off at the field's sides: a wider window shows no more of the course. */
Stage within_course(const Stage *stage);

/* `behind` is how far the world has gone on without this dino. */
void runner_draw_dino(const Runner *runner, const View *view, Fixed behind);

/* Whether the window is so wide that it shows where the course ends, on the right or the left. */
static inline bool course_end_shows(const Stage *stage, bool right) {
    const Pen *art = &stage->art;
    Rect window = stage->hud.clip;
    double right_x = art->x + stage_length(stage, stage->field.w) * art->zoom;
    return (right ? window.x + window.w - right_x : art->x - window.x) >= 6 * art->zoom;
}

/* Whether a kind stands or flies free, and is no part of the land. */
bool obstacle_casts_shadow(const Obstacle *obstacle);

/* The raised ground or the pit straight below a point of the field, or NULL for the floor. */
const Obstacle *terrain_ground_below(const Course *course, Fixed x, Fixed y);

void terrain_draw_pit(const Figure *pit);
void terrain_draw_ledge(const Figure *ledge);
void terrain_draw_bridge(const Figure *bridge);
void terrain_draw_posts(const Figure *bridge);
void terrain_draw_ceiling(const Figure *ceiling);
void terrain_draw_hollow(const Figure *ceiling);
void terrain_draw_hanger(const Figure *icicle);

/* The pit that the dino has fallen into, or NULL. */
const Obstacle *terrain_pit_around(const Runner *runner);

/* Where the dino is drawn: in a pit it slides off the wall, and sinks up to its chin. */
Box effects_sunken(const Runner *runner, const Stage *stage);

/* The same stage, without what lies under the surface of the pool that the dino is in. */
Stage effects_above_pool(const Runner *runner, const Stage *stage);

/* Bits that fly up from a point and fall back. Reduced motion has none. */
typedef struct Spray {
    Frames bits;
    bool shrinks; /* each bit goes through the frames; otherwise it keeps one */
    int count, ms;
    double width, height; /* how far they get to either side, and up */
    double fall;          /* how far below the point they end */
} Spray;

void effects_draw_spray(const Stage *stage, Spray spray, double x, double y, int64_t age_ms);

void rewards_draw_pickups(const Runner *runner, const Stage *stage);

/* All that is around the dino, whose picture fills `dino`. */
void rewards_draw_effects(const Runner *runner, const Stage *stage, Area dino);

/* The age of what happened at a time of the pace. It grows on after the run has ended. */
static inline int64_t effects_age_ms(const Runner *runner, const Stage *stage, int64_t ms) {
    return runner->world.pace.ms + stage->look.still_ms - ms;
}

static inline void draw_centred(const Pen *art, Sprite sprite, double x, double y) {
    draw_sprite(art, sprite, x - sprite.w / 2.0, y - sprite.h / 2.0);
}
