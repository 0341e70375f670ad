/* Each line of settings.ini as a row that points into a Settings. Reading and writing both follow
 * the rows, so a new setting is one row. */
#pragma once

#include "dino/game.h"
#include "dino/ini_file.h"
#include "dino/settings.h"

typedef enum FieldKind {
    FIELD_SWITCH,   /* a bool */
    FIELD_PERCENT,  /* an int, from `low` to 100 */
    FIELD_WINDOW,   /* the Settings, for window_w and window_h */
    FIELD_POSITION, /* a Position */
    FIELD_THEME,    /* a Theme */
    FIELD_DAYLIGHT, /* a Daylight */
    FIELD_KEYS,     /* an action's keys */
    FIELD_BUTTONS,  /* an action's buttons */
    FIELD_CHOICE    /* the Actions that hold the choice for `option` */
} FieldKind;

typedef struct Field {
    const char *section, *key;
    FieldKind kind;
    void *value;
    int low;
    const Option *option;
} Field;

enum { FIELDS_MAX = 64 };

/* In the order of the file, so that the rows of a section stand together. */
typedef struct Fields {
    Field rows[FIELDS_MAX];
    int count;
} Fields;

Fields fields_of(Settings *settings);

/* A refused value changes nothing. */
bool field_read(const Field *field, const char *text, Message *why);

/* Refuses a comment that looks meant as more of the value, as in `jump = Space; J`. */
bool field_check_comment(const Field *field, const IniLine *line, Message *why);

typedef struct FieldText {
    char text[INI_LINE_MAX + 1];
} FieldText;

FieldText field_text(const Field *field);
