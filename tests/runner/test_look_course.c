/* The journey's obstacles, terrain and pickups, and the effects of its events. */
#include "look_course.h"

#include "games/runner/draw/outfit.h"
#include "sprites/course.h"
#include "sprites/runner.h"

#include <math.h>

enum { FIELD_W = 300, FIELD_H = 90, ZOOM = 4 };

static Run run;
static DrawList list;
static Runner *const runner = (Runner *)run.state;

static Stage draw(Look look) {
    return look_draw(&list, &run, FIELD_W * ZOOM, FIELD_H * ZOOM, look);
}

#define FIND(array) look_find(&list, array, COUNT_OF(array))

static const DrawCommand *find_dino(void) {
    const Sprite poses[] = {outfit_sprite(&(Look){0}, &runner->dino, 0),
                            outfit_sprite(&(Look){0}, &runner->dino, 1)};
    return FIND(poses);
}

TEST(ceilings_and_hangers_reach_the_top_of_any_window) {
    static uint32_t roles[640 * 1600];
    const int sizes[][2] = {{640, 192}, {640, 360}, {300, 1600}};
    const ObstacleKind kinds[] = {OBSTACLE_TUNNEL, OBSTACLE_ROOF, OBSTACLE_ICICLE};
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(kinds); i++) {
        const int *size = sizes[i % COUNT_OF(sizes)];
        Box box = look_stage_alone(&run, kinds[i / COUNT_OF(sizes)], LAND_ICE)->box;
        Stage stage = look_paint_obstacles(roles, &run, size[0], size[1], DEPTH_BEHIND);
        int x = (int)(stage.art.x + stage_x(&stage, box.x + box.w / 2) * stage.art.zoom);
        for (int y = 0; y < stage.art.y + 2 * stage.art.zoom; y++)
            assert_int_not_equal(roles[y * size[0] + x], ROLE_NONE);
    }
}

TEST(a_pit_is_open_to_the_bottom_of_any_window) {
    static uint32_t roles[300 * 1600];
    for (Land land = 0; land < LAND_COUNT; land++) {
        Box box = look_stage_alone(&run, OBSTACLE_PIT, land)->box;
        Stage stage = look_paint_obstacles(roles, &run, 300, 1600, DEPTH_BEHIND);
        int x = (int)stage_x(&stage, box.x + box.w / 2);
        for (int y = (int)stage.art.y + GROUND_Y; y < 1600; y++)
            assert_int_not_equal(roles[y * 300 + x], ROLE_NONE);
    }
}

TEST(a_wall_has_a_ragged_end_where_a_wide_window_shows_the_course_end) {
    const Sprite *crag = land_sprites(LAND_JUNGLE)->crag;
    Obstacle *tunnel = look_stage_alone(&run, OBSTACLE_TUNNEL, LAND_JUNGLE);
    tunnel->box.x = -10 * UNIT;
    tunnel->box.w = RUNNER_FIELD_W + 20 * UNIT;
    draw((Look){0});
    assert_null(look_find(&list, &crag[LEFT_CAP], 1));
    assert_null(look_find(&list, &crag[RIGHT_CAP], 1));

    Stage wide = look_draw(&list, &run, 2 * FIELD_W * ZOOM, FIELD_H * ZOOM, (Look){0});
    const DrawCommand *left = look_find(&list, &crag[LEFT_CAP], 1);
    const DrawCommand *right = look_find(&list, &crag[RIGHT_CAP], 1);
    assert_true(left && left->x == wide.art.x);
    assert_true(right && right->x + right->w == wide.art.x + FIELD_W * ZOOM);
}

/* The last plain rectangle of a role, which is the one that shows. */
static const DrawCommand *find_rectangle(Role role) {
    for (const DrawCommand *each = list.commands + list.count; each-- > list.commands;)
        if (!each->sprite.sheet && each->role == role) return each;
    return NULL;
}

static Obstacle *stage_under_dino(ObstacleKind kind, Land land) {
    Obstacle *obstacle = look_stage_alone(&run, kind, land);
    obstacle->box.x = 0;
    obstacle->box.w = RUNNER_FIELD_W;
    return obstacle;
}

TEST(shadow_and_dust_lie_on_raised_ground) {
    Box ledge = stage_under_dino(OBSTACLE_LEDGE, LAND_DESERT)->box;
    runner->dino.box.y = ledge.h;
    test_hold(&run, ACTION_BIT(ACTION_JUMP), 60);
    Stage stage = draw((Look){0});
    int top = (int)round(stage_y(&stage, ledge.h)) * ZOOM;
    assert_null(find_rectangle(ROLE_SAND_SHADOW));
    assert_int_equal(find_rectangle(land_sprites(LAND_DESERT)->turf_shadow)->visible.y, top + ZOOM);
    assert_int_equal(FIND(SPRITE_DUST)->visible.y + FIND(SPRITE_DUST)->visible.h, top);
}

