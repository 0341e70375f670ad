/* The stack of pages, and the layout of the top one. */
#include "state.h"
#include "widgets.h"

#include <math.h>

enum { MARGIN = 2, PADDING = 5, TITLE_H = 16, ASIDE_MIN_H = 104, GAUGE_ROOM = 62 };

void menu_push(App *app, const Page *page) {
    Menu *menu = &app->menu;
    if (menu->depth == MENU_MAX_DEPTH) return;
    menu->levels[menu->depth++] = (Level){.page = page};
    menu->held = BUTTON_NONE;
    menu->drag.active = false;
}

void menu_back(App *app) {
    const Page *page = app->menu.levels[--app->menu.depth].page;
    app->menu.held = BUTTON_NONE;
    if (page->leave) page->leave(app);
    if (!page->docked && !menu_is_modal(&app->menu)) play_resume(app);
}

void menu_close(App *app) {
    while (menu_is_modal(&app->menu))
        menu_back(app);
}

const Page *menu_page(const Menu *menu) {
    return menu->depth > 0 ? menu->levels[menu->depth - 1].page : NULL;
}

bool menu_is_modal(const Menu *menu) {
    return menu->depth > 0 && !menu_page(menu)->docked;
}

static double width_of(const Page *page, Area screen) {
    return fmin(page->width, page->docked ? floor(screen.w * 0.6) : screen.w - 2 * MARGIN);
}

Rect menu_room_for_play(const App *app) {
    const Page *page = menu_page(&app->menu);
    Rect room = app->window;
    if (!page || !page->docked) return room;
    Area screen = widget_screen(room);
    room.w = (int)(screen.w - width_of(page, screen)) * world_scale_ui_zoom(room);
    return room;
}

void menu_select(App *app, int id) {
    Level *level = menu_refresh(app);
    for (int i = app->menu.row_count - 1; i >= 0; i--)
        if (row_is_live(&app->menu.rows[i]) && app->menu.rows[i].id == id) level->selected = i;
}

static Label shortened(Label full, int width) {
    const char *text = full.text;
    if (*text == '\0' || text_width(text) <= width) return full;
    return label("%.*s…", text_take_line(&text, width - text_width("…")), full.text);
}

void menu_add(Menu *menu, Row row) {
    row.value = shortened(row.value, (int)menu->list.w - text_width(row.title.text) - 3 * PADDING);
    if (menu->row_count < MENU_MAX_ROWS) menu->rows[menu->row_count++] = row;
}

static void add_wrapped(Menu *menu, const char *text, bool heading) {
    while (*text) {
        const char *line = text;
        int length = text_take_line(&text, (int)menu->list.w - 2 * PADDING);
        menu_add(menu, (Row){.title = label("%.*s", length, line), .heading = heading});
    }
}

void menu_add_heading(Menu *menu, const char *title) {
    add_wrapped(menu, title, true);
}

void menu_add_paragraph(Menu *menu, const char *text) {
    add_wrapped(menu, text, false);
}

static void go_back(App *app, int id) {
    (void)id;
    menu_back(app);
}

Row row_that_goes_back(const char *title) {
    return (Row){label("%s", title), .pick = go_back};
}

bool row_is_live(const Row *row) {
    return row->pick || row->adjust;
}

Area menu_row_area(const Menu *menu, int index) {
    int place = index - menu->levels[menu->depth - 1].top;
    return (Area){menu->list.x, menu->list.y + place * ROW_H, menu->list.w, ROW_H};
}

Area menu_step_down_area(const Menu *menu, int index) {
    const Row *row = &menu->rows[index];
    Area area = menu_row_area(menu, index);
    int value_w = row->gauge ? GAUGE_ROOM : text_width(row->value.text);
    const int arrow_w = 11;
    return (Area){area.x + area.w - value_w - 2 * arrow_w - 1, area.y, arrow_w + value_w / 2.0,
                  ROW_H};
}

static void lay_out_columns(Menu *menu, const Page *page, Area screen) {
    double width = width_of(page, screen);
    menu->panel = (Area){.x = floor((screen.w - width) / (page->docked ? 1 : 2)), .w = width};
    menu->footer = (Area){.x = menu->panel.x + PADDING + 2, .w = width - 2 * PADDING - 4};
    menu->list = (Area){.x = menu->panel.x + 3, .w = width - 8};
    if (page->draw_aside) menu->list.w = floor(fmax(width * 0.44, fmin(width, 172)));
    double after = menu->list.x + menu->list.w + PADDING;
    menu->aside = (Area){.x = after, .w = menu->panel.x + width - PADDING - after};
}

/* The footer is as tall as the longest hint, so that rows stay put as the selection moves. */
static int footer_height(const Menu *menu) {
    int lines = 0;
    for (const Row *row = menu->rows; row < menu->rows + menu->row_count; row++)
        if (row->hint)
            lines = (int)max_of(
                lines, draw_paragraph(NULL, 0, 0, (int)menu->footer.w, (TextStyle){0}, row->hint));
    return lines > 0 ? lines * TEXT_LEADING + PADDING : 0;
}

static void lay_out_rows(Menu *menu, const Page *page, Area screen) {
    menu->footer.h = footer_height(menu);
    double fixed = TITLE_H + menu->footer.h + 3;
    double wanted = fmax(menu->row_count * ROW_H, page->draw_aside ? ASIDE_MIN_H : 0);
    double body =
        fmax(ROW_H, page->docked ? screen.h - fixed : fmin(wanted, screen.h - MARGIN - fixed));
    menu->shown_count = (int)(body / ROW_H);
    menu->panel.h = body + fixed;
    menu->panel.y = fmax(floor((screen.h - menu->panel.h) / 2), 0);
    menu->list.y = menu->aside.y = menu->panel.y + TITLE_H;
    menu->list.h = menu->aside.h = body;
    menu->footer.y = menu->list.y + body + 2;
}

static void keep_selection_in_view(const Menu *menu, Level *level) {
    int last = (int)max_of(menu->row_count - 1, 0);
    level->selected = (int)min_of(level->selected, last);
    for (int tries = 0; tries <= last && !row_is_live(&menu->rows[level->selected]); tries++)
        level->selected = (level->selected + 1) % (last + 1);
    if (!level->scrolled && row_is_live(&menu->rows[level->selected])) {
        /* A neighbour stays in view on each side, to show that the list goes on. */
        int spare = menu->shown_count >= 3;
        level->top = (int)clamp(level->top, level->selected + spare + 1 - menu->shown_count,
                                level->selected - spare);
    }
    level->top = (int)clamp(level->top, 0, max_of(menu->row_count - menu->shown_count, 0));
}

Level *menu_refresh(App *app) {
    Menu *menu = &app->menu;
    Level *level = &menu->levels[menu->depth - 1];
    Area screen = widget_screen(app->window);
    lay_out_columns(menu, level->page, screen);
    menu->row_count = 0;
    level->page->fill(app, menu);
    lay_out_rows(menu, level->page, screen);
    keep_selection_in_view(menu, level);
    return level;
}
