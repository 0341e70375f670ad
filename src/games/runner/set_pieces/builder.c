#include "builder.h"

#define NO_END (10000 * UNIT)

Fixed builder_x(const Builder *builder, Fixed x, int64_t ms) {
    return x + pace_distance(builder->pace, ms - builder->pace->ms);
}

static int64_t ground_arrival_ms(const Builder *builder, Fixed x, Fixed to_x) {
    return builder->pace->ms + pace_ticks(builder->pace, x - to_x);
}

/* A roller lies still until it comes into view. */
int64_t builder_arrival_ms(const Builder *builder, const Hurdle *hurdle, Fixed x, Fixed behind,
                           Fixed to_x) {
    if (!hurdle_rolls(hurdle)) return ground_arrival_ms(builder, x + behind, to_x);
    int64_t ticks = pace_ticks(builder->pace, x - RUNNER_FIELD_W);
    Pace rolling = pace_plus(pace_after(*builder->pace, ticks), builder->tuning->roll_speed);
    return rolling.ms +
           pace_ticks(&rolling, x + behind - pace_distance(builder->pace, ticks) - to_x);
}

Fixed builder_speed(const Builder *builder) {
    return pace_after(*builder->pace, max_of(builder->layout.ready_ms - builder->pace->ms, 0))
        .speed;
}

int64_t builder_passed_ms(const Builder *builder, const Hurdle *hurdle, Fixed x) {
    return builder_arrival_ms(builder, hurdle, x, hurdle_width(hurdle), builder->tuning->dino_x);
}

int64_t builder_reacted_ms(const Builder *builder, const Hurdle *hurdle, Fixed x, Fixed behind) {
    return builder_arrival_ms(builder, hurdle, x, behind, RUNNER_FIELD_W) +
           builder->tuning->reaction_time;
}

Fixed builder_ready_x(const Builder *builder, int64_t ms, int64_t *delay_ms) {
    *delay_ms = max_of(builder->layout.ready_ms - ms, 0);
    return builder_x(builder, RUNNER_FIELD_W, ms + *delay_ms) - builder_x(builder, 0, ms);
}

void builder_end_step(Builder *builder, int64_t start_ms, int64_t free_ms) {
    builder->layout.start_ms = min_of(builder->layout.start_ms, start_ms);
    builder->layout.ready_ms = free_ms + builder->demand.rest_ms;
}

static Obstacle *append(Builder *builder, Obstacle obstacle) {
    Obstacle *added = &builder->layout.obstacles[builder->layout.count++];
    *added = obstacle;
    return added;
}

/* A row whose front is at x begins to roll as one.
 * What gives warning does so as it comes into view, and strikes about half way to the dino. */
static void set_going(const Builder *builder, const Hurdle *hurdle, Fixed x, Obstacle *obstacle) {
    const RunnerTuning *tuning = builder->tuning;
    Box box = obstacle->box;
    int64_t now_ms = builder->pace->ms;
    if (obstacle_rolls(obstacle)) {
        Fixed middle = tuning->dino_x + tuning->dino_width / 2;
        obstacle->warned_ms = (int32_t)ground_arrival_ms(builder, x, RUNNER_FIELD_W);
        obstacle->struck_ms =
            (int32_t)(builder_arrival_ms(builder, hurdle, x, box.x - x + box.w / 2, middle) +
                      hurdle->bounce_ms);
        obstacle_move(obstacle, tuning, now_ms, now_ms);
    } else if (obstacle_gives_warning(obstacle)) {
        Fixed half_way = (RUNNER_FIELD_W + tuning->dino_x) / 2;
        obstacle->warned_ms = (int32_t)ground_arrival_ms(builder, box.x + box.w, RUNNER_FIELD_W);
        obstacle->struck_ms = (int32_t)ground_arrival_ms(builder, box.x, half_way);
        obstacle_move(obstacle, tuning, obstacle->struck_ms, now_ms);
    }
}

static void begin_floor(Builder *builder, Fixed x) {
    bool is_ledge = builder->piece->floors == FLOORS_LEDGES;
    Obstacle floor = obstacle_new(builder->tuning, is_ledge ? OBSTACLE_LEDGE : OBSTACLE_BRIDGE, 0);
    Fixed thickness = is_ledge ? builder->level : floor.box.h;
    floor.box = (Box){x, builder->level - thickness, NO_END, thickness};
    builder->floor = builder->layout.count;
    append(builder, floor);
    if (builder->piece->floors != FLOORS_BRIDGE_OVER_SPIKES) return;
    Obstacle *spikes = append(builder, obstacle_new(builder->tuning, OBSTACLE_SPIKES, 0));
    spikes->box.x = x;
    spikes->box.w = NO_END;
}

static void end_floor(Builder *builder, Fixed x) {
    Box *floor = &builder->layout.obstacles[builder->floor].box;
    floor->w = x - floor->x;
    if (builder->piece->floors != FLOORS_BRIDGE_OVER_SPIKES) return;
    Fixed tile = obstacle_shape(OBSTACLE_SPIKES)->w * ART_PIXEL;
    builder->layout.obstacles[builder->floor + 1].box.w = max_of(floor->w / tile, 1) * tile;
}

Obstacle *builder_add(Builder *builder, const Hurdle *hurdle, Fixed x) {
    Obstacle *first = &builder->layout.obstacles[builder->layout.count];
    if (hurdle->leaps && builder->level > 0) end_floor(builder, x);
    for (int i = 0; hurdle->has_row && i <= hurdle->first.followers; i++) {
        Obstacle *added = append(builder, hurdle->first);
        added->box.x = x + i * added->box.w;
        added->box.y += hurdle->leaps ? 0 : builder->level;
        added->followers -= i;
        set_going(builder, hurdle, x, added);
    }
    if (!hurdle->leaps) return first;
    builder->level = hurdle->to_level;
    if (builder->level > 0) begin_floor(builder, x + hurdle_width(hurdle));
    return first;
}

Obstacle *builder_alone(const Builder *builder, const Hurdle *hurdle, Builder *scene) {
    *scene = *builder;
    scene->layout.count = 0;
    if (scene->level > 0) begin_floor(scene, 0);
    return builder_add(scene, hurdle, RUNNER_FIELD_W);
}

void builder_try(const Builder *builder, Trial *trial, int64_t from_ms, Fixed level) {
    const Layout *layout = &builder->layout;
    trial_start(trial, builder->tuning, builder->pace, layout->obstacles, layout->count, from_ms,
                level);
    trial->moves = builder->demand.trial_moves;
}
