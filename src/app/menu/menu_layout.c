/* Where the parts of the top page lie, in a window of any shape, for a mouse or a finger. */
#include "menu.h"

#include "../widgets/widgets.h"

#include <math.h>

enum { MARGIN = 2, TITLE_H = 16, ASIDE_MIN_H = 104, ASIDE_ABOVE_H = 76 };
enum { GAUGE_ROOM = 62, ARROW_W = 11, BACK_W = 28, TEXT_INSET = 4 };

/* A docked page takes the right of the window, or the foot of a narrow one. */
static Area dock_of(const Page *page, Area screen) {
    if (widget_is_narrow(screen))
        return (Area){0, floor(screen.h * 0.4), screen.w, screen.h - floor(screen.h * 0.4)};
    double width = fmin(page->width, floor(screen.w * 0.6));
    return (Area){screen.w - width, 0, width, screen.h};
}

Rect menu_room_for_play(const Menu *menu) {
    const Page *page = menu_page(menu);
    Rect room = menu->window;
    if (!page || !page->docked) return room;
    Area dock = dock_of(page, widget_screen(room));
    int zoom = world_scale_ui_zoom(room);
    if (dock.y > 0)
        room.h = (int)dock.y * zoom;
    else
        room.w = (int)dock.x * zoom;
    return room;
}

/* One row */

int menu_arrow_width(const Rows *rows) {
    return rows->tall ? FINGER_SIZE : ARROW_W;
}

static int value_width(const Row *row) {
    return row->gauge ? GAUGE_ROOM : text_width(row->value.text);
}

RowText menu_row_text(const Rows *rows, const Row *row) {
    int width = rows->width - 2 * TEXT_INSET;
    if (!rows->tall) return (RowText){.title_w = INT16_MAX, .lines = 1};
    int taken = row->kind >= ROW_ADJUST ? value_width(row) + 2 * menu_arrow_width(rows) - 6
                : *row->value.text      ? value_width(row) + ROW_PADDING
                                        : 0;
    bool below = taken > width / 3 && text_width(row->title.text) > width - taken;
    int title_w = below ? width : width - taken;
    int lines = draw_paragraph(NULL, 0, 0, title_w, (TextStyle){0}, row->title.text);
    return (RowText){title_w, (int)max_of(lines, 1) + below, below};
}

static int row_height(const Rows *rows, const Row *row) {
    int height = ROW_H + (menu_row_text(rows, row).lines - 1) * TEXT_LEADING;
    return rows->tall && row_is_live(row) ? (int)max_of(height + 2, FINGER_SIZE) : height;
}

Area menu_row_area(const MenuLayout *layout, int index) {
    Area list = layout->list;
    const int *offsets = layout->offsets;
    return (Area){list.x, list.y + offsets[index] - offsets[layout->level.top], list.w,
                  offsets[index + 1] - offsets[index]};
}

Area menu_step_down_area(const MenuLayout *layout, int index) {
    const Row *row = &layout->rows.list[index];
    Area area = menu_row_area(layout, index);
    int arrow_w = menu_arrow_width(&layout->rows);
    /* The middle of a number is for typing it. */
    double into_value = row->kind == ROW_ADJUST ? value_width(row) / 2.0 : 0;
    return (Area){area.x + area.w - value_width(row) - 2 * arrow_w - 1, area.y,
                  arrow_w + into_value, area.h};
}

Area menu_step_up_area(const MenuLayout *layout, int index) {
    Area area = menu_row_area(layout, index);
    int arrow_w = menu_arrow_width(&layout->rows);
    if (layout->rows.list[index].kind == ROW_ADJUST) return area;
    return (Area){area.x + area.w - arrow_w, area.y, arrow_w, area.h};
}

/* The page */

