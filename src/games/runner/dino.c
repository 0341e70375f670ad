#include "dino.h"

#include "bisect.h"

/* Hitboxes lie inside the opaque pixels of every frame, so nobody dies in clear air. The scarf, the
 * tip of the tail and the toes move, so they are harmless. Stored replays depend on these numbers:
 * new art must be drawn around them. */
static const Shape SHAPES[POSE_CRASH] = {
    /* Head; brow, neck and chest; belly; tail; leg. */
    [POSE_RUN] = {25,
                  27,
                  5,
                  {{9, 16, 14, 8}, {9, 8, 10, 17}, {7, 4, 10, 10}, {2, 7, 5, 3}, {14, 2, 3, 2}}},
    /* Head; brow, neck and chest; tail and belly; hind leg. */
    [POSE_JUMP] = {25, 27, 4, {{8, 14, 16, 7}, {9, 5, 10, 18}, {3, 3, 15, 5}, {5, 1, 7, 8}}},
    /* Head; body; from tail to snout. */
    [POSE_DUCK] = {33, 15, 3, {{19, 2, 9, 12}, {8, 3, 22, 9}, {2, 5, 30, 4}}},
};

Box dino_box(const RunnerTuning *tuning, Pose pose) {
    if (pose == POSE_DUCK) return (Box){tuning->dino_x, 0, tuning->duck_width, tuning->duck_height};
    return (Box){tuning->dino_x, 0, tuning->dino_width, tuning->dino_height};
}

const Shape *dino_shape(Pose pose) {
    return &SHAPES[pose == POSE_CRASH ? POSE_RUN : pose];
}

Dino dino_new(const RunnerTuning *tuning) {
    return (Dino){.box = dino_box(tuning, POSE_RUN), .pose = POSE_RUN};
}

/* What acts on a dino in the air. */
typedef struct Pull {
    Fixed vy;       /* its speed upward, after any limit */
    Fixed gravity;  /* what each tick takes off that speed */
    Fixed until_vy; /* the pull stays the same while the speed is above this, and the keys do */
} Pull;

#define ANY_SPEED INT64_MIN
enum { WHOLE_RISE_MS = 1 << 30 };

/* Neither is ever negative, and an unsigned division is quicker. */
static inline Fixed times(Fixed gravity, int64_t factor) {
    return (Fixed)((uint64_t)(gravity * factor) / THOUSAND);
}

/* The tick in which the hang begins gets its share of each gravity. Otherwise the height of a jump
 * would wobble as a constant is turned. */
static Pull pull_on_held_rise(Fixed vy, Fixed gravity, const RunnerTuning *tuning) {
    Fixed to_hang = vy - tuning->hang_speed;
    if (to_hang > gravity) return (Pull){vy, gravity, tuning->hang_speed + gravity};
    if (to_hang <= 0) return (Pull){vy, times(gravity, tuning->hang_gravity), 0};
    return (Pull){vy, to_hang + times(gravity - to_hang, tuning->hang_gravity), vy};
}

static Pull pull_on_held_fall(Fixed vy, Fixed gravity, const RunnerTuning *tuning) {
    Pull pull = {vy, gravity, ANY_SPEED};
    if (vy > -tuning->hang_speed)
        pull = (Pull){vy, times(gravity, tuning->hang_gravity), -tuning->hang_speed};
    if (tuning->glide_speed == 0) return pull;
    Fixed last_free_vy = pull.gravity - tuning->glide_speed;
    if (vy <= last_free_vy) return (Pull){-tuning->glide_speed, 0, ANY_SPEED};
    pull.until_vy = max_of(pull.until_vy, last_free_vy);
    return pull;
}

/* How the dino flies. To change that, change this: the spawner, the bot and the guides follow.
 * A pull that changes with every tick, such as air drag, gives its own vy as until_vy. */
