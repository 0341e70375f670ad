/* The action. Every pose, spark and fade follows from the age of something in the state. Nothing
 * blinks: a hit shows as sparks, and the grace after a hurt as a steady shield. */
#include "dragon.h"

#include "sprites/dragon.h"

#include <math.h>

enum {
    WING_POSES = 9,
    BREATH_MS = 260,
    FIRE_POSE_MS = 40,
    SPARK_POSE_MS = 35,
    BLAST_POSE_MS = 50,
    BOSS_BLASTS = 9,
    WARNING_MS = 450, /* a skull or the boss opens its jaws this long before it strikes */
    SHAKE_MS = 300,
    FALL_MS = 1500,
};

/* The side of the square that each picture was made to fill, in art pixels. */
static const double DRAGON_ART = 30, FIREBALL_ART = 12.8, BOLT_ART = 12, GEM_ART = 16;
static const double ENEMY_ART[] = {
    [ENEMY_DEMON] = 51.2, [ENEMY_BAT] = 25.6, [ENEMY_SKULL] = 28.8, [ENEMY_BOSS] = 96};

#define OVERHANG (28 * UNIT) /* how far wings and weapons reach out of their boxes */

#define LOOPED(poses, ms, pose_ms) ((poses)[(ms) / (pose_ms) % COUNT_OF(poses)])

/* A pen at the middle of a box, zoomed so that pictures follow a tuned size. */
static Pen pen_on(const Stage *stage, Box box, double art_size) {
    Point centre = centre_of(box);
    return pen_at(&stage->art, stage_x(stage, centre.x), stage_y(stage, centre.y),
                  stage_length(stage, box.w) / art_size);
}

static void draw_centred(const Pen *pen, Sprite sprite) {
    draw_sprite(pen, sprite, -sprite.w / 2.0, -sprite.h / 2.0);
}

static void draw_boss(const Dragon *dragon, const Enemy *boss, const Pen *pen, int64_t age_ms) {
    bool spitting = dragon->volley_due_ms - dragon->ms < WARNING_MS;
    const Sprite *heads =
        dragon_boss_rages(dragon, boss) ? SPRITE_DRAGON_BOSS_RAGING : SPRITE_DRAGON_BOSS_CALM;
    draw_centred(pen, LOOPED(SPRITE_DRAGON_BOSS_WINGS, age_ms, 110));
    draw_centred(pen, heads[spitting]);
}

/* Under an enemy that is wounded. The boss's is in the HUD. */
static void draw_health(const Dragon *dragon, const Enemy *enemy, const Stage *stage) {
    int64_t full = dragon_breed(dragon, enemy->kind).health;
    if (enemy->health == full || enemy->kind == ENEMY_BOSS) return;
    Area body = stage_area(stage, enemy->box);
    Area bar = {body.x + body.w / 2 - 9, body.y + body.h + 4, 18, 2};
    draw_rect(&stage->art, (Area){bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2}, ROLE_DRAGON_LINE);
    bar.w *= enemy->health / (double)full;
    draw_rect(&stage->art, bar, ROLE_DRAGON_GLARE);
}

static void draw_enemy(const Dragon *dragon, const Enemy *enemy, const Stage *stage, int64_t ms) {
    int64_t age_ms = ms - enemy->born_ms;
    int64_t spark = (ms - enemy->hit_ms) / SPARK_POSE_MS;
    bool struck = spark < COUNT_OF(SPRITE_DRAGON_SPARK) && !stage->look.reduced_motion;
    Pen pen = pen_on(stage, enemy->box, ENEMY_ART[enemy->kind]);
    /* What overhangs the box would pop into view, so it fades in. */
    pen = pen_faded(&pen, (int)((FIELD_W - enemy->box.x) * OPAQUE / OVERHANG));
    if (struck && enemy->kind != ENEMY_BOSS) pen = pen_at(&pen, 3 - (double)spark, 0, 1);
    switch (enemy->kind) {
    case ENEMY_DEMON: draw_centred(&pen, LOOPED(SPRITE_DRAGON_DEMON, age_ms, 100)); break;
    case ENEMY_BAT: draw_centred(&pen, LOOPED(SPRITE_DRAGON_BAT, age_ms, 65)); break;
    case ENEMY_SKULL:
        draw_centred(&pen, dragon_skull_wait_ms(dragon, enemy) < WARNING_MS / 2
                               ? LOOPED(SPRITE_DRAGON_SKULL_DARTING, age_ms, 70)
                               : LOOPED(SPRITE_DRAGON_SKULL_LURKING, age_ms, 70));
        break;
    case ENEMY_BOSS: draw_boss(dragon, enemy, &pen, age_ms); break;
    }
    draw_health(dragon, enemy, stage);
    if (!struck) return;
    Pen impact =
        pen_at(&pen, -0.42 * ENEMY_ART[enemy->kind], stage_length(stage, -enemy->hit_y), 1);
    draw_centred(&impact, SPRITE_DRAGON_SPARK[spark]);
}

