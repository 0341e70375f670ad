/* The journey's goals, the outfits that they unlock, and the lifetime figures. */
#include "deeds.h"
#include "runner_hints.h"

#include <stdio.h>

/* Each is met within one run, so none can be ground out. A land's first goals teach what it brings,
 * and its later ones ask for that with style. */
#define ANYWHERE(from, deed) LAND_##from, (deed)
#define IN(land, deed) LAND_##land, DEED_IN(LAND_##land, deed)
// clang-format off
static const Goal goals[] = {
    {"full_jumps",      "Hold jump for 3 full jumps",        ANYWHERE(DESERT, DEED_FULL_JUMPS), 3},
    {"first_eggs",      "Take 5 eggs",                       ANYWHERE(DESERT, DEED_EGGS), 5},
    {"first_pit",       "Jump a pit",                        ANYWHERE(DESERT, OVER(PIT)), 1},
    {"hops",            "Tap jump for 5 short hops",         ANYWHERE(DESERT, DEED_HOPS), 5},
    {"first_line",      "Take a whole line of eggs",         ANYWHERE(DESERT, DEED_FULL_LINES), 1},
    {"duck_a_bird",     "Duck under a bird",                 ANYWHERE(DESERT, UNDER(BIRD)), 1},
    {"drops",           "Duck in mid-air 3 times",           ANYWHERE(DESERT, DEED_DROPS), 3},
    {"tumbleweeds",     "Jump 2 tumbleweeds",                ANYWHERE(DESERT, OVER(TUMBLEWEED)), 2},
    {"first_shave",     "Have a close shave",                ANYWHERE(DESERT, DEED_SHAVES), 1},
    {"multiplier_2",    "Raise the multiplier to 2",         ANYWHERE(DESERT, DEED_MULTIPLIER), 2},
    {"reach_jungle",    "Reach the jungle",                  IN(DESERT, DEED_CROSSINGS), 1},
    {"desert_eggs",     "Take 15 eggs in the desert",        IN(DESERT, DEED_EGGS), 15},

    {"first_ledge",     "Run along a ledge",                 ANYWHERE(JUNGLE, OVER(LEDGE)), 1},
    {"first_power_up",  "Take a power-up",                   ANYWHERE(JUNGLE, DEED_POWER_UPS), 1},
    {"first_tunnel",    "Duck through a tunnel",             ANYWHERE(JUNGLE, UNDER(TUNNEL)), 1},
    {"first_spring",    "Bounce on a spring",                ANYWHERE(JUNGLE, DEED_SPRINGS), 1},
    {"high_way",        "Take the high way, on a bridge",    ANYWHERE(JUNGLE, OVER(BRIDGE)), 1},
    {"multiplier_3",    "Raise the multiplier to 3",         ANYWHERE(JUNGLE, DEED_MULTIPLIER), 3},
    {"low_way",         "Take the low way, under a bridge",  ANYWHERE(JUNGLE, UNDER(BRIDGE)), 1},
    {"shaves_5",        "Have 5 close shaves",               ANYWHERE(JUNGLE, DEED_SHAVES), 5},
    {"eggless_desert",  "Cross the desert without an egg",   LAND_JUNGLE, DEED_IN(LAND_DESERT, DEED_EGGLESS_LANDS), 1},
    {"reach_ice",       "Reach the ice",                     IN(JUNGLE, DEED_CROSSINGS), 1},
    {"jungle_lines",    "Take 3 egg lines in the jungle",    IN(JUNGLE, DEED_FULL_LINES), 3},

    {"icicles",         "Jump 3 fallen icicles",             ANYWHERE(ICE, OVER(ICICLE)), 3},
    {"spikes",          "Get over spikes 3 times",           ANYWHERE(ICE, OVER(SPIKES)), 3},
    {"score_5000",      "Score 5000",                        ANYWHERE(ICE, DEED_SCORE), 5000},
    {"glides",          "Glide with a feather",              ANYWHERE(ICE, DEED_GLIDES), 1},
    {"eggs_75",         "Take 75 eggs",                      ANYWHERE(ICE, DEED_EGGS), 75},
    {"multiplier_5",    "Raise the multiplier to 5",         ANYWHERE(ICE, DEED_MULTIPLIER), 5},
    {"reach_caves",     "Reach the caves",                   IN(ICE, DEED_CROSSINGS), 1},
    {"eggless_ice",     "Cross the ice without an egg",      IN(ICE, DEED_EGGLESS_LANDS), 1},

    {"roofs",           "Hop under 2 low roofs",             ANYWHERE(CAVES, UNDER(ROOF)), 2},
    {"under_boulder",   "Run under a boulder",               ANYWHERE(CAVES, UNDER(BOULDER)), 1},
    {"over_boulder",    "Jump a boulder",                    ANYWHERE(CAVES, OVER(BOULDER)), 1},
    {"magnet_eggs",     "Take 5 eggs with a magnet",         ANYWHERE(CAVES, DEED_MAGNET_EGGS), 5},
    {"cave_shaves",     "Have 3 close shaves in the caves",  IN(CAVES, DEED_SHAVES), 3},
    {"reach_volcano",   "Reach the volcano",                 IN(CAVES, DEED_CROSSINGS), 1},
    {"top_30",          "Spend 30 s at the top multiplier",  ANYWHERE(CAVES, DEED_TOP_SECONDS), 30},
    {"cave_lines",      "Take 4 egg lines in the caves",     IN(CAVES, DEED_FULL_LINES), 4},
    {"unaided_caves",   "Cross the caves with no power-up",  IN(CAVES, DEED_UNAIDED_LANDS), 1},

    {"geysers",         "Jump 3 geysers",                    ANYWHERE(VOLCANO, OVER(GEYSER)), 3},
    {"meteorites",      "Jump 5 meteorites",                 ANYWHERE(VOLCANO, OVER(METEORITE)), 5},
    {"arrive",          "Outrun the meteor",                 IN(VOLCANO, DEED_CROSSINGS), 1},
    {"volcano_eggs",    "Take 20 eggs in the volcano",       IN(VOLCANO, DEED_EGGS), 20},
    {"score_15000",     "Score 15000",                       ANYWHERE(VOLCANO, DEED_SCORE), 15000},
    {"arrive_in_style", "Arrive with a multiplier of 3",     IN(VOLCANO, DEED_HIGH_CROSSINGS), 1},
    {"second_round",    "Cross the desert a second time",    LAND_VOLCANO, DEED_IN(LAND_DESERT, DEED_CROSSINGS), 2},
};
// clang-format on