static inline Pull pull_on(const Dino *dino, const RunnerTuning *tuning) {
    Fixed vy = dino->vy, gravity = tuning->gravity;
    if (dino->dropping)
        return (Pull){min_of(vy, -tuning->drop_speed),
                      times(gravity, max_of(tuning->drop_gravity, tuning->fall_gravity)),
                      ANY_SPEED};
    if (vy <= 0) {
        gravity = times(gravity, tuning->fall_gravity);
        if (dino->holding) return pull_on_held_fall(vy, gravity, tuning);
        return (Pull){vy, gravity, ANY_SPEED};
    }
    /* More gravity once the key is up is what makes a tap lower than a hold. */
    if (dino->released && !dino->sprung) gravity = times(gravity, tuning->release_gravity);
    if (dino->holding && tuning->hang_speed > 0) return pull_on_held_rise(vy, gravity, tuning);
    return (Pull){vy, gravity, 0};
}

bool dino_is_gliding(const Dino *dino, const RunnerTuning *tuning) {
    return dino->pose == POSE_JUMP && dino->holding && !dino->dropping && tuning->glide_speed > 0 &&
           dino->vy == -tuning->glide_speed;
}

/* A leg gets flatter toward its top, so the time that it would take at the slope where it is, is
 * never too much. */
int64_t leg_reaches(const Leg *leg, Fixed height, int64_t below_ms, int direction) {
    int64_t ms = below_ms;
    for (Fixed y; (y = leg_height(leg, ms)) < height;)
        ms += direction * ((height - y - 1) / (leg_height(leg, ms + direction) - y) + 1);
    return ms;
}

/* Flies from one time toward another, but stops where the pull changes or the rise ends. Moves the
 * time on, and returns the leg that was flown. */
static inline Leg fly(Dino *dino, const RunnerTuning *tuning, int64_t *now_ms, int64_t to_ms) {
    Pull pull = pull_on(dino, tuning);
    /* A tick moves at its mean speed, which makes the apex v² / 2g as on paper. */
    Leg leg = {*now_ms, dino->box.y, pull.vy - (pull.gravity >> 1), pull.gravity};
    int64_t ms = to_ms - *now_ms;
    if (pull.vy > 0) pull.until_vy = max_of(pull.until_vy, 0);
    if (ms > 1 && pull.gravity > 0 && pull.vy - pull.gravity * (ms - 1) <= pull.until_vy)
        ms = pull.vy > pull.until_vy ? (pull.vy - pull.until_vy - 1) / pull.gravity + 1 : 1;
    dino->box.y = leg_height(&leg, ms);
    dino->vy = pull.vy - pull.gravity * ms;
    *now_ms += ms;
    return leg;
}

static Dino take_off(const RunnerTuning *tuning, Fixed y) {
    Dino dino = {.box = dino_box(tuning, POSE_JUMP), .vy = tuning->jump_speed, .pose = POSE_JUMP};
    dino.box.y = dino.take_off_y = y;
    dino.holding = true;
    return dino;
}

void dino_throw(Dino *dino, const RunnerTuning *tuning) {
    *dino = take_off(tuning, dino->box.y);
    dino->vy = times(tuning->jump_speed, tuning->spring_boost);
    dino->sprung = true;
}

static void run_off_edge(Dino *dino, const RunnerTuning *tuning) {
    *dino = take_off(tuning, dino->box.y);
    dino->vy = 0;
    dino->released = true;
    dino->coyote_ms = (uint8_t)(tuning->coyote_time + 1);
}

static inline void hold_jump(Dino *dino, bool held) {
    dino->holding = held;
    dino->released |= !held;
}

/* A press from lower than this can count as one from the ground. */
static Fixed near_ground(const RunnerTuning *tuning) {
    return tuning->dino_height / 2;
}

/* It acts at once, since it may be a rescue. But a press that the jump buffer would have taken,
 * just above the ground, was meant as a new jump, and gets all the air jumps that come with one. */
static Events jump_in_air(Dino *dino, const RunnerTuning *tuning, Fixed ground_y) {
    bool landing =
        dino->box.y - ground_y < min_of(-dino->vy * tuning->jump_buffer, near_ground(tuning));
    uint8_t air_jumps = landing ? 0 : dino->air_jumps + 1;
    *dino = take_off(tuning, dino->box.y);
    dino->air_jumps = air_jumps;
    return EVENT_BIT(landing ? RUNNER_JUMPED : RUNNER_AIR_JUMPED);
}

