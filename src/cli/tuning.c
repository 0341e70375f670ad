/* `tuning`: the constants in force, as a tuning file. */
#include "commands.h"

#include "dino/tuning_file.h"

Outcome command_tuning(const Options *options, Message *why) {
    Setup setup;
    if (!run_options_setup(&options->launch.run_options, &setup, why)) return OUTCOME_BAD_INPUT;
    tuning_file_write(stdout, &setup, TUNING_ALL);
    return setup_is_playable(&setup, why) ? OUTCOME_DONE : OUTCOME_FAILED;
}
