/* The steps that need a jump. */
#include "eggs.h"
#include "jump_window.h"
#include "steps.h"

/* Its underside is just below the head in a whole jump, so that a hop may be held a little long. */
static bool add_roof(Builder *builder, const Jump *hop, int64_t press_ms, int64_t *free_ms) {
    const RunnerTuning *tuning = builder->tuning;
    Jump whole;
    jump_predict(&whole, tuning, way_full_hold_ms(tuning));
    const Shape *shape = dino_shape(POSE_JUMP);
    Fixed head = 0;
    for (int i = 0; i < shape->part_count; i++) {
        Box part = shape_part(shape, i, dino_box(tuning, POSE_JUMP));
        head = max_of(head, part.y + part.h);
    }
    Fixed room = min_of((whole.apex - hop->apex) * 3 / 4, hop->apex / 4);
    Fixed x = builder_x(builder, tuning->dino_x + tuning->dino_width,
                        press_ms + half_fair_ms(builder->tuning));
    Fixed end = builder_x(builder, tuning->dino_x, press_ms + hop->air_ms);
    Hurdle roof = {.has_row = true, .first = obstacle_new(tuning, OBSTACLE_ROOF, 0)};
    roof.first.box = (Box){.y = (hop->apex + room + head) / ART_PIXEL * ART_PIXEL,
                           .w = max_of(end - x, roof.first.box.w),
                           .h = CEILING_H};
    builder_add(builder, &roof, x);
    *free_ms =
        max_of(*free_ms, builder_passed_ms(builder, &roof, x) + half_fair_ms(builder->tuning));
    return room >= 2 * ART_PIXEL && x >= RUNNER_FIELD_W &&
           builder_reacted_ms(builder, &roof, x, UNIT) <= press_ms - half_fair_ms(builder->tuning);
}

Advice jump_advice(const Builder *builder, const Jump *jump, int64_t press_ms, int64_t window_ms) {
    bool matters =
        jump->hold_ms < way_full_hold_ms(builder->tuning) || jump_can_float(builder->tuning);
    return (Advice){ACTION_BIT(ACTION_JUMP), 0, (int32_t)press_ms,
                    matters ? (int32_t)(press_ms + jump->hold_ms) : 0, (int32_t)window_ms};
}

/* Eggs lie on the way down from a late jump, or on the way up of an early one. */
static EggLine arc_of_eggs(const Builder *builder, const Jump *jump, Advice bold, int lean,
                           int64_t air_ms) {
    int64_t late_ms = -lean * bold.window_ms / 2, press_ms = bold.press_ms + late_ms;
    int64_t top_ms = press_ms + jump->apex_ms;
    return (EggLine){ARC_EGGS,
                     press_ms,
                     builder->level,
                     late_ms,
                     lean > 0 ? top_ms : press_ms,
                     lean > 0 ? press_ms + air_ms : top_ms,
                     lean};
}

/* A row seldom fits its window closely. A pit always would, and would end more runs than any other
 * kind, so it leaves a little more. A leap has a wall to clear as well. */
static int64_t wanted_window_ms(const Builder *builder, const Hurdle *hurdle) {
    int64_t ms = builder->demand.window_ms;
    if (hurdle->first.kind == OBSTACLE_PIT) ms += (ms - builder->tuning->fair_window) / 6;
    return ms + (hurdle->leaps ? FAIR_GRID_MS / 5 : 0);
}

bool add_jump(Builder *builder, Hurdle *hurdle, const Jump *jump, bool roofed, int lean) {
    JumpWindow window;
    if (!jump_window_find(builder, hurdle, jump, &window)) return false;
    /* A wider hurdle ends later, so the earliest press is later by as much. */
    Fixed speed = builder_speed(builder);
    /* Eggs that the middle of the window takes would ask for nothing, so they need a wide one. */
    int64_t with_eggs_ms = 2 * least_bold_ms(builder->tuning) + FAIR_GRID_MS / 2;
    if (window.latest_ms - window.earliest_ms < with_eggs_ms) lean = 0;
    int64_t wanted_ms = wanted_window_ms(builder, hurdle);
    if (lean) wanted_ms = max_of(wanted_ms, with_eggs_ms);
    int64_t spare_ms = window.latest_ms - window.earliest_ms - wanted_ms;
    Fixed closing = speed + (hurdle_rolls(hurdle) ? builder->tuning->roll_speed : 0);
    window.earliest_ms += hurdle_widen(hurdle, builder->tuning, spare_ms * closing) / closing;

    int64_t width_ms = window.latest_ms - window.earliest_ms, delay_ms = 0;
    int64_t bold_width_ms = max_of(width_ms / 3, least_bold_ms(builder->tuning));
    int64_t press_ms = window.earliest_ms + width_ms / 2;
    int64_t bold_ms = press_ms + lean * (width_ms - bold_width_ms) / 2;
    /* The first egg of an early jump is over the dino's nose well before the key. */
    int64_t lead_ms = lean < 0 ? (builder->tuning->dino_width + 2 * EGG_W) / speed : 0;
    Fixed x = builder_ready_x(builder, min_of(press_ms, bold_ms) - lead_ms, &delay_ms);
    press_ms += delay_ms;
    bold_ms += delay_ms;

    /* The key has to be up for a step before it can be pressed again. */
    int64_t busy_ms = max_of(whole_steps(window.air_ms), jump->hold_ms + FAIR_GRID_MS);
    int64_t free_ms = max_of(max_of(press_ms, bold_ms) + busy_ms,
                             builder_passed_ms(builder, hurdle, x) + half_fair_ms(builder->tuning));
    if (roofed && !add_roof(builder, jump, press_ms, &free_ms)) return false;
    Advice careful = jump_advice(builder, jump, press_ms, width_ms);
    Advice bold = lean ? jump_advice(builder, jump, bold_ms, bold_width_ms) : careful;
    bool high_way = builder->piece->floors == FLOORS_HIGH_WAY;
    if (lean) builder->line = arc_of_eggs(builder, jump, bold, lean, window.air_ms);
    if (high_way && builder->level == 0)
        builder->line = (EggLine){LINE_MAX_EGGS, press_ms, .first_ms = press_ms + busy_ms};

    Obstacle *first = builder_add(builder, hurdle, x);
    first->advice = high_way ? (Advice){0} : careful;
    first->bold = bold;
    builder_end_step(builder, min_of(press_ms, bold_ms) - half_fair_ms(builder->tuning), free_ms);
    return builder_reacted_ms(builder, hurdle, x, hurdle_width(hurdle)) <=
           min_of(press_ms, bold_ms) - half_fair_ms(builder->tuning);
}
