/* Eggs and power-ups, and what shows that boldness has paid. Under reduced motion each event still
 * shows, but stands still. */
#include "course_draw.h"

#include "sprites/course.h"

#include <math.h>

enum {
    TAKEN_MS = 280,
    RING_MS = 350,
    WORD_MS = 800,
    PULL_MS = 160,
    ENDING_MS = 2000, /* a power-up shows for so long that it is about to run out */
    PULSE_MS = 660    /* a swell at half of the three a second that are thought safe */
};

static const double TURN = 6.283185;

static const Sprite *const PICTURES[PICKUP_KIND_COUNT] = {[PICKUP_EGG] = &SPRITE_EGG,
                                                          [PICKUP_SHIELD] = &SPRITE_SHIELD,
                                                          [PICKUP_FEATHER] = &SPRITE_FEATHER,
                                                          [PICKUP_MAGNET] = &SPRITE_MAGNET};
static const Frames SPARKLES = {SPRITE_SPARKLE, COUNT_OF(SPRITE_SPARKLE)};
static const Spray SHELLS = {{SPRITE_SHELL, COUNT_OF(SPRITE_SHELL)}, false, 3, TAKEN_MS, 12, 9, 4};
static const Spray SHARDS = {{SPRITE_SHARD, COUNT_OF(SPRITE_SHARD)}, false, 10, 600, 36, 26, 14};

/* From -1 to 1 and back in `period_ms`; under reduced motion, 0. */
static double sway(const Runner *runner, const Stage *stage, int period_ms, double phase) {
    if (stage->look.reduced_motion) return 0;
    return sin(TURN * ((double)runner->ms / period_ms + phase));
}

static void draw_sparkle(const Stage *stage, double x, double y, int64_t age_ms, int64_t ms) {
    if (age_ms < 0 || age_ms >= ms) return;
    int64_t frame = stage->look.reduced_motion ? 1 : age_ms * SPARKLES.count / ms;
    draw_centred(&stage->art, SPARKLES.sprites[frame], x, y);
}

void rewards_draw_pickups(const Runner *runner, const Stage *stage) {
    const Course *course = &runner->world.course;
    for (const Pickup *each = course->pickups; each < course->pickups + course->pickup_count;
         each++) {
        Area area = stage_area(stage, each->box);
        double x = area.x + area.w / 2, y = area.y + area.h / 2;
        if (each->taken_ms > 0) continue;
        area.y += sway(runner, stage, 900, each->index / -6.0);
        if (each->kind != PICKUP_EGG) {
            draw_centred(&stage->art, SPRITE_POWER_RING, x, area.y + area.h / 2);
            draw_sparkle(stage, x + 8, y - 8, runner->ms % 900, 450);
        }
        draw_sprite_in(&stage->art, *PICTURES[each->kind], area, ROLE_NONE);
    }
}

static void draw_taken(const Runner *runner, const Stage *stage) {
    const Course *course = &runner->world.course;
    for (const Pickup *each = course->pickups; each < course->pickups + course->pickup_count;
         each++) {
        if (each->taken_ms == 0) continue;
        Area area = stage_area(stage, each->box);
        double x = area.x + area.w / 2, y = area.y + area.h / 2;
        int64_t age_ms = effects_age_ms(runner, stage, each->taken_ms);
        if (each->kind == PICKUP_EGG) effects_draw_spray(stage, SHELLS, x, y, age_ms);
        draw_sparkle(stage, x, y, age_ms, TAKEN_MS);
    }
}

/* Sparkles that spread in a circle around the dino. */
static void draw_halo(const Stage *stage, Area dino, int count, int64_t age_ms) {
    if (age_ms < 0 || age_ms >= RING_MS || stage->look.reduced_motion) return;
    double radius = 14 + 14 * sqrt((double)age_ms / RING_MS);
    for (int i = 0; i < count; i++)
        draw_sparkle(stage, dino.x + dino.w / 2 + radius * cos(TURN * i / count),
                     dino.y + dino.h / 2 + radius * sin(TURN * i / count), age_ms, RING_MS);
}

/* Behind the dino's nose and above its way, where it hides nothing that is coming. */
static void draw_word(const Runner *runner, const Stage *stage, const char *word, int64_t age_ms) {
    if (age_ms < 0 || age_ms >= WORD_MS) return;
    double rise = stage->look.reduced_motion ? 0 : 6 * sqrt((double)age_ms / WORD_MS);
    Area standing = stage_hud_area(stage, dino_box(&runner->tuning, POSE_RUN));
    Pen hud = pen_faded(&stage->hud, 2 * (int)(WORD_MS - age_ms));
    draw_text(&hud, standing.x + standing.w + 6, standing.y - standing.h * 0.7 - rise,
              (TextStyle){ROLE_ACCENT, ALIGN_LEFT, ROLE_PANEL}, "%s", word);
}

