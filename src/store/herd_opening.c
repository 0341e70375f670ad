/* Loads the replays of a herd, checks that they belong together, and plays each to get its trail.
 */
#include "array.h"
#include "dino/run_code.h"
#include "herd_parts.h"

#include <inttypes.h>
#include <string.h>

enum { FOOTPRINT_MS = 16 }; /* so a take-off or a landing is shown to within a frame */

typedef struct Member {
    Replay replay;
    int place; /* among the names */
} Member;

struct HerdOpening {
    ReplayNames names;
    Herd **herd;
    Replay *leader;
    Playback *playback;

    int loaded, verified; /* members */
    Loading *loading;     /* of the next, if that has begun */
    Playback *playing;    /* the same: `playback` or `follower` */
    Playback follower;
    int64_t total_ms, verified_ms;
    Member members[];
};

static bool is_code(const char *name) {
    return !os_exists(name) && run_code_is_in(name, strlen(name));
}

/* A run code is too long to be a name in a message. */
static Message name_of(ReplayNames names, int place) {
    const char *name = names.words[place];
    return is_code(name) ? message("code %d (%.16s...)", place + 1, name) : message("%s", name);
}

static bool check_same_course(const Setup *setup, const Setup *first, Message *why) {
    const Game *game = first->game;
    if (setup->game != game)
        return refuse(why, "its game is %s, not %s", setup->game->name, game->name);
    for (int i = 0; i < game->constant_count; i++) {
        const Constant *constant = &game->constants[i];
        int64_t value = setup->tuning.values[i], usual = first->tuning.values[i];
        if (value == usual || constant_is_switched_off(constant, &first->tuning)) continue;
        if (setup->mode != first->mode)
            return refuse(why, "its mode is %s, not %s", setup->mode->name, first->mode->name);
        return refuse(why, "its %s is %s, not %s", constant->name,
                      constant_format(constant, value).text, constant_format(constant, usual).text);
    }
    return setup->seed == first->seed ||
           refuse(why, "its seed is %" PRIu64 ", not %" PRIu64, setup->seed, first->seed);
}

static bool check_fits(const HerdOpening *opening, int place, Message *why) {
    ReplayNames names = opening->names;
    const Setup *first = &opening->members[0].replay.setup;
    if (names.count > 1 && !first->game->herd_kit)
        return refuse(why, "%s: runs of %s cannot be shown as a herd; give one at a time",
                      name_of(names, place).text, first->game->name);
    return check_same_course(&opening->members[place].replay.setup, first, why) ||
           refuse(why, "%s: another course: %s as in %s", name_of(names, place).text, why->text,
                  name_of(names, 0).text);
}

static int compare_members(const void *a, const void *b) {
    const Member *one = a, *other = b;
    RETURN_IF_DIFFERENT(other->replay.result.ms, one->replay.result.ms);
    RETURN_IF_DIFFERENT(one->replay.result.over, other->replay.result.over);
    RETURN_IF_DIFFERENT(other->replay.result.score, one->replay.result.score);
    return one->place - other->place;
}

static bool load_on(HerdOpening *opening, Message *why) {
    ReplayNames names = opening->names;
    int place = opening->loaded;
    Member *member = &opening->members[place];
    if (!opening->loading) opening->loading = loading_begin(names.words[place], why);
    Work work =
        opening->loading ? loading_step(opening->loading, &member->replay, why) : WORK_FAILED;
    if (work == WORK_LEFT) return true;
    loading_free(opening->loading);
    opening->loading = NULL;
    if (work == WORK_FAILED)
        return names.count > 1 && is_code(names.words[place]) &&
               refuse(why, "%s: %s", name_of(names, place).text, why->text);
    if (!check_fits(opening, place, why)) return false;
    member->place = place;
    opening->total_ms += member->replay.result.ms;
    if (++opening->loaded == names.count)
        qsort(opening->members, (size_t)names.count, sizeof *member, compare_members);
    return true;
}

static bool leave_footprint(void *context, const Run *run, Message *why) {
    Trail *trail = context;
    Footprint print = run->game->herd_kit->footprint(run->state);
    if (trail_leads_to(trail, print)) trail->count--;
    if (!array_reserve(&trail->prints, &trail->capacity, trail->count + 1, sizeof print))
        return refuse(why, "out of memory");
    trail->prints[trail->count++] = print;
    trail->over = run->over;
    return true;
}

