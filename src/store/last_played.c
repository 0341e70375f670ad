#include "dino/last_played.h"

#include "dino/words.h"

#include <stdlib.h>
#include <string.h>

#define FILE_NAME "last-played.txt"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
enum { MAX_SIZE = 256 };

static bool parse(char *text, const Game **game, const Mode **mode) {
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    for (char *end = text; (end = strpbrk(end, "\r\n"));)
        *end = ' ';
    const char *game_name = word_take(&text), *mode_name = word_take(&text);
    const Game *its_game = mode_name ? game_find(game_name) : NULL;
    const Mode *its_mode = its_game ? game_find_mode(its_game, mode_name) : NULL;
    if (!its_mode) return false;
    *game = its_game;
    *mode = its_mode;
    return true;
}

bool last_played_read(const Game **game, const Mode **mode) {
    Path path;
    Bytes text = {0};
    Message why;
    bool found = os_path(FOLDER_CONFIG, FILE_NAME, &path, &why) &&
                 os_read(path.text, MAX_SIZE, &text, &why) && parse(text.data, game, mode);
    free(text.data);
    return found;
}

static bool write_line(void *data, Message *why) {
    Message *line = data;
    Path path;
    if (os_make_folder(FOLDER_CONFIG, why) && os_path(FOLDER_CONFIG, FILE_NAME, &path, why))
        os_write(path.text, line->text, strlen(line->text), why);
    free(line);
    return true;
}

void last_played_write(Worker *worker, const Game *game, const Mode *mode) {
    Message *line = malloc(sizeof *line);
    if (!line) return;
    *line = message("%s %s\n", game->name, mode->name);
    os_work_in_steps(worker, NULL, write_line, line);
}
