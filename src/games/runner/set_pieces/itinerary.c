#include "itinerary.h"

#include "../clearance.h"

#include <string.h>

enum {
    RETRY_MS = 80,       /* after a piece that did not fit */
    DEBUT_ROOM_MS = 600, /* before and after a piece that is new */
    NATIVE_WEIGHT = 3    /* a piece is this much likelier in the land that it first came in */
};

_Static_assert(PIECE_COUNT <= 64, "Course.met has a bit for each piece");

/* ---- How hard ---- */

static int64_t in_round(int64_t ms, const RunnerTuning *tuning, int round) {
    for (int i = 0; i < round && ms > 0 && tuning->next_round < THOUSAND; i++)
        ms = ms * tuning->next_round / THOUSAND;
    return ms;
}

/* A later round goes on from where the first ended. */
static Land land_at(Place place) {
    return place.round > 0 ? LAND_COUNT - 1 : place.land;
}

/* It narrows evenly through a land to that of the next, so that no border is a cliff. */
int64_t itinerary_window_ms(const RunnerTuning *tuning, Place place) {
    Land land = land_at(place);
    int64_t from_ms = constant_at(tuning, LANDS[land].window);
    int64_t to_ms = constant_at(tuning, LANDS[min_of(land + 1, LAND_COUNT - 1)].window);
    return in_round(from_ms + (to_ms - from_ms) * place.ms / tuning->land_time, tuning,
                    place.round);
}

int64_t itinerary_rest_ms(const RunnerTuning *tuning, Place place) {
    return in_round(constant_at(tuning, LANDS[land_at(place)].rest), tuning, place.round);
}

/* In thousandths: all at the start of a wave, and none at its crest or in the finale. */
static int64_t ease_at(const RunnerTuning *tuning, Place place) {
    if (place.chapter != CHAPTER_LAND) return 0;
    return THOUSAND - place.ms % tuning->wave_time * THOUSAND / tuning->wave_time;
}

/* The first time from `ms` on that is not at a border, in the haven or in the rest after a wave. */
static int64_t next_open_ms(const RunnerTuning *tuning, int64_t ms) {
    Place place = journey_place(tuning, ms);
    int64_t left_ms = place.length_ms - place.ms, border_ms = BORDER_MS + FAIR_GRID_MS * 4;
    if (place.chapter == CHAPTER_HAVEN || left_ms < border_ms) return ms + left_ms + border_ms;
    if (place.ms < border_ms && ms - place.ms > pace_new(tuning).ms)
        return ms - place.ms + border_ms;
    int64_t to_wave_ms = tuning->wave_time - place.ms % tuning->wave_time;
    bool rests = place.chapter == CHAPTER_LAND && to_wave_ms <= tuning->wave_rest;
    return rests ? ms + to_wave_ms : ms;
}

static bool keeps_off_borders(const RunnerTuning *tuning, const Layout *layout) {
    Place place = journey_place(tuning, layout->start_ms);
    bool is_first = layout->start_ms - place.ms <= pace_new(tuning).ms;
    return place.chapter != CHAPTER_HAVEN && (is_first || place.ms >= BORDER_MS) &&
           place.ms + layout->ready_ms - layout->start_ms + BORDER_MS <= place.length_ms;
}

/* ---- Which piece ---- */

int64_t itinerary_from_ms(const Piece *piece, const RunnerTuning *tuning) {
    return max_of(piece_from(piece, tuning) - THOUSAND, 0) * tuning->land_time / THOUSAND;
}

/* How likely a piece is at a time; 0 if it cannot come. */
static int weight_of(const Piece *piece, const RunnerTuning *tuning, int64_t ms) {
    Place place = journey_place(tuning, ms);
    int land = place.chapter == CHAPTER_LAND ? (int)place.land : LAND_COUNT;
    int64_t from_ms = itinerary_from_ms(piece, tuning);
    if (piece_from(piece, tuning) == 0 || ms < from_ms || !(piece->lands >> land & 1)) return 0;
    return from_ms / tuning->land_time == land ? NATIVE_WEIGHT : 1;
}

/* One that is due and has not been met since the run began, or -1. */
static int find_debut(const Course *course, const RunnerTuning *tuning, int64_t ms) {
    for (int i = 0; i < PIECE_COUNT; i++)
        if (!(course->met >> i & 1) && weight_of(&PIECES[i], tuning, ms) > 0 &&
            itinerary_from_ms(&PIECES[i], tuning) >= pace_new(tuning).ms)
            return i;
    return -1;
}

