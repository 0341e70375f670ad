/* The names that the files of a skin may have. */
#pragma once

#include "dino/asset.h"
#include "dino/sound.h"

typedef enum NameKind { NAME_PICTURE, NAME_CHART, NAME_SOUND } NameKind;

enum { CHART_COUNT = 15, CHART_COLUMNS = 3, CHART_ROWS_MAX = 12 };

/* Colours that are drawn as plain rectangles, such as the sky's. A skin gives them in a picture
 * with a row of three squares for each role: day, dusk and night. */
typedef struct Chart {
    const char *name, *album;
    Role roles[CHART_ROWS_MAX]; /* up to the first ROLE_NONE */
} Chart;

extern const Chart CHARTS[CHART_COUNT];

int chart_rows(const Chart *chart);

typedef struct SkinName {
    const char *text;
    NameKind kind;
    const Picture *picture; /* for a name that several pictures share, the first of them */
    int frame_count;
    const struct SkinName *stand_in; /* the name to try if the skin has no file of this one */
} SkinName;

/* NULL if there is no such name. */
const SkinName *skin_name(const char *text, bool is_sound);

const char *skin_sound_name(Sound sound);

/* The number in the name of a picture's first frame: 1, but digits go by their value. */
int skin_first_number(const Picture *picture);

enum { EVERY_FRAME = -1 };

typedef struct Meaning {
    const SkinName *name;
    int frame;             /* from 0, or EVERY_FRAME */
    const SkinName *meant; /* in place of `name`, for a file in a format that is not read */
} Meaning;

/* Whether `a` names fewer poses or frames than `b`, where both fit one sprite. */
bool skin_meaning_is_closer(Meaning a, Meaning b);

/* What a file such as "Dino-Run 2.PNG" stands for. Without a name, `why` holds a hint, or is empty
 * for a file that is plainly not meant for the game. */
Meaning skin_meaning(const char *file_name, Message *why);
