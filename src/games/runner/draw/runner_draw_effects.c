/* What makes a jump and a crash felt. Each effect is drawn from the age of its event, so it needs
 * no state, and none of them moves under reduced motion. */
#include "course_draw.h"
#include "sprites/runner.h"

#include <math.h>

enum {
    DUST_MS = 320,
    RING_MS = 300,
    SHAKE_MS = 240,
    BURST_FROM_MS = 30, /* the first frame shows what was hit */
    BURST_UNTIL_MS = 200,
    DIZZY_MS = 650,
    DIZZY_STARS = 3,
    SINK_MS = 300,
    POOL_Y = GROUND_Y + 2 /* a pool hides the dino from here down */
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

void effects_draw_spray(const Stage *stage, Spray spray, double x, double y, int64_t age_ms) {
    if (age_ms < 0 || age_ms >= spray.ms || stage->look.reduced_motion) return;
    double flown = (double)age_ms / spray.ms;
    for (int i = 0; i < spray.count; i++) {
        double across = (2.0 * i + 1) / spray.count - 1;
        double up = 0.35 + 0.65 * fmod(i * 0.618, 1); /* no two neighbours fly alike */
        int frame = spray.shrinks ? (int)(flown * spray.bits.count) : i % spray.bits.count;
        draw_centred(&stage->art, spray.bits.sprites[frame],
                     x + spray.width * across * flown * (2 - flown),
                     y - spray.height * up * 4 * flown * (1 - flown) + spray.fall * flown * flown);
    }
}

/* The height of the ground below a point, or less than 0 over a pit. */
static Fixed ground_below(const Runner *runner, Fixed x, Fixed y) {
    const Obstacle *below = terrain_ground_below(&runner->world.course, x, y);
    if (!below) return 0;
    return obstacle_nature(below) == NATURE_HOLE ? -1 : below->box.y + below->box.h;
}

/* A puff that starts at `x` and drifts by `drift` in all, for as long as it is over the ground that
 * feet at the height `y` stood on. */
static void draw_puff(const Runner *runner, const Stage *stage, Fixed y, int64_t at_ms, double x,
                      double drift) {
    int64_t age_ms = runner->ms + stage->look.still_ms - at_ms;
    if (age_ms >= DUST_MS) return;
    Sprite puff = SPRITE_DUST[age_ms * COUNT_OF(SPRITE_DUST) / DUST_MS];
    x += drift * sqrt((double)age_ms / DUST_MS);
    Fixed level = ground_below(runner, (Fixed)(x / stage->art_per_unit * UNIT), y);
    if (level < 0 || (level != y && runner->tuning.air_jumps == 0)) return;
    draw_sprite(&stage->art, puff, x - puff.w / 2.0,
                GROUND_Y - round(stage_length(stage, level)) - puff.h);
}

void effects_draw_dust(const Runner *runner, const Stage *stage) {
    if (stage->look.reduced_motion) return;
    const Dino *dino = &runner->dino;
    Area standing = stage_area(stage, dino_box(&runner->tuning, POSE_RUN));
    double feet = standing.x + standing.w / 2;
    Fixed landed_y = dino_solid_pose(dino) == POSE_JUMP ? dino->take_off_y : dino->box.y;
    draw_puff(runner, stage, dino->take_off_y, runner->jumped_ms, feet - 2, -20);
    draw_puff(runner, stage, dino->take_off_y, runner->jumped_ms, feet + 2, -9);
    draw_puff(runner, stage, landed_y, runner->landed_ms, feet - 6, -16);
    draw_puff(runner, stage, landed_y, runner->landed_ms, feet + 8, 8);
}

Box effects_sunken(const Runner *runner, const Stage *stage) {
    Box dino = runner->dino.box;
    const Obstacle *pit = terrain_pit_around(runner);
    if (!pit || runner->dino.pose != POSE_CRASH) return dino;
    int64_t age_ms = stage->look.reduced_motion ? SINK_MS : crash_age_ms(runner, stage);
    int64_t left_ms = max_of(SINK_MS - age_ms, 0);
    Fixed spare = pit->box.w - dino.w;
    Fixed x = spare > 0 ? clamp(dino.x, pit->box.x, pit->box.x + spare) : pit->box.x + spare / 2;
    Fixed y = min_of(dino.y, -dino.h * 2 / 5);
    dino.x = x + (dino.x - x) * left_ms * left_ms / SINK_MS / SINK_MS;
    dino.y = y + (dino.y - y) * left_ms * left_ms / SINK_MS / SINK_MS;
    return dino;
}

Stage effects_above_pool(const Runner *runner, const Stage *stage) {
    const Obstacle *pit = terrain_pit_around(runner);
    Stage above = *stage;
    if (!pit || land_sprites(pit->land)->dry) return above;
    Area area = pen_area(&stage->art);
    area.h = POOL_Y - area.y;
    above.art = pen_clipped(&stage->art, area);
    return above;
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
    Area dino = stage_area(stage, effects_sunken(runner, stage));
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
    const Obstacle *pit = terrain_pit_around(runner);
    if (pit) {
        Area dino = stage_area(stage, effects_sunken(runner, stage));
        effects_draw_spray(stage, (Spray){land_sprites(pit->land)->drops, true, 10, 520, 26, 24, 0},
                           dino.x + dino.w / 2, GROUND_Y, age_ms);
    } else if (age_ms >= BURST_FROM_MS && age_ms < BURST_UNTIL_MS) {
        draw_burst(runner, stage);
    }
    draw_dizzy_stars(runner, stage, fmin((double)age_ms / DIZZY_MS, 1));
}
