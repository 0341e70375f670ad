/* What follows from a tuning: the jumps, the pace, and which groups or set pieces the spawner
 * will let in. */
#include "runner.h"
#include "set_pieces/itinerary.h"

#include <inttypes.h>

/* The rise of the pace is tried at this many evenly spaced times. */
enum { SAMPLES = 32 };
enum { PIECE_DRAWS = 4 };

/* The speed at a time, to a tenth of a unit a second. */
static Decimal speed_text(const RunnerTuning *tuning, int64_t ms) {
    return decimal_format(fixed_to_thousandths(pace_after(pace_new(tuning), ms).speed * 10) * 100);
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

static const char TOO_LOW[] = "the jump is too low; raise height or jump_speed, or lower gravity";
static const char TOO_SHORT[] =
    "the jump is too short to span it; raise time_to_top, jump_speed or top_pace, or lower gravity";
static const char TOO_SOON[] = "it arrives before a player can react; lower start_speed or dino_x";

static const char *why_never(const RunnerTuning *tuning, const Obstacle *group) {
    Pace top = pace_after(pace_new(tuning), top_ms(tuning));
    Clearance ways = clearance_find(tuning, &top, group);
    if (ways.count > 0) {
        int64_t window_ms = ways.moves[0].latest_ms - ways.moves[0].earliest_ms;
        return window_ms < tuning->fair_window ? TOO_SHORT : TOO_SOON;
    }
    Jump jump;
    jump_predict(&jump, tuning, jump_full_hold_ms(tuning));
    return jump.apex < group->box.h ? TOO_LOW : TOO_SHORT;
}

/* Adds a line for one group, and says whether it is one to jump. The first that can never be
 * cleared leaves its reason in `error`. */
static bool explain_group(const RunnerTuning *tuning, ObstacleKind kind, int choice,
                          Findings *findings, Message *error) {
    Obstacle group = obstacle_new(tuning, kind, choice);
    const KindRow *row = &OBSTACLE_KINDS[kind];
    const char *lane = row->lanes[choice % row->lane_count].title;
    Message several = message(row->lane_count > 1 ? "%d %s (%s)" : "%d %s", group.followers + 1,
                              row->plural, lane);
    const char *name = group.followers > 0 ? several.text : lane;
    if (choice == GROUPED_MAX * row->lane_count)
        findings_add(findings, "More than %d %s: never, as the course holds no more", GROUPED_MAX,
                     row->plural);
    if (group.followers >= GROUPED_MAX) return false;
    int64_t from_ms = obstacle_from_ms(tuning, kind);
    int64_t to_ms = max_of(from_ms, top_ms(tuning) + 1);
    int64_t first_ms = nearest_fair_ms(tuning, &group, from_ms, to_ms);
    if (first_ms < 0) {
        const char *cause = why_never(tuning, &group);
        findings_add(findings, "%s: never, as %s", name, cause);
        if (!error->text[0])
            refuse(error, "no obstacle can be cleared by a jump (%s: %s)", name, cause);
        return false;
    }
    int64_t last_ms = nearest_fair_ms(tuning, &group, to_ms, first_ms);
    Actions keys = fair_ways(tuning, &group, first_ms).moves[0].keys;
    bool jumps = has_action(keys, ACTION_JUMP);
    const char *line = jumps  ? "%s: jump, from %s to %s units/s"
                       : keys ? "%s: duck, from %s to %s units/s"
                              : "%s: run on, from %s to %s units/s";
    findings_add(findings, line, name, speed_text(tuning, first_ms).text,
                 speed_text(tuning, last_ms).text);
    return jumps;
}

static void explain_jump(const RunnerTuning *tuning, const char *name, int64_t hold_ms,
                         Findings *findings) {
    Jump jump;
    jump_predict(&jump, tuning, hold_ms);
    findings_add(findings, "%s: apex %s units, airtime %" PRId64 " ms, time to the top %d ms", name,
                 decimal_format(fixed_to_thousandths(jump.apex)).text, jump.air_ms,
                 (int)jump.apex_ms);
}

static void explain_jumps(const RunnerTuning *tuning, Findings *findings) {
    int64_t full_hold_ms = jump_full_hold_ms(tuning);
    explain_jump(tuning, full_hold_ms > 1 ? "Held jump" : "Jump", full_hold_ms, findings);
    if (full_hold_ms > 1) explain_jump(tuning, "Quickest tap", 1, findings);
    if (jump_can_float(tuning))
        explain_jump(tuning, "Held until it lands", HOLD_THROUGHOUT, findings);
    if (tuning->air_jumps == 0) return;
    Jump jump;
    jump_predict(&jump, tuning, full_hold_ms);
    findings_add(findings, "%d jumps, each from the top of the last: apex %s units",
                 (int)tuning->air_jumps + 1,
                 decimal_format(fixed_to_thousandths(jump.apex * (tuning->air_jumps + 1))).text);
}

/* Whether a piece can be laid where it first comes, in any of a few draws. */
static bool can_be_laid(const Piece *piece, const RunnerTuning *tuning) {
    RunnerTuning from_the_start = *tuning;
    from_the_start.first_land = 0;
    Pace pace = pace_after(pace_new(&from_the_start), itinerary_from_ms(piece, tuning));
    Place place = journey_place(tuning, pace.ms);
    Demand demand = {.ready_ms = pace.ms + pace_ticks(&pace, RUNNER_FIELD_W * 3 / 2),
                     .window_ms = itinerary_window_ms(tuning, place),
                     .rest_ms = itinerary_rest_ms(tuning, place) / 2};
    Rng rng = rng_new(0, 0);
    Layout layout;
    for (int draw = 0; draw < PIECE_DRAWS; draw++)
        if (piece_lay(piece, tuning, &pace, demand, &rng, &layout)) return true;
    return false;
}

static bool explain_journey(const RunnerTuning *tuning, Findings *findings, Message *why) {
    for (Land land = (Land)tuning->first_land; land < LAND_COUNT; land++) {
        int64_t ms = (land - tuning->first_land) * tuning->land_time;
        findings_add(
            findings, "The %s: from %s to %s units/s, with windows down to %d ms", land_name(land),
            speed_text(tuning, ms).text, speed_text(tuning, ms + tuning->land_time).text,
            (int)itinerary_window_ms(tuning, (Place){.land = land, .ms = tuning->land_time}));
    }
    if (tuning->land_time < 3 * BORDER_MS)
        return refuse(why, "no obstacle fits between the borders of a land; raise land_time to %d",
                      3 * BORDER_MS);
    int on = 0, fair = 0;
    for (const Piece *piece = PIECES; piece < PIECES + PIECE_COUNT; piece++) {
        if (piece_from(piece, tuning) == 0) continue;
        on++;
        if (can_be_laid(piece, tuning))
            fair++;
        else
            findings_add(findings, "%s: not there, as this jump has no fair way past", piece->name);
    }
    findings_add(findings, "Set pieces: %d of the %d that are on can be made fair", fair, on);
    return fair > 0 || refuse(why, "no set piece can be made fair; raise jump_speed or lower "
                                   "gravity, or turn one on, such as cacti_from");
}

bool runner_explain(const Tuning *values, Findings *findings, Message *why) {
    RunnerTuning tuning = runner_tuning(values);
    explain_jumps(&tuning, findings);
    findings_add(findings, "Top speed: %s units/s after %s s",
                 speed_text(&tuning, top_ms(&tuning) + 1).text,
                 decimal_format(top_ms(&tuning)).text);
    if (tuning.top_pace < TUNING_AS(RunnerTuning, values).top_pace)
        findings_add(findings,
                     "The pace stops at %s, short of top_pace: any faster, nothing can be jumped",
                     decimal_format(tuning.top_pace).text);

    if (is_journey(&tuning)) return explain_journey(&tuning, findings, why);

    /* With nothing to jump, a player who ducks or idles would last for ever. */
    bool playable = false;
    Message error = {""};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        for (int choice = 0; choice < obstacle_choices(&tuning, kind); choice++)
            playable |= explain_group(&tuning, kind, choice, findings, &error);
    if (playable) return true;
    if (error.text[0]) return refuse(why, "%s", error.text);
    return refuse(why, "there is no obstacle to jump; raise small_cacti or large_cacti");
}