static void draw_blast(const Pen *pen, bool large, int64_t age_ms) {
    const Sprite *poses = large ? SPRITE_DRAGON_LARGE_BLAST : SPRITE_DRAGON_SMALL_BLAST;
    if (age_ms >= 0 && age_ms / BLAST_POSE_MS < COUNT_OF(SPRITE_DRAGON_LARGE_BLAST))
        draw_centred(pen, poses[age_ms / BLAST_POSE_MS]);
}

/* Something as big as a boss goes up in a spiral of blasts. */
static void draw_burst(const Burst *burst, const Stage *stage, int64_t ms) {
    enum { LARGE_ART = 40, BOSS_ART = 70 };
    double size = stage_length(stage, burst->box.w);
    Pen pen = pen_on(stage, burst->box, size);
    int count = size > BOSS_ART ? BOSS_BLASTS : 1;
    for (int i = 0; i < count; i++) {
        double reach = i == 0 ? 0 : size * 0.36;
        Pen part = pen_at(&pen, reach * cos(i * 2.4), reach * sin(i * 2.4), 1);
        draw_blast(&part, size > LARGE_ART, ms - burst->at_ms - i * i * 9);
    }
}

/* Fire always goes right, so the dragon turns its head that way to breathe, and only leans. */
static Sprite dragon_pose(const Dragon *dragon, int64_t ms) {
    enum { LEVEL, RISING, DIVING };
    static const int slopes[FACING_COUNT] = {LEVEL, RISING, RISING, RISING,
                                             LEVEL, DIVING, DIVING, DIVING};
    int64_t pose = ms / dragon->tuning.wing_pose_ms % WING_POSES;
    Facing facing = dragon->flight.facing;
    if (ms - dragon->cast_ms < BREATH_MS)
        return SPRITE_DRAGON_BREATHING[slopes[facing] * WING_POSES + pose];
    return SPRITE_DRAGON_FLYING[facing * WING_POSES + pose];
}

static void draw_dragon(const Dragon *dragon, const Stage *stage, int64_t ms) {
    Box box = dragon->flight.box;
    Pen pen = pen_on(stage, box, DRAGON_ART);
    int64_t hurt_age_ms = ms - dragon->hurt_ms;
    if (dragon_is_over(dragon)) {
        double fallen = fmin((double)hurt_age_ms / FALL_MS, 1);
        Pen falling = pen_at(&pen, -30 * fallen, 600 * fallen * fallen, 1);
        draw_centred(&falling, SPRITE_DRAGON_FLYING[FACING_DOWN * WING_POSES]);
    } else {
        /* The picture was made for a box of 75 x 70, and stretches over one of another shape. */
        Sprite pose = dragon_pose(dragon, ms);
        double height = pose.h * ((double)box.h / 70) / ((double)box.w / 75);
        draw_sprite_in(&pen, pose, (Area){-pose.w / 2.0, -height / 2, pose.w, height}, ROLE_NONE);
        int64_t grace_left_ms = dragon->tuning.grace_ms - hurt_age_ms;
        Pen fading = pen_faded(&pen, (int)clamp(grace_left_ms / 2, 0, OPAQUE));
        draw_centred(&fading, SPRITE_DRAGON_SHIELD);
    }
    if (dragon->hurt_ms != dragon->escape_ms) draw_blast(&pen, false, hurt_age_ms * 3 / 2);
}

static Box shot_box(const Shot *shot, const Stage *stage) {
    return stage_box_ahead(stage, shot->box, shot->vx, shot->vy);
}

