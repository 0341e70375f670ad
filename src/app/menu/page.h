/* A page of the menu is a function that lists its rows, and one that acts on a row. The rows are
 * listed anew for each event and each frame, so they never go stale. Each function gets the page's
 * own state, which points to the little else that the page may touch. */
#pragma once

#include "../transition.h"
#include "../widgets/labels.h"

#include "dino/requests.h"

typedef enum RowKind {
    ROW_TEXT,
    ROW_HEADING,
    ROW_PICTURE, /* the page draws it, and is told where it is clicked */
    ROW_PICK,    /* from here on, rows can be selected */
    ROW_ADJUST,  /* left and right step it, and picking steps it up */
    ROW_NUMBER,  /* left and right step it, and its value can be typed */
    ROW_SLIDER   /* the same, and it can be dragged sideways */
} RowKind;

typedef struct Row {
    RowKind kind;
    int id;
    Label title, value;
    const char *hint; /* shown under the rows while this one is selected */
    bool warning;
    bool gauge; /* show `percent` as a bar */
    int percent;
    double position; /* of a slider, from 0 at the left of the row to 1 at its right */
} Row;

/* A row that only leads somewhere has that Destination as its id. A page that has such rows numbers
 * its others from here. */
enum { FIRST_OWN_ID = 100 };

enum { ROW_H = 11, ROW_PADDING = 5 };

/* The workbench is the longest page: a row for each constant, with headings and tools. */
enum { MENU_MAX_ROWS = TUNING_MAX + 40 };

typedef struct Rows {
    Label title;
    int width; /* in text pixels */
    bool tall; /* they are sized for a finger, and so may take more than one line */
    int count;
    Row list[MENU_MAX_ROWS];
} Rows;

/* What the player has done to a row. */
typedef struct Choice {
    int id;
    int step; /* -1 or 1; or 0, if the value was typed or dragged */
    bool shift;
    const char *typed; /* or NULL */
    double position;   /* at which it was clicked; or to which dragged, perhaps beyond the row */
    int width;         /* of a picture that was clicked */
} Choice;

typedef struct Page {
    int width;   /* in text pixels, as far as the window allows */
    bool docked; /* it stands beside the game, which plays on */
    void (*fill)(const void *state, Rows *rows);

    /* These may be left out. */
    Transition (*act)(void *state, Choice choice);
    int (*open)(void *state); /* gives the id of the row to begin on, or -1 for the first */
    void (*select)(void *state, int id);
    bool (*work)(void *state,
                 Requests *requests); /* a little, in idle time; false if none is left */
    void (*draw_aside)(const void *state, const Pen *pen, Area area);
    /* Over its text. `row` is ROW_H high, in the middle of a row that is taller. */
    void (*draw_row)(const void *state, const Pen *pen, Area row, int id);
    Transition (*capture)(void *state, const DeviceEvent *press); /* every key and button */
} Page;

static inline bool row_is_live(const Row *row) {
    return row->kind >= ROW_PICK;
}

void rows_add(Rows *rows, Row row);
void rows_add_pick(Rows *rows, int id, const char *title);
void rows_add_heading(Rows *rows, const char *title);
void rows_add_paragraph(Rows *rows, const char *text);
