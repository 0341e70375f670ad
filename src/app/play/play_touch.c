/* Shows a finger where to touch during play. */
#include "play_panels.h"

#include <math.h>

enum { PAD_MARGIN = 6, PAD_MOST_H = 110, ARROW_ROWS = 7 };

/* A tag and a dotted edge, high up where they cover nothing. */
static void draw_side_tag(const Pen *pen, double edge, const char *title) {
    Pen faint = pen_faded(pen, OPAQUE / 2);
    for (int y = SCORE_H; y < SCORE_H + KEY_HINT_H; y += 4)
        draw_rect(&faint, (Area){edge, y, 1, 3}, ROLE_PANEL);
    Label text = label("← %s", title);
    double left = edge - text_width(text.text) - 8;
    draw_rounded(pen, (Area){left, SCORE_H, edge - left - 2, KEY_HINT_H}, ROLE_PANEL);
    draw_text(pen, left + 3, SCORE_H + 2, text_style(ROLE_TEXT_DIM, ALIGN_LEFT), "%s", text.text);
}

static void draw_pad(const Pen *pen, Area area, const Control *control, bool held) {
    Pen glass = pen_faded(pen, held ? OPAQUE : OPAQUE * 7 / 8);
    Pen rim = pen_faded(pen, held ? OPAQUE : OPAQUE / 3);
    Role role = held ? ROLE_ACCENT : ROLE_TEXT;
    double middle = area.x + floor(area.w / 2), y = area.y + floor(area.h / 2) - TEXT_LEADING;
    draw_rounded(&glass, area, ROLE_PANEL);
    draw_frame(&rim, (Area){area.x + 1, area.y + 1, area.w - 2, area.h - 2}, 1, role);
    for (int row = 0; row < ARROW_ROWS; row++) {
        int half = control->gesture == GESTURE_SIDE ? ARROW_ROWS - row : row + 1;
        draw_rect(pen, (Area){middle - half, y + row, 2 * half, 1}, role);
    }
    draw_text(pen, middle, y + ARROW_ROWS + 4, text_style(role, ALIGN_CENTRE), "%s",
              control->title);
}

/* The control that a gesture works, or NULL. */
static const Control *control_of(const Game *game, Actions actions) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (has_action(actions, action)) return game->controls[action];
    return NULL;
}

/* A touch anywhere counts. The pads show where thumbs can lie without hiding the field. */
void play_draw_touch_areas(const Play *play, const Pen *pen, Area screen) {
    const Run *run = &play->session->run;
    ActionMap map = play_action_map(play);
    const Control *side = control_of(run->game, map.by_gesture[GESTURE_SIDE]);
    const Control *tap = control_of(run->game, map.by_gesture[GESTURE_TAP]);
    double edge = side ? floor(screen.w / SIDE_AREA_PARTS) : 0;
    double field_h = screen.w * (double)run->game->field.h / (double)run->game->field.w;
    double height = floor(fmin((screen.h - field_h) / 2 - 4 * PAD_MARGIN, PAD_MOST_H));
    if (!tap || height < 2 * FINGER_SIZE) {
        if (side) draw_side_tag(pen, edge, side->title);
        return;
    }
    double top = screen.h - height - 2 * PAD_MARGIN, left = fmax(edge + 2, PAD_MARGIN);
    if (side)
        draw_pad(pen, (Area){PAD_MARGIN, top, edge - PAD_MARGIN - 2, height}, side,
                 run->input.held & map.by_gesture[GESTURE_SIDE]);
    draw_pad(pen, (Area){left, top, screen.w - PAD_MARGIN - left, height}, tap,
             run->input.held & map.by_gesture[GESTURE_TAP]);
}