/* In the order of the game's outfits. The last needs all but a few, so that no one goal bars it. */
static const Unlock unlocks[] = {{"usual", 0},   {"ember", 3},     {"frost", 7},
                                 {"jungle", 12}, {"midnight", 17}, {"bone", 23},
                                 {"gold", 29},   {"explorer", 35}, {"astronaut", 41}};

static const Figure figures[] = {
    {"runs", "Runs", .deed = DEED_RUNS},
    {"seconds", "Time running", DEED_SECONDS, .in_seconds = true},
    {"metres", "Metres", .deed = DEED_METRES},
    {"jumps", "Jumps", .deed = DEED_JUMPS},
    {"eggs", "Eggs", .deed = DEED_EGGS},
    {"shaves", "Close shaves", .deed = DEED_SHAVES},
    {"arrivals", "Arrivals", .deed = DEED_IN(LAND_VOLCANO, DEED_CROSSINGS)},
};

static const char *land_title(int land) {
    return LANDS[land].title;
}

/* What a cactus and a pit are depends on the land. A kind without a row is "an obstacle". */
static void name_the_ending(ObstacleKind kind, Land land, Route *route) {
    const struct {
        const char *thing, *verb;
    } endings[OBSTACLE_KIND_COUNT] = {
        [OBSTACLE_SMALL_CACTUS] = {LANDS[land].standing, "Hit"},
        [OBSTACLE_LARGE_CACTUS] = {LANDS[land].standing, "Hit"},
        [OBSTACLE_PIT] = {LANDS[land].pit, "Fell into"},
        [OBSTACLE_BIRD] = {"a bird", "Hit"},
        [OBSTACLE_TUMBLEWEED] = {"a tumbleweed", "Hit"},
        [OBSTACLE_LEDGE] = {"a ledge", "Ran into"},
        [OBSTACLE_TUNNEL] = {"a tunnel's roof", "Hit"},
        [OBSTACLE_ICICLE] = {"an icicle", "Hit"},
        [OBSTACLE_SPIKES] = {"spikes", "Stepped on"},
        [OBSTACLE_ROOF] = {"a low roof", "Hit"},
        [OBSTACLE_BOULDER] = {"a boulder", "Hit"},
        [OBSTACLE_GEYSER] = {"a geyser", "Caught by"},
        [OBSTACLE_METEORITE] = {"a meteorite", "Hit"},
    };
    if (endings[kind].thing)
        snprintf(route->ending, sizeof route->ending, "%s %s", endings[kind].verb,
                 endings[kind].thing);
    else
        snprintf(route->ending, sizeof route->ending, "Hit an obstacle");
}

/* The finale is the last part of the last land. */
static Route route(const void *state) {
    const Runner *runner = state;
    const RunnerTuning *tuning = &runner->tuning;
    if (!is_journey(tuning)) return (Route){0};
    Place place = journey_place(tuning, runner->world.pace.ms);
    int64_t length_ms =
        tuning->land_time + (place.land == LAND_COUNT - 1 ? tuning->finale_time : 0);
    int64_t ms = place.chapter == CHAPTER_HAVEN    ? length_ms
                 : place.chapter == CHAPTER_FINALE ? tuning->land_time + place.ms
                                                   : place.ms;
    Route route = {true, place.round, .lands = place.land + (double)ms / (double)length_ms};
    if (runner->dino.pose == POSE_CRASH) name_the_ending(runner->hit_by, place.land, &route);
    return route;
}

const GoalBook RUNNER_GOAL_BOOK = {
    .mode = "journey",
    .practice_mode = "training",
    .first_land = TUNING_INDEX(RunnerTuning, first_land),
    .land_title = land_title,
    .land_count = LAND_COUNT,
    .goals = goals,
    .goal_count = COUNT_OF(goals),
    .figures = figures,
    .figure_count = COUNT_OF(figures),
    .hints = RUNNER_HINTS,
    .hint_count = RUNNER_HINT_COUNT,
    .lessons = RUNNER_LESSONS,
    .lesson_count = RUNNER_LESSON_COUNT,
    .unlocks = unlocks,
    .listen = runner_listen,
    .hints_ahead = runner_hints_ahead,
    .route = route,
};