static void draw_shots(const Dragon *dragon, const Stage *stage, int64_t ms) {
    for (int i = 0; i < dragon->fireballs.count; i++) {
        const Shot *fireball = &dragon->fireballs.items[i];
        Pen pen = pen_on(stage, shot_box(fireball, stage), FIREBALL_ART);
        int64_t last_poses = fireball->left_ms / FIRE_POSE_MS;
        draw_centred(&pen, last_poses < COUNT_OF(SPRITE_DRAGON_EMBER)
                               ? SPRITE_DRAGON_EMBER[last_poses]
                               : LOOPED(SPRITE_DRAGON_FIREBALL, ms, FIRE_POSE_MS));
    }
    for (int i = 0; i < dragon->bolts.count; i++) {
        Pen pen = pen_on(stage, shot_box(&dragon->bolts.items[i], stage), BOLT_ART);
        draw_centred(&pen, LOOPED(SPRITE_DRAGON_BOLT, ms, 60));
    }
}

/* Dims the land to the left and right of the field, so that the player sees where it ends. */
static void dim_sides(const Stage *stage) {
    Pen veil = pen_faded(&stage->art, OPAQUE * 3 / 8);
    Area all = pen_area(&veil);
    double right = stage_x(stage, FIELD_W);
    draw_rect(&veil, (Area){all.x, all.y, -all.x, all.h}, ROLE_DRAGON_VEIL);
    draw_rect(&veil, (Area){right, all.y, all.x + all.w - right, all.h}, ROLE_DRAGON_VEIL);
}

/* The stage for the action: clipped to the field, and shaken by a hurt. */
static Stage action_stage(const Dragon *dragon, const Stage *stage, int64_t ms) {
    Stage action = *stage;
    Box reach = {0, -OVERHANG, FIELD_W, FIELD_H + 2 * OVERHANG};
    action.art = pen_clipped(&stage->art, stage_area(stage, reach));
    double age = (double)(ms - dragon->hurt_ms) / SHAKE_MS;
    if (age < 1 && !stage->look.reduced_motion)
        action.art = pen_at(&action.art, 3 * (1 - age) * sin(age * 25), 0, 1);
    return action;
}

void dragon_draw(const void *state, const Stage *stage) {
    const Dragon *dragon = state;
    int64_t ms = dragon->ms + stage->look.still_ms; /* wings beat on while the rules stand still */
    dragon_draw_backdrop(dragon, stage);
    dim_sides(stage);

    Stage action = action_stage(dragon, stage, ms);
    for (int i = 0; i < BURST_MAX; i++)
        if (dragon->bursts[i].fiery) draw_burst(&dragon->bursts[i], &action, ms);
    for (int i = 0; i < dragon->enemy_count; i++) {
        Enemy enemy = dragon->enemies[i];
        Box next = dragon_enemy_ahead(dragon, &enemy, 1);
        enemy.box = stage_box_ahead(stage, enemy.box, next.x - enemy.box.x, 0);
        draw_enemy(dragon, &enemy, &action, ms);
    }
    if (dragon->gem.w > 0) {
        Pen pen = pen_on(&action, dragon->gem, GEM_ART);
        draw_centred(&pen, LOOPED(SPRITE_DRAGON_GEM, ms, 110));
    }
    draw_dragon(dragon, &action, ms);
    draw_shots(dragon, &action, ms);
}

static void outline_hazard(const Dragon *dragon, const Stage *stage, Box box) {
    stage_outline(stage, dragon_core_of(box, dragon->tuning.enemy_core), ROLE_GUIDE_OTHER);
}

/* Boxes in the player's colour are those of fire and gems; the others are the cores that hurt. */
void dragon_draw_guides(const void *state, const Stage *stage) {
    const Dragon *dragon = state;
    Box body = dragon->flight.box;
    stage_outline(stage, body, ROLE_GUIDE_SELF);
    stage_outline(stage, dragon_core_of(body, dragon->tuning.dragon_core), ROLE_GUIDE_OTHER);
    if (dragon->gem.w > 0) stage_outline(stage, dragon->gem, ROLE_GUIDE_SELF);
    for (int i = 0; i < dragon->fireballs.count; i++)
        stage_outline(stage, dragon->fireballs.items[i].box, ROLE_GUIDE_SELF);
    for (int i = 0; i < dragon->enemy_count; i++) {
        stage_outline(stage, dragon->enemies[i].box, ROLE_GUIDE_SELF);
        outline_hazard(dragon, stage, dragon->enemies[i].box);
    }
    for (int i = 0; i < dragon->bolts.count; i++)
        outline_hazard(dragon, stage, dragon->bolts.items[i].box);
}
