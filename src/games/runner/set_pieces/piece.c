/* Each step is first tried alone, to find its key and that key's window. It is then made as wide
 * as the demand allows, and put where its key follows the last. All that is only a guess: a piece
 * counts as fair once a dino has played the whole of it, early, on time and late. */
#include "../clearance.h"
#include "draft.h"

enum {
    WINDOW_GRAIN_MS = 4,   /* the ends of a window are found to within this */
    LONGEST_JUMP_MS = 900, /* a jump that would take longer is cut short, if it can be */
    LANDING_ROOM_MS = 110, /* of ground, before the place where a spring sets the dino down */
    ARC_EGGS = 4,
    EGG_PLACES = 60
};

#define JUMP ACTION_BIT(ACTION_JUMP)
#define DUCK ACTION_BIT(ACTION_DUCK)
#define CEILING_H (1000 * UNIT)
#define EGG_W (9 * ART_PIXEL)
#define EGG_H (11 * ART_PIXEL)

/* The presses of jump that get past a hurdle. */
typedef struct Window {
    int64_t earliest_ms, latest_ms;
    int64_t air_ms;
} Window;

static Fixed feet_x(const RunnerTuning *tuning) {
    Dino dino = dino_new(tuning);
    return dino_feet(&dino, tuning).x;
}

static Fixed nose_x(const RunnerTuning *tuning) {
    return tuning->dino_x + max_of(tuning->dino_width, tuning->duck_width);
}

static int64_t half_fair_ms(const Draft *draft) {
    return (draft->tuning->fair_window + 1) / 2;
}

static Fixed speed_when_met(const Draft *draft) {
    return pace_after(*draft->pace, max_of(draft->layout.ready_ms - draft->pace->ms, 0)).speed;
}

static int64_t passed_ms(const Draft *draft, const Hurdle *hurdle, Fixed x) {
    return draft_arrival_ms(draft, hurdle, x, hurdle_width(hurdle), draft->tuning->dino_x);
}

/* The first time at which a player can have reacted to the point `behind` a hurdle's front. */
static int64_t reacted_ms(const Draft *draft, const Hurdle *hurdle, Fixed x, Fixed behind) {
    return draft_arrival_ms(draft, hurdle, x, behind, RUNNER_FIELD_W) +
           draft->tuning->reaction_time;
}

/* Where a hurdle must be for a time that it has at the field's edge to come no sooner than the
 * draft is ready. `delay_ms` is what that adds to all of its times. */
static Fixed x_when_ready(const Draft *draft, int64_t ms, int64_t *delay_ms) {
    *delay_ms = max_of(draft->layout.ready_ms - ms, 0);
    return draft_x(draft, RUNNER_FIELD_W, ms + *delay_ms) - draft_x(draft, 0, ms);
}

static void end_step(Draft *draft, int64_t start_ms, int64_t free_ms) {
    draft->layout.start_ms = min_of(draft->layout.start_ms, start_ms);
    draft->layout.ready_ms = free_ms + draft->demand.rest_ms;
}

/* ---- What a step is made of ---- */

/* The rows of Endless that are on, and either stand or fly. */
static bool draw_kind(Draft *draft, bool flying, int *kind) {
    ObstacleKind kinds[OBSTACLE_KIND_COUNT];
    int count = 0;
    for (ObstacleKind each = 0; each < OBSTACLE_KIND_COUNT; each++)
        if (obstacle_choices(draft->tuning, each) > 0 &&
            (OBSTACLE_KINDS[each].frame_ms > 0) == flying)
            kinds[count++] = each;
    if (count > 0) *kind = (int)kinds[rng_between(draft->rng, 0, count - 1)];
    return count > 0;
}

/* Heights follow the jump, but a dino must fit under a bridge. */
static Fixed level_of(const Draft *draft, const Jump *jump, int percent) {
    Fixed level = min_of(jump->apex * percent / 100, HIGHEST_FLOOR) / ART_PIXEL * ART_PIXEL;
    if (percent == 0 || draft->piece->floors == FLOORS_LEDGES) return level;
    return max_of(level, (draft->tuning->dino_height / ART_PIXEL + 12) * ART_PIXEL);
}

