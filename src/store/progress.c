/* Progress on the disk. A file is named by its seal, and goes only once another holds all of it. */
#include "dino/progress.h"

#include "array.h"
#include "data_files.h"
#include "seal.h"

#include <string.h>

typedef struct Reading {
    Progress *progress;
    const ProgressFiles *before; /* those that it holds already */
    ProgressFiles files;
    bool missed_one; /* another window has just replaced it */
    FileName *whole;
    int whole_count, whole_capacity;
    int fullest; /* of the whole ones */
    int64_t fullest_sum;
} Reading;

static void note_whole(Reading *reading, const char *name, int64_t sum) {
    if (!array_reserve(&reading->whole, &reading->whole_capacity, reading->whole_count + 1,
                       sizeof(FileName)))
        return;
    if (sum > reading->fullest_sum) {
        reading->fullest = reading->whole_count;
        reading->fullest_sum = sum;
    }
    reading->whole[reading->whole_count++] = message("%s", name);
}

static bool merge_file(Reading *reading, const char *name, const char *path, Message *why) {
    Bytes bytes = {0};
    Progress own = {0};
    bool merged = os_read(path, PROGRESS_MAX_SIZE, &bytes, why) &&
                  (progress_parse(&own, bytes.data, bytes.size, why) ||
                   refuse(why, "%s: %s", path, why->text)) &&
                  progress_merge(reading->progress, &own, why);
    if (merged) note_whole(reading, name, progress_sum(&own, ""));
    progress_free(&own);
    free(bytes.data);
    return merged;
}

static bool was_merged(const ProgressFiles *files, uint64_t stamp) {
    for (int i = 0; i < files->merged_count; i++)
        if (files->merged[i] == stamp) return true;
    return false;
}

static bool read_file(void *context, const char *name, const char *path, Message *why) {
    Reading *reading = context;
    ProgressFiles *files = &reading->files;
    uint64_t stamp = hash_add_word(os_stamp(path), name);
    if (was_merged(reading->before, stamp) || merge_file(reading, name, path, why)) {
        if (files->merged_count < PROGRESS_FILES_LISTED)
            files->merged[files->merged_count++] = stamp;
    } else if (!os_exists(path)) {
        reading->missed_one = true;
    } else if (files->damaged_count < PROGRESS_FILES_LISTED) {
        files->damaged[files->damaged_count++] = (DamagedFile){message("%s", name), *why};
    }
    return true;
}

static Reading read_folder(Progress *into, const ProgressFiles *before) {
    Reading reading = {.progress = into, .before = before};
    os_list(FOLDER_DATA, PROGRESS_PATTERN, read_file, &reading, &(Message){{0}});
    return reading;
}

void progress_read(Progress *into, ProgressFiles *files) {
    Reading reading = read_folder(into, files);
    if (reading.missed_one) {
        free(reading.whole);
        reading = read_folder(into, files);
    }
    *files = reading.files;
    free(reading.whole);
}

/* The fullest of the earlier files stays, so that damage to the new one costs only what is new. */
bool progress_write(Progress *progress, Message *why) {
    Reading before = read_folder(progress, &(ProgressFiles){0});
    FileName name = progress_name(progress_seal(progress));
    Bytes text = {0};
    bool good =
        progress_format(progress, &text, why) &&
        (text.size <= PROGRESS_MAX_SIZE ||
         refuse(why, "the progress is larger than the limit of %d bytes", PROGRESS_MAX_SIZE)) &&
        data_file_write(name, &text, why);
    bool is_new = true;
    for (int i = 0; i < before.whole_count; i++)
        is_new &= strcmp(before.whole[i].text, name.text) != 0;
    for (int i = 0; good && is_new && i < before.whole_count; i++)
        if (i != before.fullest) data_file_remove(before.whole[i], &(Message){{0}});
    free(before.whole);
    free(text.data);
    return good;
}
