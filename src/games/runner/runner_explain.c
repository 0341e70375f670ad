/* What follows from a tuning: the jumps, the pace, and which groups the spawner will let in. */
#include "runner_aids.h"

#include "bird.h"
#include "clearance.h"
#include "jump.h"

#include <stdio.h>

/* The rise of the pace is tried at this many evenly spaced times. */
enum { SAMPLES = 32 };

static Decimal length_text(Fixed length) {
    return decimal_format(fixed_to_thousandths(length));
}

/* To a tenth of a unit a second. */
static Decimal speed_text(Fixed speed) {
    return decimal_format(fixed_to_thousandths(speed * 10) * 100);
}

static Fixed speed_at(const RunnerTuning *tuning, int64_t ms) {
    return pace_after(pace_new(tuning), ms).speed;
}

static int64_t top_ms(const RunnerTuning *tuning) {
    Pace pace = pace_new(tuning);
    return pace_ticks_to_top(&pace);
}

static Clearance fair_ways(const RunnerTuning *tuning, const Obstacle *group, int64_t ms) {
    Pace pace = pace_after(pace_new(tuning), ms);
    return clearance_find_fair(tuning, &pace, group);
}

/* The time nearest `from_ms`, on the way to `to_ms`, at which the group is fair; or -1. */
static int64_t nearest_fair_ms(const RunnerTuning *tuning, const Obstacle *group, int64_t from_ms,
                               int64_t to_ms) {
    int64_t unfair_ms = from_ms;
    for (int i = 0; i <= SAMPLES; i++) {
        int64_t fair_ms = from_ms + (to_ms - from_ms) * i / SAMPLES;
        if (fair_ways(tuning, group, fair_ms).count == 0) {
            unfair_ms = fair_ms;
            continue;
        }
        for (int halvings = 0; halvings < 6 && fair_ms != unfair_ms; halvings++) {
            int64_t middle_ms = (fair_ms + unfair_ms) / 2;
            if (fair_ways(tuning, group, middle_ms).count > 0)
                fair_ms = middle_ms;
            else
                unfair_ms = middle_ms;
        }
        return fair_ms;
    }
    return -1;
}

static const char *why_never(const RunnerTuning *tuning, const Obstacle *group) {
    Pace top = pace_after(pace_new(tuning), top_ms(tuning));
    Clearance ways = clearance_find(tuning, &top, group);
    if (ways.count == 0 && jump_new(tuning, jump_full_hold_ms(tuning)).apex < group->box.h)
        return "the jump is too low; raise jump_speed or lower gravity";
    if (ways.count == 0 ||
        ways.moves[0].latest_ms - ways.moves[0].earliest_ms < tuning->fair_window)
        return "the jump is too short to span it; raise jump_speed or top_pace, or lower gravity";
    return "it arrives before a player can react; lower start_speed or dino_x";
}

static void name_group(char *name, size_t size, ObstacleKind kind, int choice) {
    static const char *const birds[BIRD_HEIGHT_COUNT] = {"Low", "Middle", "High"};
    if (kind == OBSTACLE_BIRD)
        snprintf(name, size, "%s bird", birds[choice]);
    else
        snprintf(name, size, "%d %s %s", choice + 1,
                 kind == OBSTACLE_SMALL_CACTUS ? "small" : "large", choice ? "cacti" : "cactus");
}

/* Adds a line for one group, and says whether it is one to jump. The first that can never be
 * cleared leaves its reason in `hindrance`. */
static bool explain_group(const RunnerTuning *tuning, ObstacleKind kind, int choice,
                          Findings *findings, Message *hindrance) {
    char name[32];
    name_group(name, sizeof name, kind, choice);
    Obstacle group = obstacle_new(tuning, kind, choice);
    int64_t from_ms = obstacle_from_ms(tuning, kind);
    int64_t to_ms = max_of(from_ms, top_ms(tuning) + 1);
    int64_t first_ms = nearest_fair_ms(tuning, &group, from_ms, to_ms);
    if (first_ms < 0) {
        const char *reason = why_never(tuning, &group);
        findings_add(findings, "%s: never, as %s", name, reason);
        if (!hindrance->text[0]) refuse(hindrance, "%s: %s", name, reason);
        return false;
    }
    int64_t last_ms = nearest_fair_ms(tuning, &group, to_ms, first_ms);
    Actions keys = fair_ways(tuning, &group, first_ms).moves[0].keys;
    bool jumps = has_action(keys, ACTION_JUMP);
    findings_add(findings, "%s: %s, from %s to %s units/s", name,
                 jumps ? "jump" : (keys ? "duck" : "run on"),
                 speed_text(speed_at(tuning, first_ms)).text,
                 speed_text(speed_at(tuning, last_ms)).text);
    return jumps;
}

static void explain_jump(const RunnerTuning *tuning, const char *name, int64_t hold_ms,
                         Findings *findings) {
    Jump jump = jump_new(tuning, hold_ms);
    findings_add(findings, "%s: apex %s units, airtime %d ms", name, length_text(jump.apex).text,
                 (int)jump.air_ms);
}

bool runner_explain(const Tuning *values, Findings *findings, Message *why) {
    RunnerTuning tuning = runner_tuning(values);
    bool variable = tuning.release_gravity > THOUSAND;
    explain_jump(&tuning, variable ? "Held jump" : "Jump", jump_full_hold_ms(&tuning), findings);
    if (variable) explain_jump(&tuning, "Quickest tap", 1, findings);
    findings_add(findings, "Top speed: %s units/s after %s s",
                 speed_text(pace_new(&tuning).top).text, decimal_format(top_ms(&tuning)).text);
    if (tuning.top_pace < runner_tuning_as_written(values).top_pace)
        findings_add(findings,
                     "The pace stops at %s, short of top_pace: any faster, nothing can be jumped",
                     decimal_format(tuning.top_pace).text);

    /* With nothing to jump, a player who ducks or idles would last for ever. */
    bool playable = false;
    Message hindrance = {""};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        for (int choice = 0; choice < obstacle_choices(&tuning, kind); choice++)
            playable |= explain_group(&tuning, kind, choice, findings, &hindrance);
    if (playable) return true;
    if (!hindrance.text[0])
        return refuse(why, "there is no obstacle to jump; raise small_cacti or large_cacti");
    return refuse(why, "no obstacle can be cleared by a jump (%s)", hindrance.text);
}