static void stand(Dino *dino, const RunnerTuning *tuning, Pose pose, Fixed y) {
    *dino = (Dino){.box = dino_box(tuning, pose), .pose = pose, .buffer_ms = dino->buffer_ms};
    dino->box.y = y;
}

static inline bool ducks(const RunnerTuning *tuning, const Command *command) {
    return has_action(command->held, ACTION_DUCK) && tuning->can_duck;
}

/* Takes up a press of jump, new or buffered, if a jump can begin. */
static Events try_to_jump(Dino *dino, const RunnerTuning *tuning, bool pressed, Fixed ground_y) {
    dino->buffer_ms = pressed ? tuning->jump_buffer + 1 : dino->buffer_ms - 1;
    if (dino->pose == POSE_JUMP && dino->coyote_ms == 0) {
        bool may_jump = pressed && dino_air_jumps_left(dino, tuning) > 0;
        return may_jump ? jump_in_air(dino, tuning, ground_y) : 0;
    }
    if (dino->buffer_ms == 0) return 0;
    *dino = take_off(tuning, dino->box.y);
    return EVENT_BIT(RUNNER_JUMPED);
}

static Events move(Dino *dino, const RunnerTuning *tuning, const Command *command, Fixed ground_y,
                   int64_t *ticks, Leg *leg) {
    Events events = 0;
    *leg = (Leg){.y = dino->box.y};
    if (dino->pose != POSE_JUMP && dino->box.y > ground_y) run_off_edge(dino, tuning);
    if (dino->pose == POSE_JUMP) {
        int64_t flown = 0;
        hold_jump(dino, has_action(command->held, ACTION_JUMP));
        *leg = fly(dino, tuning, &flown, *ticks);
        *ticks = flown;
        dino->coyote_ms = (uint8_t)max_of(dino->coyote_ms - flown, 0);
        if (dino->box.y > ground_y) return 0;
        events = EVENT_BIT(RUNNER_LANDED);
    }
    Pose pose = ducks(tuning, command) ? POSE_DUCK : POSE_RUN;
    if (pose != dino->pose) stand(dino, tuning, pose, ground_y);
    return events;
}

static Events advance(Dino *dino, const RunnerTuning *tuning, const Command *command,
                      Fixed ground_y, int64_t *ticks, Leg *leg) {
    /* Only a fresh press drops, so that a jump out of a duck is a whole jump. */
    dino->dropping = ducks(tuning, command) && dino->pose == POSE_JUMP &&
                     (dino->dropping || has_action(command->pressed, ACTION_DUCK));
    bool pressed = has_action(command->pressed, ACTION_JUMP);
    if (!pressed && dino->buffer_ms == 0) return move(dino, tuning, command, ground_y, ticks, leg);
    Events events = try_to_jump(dino, tuning, pressed, ground_y);
    if (events) *ticks = 1;
    events |= move(dino, tuning, command, ground_y, ticks, leg);
    dino->buffer_ms = max_of(dino->buffer_ms - (*ticks - 1), 0);
    return events;
}

/* Both are flattened, so that each gets a copy made for its number of ticks. */

__attribute__((flatten)) Events dino_advance(Dino *dino, const RunnerTuning *tuning,
                                             const Command *command, Fixed ground_y, int64_t *ticks,
                                             Leg *leg) {
    return advance(dino, tuning, command, ground_y, ticks, leg);
}

__attribute__((flatten)) Events dino_tick(Dino *dino, const RunnerTuning *tuning,
                                          const Command *command, Fixed ground_y) {
    return advance(dino, tuning, command, ground_y, &(int64_t){1}, &(Leg){0});
}

/* Flies to the tick in which the rise ends, and returns the ticks flown. */
static int64_t fly_to_top(Dino *dino, const RunnerTuning *tuning) {
    int64_t ms = 0;
    while (dino->vy > 0)
        fly(dino, tuning, &ms, WHOLE_RISE_MS);
    return ms;
}

