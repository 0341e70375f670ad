/* Drawing the top page of the menu. */
#include "menu.h"

#include "../widgets/widgets.h"

#include <math.h>

static void draw_gauge(const Pen *pen, double right, double y, int percent, Role role) {
    const int bars = 10;
    for (int i = 0; i < bars; i++) {
        Pen bar = pen_faded(pen, (i + 1) * 100 / bars <= percent ? OPAQUE : OPAQUE / 4);
        draw_rect(&bar, (Area){right - (bars - i) * 3, y, 2, TEXT_HEIGHT}, role);
    }
}

/* A finger cannot hover, so for it every row shows its arrows. */
static void draw_value(const Pen *pen, const MenuLayout *layout, int index, double y,
                       bool selected) {
    const Row *row = &layout->rows.list[index];
    Area area = menu_row_area(layout, index);
    Role role = row->warning ? ROLE_WARNING : selected ? ROLE_ACCENT : ROLE_TEXT_DIM;
    int arrow_w = menu_arrow_width(&layout->rows), inset = (arrow_w - 4) / 2;
    double right = area.x + area.w - (row->kind >= ROW_ADJUST ? arrow_w : 4);
    draw_text(pen, right, y, text_style(role, ALIGN_RIGHT), "%s", row->value.text);
    if (row->gauge) draw_gauge(pen, right - text_width("100 %") - 3, y, row->percent, role);
    if (row->kind < ROW_ADJUST || !(selected || layout->rows.tall)) return;
    TextStyle arrow = text_style(selected ? ROLE_TEXT : ROLE_TEXT_DIM, ALIGN_LEFT);
    draw_text(pen, menu_step_down_area(layout, index).x + inset + 1, y, arrow, "◀");
    draw_text(pen, right + inset, y, arrow, "▶");
}

/* The top of the first of so many lines, when they are in the middle of an area. */
static double first_line_y(Area area, int lines) {
    return area.y + floor((area.h - TEXT_HEIGHT - (lines - 1) * TEXT_LEADING) / 2);
}

/* Centred between two rules, so that it cannot be taken for a row to pick. */
static void draw_heading(const Pen *pen, Area area, const char *title) {
    double middle = area.x + floor(area.w / 2);
    int width =
        draw_text(pen, middle, area.y + 2, text_style(ROLE_TEXT_DIM, ALIGN_CENTRE), "%s", title);
    double rule = floor((area.w - width) / 2) - 8;
    draw_rect(pen, (Area){area.x + 4, area.y + 5, rule, 1}, ROLE_PANEL_LIGHT);
    draw_rect(pen, (Area){area.x + area.w - 4 - rule, area.y + 5, rule, 1}, ROLE_PANEL_LIGHT);
}

/* A bar behind the letters. Its bright edge lies below them, so that it hides no digit. */
static void draw_slider(const Pen *pen, Area row, double position) {
    Area track = {row.x + 2, row.y + 1, row.w - 2, row.h - 1};
    Area bar = {track.x, track.y, 2 + round(fmin(fmax(position, 0), 1) * (track.w - 2)), track.h};
    Pen faint = pen_faded(pen, OPAQUE / 10), fill = pen_faded(pen, OPAQUE / 6);
    draw_rounded(&faint, track, ROLE_TEXT);
    draw_rounded(&fill, bar, ROLE_ACCENT);
    draw_rect(pen, (Area){bar.x, bar.y + bar.h - 1, bar.w, 1}, ROLE_ACCENT);
}

static void draw_row(const Pen *pen, const MenuLayout *layout, int index, bool selected) {
    const Row *row = &layout->rows.list[index];
    Area area = menu_row_area(layout, index);
    Area plate = {area.x, area.y, area.w, area.h - layout->rows.tall};
    Pen faint = pen_faded(pen, OPAQUE / 3);
    if (layout->rows.tall && row_is_live(row) && !selected)
        draw_rounded(&faint, plate, ROLE_PANEL_LIGHT);
    if (selected) {
        draw_rounded(pen, plate, ROLE_PANEL_LIGHT);
        draw_rect(pen, (Area){plate.x, plate.y + 1, 2, plate.h - 2}, ROLE_ACCENT);
    }
    if (row->kind == ROW_SLIDER) draw_slider(pen, plate, row->position);
    if (row->kind == ROW_HEADING) {
        draw_heading(pen, area, row->title.text);
        return;
    }
    RowText text = menu_row_text(&layout->rows, row);
    TextStyle style = text_style(selected ? ROLE_ACCENT : ROLE_TEXT, ALIGN_LEFT);
    double y = first_line_y(area, text.lines);
    draw_paragraph(pen, area.x + 4, y, text.title_w, style, row->title.text);
    draw_value(pen, layout, index,
               text.value_below ? y + (text.lines - 1) * TEXT_LEADING : first_line_y(area, 1),
               selected);
}

