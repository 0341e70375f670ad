/* Recording. */
#include "array.h"
#include "replay_parts.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Two hours of a moving pointer. Pages that are never written cost no memory. */
enum { CHANGES_RESERVED = 1 << 20 };

static bool is_shared(const Replay *replay) {
    return replay->owners && *replay->owners > 1;
}

static bool reserve(Replay *replay, int changes, int checks) {
    return array_reserve(&replay->changes, &replay->change_capacity, changes, sizeof(Change)) &&
           array_reserve(&replay->checks, &replay->check_capacity, checks, sizeof(uint32_t));
}

/* Gives `to` every value of `from`, but lets it keep its own arrays. */
static void assign(Replay *to, Replay from) {
    from.changes = to->changes;
    from.change_capacity = to->change_capacity;
    from.checks = to->checks;
    from.check_capacity = to->check_capacity;
    from.owners = to->owners;
    *to = from;
}

void replay_free(Replay *replay) {
    if (!replay->owners || --*replay->owners == 0) {
        free(replay->changes);
        free(replay->checks);
        free((void *)replay->owners);
    }
    memset(replay, 0, sizeof *replay);
}

bool replay_copy(Replay *to, const Replay *from, Message *why) {
    if (is_shared(to)) replay_free(to);
    if (!reserve(to, from->change_count, from->check_count)) return refuse(why, "out of memory");
    assign(to, *from);
    if (to->changes && from->changes)
        memcpy(to->changes, from->changes, from->change_count * sizeof(Change));
    if (to->checks && from->checks)
        memcpy(to->checks, from->checks, from->check_count * sizeof(uint32_t));
    return true;
}

bool replay_share(Replay *to, const Replay *from, Message *why) {
    if (!from->owners) return replay_copy(to, from, why);
    ++*from->owners;
    replay_free(to);
    *to = *from;
    return true;
}

/* Without the memory for the count, sharing is copying. */
static void count_owners(Replay *replay) {
    if (replay->owners) return;
    replay->owners = malloc(sizeof *replay->owners);
    if (replay->owners) *replay->owners = 1;
}

/* Whatever adds to the arrays comes here first. */
bool replay_reserve(Replay *replay, int changes, int checks) {
    if (is_shared(replay)) {
        Replay own = {0};
        bool copied = replay_copy(&own, replay, &(Message){{0}});
        replay_free(copied ? replay : &own);
        if (!copied) return false;
        *replay = own;
        count_owners(replay);
    }
    return reserve(replay, changes, checks);
}

void replay_redate(Replay *replay) {
    replay->date_s = clamp(os_date_s(), 0, DATE_MAX_S);
}

void replay_start(Replay *replay, const Setup *setup) {
    if (is_shared(replay)) replay_free(replay);
    assign(replay, (Replay){.setup = *setup});
    count_owners(replay);
    replay_redate(replay);
    /* A failure shows if the room is ever needed. */
    replay_reserve(replay, CHANGES_RESERVED, CHECKS_MAX);
}

void replay_resume(Replay *replay, const Run *run) {
    replay->last_ms = run->ms;
    replay->last_input = run->input;
    count_owners(replay);
    replay_reserve(replay, CHANGES_RESERVED, CHECKS_MAX);
}

bool replay_add_change(Replay *replay, Change change, Message *why) {
    if (replay->change_count == REPLAY_MAX_CHANGES)
        return refuse(why, "a replay holds at most %d changes of input", REPLAY_MAX_CHANGES);
    if (!replay_reserve(replay, replay->change_count + 1, 0)) return refuse(why, "out of memory");
    replay->changes[replay->change_count++] = change;
    return true;
}

bool replay_add_check(Replay *replay, uint32_t check, Message *why) {
    if (!replay_reserve(replay, 0, replay->check_count + 1)) return refuse(why, "out of memory");
    replay->checks[replay->check_count++] = check;
    return true;
}

static bool is_storable(Fixed place) {
    return place % POINTER_STEP == 0 && llabs(place / POINTER_STEP) <= POINTER_LIMIT;
}

static bool record_input(Replay *replay, const Run *run, Message *why) {
    Input input = run->input;
    if (input_equal(input, replay->last_input)) return true;
    replay->last_input = input;
    Change change = {.ms = (int32_t)run->ms - 1,
                     .held = input.held,
                     .pointer_x = (int32_t)(input.pointer_x / POINTER_STEP),
                     .pointer_y = (int32_t)(input.pointer_y / POINTER_STEP)};
    return is_storable(input.pointer_x) && is_storable(input.pointer_y) &&
           replay_add_change(replay, change, why);
}

void replay_record(Replay *replay, const Run *run) {
    if (replay->lost_ms || run->ms == replay->last_ms) return;
    replay->last_ms = run->ms;
    Message why;
    bool check_due = run->ms % REPLAY_CHECK_MS == 0;
    if (!record_input(replay, run, &why) ||
        (check_due && !replay_add_check(replay, (uint32_t)run_checksum(run), &why)))
        replay->lost_ms = run->ms;
}

Events replay_record_hold(Replay *replay, Run *run, Input input, int64_t ms) {
    Events events = 0;
    for (int64_t end_ms = run->ms + ms; run->ms < end_ms && !run->over;) {
        bool changes = !input_equal(input, run->input);
        int64_t to_next_note_ms = changes ? 1 : REPLAY_CHECK_MS - run->ms % REPLAY_CHECK_MS;
        events |= run_hold(run, input, min_of(to_next_note_ms, end_ms - run->ms));
        replay_record(replay, run);
    }
    return events;
}

void replay_stop(Replay *replay, const Run *run) {
    Standing standing = run_standing(run);
    Result *result = &replay->result;
    *result = (Result){
        .ms = run->ms, .score = standing.score, .over = run->over, .checksum = run_checksum(run)};
    snprintf(result->division, sizeof result->division, "%s",
             standing.division ? standing.division : "");
    snprintf(result->detail, sizeof result->detail, "%s", standing.detail);
}

Message result_text(const Result *result) {
    return *result->detail ? message("%s", result->detail) : message("%" PRId64, result->score);
}

/* By name, so that a later release may number its actions differently. */
static uint64_t actions_hash(const Game *game, Actions held) {
    uint64_t sum = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (has_action(held, action) && game->controls[action])
            sum += hash_add_word(HASH_START, game->controls[action]->name);
    return sum;
}

uint64_t replay_seal_changes(const Replay *replay, uint64_t seal, int from, int to) {
    /* Most runs go back and forth between a few sets of actions. */
    struct {
        Actions held;
        uint64_t hash;
    } known[16] = {{0}};
    for (int i = from; i < to; i++) {
        const Change *change = &replay->changes[i];
        size_t slot = change->held % COUNT_OF(known);
        if (known[slot].held != change->held) {
            known[slot].held = change->held;
            known[slot].hash = actions_hash(replay->setup.game, change->held);
        }
        seal = HASH_ALL(seal, change->ms, (int64_t)known[slot].hash, change->pointer_x,
                        change->pointer_y);
    }
    return seal;
}

uint64_t replay_seal_checks(const Replay *replay, uint64_t seal) {
    for (int i = 0; i < replay->check_count; i++)
        seal = hash_add(seal, replay->checks[i]);
    return seal;
}
