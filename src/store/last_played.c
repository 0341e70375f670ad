#include "dino/last_played.h"

#include "dino/ini_file.h"

#include <stdlib.h>
#include <string.h>

#define FILE_NAME "last-played.txt"
enum { LAST_PLAYED_FORMAT = 1, LAST_PLAYED_MAX_SIZE = 1 << 20 };

typedef struct LastPlayed {
    int64_t format;
    Message game, mode;
} LastPlayed;

static bool take_line(void *context, const IniLine *line, Message *why) {
    LastPlayed *last = context;
    if (same_word(line->key, "game")) last->game = message("%s", line->value);
    if (same_word(line->key, "mode")) last->mode = message("%s", line->value);
    return !same_word(line->key, "format") ||
           integer_parse(line->value, 1, INT32_MAX, &last->format, why);
}

/* What cannot be read stays empty. */
static LastPlayed read_file(void) {
    LastPlayed last = {0};
    IniReader reader = {take_line, &last, LAST_PLAYED_MAX_SIZE, .carry_on = true};
    Path path;
    Message why;
    if (os_path(FOLDER_CONFIG, FILE_NAME, &path, &why)) ini_file_read(path.text, &reader, &why);
    return last;
}

bool last_played_read(const Game **game, const Mode **mode) {
    LastPlayed last = read_file();
    const Game *its_game = last.format <= LAST_PLAYED_FORMAT ? game_find(last.game.text) : NULL;
    const Mode *its_mode = its_game ? game_find_mode(its_game, last.mode.text) : NULL;
    if (!its_mode) return false;
    *game = its_game;
    *mode = its_mode;
    return true;
}

static bool write_file(void *data, Message *why) {
    Message *text = data;
    Path path;
    if (read_file().format <= LAST_PLAYED_FORMAT && os_make_folder(FOLDER_CONFIG, why) &&
        os_path(FOLDER_CONFIG, FILE_NAME, &path, why))
        os_write(path.text, text->text, strlen(text->text), why);
    free(text);
    return true;
}

void last_played_write(Worker *worker, const Game *game, const Mode *mode) {
    Message *text = malloc(sizeof *text);
    if (!text) return;
    *text =
        message("format = %d\ngame = %s\nmode = %s\n", LAST_PLAYED_FORMAT, game->name, mode->name);
    os_work_in_steps(worker, NULL, write_file, text);
}
