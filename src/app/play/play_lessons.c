/* The list of moves that a new player is shown as a run begins. Each is ticked off once made. */
#include "play_panels.h"

#include <math.h>

enum { SHOWN_MS = 15000, LINGER_MS = 1500, FADE_MS = 300, ITEM_GAP = 9, INSET = 3 };

/* Such as "Hold Space", or for a finger only "Hold". */
static KeyHint hint_of(const Play *play, const Lesson *lesson) {
    Label key = play_press_for(play, lesson->hint.keys);
    if (*lesson->verb)
        key = play->devices->by_pointer ? label("%s", lesson->verb)
                                        : label("%s %s", lesson->verb, key.text);
    return (KeyHint){key, lesson->hint.text};
}

/* Returns its width; with no pen, only that. */
static int draw_lesson(const Play *play, const Pen *pen, double x, double y, int index) {
    const Pursuit *pursuit = &play->session->pursuit;
    KeyHint hint = hint_of(play, &pursuit->game->goal_book->lessons[index]);
    if (pursuit->lessons_left >> index & 1) return draw_key_hints(pen, x, y, &hint, 1);
    Label done = label("✓ %s", hint.does);
    if (pen) draw_text(pen, x + 1, y + 2, text_style(ROLE_ACCENT, ALIGN_LEFT), "%s", done.text);
    return 1 + text_width(done.text);
}

static int64_t time_left_ms(const Session *session) {
    const Pursuit *pursuit = &session->pursuit;
    if (pursuit->learnt_ms == 0 && pursuit->lessons_left == 0) return 0;
    int64_t end_ms = pursuit->lessons_left ? SHOWN_MS : pursuit->learnt_ms + LINGER_MS;
    return min_of(end_ms, SHOWN_MS) - session->run.ms;
}

double play_draw_lessons(const Play *play, const Pen *pen, Area screen, double top) {
    const Pursuit *pursuit = &play->session->pursuit;
    const GoalBook *book = pursuit->game->goal_book;
    int64_t left_ms = time_left_ms(play->session);
    if (left_ms <= 0) return 0;

    int row_w = -ITEM_GAP, column_w = 0;
    for (int i = 0; i < book->lesson_count; i++) {
        int width = draw_lesson(play, NULL, 0, 0, i);
        row_w += width + ITEM_GAP;
        column_w = (int)max_of(column_w, width);
    }
    bool in_a_row = row_w + 2 * INSET + 2 <= screen.w;
    Area panel = {.y = top,
                  .w = (in_a_row ? row_w : column_w) + 2 * INSET + 2,
                  .h = (in_a_row ? 1 : book->lesson_count) * (KEY_HINT_H + 2) + 2};
    panel.x = floor((screen.w - panel.w) / 2);
    Pen fading = pen_faded(pen, (int)(OPAQUE * min_of(left_ms, FADE_MS) / FADE_MS));
    draw_panel(&fading, panel);
    double x = panel.x + INSET, y = panel.y + 2;
    for (int i = 0; i < book->lesson_count; i++) {
        int width = draw_lesson(play, &fading, x, y, i);
        if (in_a_row)
            x += width + ITEM_GAP;
        else
            y += KEY_HINT_H + 2;
    }
    return panel.h + 1;
}
