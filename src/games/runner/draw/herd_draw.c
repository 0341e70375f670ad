/* Many runs in one picture. Every dino runs at the same x, where they would hide each other. So
 * the picture is moved to the right, and each follower is shown a moment ago: behind the leader,
 * on the very ground where it then was. */
#include "between_ticks.h"
#include "course_draw.h"
#include "dino/herd_kit.h"
#include "outfit.h"
#include "sprites/runner.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum {
    PLACES = 16,    /* behind the leader, in two rows; a larger herd shares them */
    PLACE_STEP = 7, /* from one rank to the next, so that the last few are well apart */
    NEAR_ROW = 4,   /* art pixels below the far one */
    POSE_GLIDE = POSE_CRASH + 1, /* in a footprint */
    LOSS_MS = 900                /* for so long the gauge marks those that have dropped out */
};

/* What keeps a frame of thousands quick. In one place, dinos of one pose within HEIGHT_STEP art
 * pixels of each other are drawn as one, and only so many that have fallen or strayed are drawn. */
enum { HEIGHT_STEP = 4, HEIGHT_STEPS = 64, MOST_STRAYS = 8 };

#define ROOM (42 * UNIT) /* by which the picture is moved */

/* A little more than the ground takes to cross that room. */
static int64_t lag_ms(const void *state) {
    return ROOM * 9 / 8 / ((const Runner *)state)->world.pace.speed;
}

static Footprint footprint(const void *state) {
    const Runner *runner = state;
    const Dino *dino = &runner->dino;
    Pose pose = dino_solid_pose(dino);
    return (Footprint){.ms = (int32_t)runner->ms,
                       .lost_ms = (int32_t)(runner->ms - runner->world.pace.ms),
                       .y = (float)((double)dino->box.y / UNIT),
                       .vy = (float)((double)dino->vy / UNIT),
                       .pose = runner_is_gliding(runner) ? POSE_GLIDE : (uint8_t)pose,
                       .airborne = pose == POSE_JUMP};
}

/* The course behind the leader */

static bool has_left(Box box) {
    return box.x + box.w <= 0;
}

/* What rolls waits where the leader met it, since that is where each follower did. */
static void hold_back(Obstacle *obstacle, const Runner *runner) {
    Box dino = dino_box(&runner->tuning, POSE_RUN);
    Fixed past = dino.x + dino.w / 2 - (obstacle->box.x + obstacle->box.w / 2);
    if (past <= 0 || !obstacle_rolls(obstacle)) return;
    const Pace *pace = &runner->world.pace;
    obstacle_move(obstacle, &runner->tuning, pace->ms,
                  pace->ms - past / (pace->speed + runner->tuning.roll_speed));
}

static void add_obstacle(Runner *seen, Obstacle obstacle) {
    Course *course = &seen->world.course;
    hold_back(&obstacle, seen);
    if (course->count < OBSTACLE_MAX && obstacle.box.x + obstacle.box.w > -ROOM)
        course->obstacles[course->count++] = obstacle;
}

/* The rules forget what has left the field, so that is taken from the earlier state. */
static void extend_course(Runner *seen, const Runner *leader, const Runner *earlier) {
    const World *then = &earlier->world, *now = &leader->world;
    seen->world.course.count = 0;
    for (int i = 0; i < then->course.count; i++) {
        Obstacle obstacle = then->course.obstacles[i];
        if (obstacle_moves(&obstacle))
            obstacle_move(&obstacle, &leader->tuning, then->pace.ms, now->pace.ms);
        obstacle.box.x -= now->ground.distance - then->ground.distance;
        if (has_left(obstacle.box)) add_obstacle(seen, obstacle);
    }
    for (int i = 0; i < now->course.count; i++)
        if (!has_left(now->course.obstacles[i].box)) add_obstacle(seen, now->course.obstacles[i]);
}

/* The followers */