static void lay_out_columns(MenuLayout *layout, const Page *page, Area screen) {
    double width =
        widget_is_narrow(screen) ? screen.w - 2 * MARGIN : fmin(page->width, screen.w - 2 * MARGIN);
    layout->panel = page->docked ? dock_of(page, screen)
                                 : (Area){.x = floor((screen.w - width) / 2), .w = width};
    double left = layout->panel.x;
    width = layout->panel.w;
    layout->footer = (Area){.x = left + ROW_PADDING + 2, .w = width - 2 * ROW_PADDING - 4};
    layout->title = (Area){.x = layout->footer.x, .w = layout->footer.w - BACK_W};
    layout->list = (Area){.x = left + 3, .w = width - 8};
    layout->aside = (Area){.x = left + ROW_PADDING, .w = width - 2 * ROW_PADDING};
    if (!page->draw_aside || widget_is_narrow(screen)) return;
    layout->list.w = floor(fmax(width * 0.44, fmin(width, 172)));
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

static int title_height(const MenuLayout *layout) {
    if (!layout->rows.tall) return TITLE_H;
    int lines =
        draw_paragraph(NULL, 0, 0, (int)layout->title.w, (TextStyle){0}, layout->rows.title.text);
    return (int)max_of(lines * TEXT_LEADING + 4, FINGER_SIZE) + 2;
}

static void lay_out_rows(MenuLayout *layout, const Page *page, Area screen) {
    const Rows *rows = &layout->rows;
    layout->offsets[0] = layout->offsets[1] = 0;
    for (int i = 0; i < rows->count; i++)
        layout->offsets[i + 1] = layout->offsets[i] + row_height(rows, &rows->list[i]);
    layout->footer.h = footer_height(rows, (int)layout->footer.w);
    bool aside_is_above = page->draw_aside && widget_is_narrow(screen);
    double title_h = title_height(layout), head = title_h + (aside_is_above ? ASIDE_ABOVE_H : 0);
    double fixed = head + layout->footer.h + 3;
    double wanted = fmax(layout->offsets[rows->count], page->draw_aside ? ASIDE_MIN_H : 0);
    double body = page->docked ? layout->panel.h - fixed : fmin(wanted, screen.h - MARGIN - fixed);
    body = fmax(body, rows->tall ? FINGER_SIZE : ROW_H);

    Area *panel = &layout->panel;
    panel->h = body + fixed;
    if (!page->docked) panel->y = fmax(floor((screen.h - panel->h) / 2), 0);
    layout->title.y = panel->y + 1;
    layout->title.h = title_h - 3;
    layout->back = (Area){panel->x + panel->w - BACK_W - 3, panel->y + 3, BACK_W, title_h - 7};
    layout->aside.y = panel->y + title_h;
    layout->aside.h = aside_is_above ? ASIDE_ABOVE_H - 2 : body;
    layout->list.y = panel->y + head;
    layout->list.h = body;
    layout->footer.y = layout->list.y + body + 2;
}

/* The first row at which the list can begin and still show the row at `index`. */
static int top_that_shows(const MenuLayout *layout, int index) {
    int top = index;
    while (top > 0 && layout->offsets[index + 1] - layout->offsets[top - 1] <= layout->list.h)
        top--;
    return top;
}

static void keep_selection_in_view(MenuLayout *layout) {
    Level *level = &layout->level;
    const Rows *rows = &layout->rows;
    int last = (int)max_of(rows->count - 1, 0);
    level->selected = (int)min_of(level->selected, last);
    for (int tries = 0; tries <= last && !row_is_live(&rows->list[level->selected]); tries++)
        level->selected = (level->selected + 1) % (last + 1);
    if (!level->scrolled && row_is_live(&rows->list[level->selected])) {
        /* A neighbour stays in view on each side, to show that the list goes on. */
        int above = (int)max_of(level->selected - 1, 0);
        int below = (int)min_of(level->selected + 1, last);
        if (top_that_shows(layout, below) > above) above = below = level->selected;
        level->top = (int)clamp(level->top, top_that_shows(layout, below), above);
    }
    level->top = (int)clamp(level->top, 0, top_that_shows(layout, last));
    int end = level->top;
    while (end < rows->count && top_that_shows(layout, end) <= level->top)
        end++;
    layout->shown_count = end - level->top;
}

void menu_lay_out(const Menu *menu, MenuLayout *layout) {
    Level level = layout->level = menu->levels[menu->depth - 1];
    Area screen = widget_screen(menu->window);
    lay_out_columns(layout, level.page, screen);
    layout->rows.width = (int)layout->list.w;
    layout->rows.tall = menu->for_finger || widget_is_narrow(screen);
    layout->rows.count = 0;
    layout->rows.list[0] = (Row){0}; /* selected in a page that has no rows */
    level.page->fill(level.state, &layout->rows);
    lay_out_rows(layout, level.page, screen);
    keep_selection_in_view(layout);
    if (menu->entry.active) {
        Row *row = &layout->rows.list[layout->level.selected];
        row->value = label("%s_", menu->entry.text);
        row->hint = "Type a number. Enter sets it.";
    }
}
