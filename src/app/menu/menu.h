/* The menu is a stack of pages. Keys, mouse, touch and pads all work on every page. Its own keys
 * are fixed, so that no binding can lock a player out. */
#pragma once

#include "dino/requests.h"
#include "number_entry.h"
#include "page.h"

/* The most in use is seven: the workbench, the pause page, three more, the question about quitting,
 * and an opening. */
enum { MENU_MAX_DEPTH = 8 };

typedef struct Level {
    const Page *page;
    void *state;
    int selected, top;
    bool scrolled; /* away from the selected row, on purpose */
} Level;

/* A finger that is on the page, or the mouse on a slider. It picks as it lifts, unless it has moved
 * the rows or the slider. */
typedef struct Drag {
    enum { DRAG_NONE, DRAG_PRESSED, DRAG_SCROLLS, DRAG_SLIDES } kind;
    DeviceEvent start;
    int start_top;
    bool on_slider;
    double start_position;
} Drag;

typedef struct Menu {
    const DeviceState *devices;
    Level levels[MENU_MAX_DEPTH];
    int depth; /* 0 while closed */
    Rect window;

    Drag drag;
    NumberEntry entry; /* for the selected row */
    Button held;       /* a pad's direction repeats as a key does */
    int held_ms;
    bool for_finger; /* settled as a page comes up, so that rows never change size under a hand */
    int ignore_input_ms;
} Menu;

/* The top page as it stands now, in text pixels. */
typedef struct MenuLayout {
    Level level; /* with the selection on a live row, and in view */
    Rows rows;
    int offsets[MENU_MAX_ROWS + 1]; /* from the top of the first row to that of each */
    int shown_count;
    Area panel, title, back, list, aside, footer;
} MenuLayout;

/* How a row's text is set. */
typedef struct RowText {
    int title_w; /* at which the title wraps */
    int lines;
    bool value_below; /* on the last line, which it has to itself */
} RowText;

/* menu.c */

void menu_push(Menu *menu, const Page *page, void *state);
void menu_pop(Menu *menu);
void menu_close_all(Menu *menu);
void menu_close_modal(Menu *menu); /* it leaves the workbench, which covers nothing */

/* Ends any drag or repeat, whose release may go elsewhere, and any typing. */
void menu_let_go(Menu *menu);

/* The top page, or NULL; and likewise its state. */
static inline const Page *menu_page(const Menu *menu) {
    return menu->depth > 0 ? menu->levels[menu->depth - 1].page : NULL;
}

void *menu_state(const Menu *menu);

/* Whether the top page holds the game up. */
bool menu_is_modal(const Menu *menu);

/* The top page acts as if its row `id` had been picked. */
Transition menu_pick(Menu *menu, int id);

/* Lays the top page out, and the menu keeps that selection. Returns the top level. */
Level *menu_settle(Menu *menu, MenuLayout *layout);

/* menu_layout.c */

/* The part of the window that a docked page leaves. */
Rect menu_room_for_play(const Menu *menu);

void menu_lay_out(const Menu *menu, MenuLayout *layout);
Area menu_row_area(const MenuLayout *layout, int index);
RowText menu_row_text(const Rows *rows, const Row *row);

/* The width that an adjustable row keeps for each of its arrows. */
int menu_arrow_width(const Rows *rows);

/* The parts of an adjustable row in which a click steps down, and up. */
Area menu_step_down_area(const MenuLayout *layout, int index);
Area menu_step_up_area(const MenuLayout *layout, int index);

/* menu_input.c */

/* Gives a key or a button to a page that waits for one. False if none does, or it is neither. */
bool menu_capture(Menu *menu, const DeviceEvent *event, Transition *next);

/* Whether an open menu takes an event. A docked page leaves all but its own to the game, and also a
 * digit that the game has a use for, unless a number is being typed. */
bool menu_takes(const Menu *menu, const DeviceEvent *event, bool game_uses_it);
Transition menu_handle(Menu *menu, const DeviceEvent *event, Requests *requests);

/* Returns whether it is time for menu_repeat(), which presses a held direction again. */
bool menu_tick(Menu *menu);
Transition menu_repeat(Menu *menu, Requests *requests);

/* menu_draw.c */

void menu_draw(const Menu *menu, const Pen *window);