static bool draw_hurdle(Draft *draft, Step step, const Jump *jump, Hurdle *hurdle) {
    const RunnerTuning *tuning = draft->tuning;
    int kind = step.kind;
    if (kind > OBSTACLE_NOTHING && !draw_kind(draft, kind == OBSTACLE_FLYING, &kind)) return false;
    *hurdle = (Hurdle){.has_row = kind != OBSTACLE_NOTHING,
                       .leaps = step.verb == VERB_LEAP || step.verb == VERB_RUN_OFF,
                       .to_level = level_of(draft, jump, step.height)};
    if (!hurdle->leaps) hurdle->to_level = draft->level;
    if (!hurdle->has_row) return step.verb != VERB_LEAP || hurdle->to_level > 0;

    int lane = (int)rng_between(draft->rng, 0, OBSTACLE_KINDS[kind].lane_count - 1);
    hurdle->first = obstacle_new(tuning, (ObstacleKind)kind, lane);
    Box *box = &hurdle->first.box;
    if (kind == OBSTACLE_PIT) box->y = -box->h;
    if (kind == OBSTACLE_BOULDER) hurdle->bounce_ms = rng_between(draft->rng, 0, 1) * BOUNCE_MS / 2;
    if (kind == OBSTACLE_TUNNEL)
        *box = (Box){.y = tuning->duck_height + ART_PIXEL,
                     .w = speed_when_met(draft) * rng_between(draft->rng, 350, 800),
                     .h = CEILING_H};
    return true;
}

/* ---- Steps without a jump ---- */

/* Whether a dino that holds `keys` throughout, and so stays on its level, gets past. */
static bool passes_with(const Draft *draft, const Hurdle *hurdle, Actions keys) {
    Draft scene;
    Trial trial;
    int64_t met_ms = draft_arrival_ms(draft, hurdle, RUNNER_FIELD_W, 0, nose_x(draft->tuning)) - 1;
    int64_t end_ms = passed_ms(draft, hurdle, RUNNER_FIELD_W);
    draft_alone(draft, hurdle, &scene)->advice = (Advice){keys, .release_ms = (int32_t)end_ms};
    draft_try(&scene, &trial, met_ms, draft->level);
    return trial_run(&trial, end_ms);
}

static bool add_pass(Draft *draft, const Hurdle *hurdle, Actions keys) {
    const RunnerTuning *tuning = draft->tuning;
    int64_t half_ms = draft->demand.window_ms / 2, delay_ms = 0;
    int64_t met_ms = draft_arrival_ms(draft, hurdle, RUNNER_FIELD_W, 0, nose_x(tuning)) - 1;
    Fixed x = x_when_ready(draft, met_ms - half_ms, &delay_ms);
    met_ms = draft_arrival_ms(draft, hurdle, x, 0, nose_x(tuning)) - 1;
    int64_t first_ms = reacted_ms(draft, hurdle, x, min_of(hurdle_width(hurdle), 8 * UNIT));
    int64_t press_ms = max_of(met_ms - half_ms, first_ms + half_fair_ms(draft));
    int64_t release_ms = passed_ms(draft, hurdle, x) + half_ms;
    if (release_ms - half_fair_ms(draft) < reacted_ms(draft, hurdle, x, hurdle_width(hurdle)))
        return false;

    Obstacle *first = draft_add(draft, hurdle, x);
    if (keys)
        first->advice = first->bold = (Advice){keys, 0, (int32_t)press_ms, (int32_t)release_ms,
                                               (int32_t)(2 * (met_ms - press_ms))};
    end_step(draft, press_ms - half_fair_ms(draft), release_ms);
    return press_ms + half_fair_ms(draft) <= met_ms;
}

static bool add_run_off(Draft *draft, const Hurdle *hurdle) {
    const RunnerTuning *tuning = draft->tuning;
    int64_t edge_ms = draft->layout.ready_ms + draft->demand.window_ms;
    Fixed level = draft->level;
    draft_add(draft, hurdle, draft_x(draft, feet_x(tuning), edge_ms));
    Trial trial;
    draft_try(draft, &trial, edge_ms - 1, level);
    if (!trial_run(&trial, edge_ms + 1) || !trial_land(&trial)) return false;
    if (draft->piece->floors == FLOORS_HIGH_WAY) draft->line.last_ms = edge_ms;
    int64_t behind_ms = edge_ms + pace_ticks(&trial.pace, tuning->dino_width);
    end_step(draft, edge_ms, max_of(trial.landed_ms, behind_ms) + draft->demand.window_ms / 2);
    return true;
}

