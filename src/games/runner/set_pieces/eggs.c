#include "eggs.h"

enum { EGG_PLACES = 60 };

#define EGG_W (9 * ART_PIXEL)
#define EGG_H (11 * ART_PIXEL)

/* An egg that leans is just within a top corner of the dino's picture. */
static Box egg_at(Box dino, int lean) {
    Fixed across = lean * ((dino.w + EGG_W) / 2 - ART_PIXEL);
    Fixed up = lean ? dino.h - 2 * ART_PIXEL : (dino.h - EGG_H) / 2;
    return (Box){dino.x + (dino.w - EGG_W) / 2 + across, dino.y + up, EGG_W, EGG_H};
}

/* Eggs are spread over those places of the flight that are in the picture while the view is at
 * rest. One that would be a little too high is put nearer the dino's feet. */
bool lay_eggs(Builder *builder) {
    const RunnerTuning *tuning = builder->tuning;
    EggLine line = builder->line;
    if (line.count == 0) return false;
    Fixed top = max_of(RUNNER_FIELD_Y + RUNNER_FIELD_H - UNIT,
                       dino_reach(tuning) + tuning->dino_height - 2 * UNIT);
    Trial trial;
    builder_try(builder, &trial, line.from_ms, line.level);
    trial.way = WAY_BOLD;
    trial.late_ms = line.late_ms;
    Box places[EGG_PLACES + 1];
    int count = 0;
    for (int i = 0; i <= EGG_PLACES; i++) {
        trial_run(&trial, line.first_ms + (line.last_ms - line.first_ms) * i / EGG_PLACES);
        Box egg = egg_at(trial.dino.box, line.lean);
        egg.x += trial.scrolled;
        egg.y = min_of(egg.y, top - egg.h);
        if (trial.dino.box.y < top - UNIT / 2) places[count++] = egg;
    }
    if (count < line.count) return false;
    for (int i = 0; i < line.count; i++)
        builder->layout.eggs[i] = places[(count - 1) * i / (line.count - 1)];
    builder->layout.egg_count = line.count;
    return places[0].x >= RUNNER_FIELD_W;
}
