/* Which tune and which effects the runner asks for. */
#include "play.h"

static Run run;

static Runner *start_journey(void) {
    Setup setup = test_setup("runner", "journey", 1);
    test_set(&setup, "land_time", "10000");
    test_set(&setup, "finale_time", "5000");
    test_set(&setup, "haven_time", "5000");
    run_start(&run, &setup);
    return runner_of(&run);
}

static Music music(void) {
    return run.game->pick_music(run.state);
}

TEST(endless_keeps_its_tune) {
    start_mode(&run, "endless", 1);
    runner_of(&run)->world.pace.ms = 100000;
    assert_int_equal(music().tune, SOUND_RUNNER_MUSIC);
    assert_int_equal(music().intensity, 0);
}

TEST(each_tune_is_asked_for_in_time_to_come_in_with_its_land) {
    const struct {
        Sound tune;
        int until_ms;
    } order[] = {{SOUND_DESERT_MUSIC, 10000},  {SOUND_JUNGLE_MUSIC, 20000},
                 {SOUND_ICE_MUSIC, 30000},     {SOUND_CAVES_MUSIC, 40000},
                 {SOUND_VOLCANO_MUSIC, 50000}, {SOUND_FINALE_MUSIC, 55000},
                 {SOUND_ARRIVAL_MUSIC, 60000}, {SOUND_DESERT_MUSIC, 70000}};
    Pace *pace = &start_journey()->world.pace;
    for (int i = 0; i < COUNT_OF(order); i++)
        for (; pace->ms < order[i].until_ms - MUSIC_CHANGE_MS; pace->ms++)
            assert_int_equal(music().tune, order[i].tune);
}

TEST(each_step_of_the_multiplier_adds_a_layer_until_there_are_no_more) {
    const int layers[] = {0, 0, 1, 2, 3, 4, 4};
    Rewards *rewards = &start_journey()->rewards;
    for (rewards->multiplier = 0; rewards->multiplier < COUNT_OF(layers); rewards->multiplier++)
        assert_int_equal(music().intensity, layers[rewards->multiplier]);
}

TEST(every_event_has_a_sound_of_its_own) {
    start_journey();
    for (int event = EVENT_FIRST_OWN; event <= RUNNER_SHIELD_BROKE; event++) {
        assert_int_not_equal(run.game->sounds[event], SOUND_NONE);
        for (int other = 0; other < event; other++)
            assert_int_not_equal(run.game->sounds[event], run.game->sounds[other]);
    }
}

TEST(eggs_rise_along_their_line) {
    Runner *runner = start_journey();
    Course *course = &runner->world.course;
    for (uint8_t index = 0; index < 10; index++) {
        course->pickups[index] = (Pickup){runner->dino.box, PICKUP_EGG, index, 10, 0};
        course->pickup_count = index + 1;
        assert_true(has_event(runner_step(runner, (Command[PLAYER_MAX]){0}), RUNNER_EGG));
        assert_int_equal(run.game->vary_sound(runner, run.game->sounds[RUNNER_EGG]),
                         min_of(SOUND_EGG_1 + index, SOUND_EGG_8));
        assert_int_equal(run.game->vary_sound(runner, SOUND_JUMP), SOUND_JUMP);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endless_keeps_its_tune),
        cmocka_unit_test(each_tune_is_asked_for_in_time_to_come_in_with_its_land),
        cmocka_unit_test(each_step_of_the_multiplier_adds_a_layer_until_there_are_no_more),
        cmocka_unit_test(every_event_has_a_sound_of_its_own),
        cmocka_unit_test(eggs_rise_along_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