/* What lies behind the spring ends a little before the dino comes down. */
static bool add_spring(Draft *draft, Hurdle *hurdle) {
    const RunnerTuning *tuning = draft->tuning;
    Hurdle spring = {.has_row = true, .first = obstacle_new(tuning, OBSTACLE_SPRING, 0)};
    int64_t from_ms = draft->layout.ready_ms + draft->demand.window_ms / 2;
    Fixed x = max_of(draft_x(draft, nose_x(tuning), from_ms), RUNNER_FIELD_W);
    from_ms = draft_arrival_ms(draft, &spring, x, 0, nose_x(tuning)) - 1;
    draft_add(draft, &spring, x);
    Trial trial;
    draft_try(draft, &trial, from_ms, draft->level);
    if (!trial_run(&trial, passed_ms(draft, &spring, x)) || !trial_land(&trial)) return false;

    x += hurdle_width(&spring) + UNIT;
    Fixed room = draft_x(draft, feet_x(tuning), trial.landed_ms - LANDING_ROOM_MS) - x;
    hurdle_widen(hurdle, tuning, min_of(room, RUNNER_FIELD_W / 2) - hurdle_width(hurdle));
    draft_add(draft, hurdle, x);
    int64_t air_ms = trial.landed_ms - trial.sprung_ms;
    if (draft->line.count == 0)
        draft->line = (EggLine){LINE_MAX_EGGS - 1, from_ms, draft->level,
                                .first_ms = trial.sprung_ms + air_ms / 5,
                                .last_ms = trial.landed_ms - air_ms / 5};
    end_step(draft, from_ms, trial.landed_ms + draft->demand.window_ms / 2);
    return trial.sprung_ms > 0;
}

/* ---- Jumps ---- */

/* A hurdle alone, and the jump to try on it. */
typedef struct Attempt {
    Draft scene;
    Advice *advice;
    Fixed from_level;
    int64_t hold_ms, end_ms;
    int64_t air_ms; /* of the last jump that got past */
} Attempt;

static bool clears(Attempt *attempt, int64_t press_ms) {
    Trial trial;
    *attempt->advice = (Advice){JUMP, .press_ms = (int32_t)press_ms,
                                .release_ms = (int32_t)(press_ms + attempt->hold_ms)};
    draft_try(&attempt->scene, &trial, press_ms, attempt->from_level);
    if (!trial_run(&trial, max_of(attempt->end_ms, press_ms + 1)) || !trial_land(&trial) ||
        trial.landings != 1 || trial.dino.box.y != attempt->scene.level)
        return false;
    attempt->air_ms = trial.landed_ms - press_ms;
    return true;
}

/* The last press that clears, on the way from one that does toward limit_ms. */
static int64_t window_end_ms(Attempt *attempt, int64_t good_ms, int64_t limit_ms) {
    while (good_ms - limit_ms > WINDOW_GRAIN_MS || limit_ms - good_ms > WINDOW_GRAIN_MS) {
        int64_t middle_ms = (good_ms + limit_ms) / 2;
        if (clears(attempt, middle_ms))
            good_ms = middle_ms;
        else
            limit_ms = middle_ms;
    }
    return good_ms;
}

/* For a hurdle at the edge of the field. The window opens once a player has reacted to all of it,
 * and closes before the feet leave the ground: coyote time is a real player's reserve. */
