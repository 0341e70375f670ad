#include "eggs.h"

enum { MOST_SPOTS = 48, FEWEST_EGGS = 3 };

#define POWER_UP_SIZE (13 * ART_PIXEL)

/* Where an egg might lie, from left to right. */
typedef struct Spots {
    int count;
    Box boxes[MOST_SPOTS];
} Spots;

/* An egg that leans is just within a top corner of the dino's picture. */
static Box egg_at(Box dino, int lean) {
    Fixed across = lean * ((dino.w + EGG_W) / 2 - ART_PIXEL);
    Fixed up = lean ? dino.h - 2 * ART_PIXEL : (dino.h - EGG_H) / 2;
    return (Box){dino.x + (dino.w - EGG_W) / 2 + across, dino.y + up, EGG_W, EGG_H};
}

/* Those of the line's flight that are in the picture while the view is at rest. One that would be a
 * little too high is put nearer the dino's feet. None is where the last piece may still be flown.
 */
static void find_spots(const Builder *builder, Spots *spots) {
    const RunnerTuning *tuning = builder->tuning;
    EggLine line = builder->line;
    Fixed top = max_of(RUNNER_FIELD_Y + RUNNER_FIELD_H - UNIT,
                       dino_reach(tuning) + tuning->dino_height - 2 * UNIT);
    Fixed left =
        max_of(builder_x(builder, nose_x(tuning), builder->demand.ready_ms), RUNNER_FIELD_W);
    Trial trial;
    builder_try(builder, &trial, line.from_ms, line.level);
    trial.way = WAY_BOLD;
    trial.late_ms = line.late_ms;
    spots->count = 0;
    for (int i = 0; i < MOST_SPOTS; i++) {
        trial_run(&trial, line.first_ms + (line.last_ms - line.first_ms) * i / (MOST_SPOTS - 1));
        Box egg = egg_at(trial.dino.box, line.lean);
        egg.x += trial.scrolled;
        egg.y = min_of(egg.y, top - egg.h);
        if (trial.dino.box.y < top - UNIT / 2 && egg.x + egg.w - POWER_UP_SIZE >= left)
            spots->boxes[spots->count++] = egg;
    }
}

static int64_t egg_passed_ms(const Builder *builder, Box egg) {
    return builder->pace->ms +
           pace_ticks(builder->pace, egg.x + POWER_UP_SIZE - builder->tuning->dino_x);
}

/* An egg that the careful way would take asks for nothing, and could hardly be left. */
static void drop_careful_spots(const Builder *builder, Spots *spots) {
    if (spots->count == 0) return;
    Trial trial;
    builder_try(builder, &trial, min_of(builder->layout.start_ms, builder->demand.ready_ms), 0);
    trial.eggs = spots->boxes;
    trial.egg_count = spots->count;
    trial_run(&trial, egg_passed_ms(builder, spots->boxes[spots->count - 1]));
    spots->count = 0;
    for (int i = 0; i < trial.egg_count; i++)
        if (!(trial.eggs_taken >> i & 1)) spots->boxes[spots->count++] = spots->boxes[i];
}

/* Spreads so many eggs over the spots. False if two would touch. */
static bool spread_eggs(const Spots *spots, int count, Layout *layout) {
    for (int i = 0; i < count; i++) {
        layout->eggs[i] = spots->boxes[(spots->count - 1) * i / (count - 1)];
        if (i > 0 && box_overlaps(layout->eggs[i - 1], layout->eggs[i])) return false;
    }
    layout->egg_count = count;
    return true;
}

bool lay_eggs(Builder *builder) {
    Layout *layout = &builder->layout;
    int count = builder->line.count;
    if (count == 0) return false;
    Spots spots;
    find_spots(builder, &spots);
    drop_careful_spots(builder, &spots);
    if (spots.count == 0) return false;
    while (!spread_eggs(&spots, count, layout))
        if (--count < FEWEST_EGGS) return false;

    /* A power-up is larger than the middle egg, on the sides away from the careful way. */
    Box middle = layout->eggs[count / 2];
    if (builder->line.lean < 0) middle.x -= POWER_UP_SIZE - middle.w;
    layout->power_up = (Box){middle.x, middle.y, POWER_UP_SIZE, POWER_UP_SIZE};
    /* The next piece's jump must not rise into the last egg. */
    layout->ready_ms = max_of(layout->ready_ms, egg_passed_ms(builder, layout->eggs[count - 1]));
    return true;
}
