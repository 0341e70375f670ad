/* A record's name holds the seal of its summary, so one name always stands for one summary. Only
 * whether the file is whole can change. */
#include "record_files.h"

#include "data_files.h"
#include "long_records.h"
#include "seal.h"

#include <stdlib.h>
#include <string.h>

typedef struct SeenFile {
    uint64_t key; /* of its name; 0 in a free place */
    Summary summary;
    uint64_t whole_stamp; /* that it had when it was read to its end; or 0 */
} SeenFile;

static uint64_t key_of(const char *name) {
    return hash_add_word(HASH_START, name) | 1;
}

static SeenFile *place_for(const RecordFiles *files, uint64_t key) {
    int index = (int)((key >> 1) % (uint64_t)files->capacity);
    while (files->seen[index].key && files->seen[index].key != key)
        index = (index + 1) % files->capacity;
    return &files->seen[index];
}

static SeenFile *find_seen(const RecordFiles *files, uint64_t key) {
    SeenFile *place = files->count > 0 ? place_for(files, key) : NULL;
    return place && place->key ? place : NULL;
}

static bool grow(RecordFiles *files) {
    int old_capacity = files->capacity, capacity = (int)max_of(2 * old_capacity, 32);
    SeenFile *old = files->seen, *seen = calloc((size_t)capacity, sizeof *seen);
    if (!seen) return false;
    files->seen = seen;
    files->capacity = capacity;
    for (int i = 0; i < old_capacity; i++)
        if (old[i].key) *place_for(files, old[i].key) = old[i];
    free(old);
    return true;
}

static bool has_its_name(const Summary *record, const char *name, const char *path, Message *why) {
    return strcmp(record_name(record).text, name) == 0 ||
           refuse(why, "%s: the file was renamed or copied, so it does not count", path);
}

bool record_files_summary(RecordFiles *files, const char *name, const char *path, Summary *summary,
                          Message *why) {
    uint64_t key = key_of(name);
    const SeenFile *seen = find_seen(files, key);
    if (seen) {
        *summary = seen->summary;
        return true;
    }
    if (!summary_read(summary, path, why) || !has_its_name(summary, name, path, why)) return false;
    if (2 * files->count < files->capacity || grow(files)) {
        *place_for(files, key) = (SeenFile){key, .summary = *summary};
        files->count++;
    }
    return true;
}

/* Its file takes more than a millisecond or so to read. */
static bool is_long(const Summary *record) {
    return record->result.ms > (record->table.game->has_pointer ? 1 : 30) * 60 * THOUSAND;
}

bool record_files_check(RecordFiles *files, const char *name, const Path *path,
                        const Summary *record, Message *why) {
    uint64_t key = key_of(name), stamp = os_stamp(path->text);
    /* With the name in it, since a system need not give two files different stamps. */
    if (files->checks_later && stamp && is_long(record))
        return long_record_check(files, stamp ^ key, path, why);
    SeenFile *seen = find_seen(files, key);
    if (seen && stamp && seen->whole_stamp == stamp) return true;
    Summary now;
    if (!summary_read_whole(&now, path->text, why) || !has_its_name(&now, name, path->text, why))
        return false;
    if (seen) seen->whole_stamp = stamp;
    return true;
}

void record_files_free(RecordFiles *files) {
    long_records_free(files);
    free(files->seen);
    *files = (RecordFiles){0};
}
