/* Menus are a stack of pages, and a page is a function that lists its rows. The rows are listed
 * anew for each event and each frame, so they never go stale. Keys, mouse, touch and pads all work
 * on every page. The menu's own keys are fixed, so that no binding can lock a player out. */
#pragma once

#include "dino/app.h"
#include "labels.h"

/* A row with neither pick nor adjust is only text. */
typedef struct Row {
    Label title, value;
    const char *hint; /* shown under the rows while this one is selected */
    void (*pick)(App *app, int id);
    void (*adjust)(App *app, int id, int step); /* step is -1 or 1; picking steps by 1 */
    int id;
    bool heading, warning;
    bool gauge; /* show `percent` as a bar */
    int percent;
} Row;

typedef struct Menu Menu;

typedef struct Page {
    int width;                          /* in text pixels, as far as the window allows */
    void (*fill)(App *app, Menu *menu); /* sets the title and adds the rows */

    /* These may be left out. */
    void (*draw_aside)(App *app, const Pen *pen, Area area, int id); /* beside the selected row */
    bool (*intercept)(App *app, const DeviceEvent *event);           /* true if it took the event */
    void (*leave)(App *app);
    bool docked; /* it stands beside the game, which plays on, and hears only what it intercepts */
} Page;

enum { MENU_MAX_DEPTH = 6, MENU_MAX_ROWS = 160, ROW_H = 11 };

typedef struct Level {
    const Page *page;
    int selected, top;
    bool scrolled; /* away from the selected row, on purpose */
} Level;

struct Menu {
    Level levels[MENU_MAX_DEPTH];
    int depth; /* 0 while closed */

    Label title;
    Row rows[MENU_MAX_ROWS];
    int row_count, shown_count;
    Area panel, list, aside, footer; /* in text pixels */

    /* A finger that is on the page. It picks as it lifts, unless it has moved the rows. */
    struct MenuDrag {
        bool active, moved;
        int finger, start_y, start_top;
    } drag;

    Button held; /* a pad's direction repeats as a key does */
    int held_ms;
    int deaf_ms; /* for how much longer presses are ignored */
};

void menu_push(App *app, const Page *page);
void menu_back(App *app);

/* Leaves every page that holds the game up. */
void menu_close(App *app);

/* The top page, or NULL, and whether there is one that holds the game up. */
const Page *menu_page(const Menu *menu);
bool menu_is_modal(const Menu *menu);

/* The part of the window that a docked page leaves. */
Rect menu_room_for_play(const App *app);

/* Makes the row that picks or adjusts `id` the selected one. */
void menu_select(App *app, int id);

void menu_add(Menu *menu, Row row);
void menu_add_heading(Menu *menu, const char *title);
void menu_add_paragraph(Menu *menu, const char *text);

/* The safe answer to a question. */
Row row_that_goes_back(const char *title);

/* Lists the rows of the top page and lays them out. Returns that page's level. */
Level *menu_refresh(App *app);
bool row_is_live(const Row *row);
Area menu_row_area(const Menu *menu, int index);

/* The part of an adjustable row in which a click steps down. Anywhere else steps up. */
Area menu_step_down_area(const Menu *menu, int index);

/* Keys steer as the pad's buttons do. */
Button menu_button_for(Key key);

void menu_hear(App *app, const DeviceEvent *event);
void menu_tick(App *app);
void menu_draw(App *app, const Pen *window);
