/* Searches many of the runner's courses for a way through: see docs/fairness.md. */
#include "runner/curve.h"
#include "runner/powers.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "usage: fairness [--mode NAME] [--seeds N] [--random] [--jumps] [--unfair] [NAME=VALUE...]\n"
    "       fairness --eggs | --powers | --players [--seeds N] [NAME=VALUE...]\n"
    "  --seeds N  try N seeds (10000), each at a random phase of the grid\n"
    "  --first N  begin at this seed (1), to share a long search among processes\n"
    "  --random   give each seed a random tuning with enough obstacles, and search a minute or "
    "more\n"
    "  --jumps    give each seed a random fall_gravity, hang, air_jumps and glide_speed\n"
    "  --unfair   take the fairness rule out of the spawner\n"
    "  --eggs     take each egg of a journey, then none, and compare bold and timid scores\n"
    "  --powers   let power-ups run out at random moments, and search on from each\n"
    "  --players  let modelled players and fixed beats play a journey\n";

enum { MAX_TRIES = 1000 };

static Search search;

typedef struct Request {
    Setup setup;
    int64_t seeds, first;
    bool random, jumps, unfair, eggs, powers, players;
} Request;

static bool set_constant(Setup *setup, char *assignment, Message *why) {
    const char *name = strsep(&assignment, "=");
    int index = game_find_constant(setup->game, name);
    if (index < 0 || !assignment) return refuse(why, "'%s' is not a constant and a value", name);
    return constant_parse(&setup->game->constants[index], assignment, &setup->tuning.values[index],
                          why);
}

static bool parse(int argc, char **argv, Request *request, Message *why) {
    static const struct option options[] = {
        {"mode", required_argument, NULL, 'm'},  {"seeds", required_argument, NULL, 's'},
        {"first", required_argument, NULL, 'f'}, {"random", no_argument, NULL, 'r'},
        {"jumps", no_argument, NULL, 'j'},       {"unfair", no_argument, NULL, 'u'},
        {"eggs", no_argument, NULL, 'e'},        {"powers", no_argument, NULL, 'w'},
        {"players", no_argument, NULL, 'p'},     {0}};
    const Game *game = request->setup.game;
    const Mode *mode = NULL;
    const Constant seeds = {.name = "--seeds", .unit = COUNT, .low = THOUSAND, .high = UNIT};
    const Constant first = {.name = "--first", .unit = COUNT, .low = THOUSAND, .high = UNIT};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option == '?') return refuse(why, "bad arguments");
        if (option == 'm') mode = game_find_mode(game, optarg);
        if (option == 'm' && !mode) return refuse(why, "there is no mode '%s'", optarg);
        if (option == 's' && !constant_parse(&seeds, optarg, &request->seeds, why)) return false;
        if (option == 'f' && !constant_parse(&first, optarg, &request->first, why)) return false;
        request->random |= option == 'r' || option == 'j';
        request->jumps |= option == 'j';
        request->unfair |= option == 'u';
        request->eggs |= option == 'e';
        request->powers |= option == 'w';
        request->players |= option == 'p';
    }
    bool needs_journey = request->eggs || request->powers || request->players;
    if (!mode) mode = needs_journey ? game_find_mode(game, "journey") : game->modes;
    request->setup = setup_new(game, mode, 0);
    for (int i = optind; i < argc; i++)
        if (!set_constant(&request->setup, argv[i], why)) return false;
    if (needs_journey && !search_is_journey(&request->setup))
        return refuse(why, "--eggs, --powers and --players need a journey, and land_time is 0");
    if (request->unfair && search_is_journey(&request->setup))
        return refuse(why, "--unfair needs a mode without lands");
    return game_check(game, &request->setup.tuning, why);
}

static int random_phase_ms(Rng *rng) {
    return (int)rng_between(rng, 0, SEARCH_GRID_MS - 1);
}

/* Draws a tuning if asked to, and returns how far to search, or 0 if the course is too empty. */
static int64_t choose_course(const Request *request, Setup *setup, Rng *rng, int *redrawn) {
    int64_t shortest_ms = request->random ? 0 : search_shortest_ms(setup);
    for (int tries = 0; request->random && !shortest_ms && tries < MAX_TRIES; tries++) {
        setup->tuning = request->setup.tuning;
        if (request->jumps)
            randomise_jump(setup, rng);
        else
            randomise_tuning(setup, rng, 1 + (int)setup->seed % 8);
        shortest_ms = search_shortest_ms(setup);
        *redrawn += !shortest_ms;
    }
    if (!shortest_ms) return 0;
    return max_of(shortest_ms,
                  request->random && !request->jumps ? 60000 : search_length_ms(setup));
}

static bool search_courses(const Request *request) {
    bool whole_journeys = search_is_journey(&request->setup) && request->random == request->jumps;
    int cleared = 0, redrawn = 0, fewest = INT32_MAX;
    for (int seed = (int)request->first; seed < request->first + request->seeds; seed++) {
        Setup setup = request->setup;
        setup.seed = seed;
        Rng rng = rng_new(seed, -1);
        int phase_ms = random_phase_ms(&rng);
        int64_t length_ms = choose_course(request, &setup, &rng, &redrawn);
        if (!length_ms) {
            printf("seed %d holds fewer than %d groups of obstacles\n", seed, SEARCH_MIN_GROUPS);
            continue;
        }
        bool clears = search_course(&search, &setup, length_ms, phase_ms, !request->unfair);
        int obstacles =
            track_passed(&search.track, whole_journeys ? search_arrival_ms(&setup) : length_ms);
        fewest = (int)min_of(fewest, obstacles);
        if (whole_journeys && obstacles < SEARCH_MIN_JOURNEY_OBSTACLES)
            printf("seed %d holds only %d obstacles\n", seed, obstacles);
        else if (clears)
            cleared++;
        else if (!request->unfair)
            printf("seed %d cannot be cleared at phase %d, beyond %d ms\n", seed, phase_ms,
                   (int)search.furthest_ms);
    }
    if (redrawn) printf("%d tunings with too few obstacles were drawn again\n", redrawn);
    if (whole_journeys) printf("the emptiest first round holds %d obstacles\n", fewest);
    printf("%s: %d of %d courses cleared\n", request->setup.mode->name, cleared,
           (int)request->seeds);
    return cleared == request->seeds;
}

