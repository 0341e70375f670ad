/* Any text as a tuning file, and as a --set. What is accepted must print and read back the same. */
#include "dino/launch.h"
#include "dino/tuning_file.h"
#include "support/typed_file.h"

static void try_recipe(const RunOptions *run_options) {
    Setup setup, again;
    Message why;
    if (!run_options_setup(run_options, &setup, &why)) return;
    RunOptions printed = {
        .game = setup.game, .mode = setup.mode, .tuning_path = typed_path("out.ini")};
    FILE *out = fopen(printed.tuning_path, "w");
    if (!out) abort();
    tuning_file_write(out, &setup, TUNING_ALL);
    fclose(out);
    if (!run_options_setup(&printed, &again, &why) ||
        memcmp(&setup.tuning, &again.tuning, sizeof(Tuning)) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    typed_folder_make();
    type_bytes("in.ini", data, size);
    const Game *game = GAMES[size % (size_t)GAME_COUNT];
    try_recipe(&(RunOptions){game, game->modes, .tuning_path = typed_path("in.ini")});
    try_recipe(&(RunOptions){game, game->modes, .sets = {typed_text("in.ini")}, .set_count = 1});
    return 0;
}
