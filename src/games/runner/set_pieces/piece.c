/* Each step is first tried alone, to find its key and that key's window. It is then made as wide
 * as the demand allows, and put where its key follows the last. All that is only a guess: a piece
 * counts as fair once a dino has played the whole of it, early, on time and late. */
#include "../clearance.h"
#include "eggs.h"
#include "steps.h"

enum { LONGEST_JUMP_MS = 900 }; /* a jump that would take longer is cut short, if it can be */

/* The rows of Endless that are on, and either stand or fly. */
static bool choose_kind(Builder *builder, bool flying, int *kind) {
    ObstacleKind kinds[OBSTACLE_KIND_COUNT];
    int count = 0;
    for (ObstacleKind each = 0; each < OBSTACLE_KIND_COUNT; each++)
        if (obstacle_choices(builder->tuning, each) > 0 &&
            (OBSTACLE_KINDS[each].frame_ms > 0) == flying)
            kinds[count++] = each;
    if (count > 0) *kind = (int)kinds[rng_between(builder->rng, 0, count - 1)];
    return count > 0;
}

/* Heights follow the jump, but a dino must fit under a bridge. */
static Fixed level_of(const Builder *builder, const Jump *jump, int percent) {
    Fixed level = min_of(jump->apex * percent / 100, HIGHEST_FLOOR) / ART_PIXEL * ART_PIXEL;
    if (percent == 0 || builder->piece->floors == FLOORS_LEDGES) return level;
    return max_of(level, (builder->tuning->dino_height / ART_PIXEL + 12) * ART_PIXEL);
}

static bool choose_hurdle(Builder *builder, Step step, const Jump *jump, Hurdle *hurdle) {
    const RunnerTuning *tuning = builder->tuning;
    int kind = step.kind;
    if (kind > OBSTACLE_NOTHING && !choose_kind(builder, kind == OBSTACLE_FLYING, &kind))
        return false;
    *hurdle = (Hurdle){.has_row = kind != OBSTACLE_NOTHING,
                       .leaps = step.verb == VERB_LEAP || step.verb == VERB_RUN_OFF,
                       .to_level = level_of(builder, jump, step.height)};
    if (!hurdle->leaps) hurdle->to_level = builder->level;
    if (!hurdle->has_row) return step.verb != VERB_LEAP || hurdle->to_level > 0;

    int lane = (int)rng_between(builder->rng, 0, OBSTACLE_KINDS[kind].lane_count - 1);
    hurdle->first = obstacle_new(tuning, (ObstacleKind)kind, lane);
    Box *box = &hurdle->first.box;
    if (kind == OBSTACLE_PIT) box->y = -box->h;
    if (kind == OBSTACLE_BOULDER)
        hurdle->bounce_ms = rng_between(builder->rng, 0, 1) * BOUNCE_MS / 2;
    if (kind == OBSTACLE_TUNNEL)
        *box = (Box){.y = tuning->duck_height + ART_PIXEL,
                     .w = builder_speed(builder) * rng_between(builder->rng, 350, 800),
                     .h = CEILING_H};
    return true;
}

/* The highest jump that is over within LONGEST_JUMP_MS, or else the shortest. */
static void predict_usual_jump(Jump *jump, const RunnerTuning *tuning) {
    int64_t hold_ms = min_of(way_full_hold_ms(tuning), whole_steps(LONGEST_JUMP_MS / 2));
    do {
        jump_predict(jump, tuning, hold_ms);
        hold_ms -= FAIR_GRID_MS;
    } while (jump->air_ms > LONGEST_JUMP_MS && hold_ms > 0);
}

/* Above raised ground too little of a flight is in the picture to tell a late one from an early
 * one, so eggs are for jumps from the ground. At a pit, coyote time takes the risk out of being
 * late. */
static int choose_lean(Builder *builder, const Hurdle *hurdle) {
    if (builder->level > 0) return 0;
    if (hurdle->leaps || hurdle->first.kind == OBSTACLE_PIT) return -1;
    return rng_between(builder->rng, 0, 2) ? 1 : -1;
}

