/* Each setting as a field that points into a Settings, for the file and the settings page. */
#pragma once

#include "dino/ini_file.h"
#include "dino/settings.h"

typedef enum FieldKind {
    FIELD_SWITCH,
    FIELD_THEME,
    FIELD_DAYLIGHT, /* up to here, one of a few words */
    FIELD_VOLUME,
    FIELD_SPEED,
    FIELD_SIZE,
    FIELD_POSITION,
    FIELD_FOLDER,  /* a Path, empty for none */
    FIELD_NAME,    /* a PlayerName */
    FIELD_KEYS,    /* an action's keys */
    FIELD_BUTTONS, /* an action's buttons */
    FIELD_CHOICE   /* the Actions that hold the choice for `option` of `game` */
} FieldKind;

/* Where on the settings page a field stands, if it does. */
typedef enum Heading { UNDER_NOTHING, UNDER_SOUND, UNDER_PICTURE, UNDER_ASSISTS } Heading;

typedef struct Field {
    const char *section, *key;
    FieldKind kind;
    void *value;
    Heading heading;
    const char *title, *hint;
    const Game *game;
    const Option *option;
} Field;

enum { FIELDS_MAX = 128 };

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
    char text[INI_PATH_MAX + 1];
} FieldText;

FieldText field_text(const Field *field);

/* For the settings page: what a word is called there, and one step of a word or a per cent. */
const char *field_value_title(const Field *field);
void field_step(const Field *field, int step);