/* The name on its code, or that of its file without the folder and the ending. */
static PlayerName name_for(const Replay *replay, const char *path) {
    if (replay->is_from_code) return replay->player;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') path = at + 1;
    const char *dot = strrchr(path, '.');
    const char *end = dot ? dot : path + strlen(path);
    /* Numbered files differ at the end, so that is what is kept. */
    if (end - path > PLAYER_NAME_LETTERS) path = end - PLAYER_NAME_LETTERS;
    return player_name_from(message("%.*s", (int)(end - path), path).text);
}

static bool begin_with_leader(HerdOpening *opening, Message *why) {
    ReplayNames names = opening->names;
    Member *first = opening->members;
    *opening->leader = first->replay;
    first->replay = (Replay){0};
    playback_begin_opening(opening->playing = opening->playback, opening->leader);
    if (names.count == 1) return true;
    Herd *herd = calloc(1, sizeof *herd + (size_t)(names.count - 1) * sizeof(Trail));
    if (!herd) return refuse(why, "out of memory");
    PlayerName name = name_for(opening->leader, names.words[first->place]);
    *herd = (Herd){.owners = 1, .leader_name = player_name_shown(&name)};
    *opening->herd = herd;
    return true;
}

static bool verify_on(HerdOpening *opening, Message *why) {
    Member *member = &opening->members[opening->verified];
    if (!opening->playing && opening->verified == 0) return begin_with_leader(opening, why);
    if (!opening->playing) {
        Herd *herd = *opening->herd;
        Watcher watcher = {FOOTPRINT_MS, leave_footprint, &herd->trails[herd->count++]};
        playback_begin_watching(opening->playing = &opening->follower, &member->replay, watcher);
    }
    Work work = playback_verify_step(opening->playing, why);
    if (work == WORK_FAILED)
        return refuse(why, "%s: %s", name_of(opening->names, member->place).text, why->text);
    if (work == WORK_LEFT) return true;
    opening->verified++;
    opening->verified_ms += opening->playing->run.ms;
    opening->playing = NULL;
    replay_free(&member->replay);
    return true;
}

HerdOpening *herd_opening_begin(ReplayNames names, Herd **herd, Replay *leader,
                                Playback *playback) {
    HerdOpening *opening = calloc(1, sizeof *opening + (size_t)names.count * sizeof(Member));
    if (opening) *opening = (HerdOpening){names, herd, leader, .playback = playback};
    *herd = NULL;
    return opening;
}

/* All are read before any is played, so that a wrong one is refused at once. */
Work herd_opening_step(HerdOpening *opening, Message *why) {
    bool good = !opening                                 ? refuse(why, "out of memory")
                : opening->loaded < opening->names.count ? load_on(opening, why)
                                                         : verify_on(opening, why);
    if (!good) return WORK_FAILED;
    return opening->verified < opening->names.count ? WORK_LEFT : WORK_DONE;
}

int herd_opening_percent(const HerdOpening *opening) {
    enum { FOR_LOADING = 15 };
    int count = opening->names.count;
    int loaded = 100 * opening->loaded + (opening->loading ? loading_percent(opening->loading) : 0);
    int64_t ms = opening->verified_ms + (opening->playing ? opening->playing->run.ms : 0);
    return FOR_LOADING * loaded / (100 * count) +
           (int)((100 - FOR_LOADING) * ms / max_of(opening->total_ms, 1));
}

Outcome herd_opening_end(HerdOpening *opening) {
    if (!opening) return OUTCOME_FAILED;
    int count = opening->names.count;
    Outcome outcome = opening->loaded < count     ? OUTCOME_BAD_INPUT
                      : opening->verified < count ? OUTCOME_FAILED
                                                  : OUTCOME_DONE;
    if (outcome != OUTCOME_DONE) {
        herd_release(*opening->herd);
        *opening->herd = NULL;
        playback_free(opening->playback);
        replay_free(opening->leader);
    }
    loading_free(opening->loading);
    for (int i = 0; i < count; i++)
        replay_free(&opening->members[i].replay);
    free(opening);
    return outcome;
}

Outcome herd_open(ReplayNames names, Herd **herd, Replay *leader, Playback *playback,
                  Message *why) {
    HerdOpening *opening = herd_opening_begin(names, herd, leader, playback);
    while (herd_opening_step(opening, why) == WORK_LEFT) {
    }
    Outcome outcome = herd_opening_end(opening);
    if (outcome == OUTCOME_DONE) playback_seek(playback, 0);
    return outcome;
}
