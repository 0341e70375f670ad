/* What makes a jump and a crash felt. Each effect is drawn from the age of its event, so it needs
 * no state, and none of them moves under reduced motion. */
#include "scenery.h"
#include "sprites/runner.h"

#include <math.h>

enum {
    DUST_MS = 320,
    RING_MS = 300,
    SHAKE_MS = 240,
    BURST_FROM_MS = 30, /* the first frame shows what was hit */
    BURST_UNTIL_MS = 200,
    DIZZY_MS = 650,
    DIZZY_STARS = 3
};

static const double TURN = 6.283185;

/* A crash that ends the run stops its clock, so real time takes over. */
static int64_t crash_age_ms(const Runner *runner, const Stage *stage) {
    return runner->ms - runner->crashed_ms + stage->look.still_ms;
}

Stage effects_shaken(const Runner *runner, const Stage *stage) {
    Stage shaken = *stage;
    int64_t age_ms = crash_age_ms(runner, stage);
    if (age_ms < SHAKE_MS && !stage->look.reduced_motion) {
        double reach = 3 * (1 - (double)age_ms / SHAKE_MS) * stage->art.zoom;
        shaken.art.x += round(reach * sin((double)age_ms / 13));
        shaken.art.y += round(reach / 2 * sin((double)age_ms / 9));
    }
    return shaken;
}

/* A puff that starts at `x` and drifts by `drift` in all. */
static void draw_puff(const Pen *art, int64_t age_ms, double x, double drift) {
    if (age_ms >= DUST_MS) return;
    Sprite puff = SPRITE_DUST[age_ms * COUNT_OF(SPRITE_DUST) / DUST_MS];
    draw_sprite(art, puff, x - puff.w / 2.0 + drift * sqrt((double)age_ms / DUST_MS),
                GROUND_Y - puff.h);
}

void effects_draw_dust(const Runner *runner, const Stage *stage) {
    if (stage->look.reduced_motion) return;
    Area dino = stage_area(stage, dino_box(&runner->tuning, POSE_RUN));
    double feet = dino.x + dino.w / 2;
    int64_t now_ms = runner->ms + stage->look.still_ms;
    draw_puff(&stage->art, now_ms - runner->jumped_ms, feet - 2, -20);
    draw_puff(&stage->art, now_ms - runner->jumped_ms, feet + 2, -9);
    draw_puff(&stage->art, now_ms - runner->landed_ms, feet - 6, -16);
    draw_puff(&stage->art, now_ms - runner->landed_ms, feet + 8, 8);
}

/* A ring of cloud where the dino kicked off, which falls behind. It tells that an air jump has been
 * spent, so under reduced motion it still shows, but stands still. */
void effects_draw_air_jump(const Runner *runner, const View *view) {
    const Stage *stage = &view->stage;
    int64_t age_ms = runner->ms + stage->look.still_ms - runner->air_jumped_ms;
    if (age_ms >= RING_MS || runner->dino.air_jumps == 0) return;
    if (stage->look.reduced_motion) age_ms = RING_MS / 4;
    Sprite ring = SPRITE_AIR_RING[age_ms * COUNT_OF(SPRITE_AIR_RING) / RING_MS];
    double x = stage_x(stage, runner->dino.box.x + runner->dino.box.w / 2);
    double y = stage_y(stage, view_height(view, runner->dino.take_off_y));
    draw_sprite(&stage->art, ring, x - ring.w / 2.0 - 12.0 * (double)age_ms / RING_MS,
                y - ring.h / 2.0);
}

/* On the spot where the two pictures overlap. */
static void draw_burst(const Runner *runner, const Stage *stage) {
    const Course *course = &runner->world.course;
    const Dino *dino = &runner->dino;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
         each++) {
        if (!shapes_overlap(dino_shape(dino_solid_pose(dino)), dino->box,
                            obstacle_shape(each->kind), each->box))
            continue;
        Area a = stage_area(stage, dino->box);
        Area b = stage_area(stage, each->box);
        double x = fmax(a.x, b.x) + fmin(a.x + a.w, b.x + b.w);
        double y = fmax(a.y, b.y) + fmin(a.y + a.h, b.y + b.h);
        draw_sprite(&stage->art, SPRITE_CRASH_BURST, (x - SPRITE_CRASH_BURST.w) / 2,
                    (y - SPRITE_CRASH_BURST.h) / 2);
    }
}

/* They spread from the head, circle it and come to rest. */
static void draw_dizzy_stars(const Runner *runner, const Stage *stage, double progress) {
    Area dino = stage_area(stage, runner->dino.box);
    double eased = 1 - (1 - progress) * (1 - progress);
    double radius = 11 * fmin(0.3 + progress * 4, 1);
    for (int star = 0; star < DIZZY_STARS; star++) {
        double angle = TURN * (1.25 * eased + (double)star / DIZZY_STARS);
        draw_sprite(&stage->art, SPRITE_DIZZY_STAR, dino.x + dino.w - 14 + radius * cos(angle),
                    dino.y - 9 + radius * 0.3 * sin(angle));
    }
}

void effects_draw_crash(const Runner *runner, const Stage *stage) {
    int64_t age_ms = crash_age_ms(runner, stage);
    if (runner->dino.pose != POSE_CRASH && age_ms >= DIZZY_MS) return;
    if (stage->look.reduced_motion) age_ms = DIZZY_MS;
    if (age_ms >= BURST_FROM_MS && age_ms < BURST_UNTIL_MS) draw_burst(runner, stage);
    draw_dizzy_stars(runner, stage, fmin((double)age_ms / DIZZY_MS, 1));
}