/* The piece that came last is half as likely. Gives -1 if none can come. */
static int draw_piece(Course *course, const RunnerTuning *tuning, int64_t ms) {
    int weights[PIECE_COUNT], total = 0;
    for (int i = 0; i < PIECE_COUNT; i++) {
        weights[i] = weight_of(&PIECES[i], tuning, ms) * (i == course->last_piece ? 1 : 2);
        total += weights[i];
    }
    if (total == 0) return -1;
    int64_t drawn = rng_between(&course->kinds, 0, total - 1);
    for (int i = 0; i < PIECE_COUNT; i++) {
        drawn -= weights[i];
        if (drawn < 0) return i;
    }
    return -1;
}

/* ---- Adding it ---- */

/* Now and then a power-up takes the place of a line of eggs. */
static void add_pickups(Course *course, const RunnerTuning *tuning, const Layout *layout) {
    int count = layout->egg_count;
    Pickup power_up = {.box = layout->power_up};
    bool is_power_up = count > 0 && tuning->power_up_every > 0 &&
                       layout->start_ms >= course->power_up_ms + tuning->power_up_every;
    if (is_power_up) {
        course->power_up_ms = layout->start_ms;
        power_up.kind = (PickupKind)rng_between(&course->kinds, 1, PICKUP_KIND_COUNT - 1);
    }
    if (course->pickup_count + count > PICKUP_MAX) return;
    if (is_power_up) course->pickups[course->pickup_count++] = power_up;
    for (int i = 0; i < count && !is_power_up; i++)
        course->pickups[course->pickup_count++] =
            (Pickup){layout->eggs[i], PICKUP_EGG, (uint8_t)i, (uint8_t)count, 0};
}

static void add_layout(Course *course, const RunnerTuning *tuning, const Layout *layout) {
    for (int i = 0; i < layout->count; i++) {
        Obstacle *added = &course->obstacles[course->count++];
        *added = layout->obstacles[i];
        added->land = journey_place(tuning, layout->start_ms).land;
        added->variant = (uint8_t)rng_next(&course->decoration);
    }
    add_pickups(course, tuning, layout);
}

/* A piece is laid while all of it, and the eggs of an early jump, are still out of sight. */
static void wait_for(Course *course, const RunnerTuning *tuning, const Pace *pace, int64_t ms) {
    course->free_ms = ms;
    int64_t ahead_ms = pace_ticks(pace, RUNNER_FIELD_W - tuning->dino_x);
    course->due_ms = max_of(ms - ahead_ms - 4 * FAIR_GRID_MS, pace->ms + RETRY_MS);
}

static Demand demand_at(Course *course, const RunnerTuning *tuning, int64_t ms, bool is_debut) {
    Place place = journey_place(tuning, ms);
    int64_t window_ms = itinerary_window_ms(tuning, place),
            rest_ms = itinerary_rest_ms(tuning, place);
    Demand demand = {.ready_ms = course->free_ms,
                     .window_ms = window_ms + window_ms * ease_at(tuning, place) / THOUSAND / 4,
                     .rest_ms = rng_between(&course->gaps, rest_ms / 4, rest_ms / 2),
                     .eggs = rng_between(&course->gaps, 1, 100) <= tuning->egg_chance,
                     .trial_moves = &course->trial_moves};
    if (!is_debut) return demand;
    if (course->met) demand.ready_ms += DEBUT_ROOM_MS;
    return (Demand){demand.ready_ms, window_ms * 3 / 2, rest_ms, false, demand.trial_moves};
}

