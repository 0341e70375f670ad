#include "runner_draw.h"

void runner_draw(const void *state, const Stage *stage) {
    (void)state;
    draw_rect(&stage->art, pen_area(&stage->art), ROLE_PANEL_LIGHT);
}

void runner_draw_hud(const void *state, const Stage *stage) {
    (void)state;
    (void)stage;
}

void runner_draw_ghost(const void *ghost, const void *state, const Stage *stage) {
    (void)ghost;
    (void)state;
    (void)stage;
}