TEST(a_pit_has_no_shadow_and_no_dust) {
    look_empty_journey(&run);
    test_hold(&run, ACTION_BIT(ACTION_JUMP), 60);
    draw((Look){0});
    assert_non_null(FIND(SPRITE_DUST));
    Runner in_the_air = *runner;
    stage_under_dino(OBSTACLE_PIT, LAND_DESERT);
    in_the_air.world.course = runner->world.course;
    *runner = in_the_air;
    draw((Look){0});
    assert_null(FIND(SPRITE_DUST));
    assert_true(find_rectangle(ROLE_SAND_SHADOW) < FIND(SPRITE_PIT_DESERT));
}

TEST(a_fallen_dino_comes_to_rest_inside_the_pit_with_its_head_showing) {
    for (Land land = 0; land < LAND_COUNT; land++) {
        Obstacle *pit = look_stage_alone(&run, OBSTACLE_PIT, land);
        pit->box.x = runner->dino.box.x + runner->dino.box.w;
        pit->box.w = 2 * runner->dino.box.w;
        test_hold(&run, 0, 2000);
        assert_true(run.over && runner->hit_by == OBSTACLE_PIT);
        Stage stage = draw((Look){.still_ms = 1000});
        const DrawCommand *dino = find_dino();
        assert_true(dino->x + 1 >= stage_x(&stage, pit->box.x) * ZOOM);
        assert_true(dino->x + dino->w - 1 <= stage_x(&stage, pit->box.x + pit->box.w) * ZOOM);
        assert_true(dino->y + dino->h / 3 < GROUND_Y * ZOOM);
        assert_true(dino->y + dino->h * 2 / 3 > GROUND_Y * ZOOM);
        bool submerged = dino->visible.y + dino->visible.h < FIELD_H * ZOOM;
        assert_int_equal(submerged, !land_sprites(land)->dry);
    }
}

TEST(the_view_follows_a_sprung_dino_and_comes_back) {
    look_stage_alone(&run, OBSTACLE_SPRING, LAND_DESERT)->box.x = runner->dino.box.x;
    Stage stage = draw((Look){0});
    double resting_y = view_new(runner, &stage).stage.art.y, lowest_y = resting_y;
    assert_true(view_new(runner, &stage).stage.art.zoom == ZOOM);
    for (test_hold(&run, 0, 1); runner->dino.pose == POSE_JUMP; test_hold(&run, 0, 5)) {
        draw((Look){0});
        assert_true(find_dino()->y + 3 * ZOOM >= -0.5);
        double y = view_new(runner, &stage).stage.art.y;
        assert_true(y == resting_y || runner->dino.box.y > runner->reach);
        lowest_y = fmax(lowest_y, y);
    }
    assert_true(lowest_y > resting_y);
}

TEST(the_floor_and_its_pit_stay_in_view_at_the_top_of_a_jump_from_a_ledge) {
    look_stage_alone(&run, OBSTACLE_PIT, LAND_DESERT);
    runner->dino.pose = POSE_JUMP;
    for (Fixed y = UNIT; y <= HIGHEST_FLOOR + runner->reach; y += UNIT) {
        runner->dino.box.y = y;
        draw((Look){0});
        assert_true(find_dino()->y + 3 * ZOOM >= -0.5);
        assert_true(find_dino()->visible.x <= runner->tuning.dino_x / ART_PIXEL * ZOOM + ZOOM);
        const DrawCommand *pit = FIND(SPRITE_PIT_DESERT);
        assert_true(pit && pit->visible.h >= 4 * ZOOM);
    }
}

TEST(no_plate_covers_an_egg) {
    Course *course = &look_empty_journey(&run)->world.course;
    course->pickup_count = 1;
    int meetings = 0;
    for (Fixed x = 0; x < RUNNER_FIELD_W - 3 * UNIT; x += UNIT) {
        course->pickups[0] =
            (Pickup){.box = {x, 23 * UNIT, 3 * UNIT, 3 * UNIT}, .kind = PICKUP_EGG};
        Stage stage = draw((Look){.best = 500});
        DrawCommand egg = *look_find(&list, &SPRITE_EGG, 1);
        list.count = 0;
        game_draw_hud(run.game, run.state, &stage);
        Rect covered = {0};
        for (const DrawCommand *each = list.commands; each < list.commands + list.count; each++) {
            Rect part = rect_intersect(each->visible, egg.visible);
            bool is_egg = each->sprite.sheet == egg.sprite.sheet && each->x == egg.x;
            if (is_egg && rect_intersect(covered, part).h == covered.h) covered = (Rect){0};
            if (!each->sprite.sheet && part.w > 0) covered = part, meetings++;
        }
        assert_int_equal(covered.w, 0);
    }
    assert_true(meetings > 0);
}

