/* What is written over the picture: the level, match point, the rally and guides. */
#include "pong.h"

#include <math.h>

enum { INSET = 8, RALLY_SHOWN_FROM = 4, NARROW_W = 200 };

static TextStyle style(Role role) {
    return (TextStyle){role, ALIGN_CENTRE, ROLE_PONG_LABEL_RIM};
}

static void draw_label(const Pong *pong, const Stage *stage, Side side, double x, double y) {
    const Pen *pen = &stage->hud;
    if (pong_wins_with(pong, side, 1) && !pong_wins_with(pong, side, 0))
        draw_text(pen, x, y, style(ROLE_PONG_NOTICE), "Match point");
    else if (!pong_is_player(pong, side))
        draw_text(
            pen, x, y, style(ROLE_PONG_LABEL), "%s%s",
            stage_hud_field(stage).w < NARROW_W ? "" : "Computer: ", PONG_LEVELS[pong->level].name);
}

void pong_draw_hud(const void *state, const Stage *stage) {
    const Pong *pong = state;
    Area field = stage_hud_field(stage);
    double y = field.y + field.h - INSET - TEXT_HEIGHT;
    int quarter = (int)field.w / 4;
    draw_label(pong, stage, SIDE_LEFT, field.x + quarter, y);
    draw_label(pong, stage, SIDE_RIGHT, field.x + field.w - quarter, y);
    if (pong->rally < RALLY_SHOWN_FROM) return;
    /* It stands in the lower gap of the centre line, and in a small window above the labels. */
    double rally_y = fmin(field.y + (int)(field.h * 0.85), y - TEXT_LEADING);
    draw_text(&stage->hud, field.x + (int)(field.w / 2), rally_y, style(ROLE_PONG_NOTICE),
              "Rally %lld", (long long)pong->rally);
}

/* The paddles with their true centres, the ball, and where it will land. */
void pong_draw_guides(const void *state, const Stage *stage) {
    const Pong *pong = state;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Box paddle = pong_paddle(pong, side);
        stage_outline(stage, paddle, ROLE_GUIDE_SELF);
        paddle.h /= 2;
        stage_outline(stage, paddle, ROLE_GUIDE_SELF);
    }
    Ball ball = pong->ball;
    stage_outline(stage, ball_box(&pong->tuning, ball), ROLE_GUIDE_OTHER);
    ball.y = ball_landing(pong);
    ball.x = (PONG_FIELD_W + side_sign(ball.toward) * ball_crossing(&pong->tuning)) / 2;
    stage_outline(stage, ball_box(&pong->tuning, ball), ROLE_GUIDE_OTHER);
}
