/* settings.ini as a whole: its format number, its mistakes, and how a change gets into it. */
#include "dino/settings.h"

#include "dino/ini_file.h"
#include "dino/os.h"
#include "dino/settings_fields.h"
#include "dino/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME "settings.ini"
#define PATH_KEYS \
    { "skin", "name" }
enum { SETTINGS_FORMAT = 1, SETTINGS_MAX_SIZE = 1 << 20 };

typedef struct Reading {
    Fields fields;
    int lines[FIELDS_MAX]; /* where each row was given, or 0 */
    int64_t format;
} Reading;

static bool find_row(const Fields *fields, const IniLine *line, int *row, Message *why) {
    WordList keys = {0};
    const char *home = NULL;
    for (int i = 0; i < fields->count; i++) {
        const Field *field = &fields->rows[i];
        word_list_add(&keys, same_word(field->section, line->section) ? field->key : NULL);
        if (!home && same_word(field->key, line->key)) home = field->section;
    }
    if (word_list_find(&keys, "unknown setting '%.40s'", line->key, row, why)) return true;
    return home && refuse(why, "%s belongs under [%s]", line->key, home);
}

static bool take_line(void *context, const IniLine *line, Message *why) {
    Reading *reading = context;
    if (same_word(line->section, "settings") && same_word(line->key, "format")) {
        int64_t format = 0;
        if (!integer_parse(line->value, 1, UINT32_MAX, &format, why))
            return refuse(why, "format: %s", why->text);
        if (format > reading->format) reading->format = format;
        return true;
    }
    int row = 0;
    if (!find_row(&reading->fields, line, &row, why)) return false;
    if (reading->lines[row])
        return refuse(why, "%s is given twice; line %d stands", line->key, reading->lines[row]);
    reading->lines[row] = line->number;
    const Field *field = &reading->fields.rows[row];
    return (field_read(field, line->value, why) && field_check_comment(field, line, why)) ||
           refuse(why, "%s: %s", line->key, why->text);
}

/* A missing file is good. One from a newer version counts as unreadable: neither is ours to change.
 * The caller frees `text`. */
static IniResult read_file(const Path *path, Bytes *text, Settings *settings, Message *why) {
    if (!os_exists(path->text)) return INI_GOOD;
    if (!os_read(path->text, SETTINGS_MAX_SIZE, text, why)) return INI_UNREADABLE;
    Reading reading = {.fields = fields_of(settings)};
    IniReader reader = {take_line, &reading, SETTINGS_MAX_SIZE, .carry_on = true,
                        .path_keys = PATH_KEYS};
    IniResult result = ini_file_parse(FILE_NAME, text->data, text->size, &reader, why);
    if (reading.format <= SETTINGS_FORMAT) return result;
    refuse(why, FILE_NAME " is from a newer version (format %" PRId64 ")", reading.format);
    return INI_UNREADABLE;
}

static bool refuse_foreign(Message *why) {
    return refuse(why, "%.500s\nIt is left as it is, so changed settings are not saved.",
                  why->text);
}

bool settings_load(Settings *settings, Message *why) {
    *settings = settings_defaults();
    Path path;
    if (!os_path(FOLDER_CONFIG, FILE_NAME, &path, why)) return false;
    Bytes text = {0};
    IniResult result = read_file(&path, &text, settings, why);
    free(text.data);
    if (result == INI_UNREADABLE) return refuse_foreign(why);
    return result == INI_GOOD || refuse(why, "%.500s\nThe rest is in use.", why->text);
}

/* Puts `added` in the place of `removed` bytes from `at` on. False if memory runs out. */
static bool splice(Bytes *text, size_t at, size_t removed, const char *added) {
    size_t length = strlen(added);
    char *data = realloc(text->data, text->size + length + 1);
    if (!data) return false;
    memmove(data + at + length, data + at + removed, text->size - at - removed);
    memcpy(data + at, added, length);
    *text = (Bytes){data, text->size - removed + length};
    data[text->size] = '\0';
    return true;
}

/* Where a setting's value lies in the text, or else where its section ends. */
typedef struct Search {
    const Field *field;
    const char *value, *value_end, *section_end;
} Search;

static bool search_line(void *context, const IniLine *line, Message *why) {
    (void)why;
    Search *search = context;
    if (search->value || !same_word(line->section, search->field->section)) return true;
    search->section_end = line->rest + line->rest_length;
    search->value_end = line->rest;
    if (same_word(line->key, search->field->key)) search->value = line->rest - strlen(line->value);
    return true;
}

static const char *line_ending_of(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    return *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

/* Changes the value on the setting's line, or adds the line, with its heading if need be. */
static bool put(Bytes *text, const Field *field) {
    Search search = {.field = field};
    IniReader reader = {search_line, &search, SIZE_MAX, .carry_on = true, .path_keys = PATH_KEYS};
    ini_file_parse(FILE_NAME, text->data, text->size, &reader, &(Message){{0}});
    const FieldText value = field_text(field);
    if (search.value)
        return splice(text, (size_t)(search.value - text->data),
                      (size_t)(search.value_end - search.value), value.text);

    const char *ending = line_ending_of(text->data);
    size_t at = search.section_end ? (size_t)(search.section_end - text->data) : text->size;
    Message heading = search.section_end ? message("%s", ending)
                                         : message("%s[%s]%s", ending, field->section, ending);
    char lines[sizeof heading + sizeof value + INI_LINE_MAX];
    snprintf(lines, sizeof lines, "%s%s = %s%s", heading.text, field->key, value.text,
             search.section_end ? "" : ending);
    return splice(text, at, 0, lines);
}

/* A new file lists every setting, to show what there is. */
static bool put_defaults(Bytes *text) {
    Message head =
        message("# Dino Runner's settings. It reads them as it starts, and changes only the lines\n"
                "# of those that you change in the game. Keys are named as on a US keyboard.\n"
                "\n[settings]\nformat = %d\n",
                SETTINGS_FORMAT);
    Settings defaults = settings_defaults();
    const Fields fields = fields_of(&defaults);
    bool good = splice(text, 0, 0, head.text);
    for (int i = 0; good && i < fields.count; i++)
        good = put(text, &fields.rows[i]);
    return good;
}

/* The file is read again here: the player or another window may have changed it meanwhile. */
static bool save_changes(void *data, Message *why) {
    const Fields *changes = data;
    Path path;
    if (!os_path(FOLDER_CONFIG, FILE_NAME, &path, why)) return false;
    Bytes text = {0};
    bool ours =
        read_file(&path, &text, &(Settings){0}, why) != INI_UNREADABLE || refuse_foreign(why);
    bool edited = ours && (text.data || put_defaults(&text));
    for (int i = 0; edited && i < changes->count; i++)
        edited = put(&text, &changes->rows[i]);
    if (ours && !edited) refuse(why, "%s: out of memory", path.text);
    bool saved = edited && os_write(path.text, text.data, text.size, why);
    free(text.data);
    return saved;
}

bool settings_save(const Settings *before, const Settings *settings, Message *why) {
    Settings copies[] = {*before, *settings};
    const Fields old = fields_of(&copies[0]), new = fields_of(&copies[1]);
    Fields changes = {0};
    for (int i = 0; i < new.count; i++) {
        const FieldText was = field_text(&old.rows[i]), is = field_text(&new.rows[i]);
        if (strcmp(was.text, is.text) != 0) changes.rows[changes.count++] = new.rows[i];
    }
    return changes.count == 0 || os_with_lock(FOLDER_CONFIG, save_changes, &changes, why);
}