TEST(under_reduced_motion_the_view_holds_still_with_the_dino_and_the_ground_in_it) {
    const int heights[] = {FIELD_H * ZOOM, 450, 675};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        look_empty_journey(&run);
        Look look = {.reduced_motion = true};
        Stage stage = look_draw(&list, &run, FIELD_W * ZOOM, heights[i], look);
        Pen resting = view_new(runner, &stage).stage.art;
        assert_true(resting.y + GROUND_Y * resting.zoom < heights[i]);
        runner->dino.pose = POSE_JUMP;
        for (Fixed y = UNIT; y < 3 * runner->reach; y += UNIT) {
            runner->dino.box.y = y;
            look_draw(&list, &run, FIELD_W * ZOOM, heights[i], look);
            View view = view_new(runner, &stage);
            assert_true(view.stage.art.y == resting.y && view.stage.art.zoom == resting.zoom);
            assert_true(find_dino()->y + 3 * resting.zoom >= -0.5);
            assert_true(y > runner->reach * 6 / 5 || view_height(&view, y) == y);
        }
    }
}

TEST(the_display_keeps_clear_of_a_jumping_dino) {
    const int widths[] = {FIELD_W * ZOOM, 1500, 2100};
    for (int i = 0; i < COUNT_OF(widths) * 2; i++) {
        look_empty_journey(&run)->dino.box.x = runner->tuning.dino_x = 6 * UNIT;
        Stage stage =
            look_draw(&list, &run, widths[i / 2], FIELD_H * ZOOM, (Look){.reduced_motion = i % 2});
        Rect dino = find_dino()->visible;
        game_draw_hud(run.game, run.state, &stage);
        assert_true(look_find(&list, &SPRITE_EGG, 1)->x > (float)(dino.x + dino.w));
    }
}

static Obstacle *stage_warning(ObstacleKind kind) {
    Obstacle *obstacle = look_stage_alone(&run, kind, LAND_VOLCANO);
    obstacle->warned_ms = STAGED_MS - 200;
    obstacle->struck_ms = STAGED_MS + 600;
    obstacle_move(obstacle, &runner->tuning, obstacle->struck_ms, STAGED_MS);
    return obstacle;
}

/* Where all of the journey's sprites are drawn in the list, and as what. */
static uint64_t hash_course(void) {
    uint64_t hash = HASH_START;
    for (const DrawCommand *each = list.commands; each < list.commands + list.count; each++)
        if (each->sprite.sheet == SPRITE_EGG.sheet)
            hash = HASH_ALL(hash, each->sprite.x, each->sprite.y, each->visible.x, each->visible.y,
                            each->opacity);
    return hash;
}

static bool moves(Look look) {
    draw(look);
    uint64_t before = hash_course();
    runner->ms += 40;
    runner->world.pace.ms += 40;
    draw(look);
    return hash_course() != before;
}

TEST(a_warning_marks_the_spot_and_stands_still_under_reduced_motion) {
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        if (!obstacle_gives_warning(&(Obstacle){.kind = kind})) continue;
        Obstacle *obstacle = stage_warning(kind);
        Stage stage = draw((Look){.reduced_motion = true});
        const DrawCommand *sign = look_find(&list, &SPRITE_WARNING, 1);
        assert_non_null(sign);
        Pen art = view_new(runner, &stage).stage.art;
        assert_float_equal(sign->x + sign->w / 2,
                           art.x + stage_x(&stage, 40 * UNIT + obstacle->box.w / 2) * art.zoom, 1);
        if (kind == OBSTACLE_METEORITE) continue;
        assert_false(moves((Look){.reduced_motion = true}));
        assert_true(moves((Look){0}));
        obstacle->warned_ms = obstacle->struck_ms - 1;
        draw((Look){0});
        assert_null(look_find(&list, &SPRITE_WARNING, 1));
    }
}

static int times_drawn(Sprite sprite) {
    int count = 0;
    for (const DrawCommand *each = list.commands; each < list.commands + list.count; each++)
        count += look_is(each->sprite, sprite);
    return count;
}

