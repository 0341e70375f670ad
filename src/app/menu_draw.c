/* Drawing the top page of the menu. */
#include "menu.h"

#include "widgets.h"

#include <math.h>

static void draw_gauge(const Pen *pen, double right, double y, int percent, Role role) {
    const int bars = 10;
    for (int i = 0; i < bars; i++) {
        Pen bar = pen_faded(pen, (i + 1) * 100 / bars <= percent ? OPAQUE : OPAQUE / 4);
        draw_rect(&bar, (Area){right - (bars - i) * 3, y, 2, TEXT_HEIGHT}, role);
    }
}

static void draw_value(const Pen *pen, const MenuLayout *layout, int index, bool selected) {
    const Row *row = &layout->rows.list[index];
    Area area = menu_row_area(layout, index);
    Role role = row->warning ? ROLE_WARNING : selected ? ROLE_ACCENT : ROLE_TEXT_DIM;
    double y = area.y + 2;
    double right = area.x + area.w - (row->kind >= ROW_ADJUST ? 11 : 4);
    draw_text(pen, right, y, text_style(role, ALIGN_RIGHT), "%s", row->value.text);
    if (row->gauge) draw_gauge(pen, right - text_width("100 %") - 3, y, row->percent, role);
    if (row->kind < ROW_ADJUST || !selected) return;
    draw_text(pen, menu_step_down_area(layout, index).x + 4, y, text_style(ROLE_TEXT, ALIGN_LEFT),
              "◀");
    draw_text(pen, right + 3, y, text_style(ROLE_TEXT, ALIGN_LEFT), "▶");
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
    Area track = {row.x + 2, row.y + 1, row.w - 2, ROW_H - 1};
    Area bar = {track.x, track.y, 2 + round(fmin(fmax(position, 0), 1) * (track.w - 2)), track.h};
    Pen faint = pen_faded(pen, OPAQUE / 10), fill = pen_faded(pen, OPAQUE / 6);
    draw_rounded(&faint, track, ROLE_TEXT);
    draw_rounded(&fill, bar, ROLE_ACCENT);
    draw_rect(pen, (Area){bar.x, bar.y + bar.h - 1, bar.w, 1}, ROLE_ACCENT);
}

static void draw_row(const Pen *pen, const MenuLayout *layout, int index, bool selected) {
    const Row *row = &layout->rows.list[index];
    Area area = menu_row_area(layout, index);
    if (selected) {
        draw_rounded(pen, area, ROLE_PANEL_LIGHT);
        draw_rect(pen, (Area){area.x, area.y + 1, 2, area.h - 2}, ROLE_ACCENT);
    }
    if (row->kind == ROW_SLIDER) draw_slider(pen, area, row->position);
    if (row->kind == ROW_HEADING) {
        draw_heading(pen, area, row->title.text);
        return;
    }
    draw_text(pen, area.x + 4, area.y + 2,
              text_style(selected ? ROLE_ACCENT : ROLE_TEXT, ALIGN_LEFT), "%s", row->title.text);
    draw_value(pen, layout, index, selected);
}

static void draw_scroll_bar(const Pen *pen, const MenuLayout *layout, int top) {
    if (layout->shown_count >= layout->rows.count) return;
    Area track = {layout->list.x + layout->list.w + 1, layout->list.y, 2, layout->list.h};
    double per_row = track.h / layout->rows.count;
    draw_rect(pen, track, ROLE_PANEL_LIGHT);
    draw_rect(
        pen,
        (Area){track.x, track.y + floor(top * per_row), 2, ceil(layout->shown_count * per_row)},
        ROLE_TEXT_DIM);
}

static void draw_title(const Pen *pen, const MenuLayout *layout, bool by_pad) {
    Area panel = layout->panel;
    draw_text(pen, panel.x + 7, panel.y + 4, text_style(ROLE_ACCENT, ALIGN_LEFT), "%s",
              layout->rows.title.text);
    draw_text(pen, panel.x + panel.w - 7, panel.y + 4, text_style(ROLE_TEXT_DIM, ALIGN_RIGHT),
              "◀ %s", by_pad ? "B" : "Esc");
    draw_rect(pen, (Area){panel.x + 1, layout->list.y - 2, panel.w - 2, 1}, ROLE_PANEL_LIGHT);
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

void menu_draw(const Menu *menu, const Pen *window, bool by_pad) {
    MenuLayout layout;
    menu_lay_out(menu, &layout);
    const Level *level = &layout.level;
    const Row *selected = &layout.rows.list[level->selected];
    /* Behind the page: the game, dimmed, or beside the game, the edges that the panel leaves. */
    Pen veil = pen_faded(window, level->page->docked ? OPAQUE : OPAQUE * 3 / 8);
    int left = level->page->docked ? menu_room_for_play(menu).w : 0;
    draw_rect(&veil, (Area){left, 0, menu->window.w - left, menu->window.h}, ROLE_PANEL);

    Pen pen = widget_pen(window);
    draw_panel(&pen, layout.panel);
    draw_title(&pen, &layout, by_pad);
    for (int i = level->top; i < layout.rows.count && i < level->top + layout.shown_count; i++) {
        draw_row(&pen, &layout, i, i == level->selected && row_is_live(selected));
        if (level->page->draw_row)
            level->page->draw_row(level->state, &pen, menu_row_area(&layout, i),
                                  layout.rows.list[i].id);
    }
    draw_scroll_bar(&pen, &layout, level->top);
    draw_footer(&pen, &layout, selected);
    if (level->page->draw_aside && layout.aside.w > 0) {
        Pen aside = pen_clipped(&pen, layout.aside);
        level->page->draw_aside(level->state, &aside, layout.aside);
    }
}
