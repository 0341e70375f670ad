#include "runner.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { TEXT_Y = 5, PADDING = 3, BLINK_MS = 250, MILESTONE_MS = 1500, REWOUND_MS = 900 };

/* The beat comes from the run's clock, so that no stream of milestones can quicken it. */
static bool milestone_lit(const Runner *runner, const Look *look) {
    if (runner->dino.pose == POSE_CRASH || runner->ms - runner->milestone_ms >= MILESTONE_MS)
        return false;
    return look->reduced_motion || runner->ms / BLINK_MS % 2 == 0;
}

/* Draws a plate with clipped corners that ends at `right`, and returns where its text begins. */
static int draw_plate(const Pen *hud, int right, int text_w, Role role) {
    int width = text_w + 2 * PADDING;
    draw_rect(hud, (Area){right - width + 1, TEXT_Y - 2, width - 2, TEXT_HEIGHT + 4}, role);
    draw_rect(hud, (Area){right - width, TEXT_Y - 1, width, TEXT_HEIGHT + 2}, role);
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

static void draw_best(const Pen *hud, int right, int64_t best, bool beaten) {
    char text[32] = "NEW BEST";
    if (!beaten) snprintf(text, sizeof text, "BEST %05" PRId64, best);
    int left = draw_plate(hud, right, text_width(text), beaten ? ROLE_ACCENT : ROLE_PANEL);
    draw_text(hud, left, TEXT_Y, (TextStyle){.role = beaten ? ROLE_PANEL : ROLE_TEXT_DIM}, "%s",
              text);
}

/* In practice the course leaps back at a crash, which would otherwise look like a fault. */
static void draw_rewind(const Stage *stage) {
    const char *text = "◀◀ Try again";
    int width = text_width(text);
    Area screen = pen_area(&stage->hud);
    int right = ((int)screen.w + width) / 2 + PADDING;
    Pen lower = pen_at(&stage->hud, 0, floor(screen.h / 4), 1);
    draw_text(&lower, draw_plate(&lower, right, width, ROLE_PANEL), TEXT_Y,
              (TextStyle){.role = ROLE_ACCENT}, "%s", text);
}

void runner_draw_hud(const void *state, const Stage *stage) {
    const Runner *runner = state;
    const Look *look = &stage->look;
    int right = (int)pen_area(&stage->hud).w - PADDING;
    int left = draw_score(&stage->hud, right, runner->score, milestone_lit(runner, look));
    if (look->best > 0)
        draw_best(&stage->hud, left - PADDING - 2, look->best, runner->score > look->best);
    if (runner->ms - runner->rewound_ms < REWOUND_MS) draw_rewind(stage);
}
