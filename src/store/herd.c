#include "dino/herd.h"

#include "array.h"
#include "dino/run_code.h"

#include <inttypes.h>
#include <string.h>

enum { FOOTPRINT_MS = 16 }; /* so a take-off or a landing is shown to within a frame */

struct Herd {
    int owners;
    PlayerName leader_name;
    int count;
    Trail trails[];
};

typedef struct Member {
    Replay replay;
    int place; /* among the names */
} Member;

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

/* All are read before any is played, so that a wrong one is refused at once. */
static bool load_all(ReplayNames names, Member *members, Message *why) {
    const Setup *first = &members[0].replay.setup;
    for (int i = 0; i < names.count; i++) {
        members[i].place = i;
        if (!replay_load(&members[i].replay, names.words[i], why))
            return names.count > 1 && is_code(names.words[i]) &&
                   refuse(why, "%s: %s", name_of(names, i).text, why->text);
        if (names.count > 1 && !first->game->herd_kit)
            return refuse(why, "%s: runs of %s cannot be shown as a herd; give one at a time",
                          name_of(names, i).text, first->game->name);
        if (!check_same_course(&members[i].replay.setup, first, why))
            return refuse(why, "%s: another course: %s as in %s", name_of(names, i).text, why->text,
                          name_of(names, 0).text);
    }
    return true;
}

static int compare_members(const void *a, const void *b) {
    const Member *one = a, *other = b;
    RETURN_IF_DIFFERENT(other->replay.result.ms, one->replay.result.ms);
    RETURN_IF_DIFFERENT(one->replay.result.over, other->replay.result.over);
    RETURN_IF_DIFFERENT(other->replay.result.score, one->replay.result.score);
    return one->place - other->place;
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

/* Of all but the first of the members, which are in their order. */
static Herd *gather(ReplayNames names, Member *members, Message *why) {
    Herd *herd = calloc(1, sizeof *herd + (size_t)(names.count - 1) * sizeof(Trail));
    if (!herd) {
        refuse(why, "out of memory");
        return NULL;
    }
    herd->owners = 1;
    PlayerName name = name_for(&members->replay, names.words[members->place]);
    herd->leader_name = player_name_shown(&name);
    for (Member *each = members + 1; each < members + names.count; each++) {
        Watcher watcher = {FOOTPRINT_MS, leave_footprint, &herd->trails[herd->count++]};
        if (!replay_watch(&each->replay, watcher, why)) {
            refuse(why, "%s: %s", name_of(names, each->place).text, why->text);
            herd_release(herd);
            return NULL;
        }
        replay_free(&each->replay);
    }
    return herd;
}

static Outcome open_members(ReplayNames names, Member *members, Herd **herd, Playback *playback,
                            Message *why) {
    if (!load_all(names, members, why)) return OUTCOME_BAD_INPUT;
    qsort(members, (size_t)names.count, sizeof *members, compare_members);
    if (!playback_open(playback, &members->replay, why)) {
        refuse(why, "%s: %s", name_of(names, members->place).text, why->text);
        return OUTCOME_FAILED;
    }
    if (names.count == 1) return OUTCOME_DONE;
    *herd = gather(names, members, why);
    return *herd ? OUTCOME_DONE : OUTCOME_FAILED;
}

Outcome herd_open(ReplayNames names, Herd **herd, Replay *leader, Playback *playback,
                  Message *why) {
    *herd = NULL;
    Member *members = calloc((size_t)names.count, sizeof *members);
    if (!members) {
        refuse(why, "out of memory");
        return OUTCOME_FAILED;
    }
    Outcome outcome = open_members(names, members, herd, playback, why);
    if (outcome == OUTCOME_DONE) {
        *leader = members->replay;
        members->replay = (Replay){0};
        playback->replay = leader;
    } else {
        playback_free(playback);
    }
    for (int i = 0; i < names.count; i++)
        replay_free(&members[i].replay);
    free(members);
    return outcome;
}

Herd *herd_share(Herd *herd) {
    if (herd) herd->owners++;
    return herd;
}

void herd_release(Herd *herd) {
    if (!herd || --herd->owners > 0) return;
    for (int i = 0; i < herd->count; i++)
        free(herd->trails[i].prints);
    free(herd);
}

Followers herd_followers(const Herd *herd) {
    return (Followers){herd->trails, herd->count, herd->leader_name.text};
}

void herd_keep_behind(Playback *earlier, const Playback *leader) {
    if (!earlier->replay) playback_start(earlier, leader->replay);
    earlier->snapshots = leader->snapshots;
    const Run *run = &leader->run;
    playback_seek(earlier, run->ms - run->game->herd_kit->lag_ms(run->state));
    earlier->snapshots = NULL;
}

void herd_draw(const Herd *herd, const Run *leader, const Run *earlier, const Stage *stage) {
    const Game *game = leader->game;
    if (herd) {
        game->herd_kit->draw(leader->state, earlier->state, herd_followers(herd), stage);
    } else {
        game->draw(leader->state, stage);
        game_draw_hud(game, leader->state, stage);
    }
}
