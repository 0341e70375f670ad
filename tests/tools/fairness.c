/* Searches many of the runner's courses for a way through: see docs/fairness.md. */
#include "runner/search.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "usage: fairness [--mode NAME] [--seeds N] [--random] [--jumps] [--unfair] [NAME=VALUE...]\n"
    "  --seeds N  search seeds 1 to N (10000), each at a random phase of the grid\n"
    "  --random   give each seed a random tuning with enough obstacles, and search a minute or "
    "more\n"
    "  --jumps    give each seed a random fall_gravity, hang, air_jumps and glide_speed\n"
    "  --unfair   take the fairness rule out of the spawner\n";

enum { MAX_TRIES = 1000 };

typedef struct Request {
    Setup setup;
    int64_t seeds;
    bool random, jumps, unfair;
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
        {"mode", required_argument, NULL, 'm'}, {"seeds", required_argument, NULL, 's'},
        {"random", no_argument, NULL, 'r'},     {"jumps", no_argument, NULL, 'j'},
        {"unfair", no_argument, NULL, 'u'},     {0}};
    const Game *game = request->setup.game;
    const Mode *mode = game->modes;
    const Constant seeds = {.name = "--seeds", .unit = COUNT, .low = THOUSAND, .high = UNIT};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option == '?') return refuse(why, "bad arguments");
        if (option == 'm') mode = game_find_mode(game, optarg);
        if (!mode) return refuse(why, "there is no mode '%s'", optarg);
        if (option == 's' && !constant_parse(&seeds, optarg, &request->seeds, why)) return false;
        request->random |= option == 'r' || option == 'j';
        request->jumps |= option == 'j';
        request->unfair |= option == 'u';
    }
    request->setup = setup_new(game, mode, 0);
    for (int i = optind; i < argc; i++)
        if (!set_constant(&request->setup, argv[i], why)) return false;
    return game_check(game, &request->setup.tuning, why);
}

int main(int argc, char **argv) {
    Request request = {.setup.game = game_find("runner"), .seeds = 10000};
    Message why;
    if (!parse(argc, argv, &request, &why)) {
        fprintf(stderr, "fairness: %s\n%s", why.text, usage);
        return 2;
    }
    int cleared = 0, redrawn = 0;
    for (int seed = 1; seed <= request.seeds; seed++) {
        Setup setup = request.setup;
        setup.seed = seed;
        Rng rng = rng_new(seed, -1);
        int phase_ms = (int)rng_between(&rng, 0, SEARCH_GRID_MS - 1);
        int64_t shortest_ms = request.random ? 0 : search_shortest_ms(&setup);
        for (int tries = 0; request.random && !shortest_ms && tries < MAX_TRIES; tries++) {
            setup.tuning = request.setup.tuning;
            if (request.jumps)
                randomise_jump(&setup, &rng);
            else
                randomise_tuning(&setup, &rng, 1 + seed % 8);
            shortest_ms = search_shortest_ms(&setup);
            redrawn += !shortest_ms;
        }
        int64_t length_ms = max_of(
            shortest_ms, request.random && !request.jumps ? 60000 : search_length_ms(&setup));
        if (!shortest_ms)
            printf("seed %d holds fewer than %d groups of obstacles\n", seed, SEARCH_MIN_GROUPS);
        else if (search_clears(&setup, length_ms, phase_ms, !request.unfair))
            cleared++;
        else if (!request.unfair)
            printf("seed %d cannot be cleared at phase %d\n", seed, phase_ms);
    }
    if (redrawn) printf("%d tunings with too few obstacles were drawn again\n", redrawn);
    printf("%s: %d of %d courses cleared\n", request.setup.mode->name, cleared, (int)request.seeds);
    return cleared == request.seeds ? 0 : 1;
}