static bool add_step(Builder *builder, Step step, bool with_eggs) {
    Jump jump;
    if (step.verb == VERB_HOP)
        jump_predict(&jump, builder->tuning, FAIR_GRID_MS);
    else
        predict_usual_jump(&jump, builder->tuning);
    Hurdle hurdle;
    if (!choose_hurdle(builder, step, &jump, &hurdle)) return false;
    if (step.verb == VERB_RUN_OFF) return add_run_off(builder, &hurdle);
    if (step.verb == VERB_SPRING) return add_spring(builder, &hurdle, &jump);
    if (step.verb == VERB_HOP) return add_jump(builder, &hurdle, &jump, true, 0);
    if (step.verb == VERB_MEET && hurdle.first.kind != OBSTACLE_PIT) {
        if (passes_with(builder, &hurdle, 0)) return add_pass(builder, &hurdle, 0);
        if (passes_with(builder, &hurdle, ACTION_BIT(ACTION_DUCK)))
            return add_pass(builder, &hurdle, ACTION_BIT(ACTION_DUCK));
    }
    with_eggs &= builder->line.count == 0;
    return add_jump(builder, &hurdle, &jump, false, with_eggs ? choose_lean(builder, &hurdle) : 0);
}

/* Whether the front of some obstacle is not yet behind the dino. */
static bool has_more_ahead(const Trial *trial) {
    for (int i = 0; i < trial->count; i++)
        if (trial->obstacles[i].box.x > trial->tuning->dino_x) return true;
    return false;
}

/* Whether a way works with its keys at the start, the middle and the end of a fair window. */
static bool is_proved(const Builder *builder, Way way) {
    const Layout *layout = &builder->layout;
    int64_t half_ms = half_fair_ms(builder->tuning);
    for (int64_t late_ms = -half_ms; late_ms <= half_ms; late_ms += half_ms) {
        Trial trial;
        builder_try(builder, &trial, layout->start_ms, 0);
        trial.way = way;
        trial.late_ms = late_ms;
        trial.eggs = layout->eggs;
        trial.egg_count = way == WAY_BOLD ? layout->egg_count : 0;
        if (!trial_run(&trial, layout->ready_ms + late_ms) || trial.pressed_in_air ||
            has_more_ahead(&trial) || trial.dino.pose == POSE_JUMP || trial.dino.box.y != 0 ||
            trial.eggs_taken != (UINT64_C(1) << trial.egg_count) - 1)
            return false;
    }
    return true;
}

static bool has_own_eggs(const Piece *piece) {
    for (int i = 0; i < PIECE_MAX_STEPS; i++)
        if (piece->steps[i].verb == VERB_SPRING) return true;
    return piece->floors == FLOORS_HIGH_WAY;
}

bool piece_lay(const Piece *piece, const RunnerTuning *tuning, const Pace *pace, Demand demand,
               Rng *rng, Layout *layout) {
    demand.window_ms = max_of(demand.window_ms, tuning->fair_window + FAIR_GRID_MS / 4);
    Builder builder = {piece, tuning,
                       pace,  demand,
                       rng,   .layout = {.start_ms = INT64_MAX, .ready_ms = demand.ready_ms}};
    int count = 0;
    while (count < PIECE_MAX_STEPS && piece->steps[count].verb != VERB_END)
        count++;
    bool wants_eggs = demand.eggs && !has_own_eggs(piece);
    /* Of a piece that begins with a leap, only that step is from the ground. */
    int last_egg_step = piece->steps[0].verb == VERB_LEAP ? 0 : count - 1;
    int64_t egg_step = wants_eggs ? rng_between(rng, 0, last_egg_step) : count;
    for (int i = 0; i < count; i++)
        if (!add_step(&builder, piece->steps[i], i >= egg_step)) return false;
    builder.layout.ready_ms -= demand.rest_ms;
    if (!is_proved(&builder, WAY_CAREFUL)) return false;

    bool has_eggs = lay_eggs(&builder) && is_proved(&builder, WAY_BOLD);
    *layout = builder.layout;
    if (!has_eggs) layout->egg_count = 0;
    for (int i = 0; i < layout->count; i++) {
        Obstacle *obstacle = &layout->obstacles[i];
        obstacle->advice.start_ms = (int32_t)layout->start_ms;
        if (!has_eggs) obstacle->bold = obstacle->advice;
    }
    return has_eggs || piece->floors != FLOORS_HIGH_WAY;
}