int64_t dino_rise_ms(const Dino *dino, const RunnerTuning *tuning) {
    Dino top = *dino;
    int64_t ms = fly_to_top(&top, tuning);
    return max_of(ms - (top.vy < 0), 0);
}

int64_t jump_full_hold_ms(const RunnerTuning *tuning) {
    Dino held = take_off(tuning, 0), tapped = held;
    hold_jump(&tapped, false);
    int64_t ms = fly_to_top(&held, tuning);
    fly_to_top(&tapped, tuning);
    return held.box.y == tapped.box.y ? 1 : ms;
}

bool jump_can_float(const RunnerTuning *tuning) {
    return tuning->glide_speed > 0 || (tuning->hang_speed > 0 && tuning->hang_gravity < THOUSAND);
}

Fixed dino_reach(const RunnerTuning *tuning) {
    Dino top = take_off(tuning, 0);
    fly_to_top(&top, tuning);
    return top.box.y * (1 + tuning->air_jumps) + (tuning->air_jumps > 0 ? near_ground(tuning) : 0);
}

/* As fly(), with the key let go on time. Times count from take-off. */
static inline Leg fly_jump(const Jump *jump, Dino *dino, int64_t *now_ms, int64_t to_ms) {
    hold_jump(dino, *now_ms < jump->hold_ms);
    return fly(dino, jump->tuning, now_ms, dino->released ? to_ms : min_of(to_ms, jump->hold_ms));
}

Fixed jump_height_by_flying(const Jump *jump, int64_t ms) {
    Dino dino = take_off(jump->tuning, 0);
    for (int64_t now_ms = 0; now_ms < ms;)
        fly_jump(jump, &dino, &now_ms, ms);
    return dino.box.y;
}

typedef struct Crossing {
    const Jump *jump;
    Fixed height;
} Crossing;

static bool is_above(void *context, int64_t ms) {
    const Crossing *crossing = context;
    return jump_height(crossing->jump, ms) >= crossing->height;
}

int64_t jump_crossing(const Jump *jump, Fixed height, int64_t below) {
    if (max_of(below, jump->apex_ms) > jump->legs_end_ms)
        return bisect(is_above, &(Crossing){jump, height}, jump->apex_ms, below, 1);
    const Leg *leg = jump->legs, *last = leg + jump->leg_count - 1;
    if (below < jump->apex_ms) {
        while (leg < last && leg[1].start_ms <= jump->apex_ms && leg[1].y < height)
            leg++;
        return leg->start_ms + leg_reaches(leg, height, 0, 1);
    }
    while (leg < last && (leg[1].start_ms <= jump->apex_ms || leg[1].y >= height))
        leg++;
    if (leg < last) below = min_of(below, leg[1].start_ms);
    return leg->start_ms + leg_reaches(leg, height, below - leg->start_ms, -1);
}

void jump_predict(Jump *jump, const RunnerTuning *tuning, int64_t hold_ms) {
    jump->tuning = tuning;
    jump->hold_ms = hold_ms;
    jump->leg_count = 0;
    Dino dino = take_off(tuning, 0);
    int64_t ms = 0, top_ms = 0;
    do {
        /* A fall has no end of its own, so the time is doubled until the dino is down. */
        bool rises = dino.vy > 0;
        Leg leg = fly_jump(jump, &dino, &ms, rises ? WHOLE_RISE_MS : 2 * ms + 1);
        if (rises) top_ms = ms;
        if (jump->leg_count == JUMP_MAX_LEGS) continue;
        jump->legs[jump->leg_count++] = leg;
        jump->legs_end_ms = ms;
    } while (dino.box.y > 0);

    /* The rise ends within a tick, whose end may be lower than its start. */
    jump->apex_ms = top_ms - (jump_height(jump, top_ms - 1) > jump_height(jump, top_ms));
    jump->apex = jump_height(jump, jump->apex_ms);
    jump->air_ms = jump_crossing(jump, 1, ms) + 1;
}