static void draw_scroll_bar(const Pen *pen, const MenuLayout *layout, int top) {
    if (layout->shown_count >= layout->rows.count) return;
    const int *offsets = layout->offsets;
    Area track = {layout->list.x + layout->list.w + 1, layout->list.y, 2, layout->list.h};
    double scale = track.h / offsets[layout->rows.count];
    double shown = offsets[top + layout->shown_count] - offsets[top];
    draw_rect(pen, track, ROLE_PANEL_LIGHT);
    draw_rect(pen, (Area){track.x, track.y + floor(offsets[top] * scale), 2, ceil(shown * scale)},
              ROLE_TEXT_DIM);
}

static void draw_title(const Pen *pen, const MenuLayout *layout, bool by_pad) {
    Area panel = layout->panel, title = layout->title;
    const char *text = layout->rows.title.text;
    TextStyle style = text_style(ROLE_ACCENT, ALIGN_LEFT);
    if (layout->rows.tall) {
        int lines = draw_paragraph(NULL, 0, 0, (int)title.w, style, text);
        draw_paragraph(pen, title.x, first_line_y(title, lines), (int)title.w, style, text);
        draw_button(pen, layout->back, &(KeyHint){.does = "←"}, false);
    } else {
        draw_text(pen, title.x, first_line_y(title, 1), style, "%s", text);
        draw_text(pen, panel.x + panel.w - 7, first_line_y(title, 1),
                  text_style(ROLE_TEXT_DIM, ALIGN_RIGHT), "◀ %s", by_pad ? "B" : "Esc");
    }
    draw_rect(pen, (Area){panel.x + 1, title.y + title.h, panel.w - 2, 1}, ROLE_PANEL_LIGHT);
}

static void draw_footer(const Pen *pen, const MenuLayout *layout, const Row *row) {
    Area footer = layout->footer;
    if (footer.h == 0) return;
    draw_rect(pen, (Area){layout->panel.x + 1, footer.y - 1, layout->panel.w - 2, 1},
              ROLE_PANEL_LIGHT);
    draw_paragraph(pen, footer.x, footer.y + 3, (int)footer.w,
                   text_style(row->warning ? ROLE_WARNING : ROLE_TEXT_DIM, ALIGN_LEFT),
                   row->hint ? row->hint : "");
}

void menu_draw(const Menu *menu, const Pen *window) {
    MenuLayout layout;
    menu_lay_out(menu, &layout);
    const Level *level = &layout.level;
    const Row *selected = &layout.rows.list[level->selected];
    /* Behind the page: the game, dimmed, or beside the game, the edges that the panel leaves. */
    Pen veil = pen_faded(window, level->page->docked ? OPAQUE : OPAQUE * 3 / 8);
    Rect room = level->page->docked ? menu_room_for_play(menu) : (Rect){0};
    int left = room.w < menu->window.w ? room.w : 0, top = left > 0 ? 0 : room.h;
    draw_rect(&veil, (Area){left, top, menu->window.w - left, menu->window.h - top}, ROLE_PANEL);

    Pen pen = widget_pen(window);
    draw_panel(&pen, layout.panel);
    draw_title(&pen, &layout, menu->devices->by_pad);
    for (int i = level->top; i < layout.rows.count && i < level->top + layout.shown_count; i++) {
        draw_row(&pen, &layout, i, i == level->selected && row_is_live(selected));
        Area row = menu_row_area(&layout, i);
        row = (Area){row.x, row.y + floor((row.h - ROW_H) / 2), row.w, ROW_H};
        if (level->page->draw_row)
            level->page->draw_row(level->state, &pen, row, layout.rows.list[i].id);
    }
    draw_scroll_bar(&pen, &layout, level->top);
    draw_footer(&pen, &layout, selected);
    if (level->page->draw_aside && layout.aside.w > 0) {
        Pen aside = pen_clipped(&pen, layout.aside);
        level->page->draw_aside(level->state, &aside, layout.aside);
    }
}
