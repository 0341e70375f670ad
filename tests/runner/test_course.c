/* What the course holds, the score, and practice. */
#include "play.h"

static Run run;
static const Runner *const runner = (Runner *)run.state;

TEST(the_course_depends_on_the_seed_and_never_on_the_player) {
    start_mode(&run, "endless", 7);
    test_autoplay(&run, 100000);
    Pace pace = pace_new(&runner->tuning);
    Course same = course_new(&runner->tuning, 7);
    Course other = course_new(&runner->tuning, 8);
    while (pace.ms < run.ms) {
        pace = pace_after(pace, 1);
        course_step(&same, &runner->tuning, &pace);
        course_step(&other, &runner->tuning, &pace);
    }
    assert_int_equal(same.due_ms, runner->world.course.due_ms);
    assert_int_equal(same.free_ms, runner->world.course.free_ms);
    assert_int_not_equal(other.due_ms, same.due_ms);
}

TEST(endless_keeps_to_its_times_and_mixes_its_kinds) {
    start_mode(&run, "endless", 1);
    const Course *course = &runner->world.course;
    int groups[OBSTACLE_KIND_COUNT] = {0};
    ObstacleKind last = OBSTACLE_KIND_COUNT;
    int in_a_row = 0;
    int milestones = 0;
    while (run.ms < 300000 && !run.over) {
        milestones += has_event(test_autoplay(&run, 1), RUNNER_MILESTONE);
        if (course->spawned_ms != run.ms) continue;
        ObstacleKind kind = course->obstacles[course->count - 1].kind;
        in_a_row = kind == last ? in_a_row + 1 : 1;
        last = kind;
        groups[kind]++;
        assert_true(in_a_row <= runner->tuning.most_in_a_row);
        assert_true(run.ms >= runner->tuning.clear_time);
        assert_true(kind != OBSTACLE_BIRD || run.ms >= runner->tuning.birds_from);
    }
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        assert_int_equal(groups[kind] > 20, obstacle_choices(&runner->tuning, kind) > 0);
    const Ground *ground = &runner->world.ground;
    assert_int_equal(runner->score, ground->distance / runner->tuning.point_distance);
    assert_int_equal(milestones, runner->score / runner->tuning.milestone_every);
    assert_int_equal(ground->offset, ground->distance % runner->tuning.ground_length);
}

TEST(the_pace_foretells_the_distance_to_the_tick) {
    start_mode(&run, "endless", 1);
    Pace start = runner->world.pace;
    for (int64_t end_ms = pace_ticks_to_top(&start) + 5000; run.ms < end_ms && !run.over;) {
        test_autoplay(&run, 997);
        Fixed distance = runner->world.ground.distance;
        assert_int_equal(pace_distance(&start, run.ms), distance);
        assert_int_equal(pace_ticks(&start, distance), run.ms);
        assert_int_equal(pace_ticks(&start, distance + 1), run.ms + 1);
    }
}

TEST(the_quickest_tap_clears_a_small_cactus_with_time_to_spare) {
    Setup setup = test_setup("runner", "endless", 1);
    test_set(&setup, "small_cacti", "1");
    test_set(&setup, "large_cacti", "0");
    test_set(&setup, "shortest_gap", "20000");
    test_set(&setup, "longest_gap", "20000");
    test_set(&setup, "start_speed", "50");
    int window_ms = 0;
    for (int tap_ms = 0; tap_ms < 2000; tap_ms += 10) {
        run_start(&run, &setup);
        test_hold(&run, 0, runner->tuning.clear_time + tap_ms);
        test_hold(&run, JUMP, 1);
        test_hold(&run, 0, 3000);
        window_ms += run.over ? 0 : 10;
    }
    assert_true(window_ms >= 80);
}

TEST(a_crash_ends_the_run) {
    start_mode(&run, "endless", 1);
    assert_true(has_event(test_hold(&run, 0, 100000), EVENT_HURT));
    assert_true(run.over);
    assert_int_equal(runner->dino.pose, POSE_CRASH);
    assert_int_equal(runner->crashed_ms, run.ms);
}

TEST(practice_goes_back_to_a_place_from_which_the_bot_gets_on) {
    start_mode(&run, "practice", 1);
    int64_t rewind_ms = runner->tuning.rewind_time;
    for (int crashes = 0; crashes < 100; crashes++) {
        assert_false(has_event(test_autoplay(&run, 4 * rewind_ms), EVENT_HURT));
        int64_t crash_ms;
        do
            crash_ms = runner->world.pace.ms + 1;
        while (!has_event(test_hold(&run, 0, 1), EVENT_HURT));
        assert_false(run.over);
        assert_in_range(crash_ms - runner->world.pace.ms, rewind_ms, rewind_ms + 1500);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_course_depends_on_the_seed_and_never_on_the_player),
        cmocka_unit_test(endless_keeps_to_its_times_and_mixes_its_kinds),
        cmocka_unit_test(the_pace_foretells_the_distance_to_the_tick),
        cmocka_unit_test(the_quickest_tap_clears_a_small_cactus_with_time_to_spare),
        cmocka_unit_test(a_crash_ends_the_run),
        cmocka_unit_test(practice_goes_back_to_a_place_from_which_the_bot_gets_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
