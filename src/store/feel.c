#include "dino/feel.h"

#include "dino/launch.h"
#include "dino/words.h"

#include <stdio.h>
#include <string.h>

Feel feel_describe(const Game *game, int index) {
    Asset file = game->feels[index];
    Feel feel;
    char line[sizeof feel];
    snprintf(line, sizeof line, "%.*s", (int)(file.end - file.start), (const char *)file.start);
    line[strcspn(line, "\r\n")] = '\0';
    char *summary = word_split(line, ':'), *title = word_split(line, '#');
    snprintf(feel.title, sizeof feel.title, "%s", title ? word_trim(title) : "");
    snprintf(feel.summary, sizeof feel.summary, "%s", summary ? word_trim(summary) : "");
    return feel;
}

bool feel_apply(const Game *game, const Mode *mode, int index, Tuning *tuning, Message *why) {
    Feel feel = feel_describe(game, index);
    RunOptions options = {.game = game,
                          .mode = mode,
                          .has_seed = true,
                          .tuning_path = feel.title,
                          .tuning_text = &game->feels[index]};
    Setup setup;
    if (!run_options_setup(&options, &setup, why)) return false;
    *tuning = setup.tuning;
    return true;
}
