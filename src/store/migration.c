/* Gives the files of 1.0.0 names that no other computer's have. */
#include "data_files.h"
#include "seal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* 1.0.0 wrote history-GAME-MODE-TABLE.txt and saved-GAME-MODE.replay. They get a hash of
 * their contents, so that two copies of one stay one. Where renaming fails, the file is still read
 * under that name. */
static bool rename_if_shared(void *context, const char *name, const char *path, Message *why) {
    (void)context;
    char suffix[16] = "";
    int length = 0;
    bool history = sscanf(name, "history-%*[a-z]-%*[a-z]-%*[0-9a-f]%n%15s", &length, suffix) == 1 &&
                   strcmp(suffix, ".txt") == 0;
    bool saved = !history && sscanf(name, "saved-%*[a-z]-%*[a-z]%n%15s", &length, suffix) == 1 &&
                 strcmp(suffix, ".replay") == 0;
    if (!history && !saved) return true;
    Bytes bytes;
    if (!os_read(path, REPLAY_MAX_SIZE, &bytes, why)) return false;
    uint64_t hash = hash_add_word(HASH_START, bytes.data);
    free(bytes.data);
    FileName own = message("%.*s-old-%016" PRIx64 "%s", length, name,
                           hash_add(hash, (int64_t)bytes.size), suffix);
    Path to;
    return data_file_path(own, &to, why) && os_rename(path, to.text, why);
}

void data_files_migrate(void) {
    os_list(FOLDER_DATA, "*", rename_if_shared, NULL, &(Message){{0}});
}
