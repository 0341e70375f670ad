#include "journey.h"

// clang-format off
#define NAMED(name) \
    #name, TUNING_INDEX(RunnerTuning, name##_window), TUNING_INDEX(RunnerTuning, name##_rest)
const LandRow LANDS[LAND_COUNT] = {
    {NAMED(desert),  "Desert",  "The Desert",      "a cactus",        "quicksand"},
    {NAMED(jungle),  "Jungle",  "The Fern Jungle", "a thorny plant",  "a swamp"},
    {NAMED(ice),     "Ice",     "The Ice",         "an ice shard",    "a crevasse"},
    {NAMED(caves),   "Caves",   "The Caves",       "a stalagmite",    "a chasm"},
    {NAMED(volcano), "Volcano", "The Volcano",     "a basalt column", "lava"},
};
// clang-format on

Place journey_place(const RunnerTuning *tuning, int64_t ms) {
    if (!is_journey(tuning)) return (Place){.ms = ms, .length_ms = INT64_MAX};
    int64_t lands_ms = LAND_COUNT * tuning->land_time;
    int64_t round_ms = lands_ms + tuning->finale_time + tuning->haven_time;
    int round = (int)(ms / round_ms);
    ms %= round_ms;
    if (ms < lands_ms)
        return (Place){round, (Land)(ms / tuning->land_time), CHAPTER_LAND, ms % tuning->land_time,
                       tuning->land_time};
    ms -= lands_ms;
    if (ms < tuning->finale_time)
        return (Place){round, LAND_COUNT - 1, CHAPTER_FINALE, ms, tuning->finale_time};
    return (Place){round, LAND_COUNT - 1, CHAPTER_HAVEN, ms - tuning->finale_time,
                   tuning->haven_time};
}