typedef struct Parade {
    const Runner *leader;
    Followers followers;
    double ms;         /* the leader's time */
    double waited_ms;  /* since the leader crashed, in which the others catch up */
    int running, lost; /* of the followers, as they are shown */
} Parade;

static Fixed place_gap(const Parade *parade, int place) {
    Fixed nearest = min_of(parade->leader->tuning.dino_width + UNIT, ROOM / 2);
    return nearest + (ROOM - nearest) * place / (PLACES - 1);
}

/* The leader's outfit is its own, and neighbours differ. */
static int place_outfit(int place, int leaders) {
    return (leaders + 1 + (place / 2 + place % 2 * 3) % (OUTFIT_COUNT - 1)) % OUTFIT_COUNT;
}

/* Makes `model`'s dino the follower. */
static void pose_as(Runner *model, Footprint print, bool crashed, Fixed behind) {
    Pose pose = print.pose == POSE_GLIDE ? POSE_JUMP : (Pose)print.pose;
    Dino *dino = &model->dino;
    *dino = (Dino){.box = dino_box(&model->tuning, pose), .pose = crashed ? POSE_CRASH : pose};
    dino->crashed_as = pose;
    dino->box.x -= behind;
    dino->box.y = llround((double)print.y * UNIT);
    dino->holding = model->rewards.feathered = print.pose == POSE_GLIDE;
    RunnerTuning spare;
    if (dino->holding)
        dino->vy = -rewards_flight(&model->rewards, &model->tuning, &spare)->glide_speed;
}

static void draw_place(Parade *parade, int place, Runner *model, View view) {
    const Runner *leader = parade->leader;
    double speed = (double)leader->world.pace.speed;
    double shown_ms = parade->ms + parade->waited_ms - (double)place_gap(parade, place) / speed;
    int64_t lost_ms = leader->ms - leader->world.pace.ms;
    view.stage.look.outfit = place_outfit(place, view.stage.look.outfit);
    uint64_t drawn[POSE_GLIDE + 1] = {0}; /* a bit for each height */
    int strays = 0;
    if (place % 2) view.stage.art = pen_at(&view.stage.art, 0, NEAR_ROW, 1);
    /* PLACE_STEP is its own inverse modulo PLACES, so this is the first rank with that place. */
    for (int rank = place * PLACE_STEP % PLACES; rank < parade->followers.count; rank += PLACES) {
        const Trail *trail = &parade->followers.trails[rank];
        double since_end_ms = shown_ms - (double)trail_end_ms(trail);
        bool has_ended = since_end_ms >= 0;
        parade->running += !has_ended;
        parade->lost += has_ended && since_end_ms < LOSS_MS;
        if (since_end_ms > LOSS_MS + ROOM / speed) break; /* as have all the rest, long ago */

        double own_ms = fmin(shown_ms, (double)trail_end_ms(trail));
        Footprint print = trail_at(trail, own_ms);
        double behind = speed * (parade->ms - own_ms + (double)(print.lost_ms - lost_ms));
        if (fabs(behind) > RUNNER_FIELD_W) continue;
        int64_t height = llround(print.y * view.stage.art_per_unit / HEIGHT_STEP);
        uint64_t bit = UINT64_C(1) << (height & (HEIGHT_STEPS - 1));
        if (print.lost_ms == lost_ms && !has_ended) {
            if (drawn[print.pose] & bit) continue;
            drawn[print.pose] |= bit;
        } else if (++strays > MOST_STRAYS) {
            continue;
        }
        pose_as(model, print, has_ended && trail->over, llround(behind));
        model->world.ground.distance = max_of(leader->world.ground.distance - llround(behind), 0);
        model->crashed_ms = model->ms + view.stage.look.still_ms - llround(since_end_ms);
        runner_draw_dino(model, &view, 0);
    }
}

/* The display */

