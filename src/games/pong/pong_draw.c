/* The picture. The stands and the court never change; all that moves follows from the marks. */
#include "pong.h"

#include "sprites/pong.h"

#include <math.h>
#include <stdio.h>

enum { SPARK_MS = 320, BURST_MS = 700, FLASH_MS = 160, STAND_ROWS = 8 };

/* In art pixels. */
enum { SCORE_TOP = 14, SCORE_GAP = 16, DIGIT_GAP = 4, SHADOW_DROP = 3 };

typedef struct Scene {
    const Pong *pong;
    const Stage *stage;
    Pen pen; /* kept to the field */
    int64_t now_ms;
} Scene;

/* Falls from 1, when the mark was made, to 0. */
static double freshness(const Scene *scene, Mark mark, int lasts_ms) {
    return mark.ms == 0 ? 0 : fmax(0, 1 - (double)(scene->now_ms - mark.ms) / lasts_ms);
}

/* As freshness, for an effect that reduced motion leaves out. */
static double liveliness(const Scene *scene, Mark mark, int lasts_ms) {
    return scene->stage->look.reduced_motion ? 0 : freshness(scene, mark, lasts_ms);
}

static Area scaled(Area area, double scale) {
    return (Area){area.x + area.w * (1 - scale) / 2, area.y + area.h * (1 - scale) / 2,
                  area.w * scale, area.h * scale};
}

static Area ball_area(const Scene *scene, Ball ball) {
    return stage_area(scene->stage, ball_box(&scene->pong->tuning, ball));
}

static void draw_tint(const Pen *pen, Sprite sprite, Area area, Role role, double strength) {
    Pen faded = pen_faded(pen, (int)(strength * OPAQUE));
    draw_sprite_in(&faded, sprite, area, role);
}

static void draw_with_shadow(const Pen *pen, Sprite sprite, Area area) {
    Area below = {area.x + SHADOW_DROP / 2.0, area.y + SHADOW_DROP, area.w, area.h};
    draw_tint(pen, sprite, below, ROLE_PONG_SHADOW, 0.4);
    draw_sprite_in(pen, sprite, area, ROLE_NONE);
}

static void draw_arena(const Stage *stage) {
    const Pen *pen = &stage->art;
    draw_rect(pen, pen_area(pen), ROLE_PONG_STAND);
    for (int row = -STAND_ROWS; row <= STAND_ROWS; row++)
        draw_strip(pen, SPRITE_PONG_STANDS, row * 48, row * SPRITE_PONG_STANDS.h);
    Area field = stage_area(stage, stage->field);
    draw_sprite(pen, SPRITE_PONG_COURT, (field.w - SPRITE_PONG_COURT.w) / 2,
                (field.h - SPRITE_PONG_COURT.h) / 2);
}

/* A side's points grow outward from the dash, and light up as they change. */
static void draw_points(const Scene *scene, Side side, double middle) {
    const Pong *pong = scene->pong;
    bool scored = pong->last_point.ball.toward != side;
    double glow = scored ? liveliness(scene, pong->last_point, BURST_MS) : 0;
    Pen pen = pen_faded(&scene->pen, (int)((0.4 + 0.6 * glow) * OPAQUE));
    char digits[12];
    int count = snprintf(digits, sizeof digits, "%d", pong->points[side]);
    int advance = SPRITE_PONG_DIGITS[0].w + DIGIT_GAP;
    double x = middle + (side == SIDE_RIGHT ? SCORE_GAP : DIGIT_GAP - SCORE_GAP - count * advance);
    for (int i = 0; i < count; i++)
        draw_sprite(&pen, SPRITE_PONG_DIGITS[digits[i] - '0'], x + i * advance, SCORE_TOP);
}

static void draw_score(const Scene *scene) {
    double middle = stage_x(scene->stage, PONG_FIELD_W / 2);
    Pen pen = pen_faded(&scene->pen, (int)(0.4 * OPAQUE));
    draw_sprite(&pen, SPRITE_PONG_DASH, middle - SPRITE_PONG_DASH.w / 2.0, SCORE_TOP);
    draw_points(scene, SIDE_LEFT, middle);
    draw_points(scene, SIDE_RIGHT, middle);
}

/* A paddle gives a little under the ball, and flashes. */
static void draw_paddle(const Scene *scene, Side side) {
    Mark hit = scene->pong->last_return;
    double struck = hit.ball.toward != side ? liveliness(scene, hit, FLASH_MS) : 0;
    Area area = stage_area(scene->stage, pong_paddle(scene->pong, side));
    area.x += side_sign(side) * 3 * struck * struck;
    draw_with_shadow(&scene->pen, SPRITE_PONG_PADDLE, area);
    draw_tint(&scene->pen, SPRITE_PONG_PADDLE, area, ROLE_PONG_SPARK, 0.8 * struck);
}

/* It turns to fire once the rally is long enough to scatter. */
static void draw_trail(const Scene *scene) {
    const Pong *pong = scene->pong;
    Role role = pong->rally > pong->tuning.calm_returns ? ROLE_PONG_EMBER : ROLE_PONG_TRAIL;
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        double life = liveliness(scene, pong->trail[i], TRAIL_LENGTH * TRAIL_STEP_MS);
        Area area = scaled(ball_area(scene, pong->trail[i].ball), 0.25 + 0.7 * life);
        draw_tint(&scene->pen, SPRITE_PONG_BALL, area, role, 0.22 * life);
    }
}

