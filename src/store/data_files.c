#include "data_files.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static FileName table_name(const TableKey *key) {
    return message("%s-%s-%016" PRIx64, key->game->name, key->mode->name, table_hash(key));
}

FileName records_pattern(const Game *game_or_null, const Mode *mode_or_null) {
    if (!game_or_null) return message("record-*.replay");
    if (!mode_or_null) return message("record-%s-*.replay", game_or_null->name);
    return message("record-%s-%s-*.replay", game_or_null->name, mode_or_null->name);
}

FileName table_records_pattern(const TableKey *key, int day) {
    return day ? message("record-%s-%d-*.replay", table_name(key).text, day)
               : message("record-%s-*.replay", table_name(key).text);
}

FileName record_name(const Summary *record) {
    return message("record-%s-%d-%016" PRIx64 ".replay", table_name(&record->table).text,
                   os_day_of(record->date_s), summary_seal(record));
}

FileName history_pattern(const TableKey *key) {
    return message("history-%s*.txt", table_name(key).text);
}

FileName launch_history_pattern(const TableKey *key, uint64_t launch_id) {
    return message("history-%s-%016" PRIx64 "-*[0-9].txt", table_name(key).text, launch_id);
}

FileName history_name(const TableKey *key, uint64_t launch_id, long lines) {
    return message("history-%s-%016" PRIx64 "-%ld.txt", table_name(key).text, launch_id, lines);
}

/* A letter after the mode's name would make it another mode's. In 1.0.0 the dot came next. */
FileName saved_games_pattern(const Game *game_or_null, const Mode *mode_or_null) {
    if (!game_or_null) return message("saved-*.replay");
    if (!mode_or_null) return message("saved-%s-*.replay", game_or_null->name);
    return message("saved-%s-%s[!a-zA-Z]*replay", game_or_null->name, mode_or_null->name);
}

bool is_name_of_saved_game(const char *name, const Game *game, const Mode *mode) {
    FileName start = message("saved-%s-%s", game->name, mode->name);
    size_t length = strlen(start.text);
    return strncmp(name, start.text, length) == 0 && !isalpha((unsigned char)name[length]);
}

FileName saved_game_new_name(const Setup *setup) {
    return message("saved-%s-%s-%016" PRIx64 ".replay", setup->game->name, setup->mode->name,
                   os_random());
}

FileName continued_name(const Summary *saved) {
    return message("continued-%016" PRIx64, summary_seal(saved));
}

FileName progress_name(uint64_t seal) {
    return message("progress-%016" PRIx64 ".txt", seal);
}

bool data_file_path(FileName name, Path *path, Message *why) {
    return os_path(FOLDER_DATA, name.text, path, why);
}

bool data_file_remove(FileName name, Message *why) {
    Path path;
    return data_file_path(name, &path, why) && os_remove(path.text, why);
}

bool data_file_write(FileName name, const Bytes *text, Message *why) {
    Path path;
    return os_make_folder(FOLDER_DATA, why) && data_file_path(name, &path, why) &&
           os_write(path.text, text->data, text->size, why);
}
