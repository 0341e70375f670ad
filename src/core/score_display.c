/* Text on plates, over any game: the score and the best at the top right, and a banner. */
#include "dino/stage.h"

#include <inttypes.h>
#include <stdio.h>

enum { TEXT_Y = 5, PADDING = 3 };

/* Draws a plate with clipped corners that ends at `right`, and returns where its text begins. */
static int draw_plate(const Pen *hud, int right, int text_w, Role role) {
    int width = text_w + 2 * PADDING;
    draw_rounded(hud, (Area){right - width, TEXT_Y - 2, width, TEXT_HEIGHT + 4}, role);
    return right - width + PADDING;
}

/* Every digit takes the width of a zero, so that the number stands still as it changes. */
static int draw_score(const Pen *hud, int right, int64_t score, bool lit) {
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%05" PRId64, score);
    int pitch = text_width("0") + 1;
    int left = draw_plate(hud, right, count * pitch - 1, lit ? ROLE_ACCENT : ROLE_PANEL);
    TextStyle style = {.role = lit ? ROLE_PANEL : ROLE_TEXT, .align = ALIGN_CENTRE};
    for (int i = 0; i < count; i++) {
        int centre = left + i * pitch + (pitch - 1) / 2;
        draw_text(hud, centre, TEXT_Y, style, "%c", digits[i]);
    }
    return left;
}

static void draw_best(const Pen *hud, int right, const Look *look, bool beaten) {
    char text[96] = "NEW BEST";
    if (look->rival || !beaten)
        snprintf(text, sizeof text, "%s %05" PRId64, look->rival ? look->rival : "BEST",
                 look->best);
    int left = draw_plate(hud, right, text_width(text), beaten ? ROLE_ACCENT : ROLE_PANEL);
    draw_text(hud, left, TEXT_Y, (TextStyle){.role = beaten ? ROLE_PANEL : ROLE_TEXT_DIM}, "%s",
              text);
}

void stage_draw_score(const Stage *stage, int64_t score, bool lit) {
    int left = draw_score(&stage->hud, (int)pen_area(&stage->hud).w - PADDING, score, lit);
    int64_t best = stage->look.best;
    if (best > 0) draw_best(&stage->hud, left - PADDING - 2, &stage->look, score > best);
}

void stage_draw_banner(const Stage *stage, const char *text) {
    int width = text_width(text);
    Area screen = pen_area(&stage->hud);
    Pen lower = pen_at(&stage->hud, 0, (int)(screen.h / 4), 1);
    int left = draw_plate(&lower, ((int)screen.w + width) / 2 + PADDING, width, ROLE_PANEL);
    draw_text(&lower, left, TEXT_Y, (TextStyle){.role = ROLE_ACCENT}, "%s", text);
}