static bool is_ending(const Runner *runner, PickupKind kind) {
    return runner->rewards.power_ms[kind] < ENDING_MS;
}

/* A power-up that is about to run out swells and pales. */
static Pen power_pen(const Runner *runner, const Stage *stage, PickupKind kind) {
    if (!is_ending(runner, kind)) return stage->art;
    return pen_faded(&stage->art, 168 + (int)(88 * sway(runner, stage, PULSE_MS, 0)));
}

static void draw_bubble(const Runner *runner, const Stage *stage, Area dino) {
    Pose pose = dino_solid_pose(&runner->dino);
    const Sprite *bubbles = pose == POSE_DUCK ? SPRITE_BUBBLE_LOW : SPRITE_BUBBLE;
    Sprite bubble = bubbles[is_ending(runner, PICKUP_SHIELD)];
    double w = bubble.w * dino.w / dino_shape(pose)->w, h = bubble.h * dino.h / dino_shape(pose)->h;
    Pen art = power_pen(runner, stage, PICKUP_SHIELD);
    draw_sprite_in(&art, bubble, (Area){dino.x + (dino.w - w) / 2, dino.y + (dino.h - h) / 2, w, h},
                   ROLE_NONE);
}

/* Waves that close in on the dino. */
static void draw_pull(const Runner *runner, const Stage *stage, Area dino) {
    const int waves = COUNT_OF(SPRITE_MAGNET_PULL), period_ms = waves * PULL_MS;
    double come = stage->look.reduced_motion ? 0.5 : (double)(runner->ms % period_ms) / period_ms;
    Pen art = power_pen(runner, stage, PICKUP_MAGNET);
    art = pen_faded(&art, (int)(200 * sin(come * TURN / 2)));
    draw_centred(&art, SPRITE_MAGNET_PULL[(int)(come * waves)], dino.x + dino.w + 18 - 15 * come,
                 dino.y + dino.h / 2);
}

/* The feather and the magnet float along behind the dino. */
static void draw_carried(const Runner *runner, const Stage *stage, Area dino, PickupKind kind) {
    Pen art = power_pen(runner, stage, kind);
    double y = dino.y + (kind == PICKUP_FEATHER ? -2 : 11) + sway(runner, stage, 1100, kind / 4.0);
    draw_centred(&art, *PICTURES[kind], dino.x - 7, fmin(y, dino.y + dino.h - 7));
}

static int64_t age_of(const Runner *runner, const Stage *stage, int64_t ms) {
    return ms > 0 ? effects_age_ms(runner, stage, ms) : -1;
}

void rewards_draw_effects(const Runner *runner, const Stage *stage, Area dino) {
    const Rewards *rewards = &runner->rewards;
    draw_taken(runner, stage);
    for (PickupKind kind = PICKUP_SHIELD; kind < PICKUP_KIND_COUNT; kind++) {
        if (rewards->power_ms[kind] == 0 || runner->dino.pose == POSE_CRASH) continue;
        draw_halo(stage, dino, 6, power_time(&runner->tuning, kind) - rewards->power_ms[kind]);
        if (kind == PICKUP_MAGNET) draw_pull(runner, stage, dino);
        if (kind == PICKUP_SHIELD)
            draw_bubble(runner, stage, dino);
        else
            draw_carried(runner, stage, dino, kind);
    }
    effects_draw_spray(stage, SHARDS, dino.x + dino.w / 2, dino.y + dino.h / 2,
                       age_of(runner, stage, rewards->shield_broke_ms));

    int64_t shaved_ms = age_of(runner, stage, rewards->shaved_ms);
    for (int i = 0; i < 3 && shaved_ms >= 0; i++)
        draw_sparkle(stage, dino.x + 12 - 8 * i, dino.y + dino.h - 2 - i % 2 * 4,
                     shaved_ms - INT64_C(60) * i, TAKEN_MS);
    draw_halo(stage, dino, 10, age_of(runner, stage, rewards->lined_ms));

    int64_t latest_ms =
        max_of(rewards->lined_ms, max_of(rewards->shaved_ms, rewards->shield_broke_ms));
    const char *word = latest_ms == rewards->shield_broke_ms ? "Saved!"
                       : latest_ms == rewards->lined_ms      ? "Full line!"
                                                             : "Close!";
    draw_word(runner, stage, word, age_of(runner, stage, latest_ms));
}
