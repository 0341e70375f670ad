/* How one land flows into the next. The border in the ground scrolls by with the world, and is at
 * the dino when the clock changes land. The backdrop blends meanwhile. */
#include "scenery.h"

#include <math.h>

/* The blend is half done a little before the dino crosses, when the border is in mid-picture. */
enum { BLEND_MS = 5000, BLEND_LEAD_MS = 600 };

/* Lands that are tuned to be shorter would flash by, so all of them look like the desert. */
enum { SHORTEST_LAND_MS = 1000 };

/* The time spent in one landscape. The finale is run in the last land's. */
typedef struct Stay {
    const Landscape *landscape;
    int64_t from_ms, until_ms;
} Stay;

static Stay stay_at(const RunnerTuning *tuning, int64_t ms) {
    Place place = journey_place(tuning, ms);
    Stay stay = {landscape_at(place), ms - place.ms, ms - place.ms + place.length_ms};
    if (place.chapter == CHAPTER_FINALE) stay.from_ms -= tuning->land_time;
    if (place.chapter == CHAPTER_LAND && place.land == LAND_COUNT - 1)
        stay.until_ms += tuning->finale_time;
    return stay;
}

double scene_border_x(const Scene *scene) {
    const RunnerTuning *tuning = &scene->runner->tuning;
    return stage_x(scene->stage, tuning->dino_x + tuning->dino_width / 2);
}

/* Where the ground now is that the dino is on at `ms`. */
static double ground_x(const Scene *scene, int64_t ms) {
    Pace start = pace_new(&scene->runner->tuning);
    Fixed ahead = pace_distance(&start, ms - start.ms) - scene->runner->world.ground.distance;
    return scene_border_x(scene) + stage_length(scene->stage, ahead);
}

/* How much of the backdrop belongs to `after`. A short stay shortens the blend, so that it is over
 * by the middle of the stay. */
static double blend_at(Stay before, Stay after, int64_t ms) {
    int64_t shorter = min_of(before.until_ms - before.from_ms, after.until_ms - after.from_ms);
    double hurry = fmax((double)(BLEND_MS + 2 * BLEND_LEAD_MS) / (double)shorter, 1);
    double since = (double)(ms - after.from_ms) * hurry + BLEND_LEAD_MS;
    return fmin(fmax(0.5 + since / BLEND_MS, 0), 1);
}

static void find_stretches(Scene *scene) {
    const RunnerTuning *tuning = &scene->runner->tuning;
    int64_t ms = scene->runner->world.pace.ms;
    Stay here = stay_at(tuning, ms);
    bool looks_back = here.from_ms > pace_new(tuning).ms && ms - here.from_ms < here.until_ms - ms;
    Stay before = looks_back ? stay_at(tuning, here.from_ms - 1) : here;
    Stay after = looks_back ? here : stay_at(tuning, here.until_ms);
    double border = ground_x(scene, after.from_ms), blend = blend_at(before, after, ms);
    scene->stretches[0] =
        (Stretch){before.landscape, -INFINITY, border, 1 - blend, ms - before.from_ms};
    scene->stretches[1] = (Stretch){after.landscape, border, INFINITY, blend, ms - after.from_ms};
    scene->stretch_count = 2;
}

Scene scene_new(const Runner *runner, const Stage *stage) {
    const World *world = &runner->world;
    bool still = stage->look.reduced_motion;
    double ahead_ms = runner_moves(runner) ? stage->look.ahead_ms : 0;
    Scene scene = {
        .runner = runner,
        .stage = stage,
        .scroll = {.track = stage_length(stage, world->ground.offset),
                   .track_length = stage_length(stage, runner->tuning.ground_length),
                   .travel = still ? 0 : stage_length(stage, world->ground.distance),
                   .seconds = still ? 0 : fmax((double)world->pace.ms + ahead_ms, 0) / THOUSAND},
        .sky = sky_at(runner, stage->look.daylight),
        .stretches = {{&DESERT_LANDSCAPE, -INFINITY, INFINITY, 1, world->pace.ms}},
        .stretch_count = 1};
    if (runner->tuning.land_time >= SHORTEST_LAND_MS) find_stretches(&scene);

    double gloom = 0;
    for (const Stretch *each = scene.stretches; each < scene.stretches + scene.stretch_count;
         each++)
        gloom = fmax(gloom, fmin(2 * each->presence, 1) * each->landscape->darkness);
    scene.darkness = (int)fmax(gloom, scene.sky.darkness);
    return scene;
}

const Landscape *scene_landscape(const Scene *scene, double x) {
    return scene->stretches[x >= scene->stretches[0].right].landscape;
}