static void spawn(Course *course, const RunnerTuning *tuning, const Pace *pace) {
    int64_t ms = max_of(course->free_ms, pace->ms + pace_ticks(pace, RUNNER_FIELD_W / 2));
    int64_t open_ms = next_open_ms(tuning, ms);
    if (open_ms > ms) {
        wait_for(course, tuning, pace, open_ms);
        return;
    }
    course->due_ms = pace->ms + RETRY_MS;
    int debut = find_debut(course, tuning, ms);
    int drawn = debut >= 0 ? debut : draw_piece(course, tuning, ms);
    if (drawn < 0) return;
    Layout layout;
    Demand demand = demand_at(course, tuning, ms, debut >= 0);
    bool is_fair = piece_lay(&PIECES[drawn], tuning, pace, demand, &course->kinds, &layout);
    if (is_fair &&
        (!keeps_off_borders(tuning, &layout) || course->count + layout.count > OBSTACLE_MAX))
        return;
    /* A new piece may only have lacked the room to begin out of sight, as at the start of a run. */
    int64_t roomy_ms = pace->ms + pace_ticks(pace, RUNNER_FIELD_W);
    if (!is_fair && debut >= 0 && demand.ready_ms < roomy_ms) {
        course->free_ms = roomy_ms + 2 * RETRY_MS;
        return;
    }
    /* One that cannot be made fair must not hold up the others. */
    course->met |= UINT64_C(1) << drawn;
    if (!is_fair) return;

    add_layout(course, tuning, &layout);
    course->spawned_ms = pace->ms;
    course->last_piece = drawn;
    Place place = journey_place(tuning, layout.ready_ms);
    int64_t usual_ms = itinerary_rest_ms(tuning, place);
    int64_t rest_ms = usual_ms * ease_at(tuning, place) / THOUSAND +
                      rng_between(&course->gaps, usual_ms / 4, usual_ms);
    wait_for(course, tuning, pace, layout.ready_ms + rest_ms + (debut >= 0 ? DEBUT_ROOM_MS : 0));
}

/* ---- A tick ---- */

/* A row warns and strikes once, with its last. */
static bool is_heard(const Obstacle *obstacle) {
    return obstacle_gives_warning(obstacle) && obstacle->followers == 0;
}

static Events move_obstacles(Course *course, const RunnerTuning *tuning, const Pace *pace,
                             int64_t ticks, Fixed distance) {
    Events events = 0;
    for (int i = course->count - 1; i >= 0; i--) {
        Obstacle *obstacle = &course->obstacles[i];
        obstacle->box.x -= distance;
        if (obstacle_moves(obstacle)) obstacle_move(obstacle, tuning, pace->ms - ticks, pace->ms);
        if (is_heard(obstacle)) {
            if (obstacle->warned_ms == pace->ms) events |= EVENT_BIT(RUNNER_WARNING);
            if (obstacle->struck_ms == pace->ms) events |= EVENT_BIT(RUNNER_IMPACT);
        }
        /* One that has left stays until its key is let go. */
        if (obstacle->box.x + obstacle->box.w <= 0 &&
            pace->ms > max_of(obstacle->advice.release_ms, obstacle->bold.release_ms))
            memmove(obstacle, obstacle + 1, (size_t)(--course->count - i) * sizeof *obstacle);
    }
    return events;
}

static void move_pickups(Course *course, const Pace *pace, Fixed distance) {
    for (int i = course->pickup_count - 1; i >= 0; i--) {
        Pickup *pickup = &course->pickups[i];
        pickup->box.x -= distance;
        if (pickup->box.x <= pickup_last_x(pace))
            memmove(pickup, pickup + 1, (size_t)(--course->pickup_count - i) * sizeof *pickup);
    }
}

static Events turn_chapter(Course *course, const RunnerTuning *tuning, const Pace *pace) {
    static const int events[] = {[CHAPTER_LAND] = RUNNER_NEW_LAND,
                                 [CHAPTER_FINALE] = RUNNER_FINALE,
                                 [CHAPTER_HAVEN] = RUNNER_ARRIVED};
    Place place = journey_place(tuning, pace->ms);
    course->chapter_end_ms = pace->ms - place.ms + place.length_ms;
    return place.ms == 0 ? EVENT_BIT(events[place.chapter]) : 0;
}

Events itinerary_advance(Course *course, const RunnerTuning *tuning, const Pace *pace,
                         int64_t ticks, Fixed distance) {
    Events events = move_obstacles(course, tuning, pace, ticks, distance);
    move_pickups(course, pace, distance);
    if (pace->ms >= course->chapter_end_ms) events |= turn_chapter(course, tuning, pace);
    if (pace->ms >= course->due_ms) spawn(course, tuning, pace);
    return events;
}

int64_t itinerary_next_ms(const Course *course, int64_t ms) {
    int64_t next_ms = min_of(course->due_ms, course->chapter_end_ms);
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
         each++) {
        if (each->warned_ms > ms && is_heard(each)) next_ms = min_of(next_ms, each->warned_ms);
        if (each->struck_ms > ms && is_heard(each)) next_ms = min_of(next_ms, each->struck_ms);
    }
    return next_ms;
}
