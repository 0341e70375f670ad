#include "obstacle.h"

#include "sprites/pictures.h"
#include "sprites/runner.h"

/* The words of obstacle_kinds.def. Each column is an argument, so a short row does not compile. */
enum { ZERO = -1, FROM_THE_START = ZERO };
// clang-format off
#define CONSTANT(name) TUNING_INDEX(RunnerTuning, name)
#define AT(title, y) {(title), CONSTANT(y)}
#define MOTION_STANDS(title) .lanes = &(const Lane){(title), ZERO}, .lane_count = 1
#define MOTION_FLIES(ms, ...) \
    .frame_ms = (ms), .lanes = (const Lane[]){__VA_ARGS__,}, \
    .lane_count = COUNT_OF(((Lane[]){__VA_ARGS__}))
#define SHAPE_HITBOXES(w, h, x, ...) \
    .shape = {w, h, COUNT_OF(((int[][4]){x, __VA_ARGS__})), {x, __VA_ARGS__}}
#define SHAPE_HITBOXES_FROM_PICTURE .shape = run_scripts_assets_pictures_to_get_hitboxes
#define KIND(id, name, plural, pictures, most_in_group, from_ms, width, height, motion, hitboxes) \
    {(name), (plural), (pictures), COUNT_OF(pictures), CONSTANT(most_in_group), (from_ms), \
     CONSTANT(width), CONSTANT(height), MOTION_##motion, SHAPE_##hitboxes},
// clang-format on

const KindRow OBSTACLE_KINDS[OBSTACLE_KIND_COUNT] = {
#include "obstacle_kinds.def"
};

static int64_t value_of(const RunnerTuning *tuning, int constant) {
    return constant == ZERO ? 0 : ((const int64_t *)tuning)[constant];
}

int obstacle_choices(const RunnerTuning *tuning, ObstacleKind kind) {
    const KindRow *row = &OBSTACLE_KINDS[kind];
    return (int)value_of(tuning, row->most_in_group) * row->lane_count;
}

Obstacle obstacle_new(const RunnerTuning *tuning, ObstacleKind kind, int choice) {
    const KindRow *row = &OBSTACLE_KINDS[kind];
    Box box = {RUNNER_FIELD_W, value_of(tuning, row->lanes[choice % row->lane_count].y),
               value_of(tuning, row->width), value_of(tuning, row->height)};
    return (Obstacle){.box = box, .kind = kind, .followers = (uint8_t)(choice / row->lane_count)};
}

int64_t obstacle_from_ms(const RunnerTuning *tuning, ObstacleKind kind) {
    return value_of(tuning, OBSTACLE_KINDS[kind].from_ms);
}

Sprite obstacle_sprite(const Obstacle *obstacle, int64_t ms) {
    const KindRow *row = &OBSTACLE_KINDS[obstacle->kind];
    int64_t frame = row->frame_ms > 0 ? ms / row->frame_ms : 0;
    return row->pictures[(frame + obstacle->variant) % row->picture_count];
}
