#include "obstacle.h"

#include "sprites/course.h"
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
#define PART(id, name, plural, pictures, its_nature, hitboxes) \
    {(name), (plural), (pictures), COUNT_OF(pictures), ZERO, ZERO, ZERO, ZERO, \
     MOTION_STANDS(name), .nature = NATURE_##its_nature, SHAPE_##hitboxes},
// clang-format on

const KindRow OBSTACLE_KINDS[OBSTACLE_KIND_COUNT] = {
#include "obstacle_kinds.def"
};

static int64_t value_of(const RunnerTuning *tuning, int constant) {
    return constant == ZERO ? 0 : constant_at(tuning, constant);
}

int obstacle_choices(const RunnerTuning *tuning, ObstacleKind kind) {
    const KindRow *row = &OBSTACLE_KINDS[kind];
    return (int)value_of(tuning, row->most_in_group) * row->lane_count;
}

bool obstacle_is_part(ObstacleKind kind) {
    return OBSTACLE_KINDS[kind].most_in_group == ZERO;
}

Obstacle obstacle_new(const RunnerTuning *tuning, ObstacleKind kind, int choice) {
    const KindRow *row = &OBSTACLE_KINDS[kind];
    Box box = {RUNNER_FIELD_W, value_of(tuning, row->lanes[choice % row->lane_count].y),
               value_of(tuning, row->width), value_of(tuning, row->height)};
    if (obstacle_is_part(kind))
        box = (Box){box.x, 0, row->shape.w * ART_PIXEL, row->shape.h * ART_PIXEL};
    return (Obstacle){.box = box, .kind = kind, .followers = (uint8_t)(choice / row->lane_count)};
}

int64_t obstacle_from_ms(const RunnerTuning *tuning, ObstacleKind kind) {
    return value_of(tuning, OBSTACLE_KINDS[kind].from_ms);
}

static int64_t ms_to_strike(const Obstacle *obstacle, int64_t ms) {
    return max_of(obstacle->struck_ms - max_of(ms, obstacle->warned_ms), 0);
}

typedef struct Hop {
    int64_t ms;
    Fixed height;
} Hop;

static Hop hop_of(const Obstacle *roller, const RunnerTuning *tuning) {
    if (obstacle_nature(roller) == NATURE_ROLLS) return (Hop){HOP_MS, tuning->tumbleweed_hop};
    return (Hop){BOUNCE_MS, tuning->boulder_hop};
}

/* A row of parabolas, one of which begins at the time 0. */
static Fixed height_in_hops(Hop hop, int64_t ms) {
    int64_t into_ms = (ms % hop.ms + hop.ms) % hop.ms;
    return hop.height * 4 * into_ms * (hop.ms - into_ms) / (hop.ms * hop.ms);
}

Fixed obstacle_top_climb(const Obstacle *roller, const RunnerTuning *tuning) {
    return height_in_hops(hop_of(roller, tuning), 1) + 1;
}

int64_t obstacle_ticks_short_of(const Obstacle *obstacle, const RunnerTuning *tuning,
                                const Pace *pace, Fixed distance) {
    bool slants = obstacle_nature(obstacle) == NATURE_STRIKES && pace->ms < obstacle->struck_ms;
    Fixed own = obstacle_rolls(obstacle) ? tuning->roll_speed : slants ? STRIKE_SPEED / 2 : 0;
    Pace nearing = pace_plus(*pace, own);
    return pace_ticks_short_of(&nearing, distance);
}

void obstacle_move(Obstacle *obstacle, const RunnerTuning *tuning, int64_t from_ms, int64_t to_ms) {
    Box *box = &obstacle->box;
    Nature nature = obstacle_nature(obstacle);
    int64_t left_ms = ms_to_strike(obstacle, to_ms), since_ms = to_ms - obstacle->struck_ms;
    if (obstacle_rolls(obstacle)) {
        box->x -= tuning->roll_speed *
                  (max_of(to_ms, obstacle->warned_ms) - max_of(from_ms, obstacle->warned_ms));
        box->y = height_in_hops(hop_of(obstacle, tuning), since_ms);
    } else if (nature == NATURE_DROPS) {
        int64_t fallen_ms = clamp(since_ms + DROP_MS, 0, DROP_MS);
        box->y = HANGING_Y - HANGING_Y * fallen_ms * fallen_ms / DROP_MS / DROP_MS;
    } else if (nature == NATURE_STRIKES) {
        box->x = obstacle_landing_x(obstacle, from_ms) + left_ms * STRIKE_SPEED / 2;
        box->y = left_ms * STRIKE_SPEED;
    } else if (nature == NATURE_ERUPTS) {
        Fixed full = obstacle_shape(obstacle->kind)->h * ART_PIXEL;
        box->h = full * clamp(since_ms + ERUPTION_MS, 0, ERUPTION_MS) / ERUPTION_MS;
    }
}

Fixed obstacle_landing_x(const Obstacle *obstacle, int64_t ms) {
    if (obstacle_nature(obstacle) != NATURE_STRIKES) return obstacle->box.x;
    return obstacle->box.x - ms_to_strike(obstacle, ms) * STRIKE_SPEED / 2;
}
