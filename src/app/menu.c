/* The stack of pages, and the layout of the top one. */
#include "menu.h"

#include "widgets.h"

#include <math.h>

enum { MARGIN = 2, TITLE_H = 16, ASIDE_MIN_H = 104, GAUGE_ROOM = 62, ARROW_W = 11 };

void menu_let_go(Menu *menu) {
    menu->held = BUTTON_NONE;
    menu->drag.kind = DRAG_NONE;
    menu->entry.active = false;
}

void menu_push(Menu *menu, const Page *page, void *state) {
    if (menu->depth == MENU_MAX_DEPTH) return;
    int first_id = page->open ? page->open(state) : -1;
    Level *level = &menu->levels[menu->depth++];
    *level = (Level){.page = page, .state = state};
    menu_let_go(menu);
    MenuLayout layout;
    menu_lay_out(menu, &layout);
    for (int i = 0; first_id >= 0 && i < layout.rows.count; i++)
        if (row_is_live(&layout.rows.list[i]) && layout.rows.list[i].id == first_id)
            level->selected = i;
    menu_settle(menu, &layout);
}

void menu_pop(Menu *menu) {
    menu->depth--;
    menu_let_go(menu);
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

Rect menu_room_for_play(const Menu *menu) {
    const Page *page = menu_page(menu);
    Rect room = menu->window;
    if (!page || !page->docked) return room;
    Area screen = widget_screen(room);
    room.w = (int)(screen.w - width_of(page, screen)) * world_scale_ui_zoom(room);
    return room;
}

Area menu_row_area(const MenuLayout *layout, int index) {
    Area list = layout->list;
    return (Area){list.x, list.y + (index - layout->level.top) * ROW_H, list.w, ROW_H};
}

Area menu_step_down_area(const MenuLayout *layout, int index) {
    const Row *row = &layout->rows.list[index];
    Area area = menu_row_area(layout, index);
    int value_w = row->gauge ? GAUGE_ROOM : text_width(row->value.text);
    /* The middle of a number is for typing it. */
    double into_value = row->kind == ROW_ADJUST ? value_w / 2.0 : 0;
    return (Area){area.x + area.w - value_w - 2 * ARROW_W - 1, area.y, ARROW_W + into_value, ROW_H};
}

Area menu_step_up_area(const MenuLayout *layout, int index) {
    Area area = menu_row_area(layout, index);
    if (layout->rows.list[index].kind == ROW_ADJUST) return area;
    return (Area){area.x + area.w - ARROW_W, area.y, ARROW_W, ROW_H};
}

static void lay_out_columns(MenuLayout *layout, const Page *page, Area screen) {
    double width = width_of(page, screen);
    double left = floor((screen.w - width) / (page->docked ? 1 : 2));
    layout->panel = (Area){.x = left, .w = width};
    layout->footer = (Area){.x = left + ROW_PADDING + 2, .w = width - 2 * ROW_PADDING - 4};
    layout->list = (Area){.x = left + 3, .w = width - 8};
    if (page->draw_aside) layout->list.w = floor(fmax(width * 0.44, fmin(width, 172)));
    double after = layout->list.x + layout->list.w + ROW_PADDING;
    layout->aside = (Area){.x = after, .w = left + width - ROW_PADDING - after};
}

/* The footer is as tall as the longest hint, so that rows stay put as the selection moves. */
static int footer_height(const Rows *rows, int width) {
    int lines = 0;
    for (const Row *row = rows->list; row < rows->list + rows->count; row++)
        if (row->hint)
            lines =
                (int)max_of(lines, draw_paragraph(NULL, 0, 0, width, (TextStyle){0}, row->hint));
    return lines > 0 ? lines * TEXT_LEADING + ROW_PADDING : 0;
}

static void lay_out_rows(MenuLayout *layout, const Page *page, Area screen) {
    layout->footer.h = footer_height(&layout->rows, (int)layout->footer.w);
    double fixed = TITLE_H + layout->footer.h + 3;
    double wanted = fmax(layout->rows.count * ROW_H, page->draw_aside ? ASIDE_MIN_H : 0);
    double body =
        fmax(ROW_H, page->docked ? screen.h - fixed : fmin(wanted, screen.h - MARGIN - fixed));
    layout->shown_count = (int)(body / ROW_H);
    layout->panel.h = body + fixed;
    layout->panel.y = fmax(floor((screen.h - layout->panel.h) / 2), 0);
    layout->list.y = layout->aside.y = layout->panel.y + TITLE_H;
    layout->list.h = layout->aside.h = body;
    layout->footer.y = layout->list.y + body + 2;
}

static void keep_selection_in_view(Level *level, const Rows *rows, int shown_count) {
    int last = (int)max_of(rows->count - 1, 0);
    level->selected = (int)min_of(level->selected, last);
    for (int tries = 0; tries <= last && !row_is_live(&rows->list[level->selected]); tries++)
        level->selected = (level->selected + 1) % (last + 1);
    if (!level->scrolled && row_is_live(&rows->list[level->selected])) {
        /* A neighbour stays in view on each side, to show that the list goes on. */
        int spare = shown_count >= 3;
        level->top = (int)clamp(level->top, level->selected + spare + 1 - shown_count,
                                level->selected - spare);
    }
    level->top = (int)clamp(level->top, 0, max_of(rows->count - shown_count, 0));
}

void menu_lay_out(const Menu *menu, MenuLayout *layout) {
    Level level = menu->levels[menu->depth - 1];
    Area screen = widget_screen(menu->window);
    lay_out_columns(layout, level.page, screen);
    layout->rows.width = (int)layout->list.w;
    layout->rows.count = 0;
    layout->rows.list[0] = (Row){0}; /* selected in a page that has no rows */
    level.page->fill(level.state, &layout->rows);
    lay_out_rows(layout, level.page, screen);
    keep_selection_in_view(&level, &layout->rows, layout->shown_count);
    layout->level = level;
    if (menu->entry.active) {
        Row *row = &layout->rows.list[level.selected];
        row->value = label("%s_", menu->entry.text);
        row->hint = "Type a number. Enter sets it.";
    }
}

Level *menu_settle(Menu *menu, MenuLayout *layout) {
    menu_lay_out(menu, layout);
    Level *level = &menu->levels[menu->depth - 1];
    *level = layout->level;
    if (level->page->select)
        level->page->select(level->state, layout->rows.list[level->selected].id);
    return level;
}
