/* Any lines for `sim`. Its recording must verify, and end in the state that it ended in. */
#include "cli/sim.h"
#include "support/typed_file.h"

enum { LONGEST_LINE_MS = 3000 };

/* A line that plays for hours is right, but would hold the search up. */
static bool is_brief(const char *text) {
    return strtoull(text, NULL, 10) <= LONGEST_LINE_MS;
}

static void check_recording(Sim *sim) {
    Replay replay = {0};
    Run run;
    Message why;
    const char *path = typed_path("sim.replay");
    if (!sim_write_replay(sim, path, &why) || !replay_read(&replay, path, &why) ||
        !replay_verify(&replay, &run, &why) || run_checksum(&run) != run_checksum(&sim->now.run))
        abort();
    replay_free(&replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    typed_folder_make();
    const Game *game = GAMES[size % (size_t)GAME_COUNT];
    const RunOptions run_options = {game, game->modes, .has_seed = true};
    const Setup setup = setup_new(game, game->modes, 0);
    Sim sim;
    sim_start(&sim, &run_options, &setup, true);
    char *script = strndup((const char *)data, size);
    for (char *rest = script, *line; (line = strsep(&rest, "\n"));)
        if (is_brief(line)) sim_obey(&sim, line, &(Message){""});
    check_recording(&sim);
    sim_free(&sim);
    free(script);
    return 0;
}
