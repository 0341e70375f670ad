#include "data_files.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

FileName history_prefix(const TableKey *key) {
    return name_of("history-%s", table_name(key).text);
}

FileName history_name(const TableKey *key, uint64_t launch_id) {
    return name_of("%s-%016" PRIx64 HISTORY_SUFFIX, history_prefix(key).text, launch_id);
}

FileName saved_game_prefix(const Game *game, const Mode *mode) {
    return name_of("saved-%s-%s", game->name, mode->name);
}

FileName saved_game_new_name(const Setup *setup) {
    return name_of("%s-%016" PRIx64 REPLAY_SUFFIX, saved_game_prefix(setup->game, setup->mode).text,
                   os_random());
}

FileName continued_name(const Summary *saved) {
    return name_of("continued-%016" PRIx64, summary_seal(saved));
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

typedef struct Listing {
    const char *suffix;
    FileVisitor *visit;
    void *context;
} Listing;

static void visit_if_suffixed(void *context, const char *name) {
    const Listing *listing = context;
    const char *suffix = strrchr(name, '.');
    Path path;
    if (suffix && strcmp(suffix, listing->suffix) == 0 &&
        os_path(FOLDER_DATA, name, &path, &(Message){{0}}))
        listing->visit(listing->context, name_of("%s", name), path.text);
}

bool data_file_list(FileName prefix, const char *suffix, FileVisitor *visit, void *context,
                    Message *why) {
    return os_list(FOLDER_DATA, prefix.text, visit_if_suffixed, &(Listing){suffix, visit, context},
                   why);
}

/* 1.0.0 wrote history-GAME-MODE-TABLE.txt and saved-GAME-MODE.replay. Where renaming fails, the
 * file is still read under that name. */
static void rename_if_shared(void *context, const char *name) {
    (void)context;
    char suffix[16] = "";
    int length = 0;
    bool history = sscanf(name, "history-%*[a-z]-%*[a-z]-%*[0-9a-f]%n%15s", &length, suffix) == 1 &&
                   strcmp(suffix, HISTORY_SUFFIX) == 0;
    bool saved = !history && sscanf(name, "saved-%*[a-z]-%*[a-z]%n%15s", &length, suffix) == 1 &&
                 strcmp(suffix, REPLAY_SUFFIX) == 0;
    if (!history && !saved) return;
    Path from, to;
    Message why;
    if (os_path(FOLDER_DATA, name, &from, &why) &&
        data_file_path(name_of("%.*s-old-%016" PRIx64 "%s", length, name, os_random(), suffix), &to,
                       &why))
        os_rename(from.text, to.text, &why);
}

void records_migrate(void) {
    os_list(FOLDER_DATA, "", rename_if_shared, NULL, &(Message){{0}});
}