static bool find_window(const Draft *draft, const Hurdle *hurdle, const Jump *jump, Window *found) {
    const RunnerTuning *tuning = draft->tuning;
    Fixed x = RUNNER_FIELD_W, width = hurdle_width(hurdle);
    Attempt attempt = {.from_level = draft->level,
                       .hold_ms = jump->hold_ms,
                       .end_ms = passed_ms(draft, hurdle, x)};
    attempt.advice = &draft_alone(draft, hurdle, &attempt.scene)->advice;
    int64_t first_ms = reacted_ms(draft, hurdle, x, width + (hurdle->leaps ? 2 * UNIT : 0));
    int64_t last_ms = draft_arrival_ms(draft, hurdle, x, 0, feet_x(tuning)) - 1;
    Fixed middle = tuning->dino_x + tuning->dino_width / 2;
    int64_t guess_ms = draft_arrival_ms(draft, hurdle, x, width / 2, middle) - jump->apex_ms;
    guess_ms = max_of(guess_ms, first_ms);
    for (int i = 0; i < 9; i++) {
        int64_t press_ms = guess_ms + (i % 2 ? -(i + 1) : i) * FAIR_GRID_MS / 2;
        if (press_ms < first_ms || press_ms > last_ms || !clears(&attempt, press_ms)) continue;
        found->air_ms = attempt.air_ms;
        found->earliest_ms =
            window_end_ms(&attempt, press_ms, max_of(first_ms, press_ms - 2 * jump->air_ms));
        found->latest_ms = window_end_ms(&attempt, press_ms, last_ms);
        return found->latest_ms - found->earliest_ms >= tuning->fair_window + WINDOW_GRAIN_MS;
    }
    return false;
}

/* Its underside is just below the head in a whole jump, so that a hop may be held a little long. */
static bool add_roof(Draft *draft, const Jump *hop, int64_t press_ms, int64_t *free_ms) {
    const RunnerTuning *tuning = draft->tuning;
    Jump whole;
    jump_predict(&whole, tuning, way_full_hold_ms(tuning));
    const Shape *shape = dino_shape(POSE_JUMP);
    Fixed head = 0;
    for (int i = 0; i < shape->part_count; i++) {
        Box part = shape_part(shape, i, dino_box(tuning, POSE_JUMP));
        head = max_of(head, part.y + part.h);
    }
    Fixed room = min_of((whole.apex - hop->apex) * 3 / 4, hop->apex / 4);
    Fixed x = draft_x(draft, tuning->dino_x + tuning->dino_width, press_ms + half_fair_ms(draft));
    Fixed end = draft_x(draft, tuning->dino_x, press_ms + hop->air_ms);
    Hurdle roof = {.has_row = true, .first = obstacle_new(tuning, OBSTACLE_ROOF, 0)};
    roof.first.box = (Box){.y = (hop->apex + room + head) / ART_PIXEL * ART_PIXEL,
                           .w = max_of(end - x, roof.first.box.w),
                           .h = CEILING_H};
    draft_add(draft, &roof, x);
    *free_ms = max_of(*free_ms, passed_ms(draft, &roof, x) + half_fair_ms(draft));
    return room >= 2 * ART_PIXEL && x >= RUNNER_FIELD_W &&
           reacted_ms(draft, &roof, x, UNIT) <= press_ms - half_fair_ms(draft);
}

static Advice jump_advice(const Draft *draft, const Jump *jump, int64_t press_ms,
                          int64_t window_ms) {
    bool matters = jump->hold_ms < way_full_hold_ms(draft->tuning) || jump_can_float(draft->tuning);
    return (Advice){JUMP, 0, (int32_t)press_ms, matters ? (int32_t)(press_ms + jump->hold_ms) : 0,
                    (int32_t)window_ms};
}

/* Eggs lie on the way down from a late jump, or on the way up of an early one. */
static EggLine arc_of_eggs(const Draft *draft, const Jump *jump, Advice bold, int lean,
                           int64_t air_ms) {
    int64_t late_ms = -lean * bold.window_ms / 2, press_ms = bold.press_ms + late_ms;
    int64_t top_ms = press_ms + jump->apex_ms, fall_ms = air_ms - jump->apex_ms;
    return (EggLine){ARC_EGGS,
                     press_ms,
                     draft->level,
                     late_ms,
                     lean > 0 ? top_ms + fall_ms / 8 : press_ms + jump->apex_ms / 8,
                     lean > 0 ? top_ms + fall_ms * 7 / 8 : top_ms - jump->apex_ms / 8,
                     lean};
}

