/* Any lines for `sim`, after one that may name a game and a mode. The recording must verify, and
 * end in the state that `sim` ended in. */
#include "cli/sim.h"
#include "dino/words.h"

#include <stdlib.h>
#include <string.h>

/* More would be right, but would hold the search up. This much reaches two checksums. */
enum { MOST_MS = 2100, MOST_LINES = 100, MODES_OF_A_GAME = 16 };

typedef struct KeptSim {
    RunOptions options;
    Sim sim;
} KeptSim;

/* Each lasts from input to input, since the sanitizer is slow to hand out a recording's room. */
static Sim *sim_for(char *line) {
    static KeptSim all[GAME_MAX][MODES_OF_A_GAME];
    const char *game_name = word_take(&line), *mode_name = word_take(&line);
    const Game *game = game_name ? game_find(game_name) : NULL;
    if (!game) game = GAMES[0];
    const Mode *mode = mode_name ? game_find_mode(game, mode_name) : NULL;
    if (!mode) mode = game->modes;

    KeptSim *kept = &all[game_index(game)][mode - game->modes];
    if (!kept->options.game) {
        const Setup setup = setup_new(game, mode, 0);
        kept->options = (RunOptions){game, mode, .has_seed = true};
        sim_start(&kept->sim, &kept->options, &setup, true);
    }
    kept->sim.saves = 0;
    if (!sim_obey(&kept->sim, (char[]){"reset 0"}, &(Message){""})) abort();
    return &kept->sim;
}

/* As `sim` does, it stops at a line that is not understood, which must have changed nothing. */
static void obey_lines(Sim *sim, char *lines) {
    const Run *run = &sim->now.run;
    int64_t left_ms = MOST_MS;
    for (int count = 0; lines && count < MOST_LINES; count++) {
        char *line = strsep(&lines, "\n");
        int64_t asked_ms = strtoll(line, NULL, 10), began_ms = run->ms;
        if (asked_ms > left_ms && asked_ms <= RUN_MAX_MS) continue;
        Message why;
        if (!sim_obey(sim, line, &why)) {
            if (run->ms != began_ms) abort();
            return;
        }
        left_ms -= asked_ms;
    }
}

static void check_recording(Sim *sim) {
    static Run run;
    Message why;
    if (!sim_finish_replay(sim, &why) || !replay_verify(&sim->replay, &run, &why) ||
        run_checksum(&run) != run_checksum(&sim->now.run))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *script = strndup((const char *)data, size), *rest = script;
    Sim *sim = sim_for(strsep(&rest, "\n"));
    obey_lines(sim, rest);
    check_recording(sim);
    free(script);
    return 0;
}
