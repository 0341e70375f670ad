/* Progress on the disk. A file is named by its seal, and goes only once another holds all of it. */
#include "dino/progress.h"

#include "array.h"
#include "data_files.h"
#include "dino/words.h"
#include "replay_parts.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LINE_MAX_SIZE = 128 };

static uint64_t seal_of(const Progress *progress) {
    uint64_t seal = HASH_START;
    for (int i = 0; i < progress->count; i++)
        seal = hash_add(hash_add_word(seal, progress->facts[i].name), progress->facts[i].value);
    return seal;
}

bool progress_format(const Progress *progress, Bytes *text, Message *why) {
    size_t room = ((size_t)progress->count + 2) * LINE_MAX_SIZE;
    char *data = malloc(room);
    if (!data) return refuse(why, "out of memory");
    size_t size = (size_t)snprintf(data, room, "format = %d\n", PROGRESS_FORMAT);
    for (int i = 0; i < progress->count; i++)
        size += (size_t)snprintf(data + size, room - size, "%s = %" PRId64 "\n",
                                 progress->facts[i].name, progress->facts[i].value);
    size +=
        (size_t)snprintf(data + size, room - size, "seal = %016" PRIx64 "\n", seal_of(progress));
    *text = (Bytes){data, size};
    return true;
}

typedef struct Parser {
    Progress *found;
    bool has_format, is_sealed;
} Parser;

static bool parse_format(Parser *parser, const char *name, const char *value, Message *why) {
    int64_t format = 0;
    if (strcmp(name, "format") != 0) return refuse(why, "it is not a file of progress");
    parser->has_format = true;
    return integer_parse(value, 1, INT32_MAX, &format, why) &&
           (format == PROGRESS_FORMAT || refuse(why, "it is from a newer version of the game"));
}

static bool parse_seal(Parser *parser, const char *value, Message *why) {
    uint64_t seal = 0;
    parser->is_sealed = true;
    return parse_hex(value, 16, &seal, why) &&
           (seal == seal_of(parser->found) ||
            refuse(why, "the file was edited or damaged: it does not match its seal"));
}

static bool is_name_of_fact(const char *name) {
    int length = 0;
    while ((name[length] >= 'a' && name[length] <= 'z') ||
           (name[length] >= '0' && name[length] <= '9') || name[length] == '_' ||
           name[length] == '.')
        length++;
    return name[length] == '\0' && length > 0 && length <= FACT_NAME_MAX;
}

/* The facts stand in order, so each goes at the end. */
static bool parse_fact(Progress *found, const char *name, const char *value, Message *why) {
    if (!is_name_of_fact(name)) return refuse(why, "that is not the name of a fact");
    if (found->count > 0 && strcmp(found->facts[found->count - 1].name, name) >= 0)
        return refuse(why, "'%s' is out of order", name);
    if (!array_reserve(&found->facts, &found->capacity, found->count + 1, sizeof(Fact)))
        return refuse(why, "out of memory");
    Fact *fact = &found->facts[found->count++];
    memcpy(fact->name, name, strlen(name) + 1);
    return integer_parse(value, 1, FACT_MAX, &fact->value, why);
}

static bool parse_line(Parser *parser, Line line, Message *why) {
    char text[LINE_MAX_SIZE] = "";
    size_t length = line_length_before_comment(line);
    if (length >= sizeof text) return refuse(why, "the line is too long");
    for (size_t i = 0; i < length; i++)
        text[i] = (char)tolower((unsigned char)line.start[i]);
    char *value = word_split(text, '=');
    const char *name = word_trim(text);
    if (!value) return *name == '\0' || refuse(why, "expected NAME = NUMBER");
    value = word_trim(value);
    if (!parser->has_format) return parse_format(parser, name, value, why);
    if (strcmp(name, "seal") == 0) return parse_seal(parser, value, why);
    return parse_fact(parser->found, name, value, why);
}

/* `found` starts empty. Free it even if this fails. */
static bool parse_file(Progress *found, const char *text, size_t size, Message *why) {
    Lines lines = {.at = text + bom_length(text, size), .end = text + size};
    Parser parser = {.found = found};
    for (int number = 1; !parser.is_sealed && lines.at < lines.end; number++)
        if (!parse_line(&parser, line_take(&lines), why))
            return refuse(why, "line %d: %s", number, why->text);
    return parser.is_sealed || refuse(why, "the file is cut short");
}

bool progress_parse(Progress *into, const char *text, size_t size, Message *why) {
    Progress found = {0};
    bool good = parse_file(&found, text, size, why) && progress_merge(into, &found, why);
    progress_free(&found);
    return good;
}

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
    bool merged =
        os_read(path, PROGRESS_MAX_SIZE, &bytes, why) &&
        (parse_file(&own, bytes.data, bytes.size, why) || refuse(why, "%s: %s", path, why->text)) &&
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
    FileName name = progress_name(seal_of(progress));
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