/* `lean` is 1 for eggs that ask for a late jump, -1 for an early one, and 0 for no eggs. */
static bool add_jump(Draft *draft, Hurdle *hurdle, const Jump *jump, bool roofed, int lean) {
    Window window;
    if (!find_window(draft, hurdle, jump, &window)) return false;
    /* A wider hurdle ends later, so the earliest press is later by as much. */
    Fixed speed = speed_when_met(draft);
    /* Eggs that the middle of the window takes would ask for nothing, so they need a wide one. */
    int64_t least_bold_ms = draft->tuning->fair_window + FAIR_GRID_MS / 8;
    int64_t with_eggs_ms = 2 * least_bold_ms + FAIR_GRID_MS / 2;
    if (window.latest_ms - window.earliest_ms < with_eggs_ms) lean = 0;
    /* A row seldom fits its window closely. A leap always does, so it gets a little more. */
    int64_t wanted_ms = draft->demand.window_ms + (hurdle->leaps ? FAIR_GRID_MS / 8 : 0);
    if (lean) wanted_ms = max_of(wanted_ms, with_eggs_ms);
    int64_t spare_ms = window.latest_ms - window.earliest_ms - wanted_ms;
    window.earliest_ms += hurdle_widen(hurdle, draft->tuning, spare_ms * speed) / speed;

    int64_t width_ms = window.latest_ms - window.earliest_ms, delay_ms = 0;
    int64_t bold_width_ms = max_of(width_ms / 3, least_bold_ms);
    int64_t press_ms = window.earliest_ms + width_ms / 2;
    int64_t bold_ms = press_ms + lean * (width_ms - bold_width_ms) / 2;
    Fixed x = x_when_ready(draft, min_of(press_ms, bold_ms), &delay_ms);
    press_ms += delay_ms;
    bold_ms += delay_ms;

    /* The key has to be up for a step before it can be pressed again. */
    int64_t busy_ms = max_of(whole_steps(window.air_ms), jump->hold_ms + FAIR_GRID_MS);
    int64_t free_ms = max_of(max_of(press_ms, bold_ms) + busy_ms,
                             passed_ms(draft, hurdle, x) + half_fair_ms(draft));
    if (roofed && !add_roof(draft, jump, press_ms, &free_ms)) return false;
    Advice careful = jump_advice(draft, jump, press_ms, width_ms);
    Advice bold = lean ? jump_advice(draft, jump, bold_ms, bold_width_ms) : careful;
    bool high_way = draft->piece->floors == FLOORS_HIGH_WAY;
    if (lean) draft->line = arc_of_eggs(draft, jump, bold, lean, window.air_ms);
    if (high_way && draft->level == 0)
        draft->line = (EggLine){LINE_MAX_EGGS, press_ms, .first_ms = press_ms + busy_ms};

    Obstacle *first = draft_add(draft, hurdle, x);
    first->advice = high_way ? (Advice){0} : careful;
    first->bold = bold;
    end_step(draft, min_of(press_ms, bold_ms) - half_fair_ms(draft), free_ms);
    return reacted_ms(draft, hurdle, x, hurdle_width(hurdle)) <=
           min_of(press_ms, bold_ms) - half_fair_ms(draft);
}

/* The highest jump that is over within LONGEST_JUMP_MS, or else the shortest. */
static void predict_usual_jump(Jump *jump, const RunnerTuning *tuning) {
    int64_t hold_ms = min_of(way_full_hold_ms(tuning), whole_steps(LONGEST_JUMP_MS / 2));
    do {
        jump_predict(jump, tuning, hold_ms);
        hold_ms -= FAIR_GRID_MS;
    } while (jump->air_ms > LONGEST_JUMP_MS && hold_ms > 0);
}

static bool add_step(Draft *draft, Step step, bool with_eggs) {
    Jump jump;
    if (step.verb == VERB_HOP)
        jump_predict(&jump, draft->tuning, FAIR_GRID_MS);
    else
        predict_usual_jump(&jump, draft->tuning);
    Hurdle hurdle;
    if (!draw_hurdle(draft, step, &jump, &hurdle)) return false;
    if (step.verb == VERB_RUN_OFF) return add_run_off(draft, &hurdle);
    if (step.verb == VERB_SPRING) return add_spring(draft, &hurdle);
    if (step.verb == VERB_HOP) return add_jump(draft, &hurdle, &jump, true, 0);
    if (step.verb == VERB_MEET && hurdle.first.kind != OBSTACLE_PIT) {
        if (passes_with(draft, &hurdle, 0)) return add_pass(draft, &hurdle, 0);
        if (passes_with(draft, &hurdle, DUCK)) return add_pass(draft, &hurdle, DUCK);
    }
    with_eggs &= draft->line.count == 0 && hurdle.has_row;
    int lean = !with_eggs ? 0 : rng_between(draft->rng, 0, 2) ? 1 : -1;
    return add_jump(draft, &hurdle, &jump, false, lean);
}

