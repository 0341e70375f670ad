/* settings.ini as a whole: its format number, its mistakes, and when it may be replaced. */
#include "dino/settings.h"

#include "dino/ini_file.h"
#include "dino/os.h"
#include "dino/words.h"
#include "printed_file.h"
#include "settings_fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME "settings.ini"
enum { SETTINGS_FORMAT = 1, SETTINGS_MAX_SIZE = 1 << 20, COPIES_MAX = 999 };

typedef struct Reading {
    Fields fields;
    int lines[FIELDS_MAX]; /* where each row was given, or 0 */
    uint64_t format;
} Reading;

static bool find_row(const Fields *fields, const IniLine *line, int *row, Message *why) {
    WordList keys = {0};
    const char *home = NULL;
    for (int i = 0; i < fields->count; i++) {
        const Field *field = &fields->rows[i];
        word_list_add(&keys, same_word(field->section, line->section) ? field->key : NULL);
        if (!home && same_word(field->key, line->key)) home = field->section;
    }
    if (word_list_find(&keys, "setting", line->key, row, why)) return true;
    return home && refuse(why, "%s belongs under [%s]", line->key, home);
}

static bool take_line(void *context, const IniLine *line, Message *why) {
    Reading *reading = context;
    if (same_word(line->section, "settings") && same_word(line->key, "format")) {
        uint64_t format = 0;
        if (!whole_parse(line->value, 1, UINT32_MAX, &format, why))
            return refuse(why, "format: %s", why->text);
        if (format > reading->format) reading->format = format;
        return true;
    }
    int row = 0;
    if (!find_row(&reading->fields, line, &row, why)) return false;
    if (reading->lines[row])
        return refuse(why, "%s is given twice; line %d stands", line->key, reading->lines[row]);
    reading->lines[row] = line->number;
    return field_read(&reading->fields.rows[row], line->value, why) ||
           refuse(why, "%s: %s", line->key, why->text);
}

typedef enum Condition {
    FILE_SOUND,   /* or not there yet */
    FILE_FLAWED,  /* some lines are mistakes, which saving would drop */
    FILE_FOREIGN, /* unreadable, or from a newer version: not ours to replace */
} Condition;

/* The caller frees `text`. */
static Condition read_file(const Path *path, Bytes *text, Settings *settings, Message *why) {
    if (!os_exists(path->text)) return FILE_SOUND;
    if (!os_read(path->text, SETTINGS_MAX_SIZE, text, why)) return FILE_FOREIGN;
    Reading reading = {.fields = fields_of(settings)};
    IniReader reader = {take_line, &reading, SETTINGS_MAX_SIZE, .carry_on = true};
    IniResult result = ini_file_parse(FILE_NAME, text->data, text->size, &reader, why);
    if (reading.format > SETTINGS_FORMAT) {
        refuse(why, FILE_NAME " is from a newer version (format %" PRIu64 ")", reading.format);
        return FILE_FOREIGN;
    }
    if (result == INI_UNREADABLE) return FILE_FOREIGN;
    return result == INI_GOOD ? FILE_SOUND : FILE_FLAWED;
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
    Condition condition = read_file(&path, &text, settings, why);
    free(text.data);
    if (condition == FILE_FOREIGN) return refuse_foreign(why);
    return condition == FILE_SOUND ||
           refuse(why, "%.500s\nThe rest is in use. Saving keeps a copy, as " FILE_NAME ".N.bak.",
                  why->text);
}

static bool keep_copy(Bytes text, Message *why) {
    for (int number = 1; number <= COPIES_MAX; number++) {
        char name[32];
        snprintf(name, sizeof name, FILE_NAME ".%d.bak", number);
        Path path;
        if (!os_path(FOLDER_CONFIG, name, &path, why)) return false;
        if (!os_exists(path.text)) return os_write(path.text, text.data, text.size, why);
    }
    return refuse(why, FILE_NAME " has mistakes, and there are already %d copies", COPIES_MAX);
}

/* The file is judged as it is now: it may have been edited since it was loaded. */
static bool make_way(const Path *path, Message *why) {
    Settings unused = {0};
    Bytes text = {0};
    Condition condition = read_file(path, &text, &unused, why);
    bool clear = condition == FILE_SOUND ||
                 (condition == FILE_FLAWED ? keep_copy(text, why) : refuse_foreign(why));
    free(text.data);
    return clear;
}

static void print_settings(FILE *out, const void *subject) {
    Settings settings = *(const Settings *)subject;
    const Fields fields = fields_of(&settings);
    fputs("# Dino Runner's settings. Edit them while the game is closed: it rewrites this file,\n"
          "# without your comments, when a setting changes. Keys are named as on a US keyboard.\n",
          out);
    fprintf(out, "\n[settings]\nformat = %d\n", SETTINGS_FORMAT);
    for (int i = 0; i < fields.count; i++) {
        const Field *field = &fields.rows[i];
        if (i == 0 || strcmp(field->section, field[-1].section) != 0)
            fprintf(out, "\n[%s]\n", field->section);
        fprintf(out, "%s = ", field->key);
        field_write(field, out);
        fputc('\n', out);
    }
}

bool settings_save(const Settings *settings, Message *why) {
    Path path;
    return os_path(FOLDER_CONFIG, FILE_NAME, &path, why) && os_make_folder(FOLDER_CONFIG, why) &&
           make_way(&path, why) && printed_file_save(path.text, print_settings, settings, why);
}