TEST(a_row_of_icicles_has_one_sign_one_hanger_and_a_mark_for_each) {
    Obstacle *row = stage_warning(OBSTACLE_ICICLE);
    row->followers = 2;
    for (int i = 1; i < 3; i++, runner->world.course.count++) {
        row[i] = row[i - 1];
        row[i].box.x += row->box.w;
        row[i].followers--;
    }
    draw((Look){0});
    assert_int_equal(times_drawn(SPRITE_WARNING), 1);
    assert_int_equal(times_drawn(land_sprites(row->land)->hanger_end[LEFT_CAP]), 1);
    assert_int_equal(times_drawn(SPRITE_LANDING_MARK), 3);
}

static bool shows_something(Look look) {
    draw(look);
    int with_event = list.count;
    Runner happened = *runner;
    look_empty_journey(&run);
    draw(look);
    *runner = happened;
    return with_event > list.count;
}

TEST(each_reward_is_seen_also_under_reduced_motion_and_then_passes) {
    Rewards *rewards = &runner->rewards;
    int64_t egg_ms,
        *times[] = {&rewards->shaved_ms, &rewards->lined_ms, &rewards->shield_broke_ms, &egg_ms};
    for (int i = 0; i < COUNT_OF(times) * 2; i++) {
        bool recent = i % 2;
        Course *course = &look_empty_journey(&run)->world.course;
        *times[i / 2] = STAGED_MS - (recent ? 100 : 1000);
        if (times[i / 2] == &egg_ms)
            course->pickups[course->pickup_count++] =
                (Pickup){.box = runner->dino.box, .taken_ms = (int32_t)egg_ms};
        assert_int_equal(shows_something((Look){0}), recent);
        assert_int_equal(shows_something((Look){.reduced_motion = true}), recent);
    }
}

TEST(a_power_up_pulses_only_as_it_runs_out_and_slower_than_three_times_a_second) {
    const Frames pictures[] = {[PICKUP_SHIELD] = {SPRITE_BUBBLE, COUNT_OF(SPRITE_BUBBLE)},
                               [PICKUP_FEATHER] = {&SPRITE_FEATHER, 1},
                               [PICKUP_MAGNET] = {&SPRITE_MAGNET, 1}};
    for (PickupKind kind = PICKUP_SHIELD; kind < PICKUP_KIND_COUNT; kind++) {
        Frames frames = pictures[kind];
        look_empty_journey(&run)->rewards.power_ms[kind] = 5000;
        draw((Look){0});
        assert_int_equal(look_find(&list, frames.sprites, frames.count)->opacity, OPAQUE);

        runner->rewards.power_ms[kind] = 1;
        assert_false(moves((Look){.reduced_motion = true}));
        assert_true(look_find(&list, frames.sprites, frames.count)->opacity < OPAQUE);
        int swells = 0;
        for (bool was_pale = false; runner->ms < STAGED_MS + 2000; runner->ms += 20) {
            draw((Look){0});
            bool pale = look_find(&list, frames.sprites, frames.count)->opacity < OPAQUE * 2 / 3;
            swells += was_pale && !pale;
            was_pale = pale;
        }
        assert_in_range(swells, 1, 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ceilings_and_hangers_reach_the_top_of_any_window),
        cmocka_unit_test(a_pit_is_open_to_the_bottom_of_any_window),
        cmocka_unit_test(a_wall_has_a_ragged_end_where_a_wide_window_shows_the_course_end),
        cmocka_unit_test(
            under_reduced_motion_the_view_holds_still_with_the_dino_and_the_ground_in_it),
        cmocka_unit_test(the_display_keeps_clear_of_a_jumping_dino),
        cmocka_unit_test(a_row_of_icicles_has_one_sign_one_hanger_and_a_mark_for_each),
        cmocka_unit_test(shadow_and_dust_lie_on_raised_ground),
        cmocka_unit_test(a_pit_has_no_shadow_and_no_dust),
        cmocka_unit_test(a_fallen_dino_comes_to_rest_inside_the_pit_with_its_head_showing),
        cmocka_unit_test(the_floor_and_its_pit_stay_in_view_at_the_top_of_a_jump_from_a_ledge),
        cmocka_unit_test(no_plate_covers_an_egg),
        cmocka_unit_test(the_view_follows_a_sprung_dino_and_comes_back),
        cmocka_unit_test(a_warning_marks_the_spot_and_stands_still_under_reduced_motion),
        cmocka_unit_test(each_reward_is_seen_also_under_reduced_motion_and_then_passes),
        cmocka_unit_test(
            a_power_up_pulses_only_as_it_runs_out_and_slower_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