/* A frame may show a moment just before the last tick. The ball is never taken back past its last
 * bounce, since its present speed would lead to a place where it never was. */
static Area flying_ball_area(const Scene *scene) {
    const Pong *pong = scene->pong;
    int64_t turned_ms = max_of(pong->serve_at_ms, max_of(pong->last_return.ms, pong->last_wall.ms));
    Stage stage = *scene->stage;
    stage.look.ahead_ms = fmax(stage.look.ahead_ms, (double)(turned_ms - pong->ms));
    Box box = ball_box(&pong->tuning, pong->ball);
    return stage_area(&stage, stage_box_ahead(&stage, box, ball_vx(pong), ball_vy(pong)));
}

/* Before a serve, arrows show which way it will go. */
static void draw_ball(const Scene *scene) {
    const Pong *pong = scene->pong;
    Area area = pong_is_serving(pong) ? ball_area(scene, pong->ball) : flying_ball_area(scene);
    draw_with_shadow(&scene->pen, SPRITE_PONG_BALL, area);
    if (!pong_is_serving(pong)) return;
    Sprite arrow = SPRITE_PONG_ARROWS[pong->ball.toward];
    double waited = 1 - (double)(pong->serve_at_ms - pong->ms) / (double)pong->tuning.serve_ms;
    for (int i = 0; i < 3; i++) {
        double away = side_sign(pong->ball.toward) * (area.w / 2 + 7 + i * 7);
        Area place = {area.x + (area.w - arrow.w) / 2 + away, area.y + (area.h - arrow.h) / 2,
                      arrow.w, arrow.h};
        draw_tint(&scene->pen, arrow, place, ROLE_PONG_SPARK, waited * 4 > i + 1 ? 1 : 0.3);
    }
}

/* A fan of sparks that flies along (dx, dy), from the side of the ball that was struck. */
static void draw_sparks(const Scene *scene, Mark mark, int lasts_ms, int count, int dx, int dy) {
    double life = liveliness(scene, mark, lasts_ms);
    Area ball = ball_area(scene, mark.ball);
    double x = ball.x + ball.w * (1 - dx) / 2;
    double y = ball.y + ball.h * (1 - dy) / 2;
    Pen pen = pen_faded(&scene->pen, (int)(life * 2 * OPAQUE));
    Rng rng = rng_new((uint64_t)mark.ms, 0);
    for (int i = 0; i < count; i++) {
        double angle = atan2(dy, dx) + (double)rng_between(&rng, -140, 140) / 100;
        double far = (double)rng_between(&rng, count, count * 3) * (1 - life * life * life);
        double size = life > 0.3 && i % 3 != 0 ? 2 : 1;
        draw_rect(&pen, (Area){x + cos(angle) * far, y + sin(angle) * far, size, size},
                  i % 2 ? ROLE_PONG_SPARK : ROLE_PONG_EMBER);
    }
}

/* The ball sails on out of the field, and the goal line that it crossed lights up. */
static void draw_goal(const Scene *scene) {
    const Pong *pong = scene->pong;
    Mark point = pong->last_point;
    double life = freshness(scene, point, BURST_MS);
    if (life == 0) return;
    int sign = side_sign(point.ball.toward);
    Ball gone = point.ball;
    gone.x += (scene->now_ms - point.ms) * sign * pong->tuning.ball_speed;
    gone.y += (scene->now_ms - point.ms) * gone.climb;
    draw_sprite_in(&scene->pen, SPRITE_PONG_BALL, ball_area(scene, gone), ROLE_NONE);

    Area field = stage_area(scene->stage, scene->stage->field);
    Pen glow = pen_faded(&scene->pen, (int)(liveliness(scene, point, BURST_MS) * OPAQUE / 6));
    for (int width = 3; width <= 24; width *= 2)
        draw_rect(&glow, (Area){sign < 0 ? 0 : field.w - width, 0, width, field.h},
                  ROLE_PONG_EMBER);
    draw_sparks(scene, point, BURST_MS, 36, -sign, 0);
}

void pong_draw(const void *state, const Stage *stage) {
    const Pong *pong = state;
    bool over = pong_wins_with(pong, SIDE_LEFT, 0) || pong_wins_with(pong, SIDE_RIGHT, 0);
    Scene scene = {.pong = pong,
                   .stage = stage,
                   .pen = pen_clipped(&stage->art, stage_area(stage, stage->field)),
                   .now_ms = pong->ms + (over ? stage->look.still_ms : 0)};
    draw_arena(stage);
    if (!stage->look.waiting) draw_score(&scene);
    draw_trail(&scene);
    draw_goal(&scene);
    draw_paddle(&scene, SIDE_LEFT);
    draw_paddle(&scene, SIDE_RIGHT);
    if (!over) draw_ball(&scene);

    Mark hit = pong->last_return;
    Mark wall = pong->last_wall;
    draw_sparks(&scene, hit, SPARK_MS, 14, side_sign(hit.ball.toward), 0);
    draw_sparks(&scene, wall, SPARK_MS, 8, 0, wall.ball.climb > 0 ? -1 : 1);
}