/* ---- The eggs, and the proof ---- */

/* An egg that leans is just within a top corner of the dino's picture. */
static Box egg_at(Box dino, int lean) {
    Fixed across = lean * ((dino.w + EGG_W) / 2 - ART_PIXEL);
    Fixed up = lean ? dino.h - 2 * ART_PIXEL : (dino.h - EGG_H) / 2;
    return (Box){dino.x + (dino.w - EGG_W) / 2 + across, dino.y + up, EGG_W, EGG_H};
}

/* Eggs are spread over those places of the flight that are in the picture while the view is at
 * rest. One that would be a little too high is put nearer the dino's feet. */
static bool lay_eggs(Draft *draft) {
    const RunnerTuning *tuning = draft->tuning;
    EggLine line = draft->line;
    if (line.count == 0) return false;
    Fixed top = max_of(RUNNER_FIELD_Y + RUNNER_FIELD_H - UNIT,
                       dino_reach(tuning) + tuning->dino_height - 2 * UNIT);
    Trial trial;
    draft_try(draft, &trial, line.from_ms, line.level);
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
        draft->layout.eggs[i] = places[(count - 1) * i / (line.count - 1)];
    draft->layout.egg_count = line.count;
    return places[0].x >= RUNNER_FIELD_W;
}

/* Whether a way works with its keys at the start, the middle and the end of a fair window. */
static bool is_proved(const Draft *draft, Way way) {
    const Layout *layout = &draft->layout;
    int64_t half_ms = half_fair_ms(draft);
    for (int64_t late_ms = -half_ms; late_ms <= half_ms; late_ms += half_ms) {
        Trial trial;
        draft_try(draft, &trial, layout->start_ms, 0);
        trial.way = way;
        trial.late_ms = late_ms;
        trial.eggs = layout->eggs;
        trial.egg_count = way == WAY_BOLD ? layout->egg_count : 0;
        if (!trial_run(&trial, layout->ready_ms + late_ms) || trial.pressed_in_air ||
            trial.dino.pose == POSE_JUMP || trial.dino.box.y != 0 ||
            trial.eggs_taken != (1 << trial.egg_count) - 1)
            return false;
    }
    return true;
}

bool piece_lay(const Piece *piece, const RunnerTuning *tuning, const Pace *pace, Demand demand,
               Rng *rng, Layout *layout) {
    demand.window_ms = max_of(demand.window_ms, tuning->fair_window + FAIR_GRID_MS / 4);
    Draft draft = {piece,  tuning, pace,
                   demand, rng,    .layout = {.start_ms = INT64_MAX, .ready_ms = demand.ready_ms}};
    int count = 0;
    while (count < PIECE_MAX_STEPS && piece->steps[count].verb != VERB_END)
        count++;
    bool wants_eggs = demand.eggs && piece->floors != FLOORS_HIGH_WAY;
    int64_t egg_step = wants_eggs ? rng_between(rng, 0, count - 1) : count;
    for (int i = 0; i < count; i++)
        if (!add_step(&draft, piece->steps[i], i >= egg_step)) return false;
    draft.layout.ready_ms -= demand.rest_ms;
    if (!is_proved(&draft, WAY_CAREFUL)) return false;

    bool has_eggs = lay_eggs(&draft) && is_proved(&draft, WAY_BOLD);
    *layout = draft.layout;
    if (!has_eggs) layout->egg_count = 0;
    for (int i = 0; i < layout->count; i++) {
        Obstacle *obstacle = &layout->obstacles[i];
        obstacle->advice.start_ms = (int32_t)layout->start_ms;
        if (!has_eggs) obstacle->bold = obstacle->advice;
    }
    return has_eggs || piece->floors != FLOORS_HIGH_WAY;
}
