#include "places.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(1) static FileName name_of(const char *format, ...) {
    FileName name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

static FileName table_name(const TableKey *key) {
    return name_of("%s-%s-%016" PRIx64, key->game->name, key->mode->name, table_hash(key));
}

FileName game_prefix(const Game *game_or_null) {
    return game_or_null ? name_of("record-%s-", game_or_null->name) : name_of("record-");
}

FileName table_prefix(const TableKey *key) {
    return name_of("record-%s-", table_name(key).text);
}

FileName record_name(const Summary *record) {
    return name_of("%s%d-%016" PRIx64 REPLAY_SUFFIX, table_prefix(&record->table).text,
                   os_day_of(record->date_s), summary_seal(record));
}

FileName history_name(const TableKey *key) {
    return name_of("history-%s.txt", table_name(key).text);
}

FileName saved_game_name(const Game *game, const Mode *mode) {
    return name_of("saved-%s-%s" REPLAY_SUFFIX, game->name, mode->name);
}

bool place_path(FileName name, Path *path, Message *why) {
    return os_path(FOLDER_DATA, name.text, path, why);
}

bool place_remove(FileName name, Message *why) {
    Path path;
    return place_path(name, &path, why) && os_remove(path.text, why);
}

bool place_write(FileName name, const Bytes *text, Message *why) {
    Path path;
    return os_make_folder(FOLDER_DATA, why) && place_path(name, &path, why) &&
           os_write(path.text, text->data, text->size, why);
}
