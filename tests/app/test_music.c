/* The music follows the run that is on the screen. */
#include "support/user.h"

#define JOURNEY \
    "runner --mode journey --seed 1 --set runner.clear_time=60000 --set runner.land_time=10000"

static Sound tune(void) {
    return user.asked.mix.music.tune;
}

TEST(a_land_s_tune_stops_in_a_pause_and_is_back_in_a_continued_game) {
    user_open(JOURNEY);
    user_play(100);
    assert_int_equal(tune(), SOUND_DESERT_MUSIC);
    user_wait(10000);
    assert_int_equal(tune(), SOUND_JUNGLE_MUSIC);
    user_tap(KEY_ESCAPE);
    assert_int_equal(tune(), SOUND_NONE);
    user_pick("Save and continue later");

    user_open(JOURNEY);
    user_pick("Continue the saved game");
    user_wait_out_countdown();
    user_wait(10);
    assert_int_equal(tune(), SOUND_JUNGLE_MUSIC);
}

TEST(the_viewer_plays_the_tune_of_the_replay_s_land) {
    user_open(JOURNEY);
    user_play(12000);
    user_open("replay dino-runner/last.replay");
    user_wait(100);
    assert_int_equal(tune(), SOUND_DESERT_MUSIC);
    user_wait(10000);
    assert_int_equal(tune(), SOUND_JUNGLE_MUSIC);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_land_s_tune_stops_in_a_pause_and_is_back_in_a_continued_game),
        USER_TEST(the_viewer_plays_the_tune_of_the_replay_s_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
