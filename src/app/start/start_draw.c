/* Drawing the start screen. */
#include "start.h"

#include "../play/play_panels.h"

#include <math.h>

/* A bookmark that hangs from the top edge. */
static void draw_bookmark(const Pen *pen, double x, double y, Role role) {
    draw_rect(pen, (Area){x, y, 5, 4}, role);
    draw_rect(pen, (Area){x, y + 4, 2, 1}, role);
    draw_rect(pen, (Area){x + 3, y + 4, 2, 1}, role);
}

static void draw_card_face(const Pen *pen, Area area, const StartCard *card, bool selected) {
    Role ink = selected ? ROLE_PANEL : ROLE_TEXT;
    Sprite emblem = *card->emblem;
    double inset = fmax(fmin(floor((area.h - emblem.h) / 2), (area.w - 66) / 2), 0);
    bool has_words = area.w >= 3 * emblem.w;
    if (!has_words) inset = floor((area.w - emblem.w) / 2);
    draw_sprite(pen, emblem, area.x + inset, area.y + floor((area.h - emblem.h) / 2));
    if (!has_words) return;

    double x = area.x + inset + emblem.w + (inset > 1 ? 3 : 2), right = area.x + area.w - 2;
    double y = area.y + floor((area.h - TEXT_HEIGHT - (*card->detail.text ? TEXT_LEADING : 0)) / 2);
    int title_w = draw_text(pen, x, y, text_style(ink, ALIGN_LEFT), "%s", card->title.text);
    if (x + title_w + 3 + text_width(card->badge.text) <= right + 1)
        draw_text(pen, x + title_w + 3, y, text_style(selected ? ink : ROLE_ACCENT, ALIGN_LEFT),
                  "%s", card->badge.text);
    draw_text(pen, x, y + TEXT_LEADING, text_style(selected ? ink : ROLE_TEXT_DIM, ALIGN_LEFT),
              "%s", label_shortened(card->detail, (int)(right - x) + 1).text);
}

/* The selected card is filled, which shows without colour too. */
static void draw_card(const Pen *pen, Area area, const StartCard *card, bool selected,
                      bool hovered) {
    Pen plate = pen_faded(pen, selected || hovered ? OPAQUE : OPAQUE * 2 / 5);
    draw_rounded(&plate, area, selected ? ROLE_ACCENT : ROLE_PANEL_LIGHT);
    draw_card_face(pen, area, card, selected);
    if (card->has_saved_game)
        draw_bookmark(pen, area.x + area.w - 7, area.y, selected ? ROLE_PANEL : ROLE_ACCENT);
}

static void draw_goals_panel(const Start *start, const Pen *pen, Area panel, bool with_heading) {
    const Overview *overview = &start->overview;
    const Game *game = start->session->setup.game;
    Area line = {panel.x + 5, panel.y + 4, .w = panel.w - 10};
    draw_panel(pen, panel);
    if (with_heading) {
        draw_text(pen, line.x, line.y, text_style(ROLE_ACCENT, ALIGN_LEFT), "%s goals",
                  goal_mode(game)->title);
        draw_text(pen, line.x + line.w, line.y, text_style(ROLE_TEXT_DIM, ALIGN_RIGHT), "▶");
        line.y += GOALS_HEADING_H;
    }
    draw_goals(pen, line, overview->goals, overview->goal_count);
}

static void draw_info(const Start *start, const Pen *pen, const StartLayout *layout,
                      const char *about, Area screen) {
    Area plate = layout->info;
    Area inside = {plate.x + INFO_PADDING, plate.y + 3, .w = plate.w - 2 * INFO_PADDING};
    double middle = plate.x + floor(plate.w / 2);
    draw_rounded(pen, plate, ROLE_PANEL);
    if (layout->about_h > 0)
        draw_paragraph(pen, middle, inside.y, (int)inside.w, text_style(ROLE_TEXT, ALIGN_CENTRE),
                       about);
    if (layout->hints_h == 0) return;
    KeyHints hints = play_key_hints(start->play, screen, false);
    const char *tip = play_tip(start->play);
    inside.y += layout->about_h > 0 ? layout->about_h - 3 : -1;
    if (layout->tip_is_beside) inside.w -= TIP_GAP + text_width(tip);
    int height = draw_wrapped_key_hints(pen, inside, &hints);
    if (layout->tip_is_beside) {
        double keys_end =
            inside.x + floor((inside.w + draw_key_hints(NULL, 0, 0, hints.list, hints.count)) / 2);
        draw_text(pen, keys_end + TIP_GAP, inside.y + 2, text_style(ROLE_TEXT_DIM, ALIGN_LEFT),
                  "%s", tip);
    } else {
        draw_text(pen, middle, inside.y + height + 1, text_style(ROLE_TEXT_DIM, ALIGN_CENTRE), "%s",
                  tip);
    }
}

static void draw_large_button(const Start *start, const StartCards *cards, const Pen *pen,
                              Area area, Area screen) {
    Label text;
    KeyHint button = start_button(start, cards, screen, &text);
    draw_rounded(pen, (Area){area.x - 1, area.y - 1, area.w + 2, area.h + 3}, ROLE_PANEL);
    draw_button(pen, area, &button, true);
}

void start_draw(const Start *start, const Pen *window) {
    play_draw_scene(start->play, window);
    if (start->play->covered) return;
    Pen pen = widget_pen(window);
    Area screen = widget_screen(window->clip);
    StartCards cards;
    start_list_cards(start, &cards);
    StartLayout layout = start_lay_out(start, &cards, screen);

    Area title = layout.title;
    Pen large = pen_at(&pen, title.x + floor(title.w / 2), title.y, title.h / GAME_TITLE_H);
    if (title.h > 0) draw_game_title(start->session->setup.game, &large);
    if (layout.goals.h > 0) draw_goals_panel(start, &pen, layout.goals, layout.goals_have_heading);
    if (layout.info.h > 0) draw_info(start, &pen, &layout, cards.shown.about.text, screen);
    draw_large_button(start, &cards, &pen, layout.button, screen);
    draw_rounded(&pen, layout.shelf, ROLE_PANEL);
    for (int i = 0; i < cards.count; i++)
        draw_card(&pen, layout.cards[i], &cards.list[i], i == cards.selected,
                  i + 1 == start->hovered);
    draw_menu_button(&pen);
}

Area start_cards_area(const Start *start, Rect window) {
    StartCards cards;
    start_list_cards(start, &cards);
    return start_lay_out(start, &cards, widget_screen(window)).shelf;
}