static bool verdict(bool holds, const char *claim) {
    printf("%s: %s\n", holds ? "yes" : "NO", claim);
    return holds;
}

static bool search_eggs(const Request *request) {
    static LIST(int64_t) percents; /* of a bold score to a timid one */
    Setup setup = request->setup;
    int eggs = 0, taken = 0, most_ways = 0, left = 0;
    for (int seed = (int)request->first; seed < request->first + request->seeds; seed++) {
        setup.seed = seed;
        Rng rng = rng_new(seed, -1);
        Harvest harvest =
            eggs_harvest(&search, &setup, search_arrival_ms(&setup), random_phase_ms(&rng));
        if (harvest.taken < harvest.eggs)
            printf("seed %d: %d of %d eggs taken\n", seed, harvest.taken, harvest.eggs);
        eggs += harvest.eggs;
        taken += harvest.taken;
        most_ways = (int)max_of(most_ways, harvest.ways);
        if (eggs_can_be_left(&search, &setup))
            left++;
        else
            printf("seed %d: a pickup cannot be left at %d ms\n", seed, (int)search.furthest_ms);
        int64_t timid = timid_score(&search.track, &setup);
        if (timid > 0) APPEND(percents, harvest.bold_score * 100 / timid);
    }
    printf("%d of %d eggs taken and survived, on at most %d ways a seed\n", taken, eggs, most_ways);
    printf("%d of %d journeys cleared with no pickup\n", left, (int)request->seeds);
    if (percents.count > 0) {
        int median = (int)median_of(percents.at, percents.count);
        printf("a bold run scores %d %% of a timid one (median of %d; the least is %d %%)\n",
               median, percents.count, (int)percents.at[0]);
    }
    bool holds = verdict(eggs > 0 && taken == eggs, "each egg can be taken");
    holds &= verdict(left == request->seeds, "each egg and power-up can be left");
    return verdict(percents.count > 0 && percents.at[0] >= 200, "boldness doubles the score") &&
           holds;
}

static bool outlast_powers(const Request *request) {
    Setup setup = request->setup;
    Endings endings = {0};
    for (int seed = (int)request->first; seed < request->first + request->seeds; seed++) {
        setup.seed = seed;
        int before = endings.fatal;
        powers_run_out(&search, &setup, &endings);
        if (endings.fatal > before)
            printf("seed %d: no way on from %d ms\n", seed, (int)endings.fatal_ms);
    }
    printf("ran out: %d shields, %d feathers, and %d graces after a broken shield; %d left no way "
           "on\n",
           endings.count[HELP_SHIELD], endings.count[HELP_FEATHER], endings.count[HELP_GRACE],
           endings.fatal);
    bool holds = endings.fatal == 0;
    for (Help help = 0; help < HELP_COUNT; help++)
        holds = holds && endings.count[help] > 0;
    return verdict(holds, "running out never kills");
}

static void print_deaths(const Fate *fate) {
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        if (fate->deaths_by[kind] > 0)
            printf(" %s %.0f %%", OBSTACLE_KINDS[kind].name,
                   100.0 * fate->deaths_by[kind] / fate->deaths);
    printf("\n");
}

static bool model_players(const Request *request) {
    Curve curve = curve_measure(request->setup, (int)request->first, (int)request->seeds);
    for (int i = 0; i < PEOPLE_COUNT; i++) {
        const Fate *fate = &curve.fates[i];
        printf("reaction %d ms, error %d ms: median life %.1f s;", PEOPLE[i].reaction_ms,
               PEOPLE[i].error_ms, (double)fate->median_ms / THOUSAND);
        for (Land land = 0; land < LAND_COUNT; land++)
            printf(" %s %d,", land_name(land), fate->ended_in[land]);
        printf(" arrived %d\n ", fate->arrived);
        print_deaths(fate);
    }
    printf("all deaths:");
    print_deaths(&curve.all);
    printf("the best fixed beat has a median life of %.1f s\n", (double)curve.beat_ms / THOUSAND);
    printf("the first obstacle is met by %.1f s, and something new after at most %.1f s\n",
           (double)curve.first_ms / THOUSAND, (double)curve.sameness_ms / THOUSAND);
    const char *fault = curve_fault(&curve, 0);
    return verdict(!fault, fault ? fault : "the curve is as promised");
}

int main(int argc, char **argv) {
    Request request = {.setup.game = game_find("runner"), .seeds = 10000, .first = 1};
    Message why;
    if (!parse(argc, argv, &request, &why)) {
        fprintf(stderr, "fairness: %s\n%s", why.text, usage);
        return 2;
    }
    if (request.powers) return !outlast_powers(&request);
    if (request.players) return !model_players(&request);
    return !(request.eggs ? search_eggs(&request) : search_courses(&request));
}