static void draw_leader_tag(const Parade *parade, const View *view) {
    const Stage *stage = &view->stage;
    const Runner *leader = parade->leader;
    Area dino = stage_hud_area(stage, view_box(view, effects_sunken(leader, stage)));
    const char *name = parade->followers.leader_name;
    Message text = message("★%s%s", *name ? " " : "", name);
    /* Near the top of the window it slides down in front of the dino, clear of the plates there. */
    double top = stage->look.covered_top + TEXT_HEIGHT + 10;
    double over_the_stars = fmin(parade->waited_ms / 20, TEXT_LEADING);
    double y = dino.y - TEXT_LEADING - 3 - round(over_the_stars), short_of = fmax(top - y, 0);
    draw_text(&stage->hud, dino.x + dino.w / 2 + fmin(short_of * 2, dino.w / 2 + 3), y + short_of,
              (TextStyle){ROLE_ACCENT, ALIGN_LEFT, ROLE_PANEL}, "%s", text.text);
}

/* Below the score: how many still run, with a gauge, and how many have just dropped out. */
static void draw_count(const Parade *parade, const Stage *stage) {
    const Pen *hud = &stage->hud;
    int all = parade->followers.count + 1;
    int running = parade->running + (parade->leader->dino.pose != POSE_CRASH);
    Message rest = message("of %d running", all);
    double number_w = (double)strlen(message("%d", all).text) * (text_width("0") + 1);
    double width = number_w + 3 + text_width(rest.text);
    double x = floor(pen_area(hud).w) - 6 - width, y = TEXT_HEIGHT + 11;
    if (pen_area(hud).w < UI_MIN_W && has_rewards(&parade->leader->tuning)) y += TEXT_HEIGHT + 6;
    draw_rounded(hud, (Area){x - 3, y - 2, width + 6, TEXT_HEIGHT + 9}, ROLE_PANEL);
    draw_text(hud, x + number_w - 1, y, (TextStyle){ROLE_ACCENT, ALIGN_RIGHT, ROLE_NONE}, "%d",
              running);
    draw_text(hud, x + number_w + 3, y, (TextStyle){.role = ROLE_TEXT_DIM}, "%s", rest.text);
    Area gauge = {x, y + TEXT_HEIGHT + 3, width, 2};
    draw_rect(hud, gauge, ROLE_PANEL_LIGHT);
    gauge.w = ceil(width * (running + parade->lost) / all);
    draw_rect(hud, gauge, ROLE_WARNING);
    gauge.w = ceil(width * running / all);
    draw_rect(hud, gauge, ROLE_ACCENT);
}

static void draw(const void *state, const void *earlier, Followers followers, const Stage *stage) {
    Runner moved, seen;
    const Runner *leader = runner_between_ticks(state, stage->look.ahead_ms, &moved);
    memcpy(&seen, leader, offsetof(Runner, checkpoints));
    extend_course(&seen, leader, earlier);
    Stage shifted = *stage;
    shifted.field.x -= ROOM;
    shifted.look.ahead_ms = 0;
    runner_draw(&seen, &shifted);

    bool crashed = leader->dino.pose == POSE_CRASH;
    Parade parade = {leader, followers, (double)leader->ms + stage->look.ahead_ms,
                     .waited_ms = crashed ? (double)stage->look.still_ms : 0};
    View view = view_new(leader, &shifted), course = view;
    Stage shaken = effects_shaken(leader, &view.stage);
    course.stage = within_course(&shaken);
    seen.rewards = (Rewards){0};
    for (int row = 0; row < 2; row++)
        for (int place = PLACES - 2 + row; place >= 0; place -= 2)
            draw_place(&parade, place, &seen, course);
    if (parade.waited_ms > 0) /* the others have run up to it */
        runner_draw_dino(leader, &course, 0);

    draw_leader_tag(&parade, &view);
    runner_draw_hud(leader, &shifted);
    draw_count(&parade, stage);
}

const HerdKit RUNNER_HERD_KIT = {footprint, lag_ms, draw};
