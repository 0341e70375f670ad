/* The built-in sounds, as SDL2_mixer decodes them. */
#include <math.h>

#include "tape.h"

static const Sound LANDS[] = {SOUND_DESERT_MUSIC, SOUND_JUNGLE_MUSIC, SOUND_ICE_MUSIC,
                              SOUND_CAVES_MUSIC, SOUND_VOLCANO_MUSIC};

static int zero_crossings(Samples sound, int from, int to) {
    int count = 0;
    for (int i = from + 1; i < to; i++)
        count += (sound.at[i - 1] < 0) != (sound.at[i] < 0);
    return count;
}

static double power(Samples sound, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += (double)sound.at[i] * sound.at[i];
    return sum / (to - from);
}

/* Of its loudest 25 ms. */
static double greatest_power(Samples sound) {
    double most = 0;
    for (int from = 0; from + 25 * FRAMES_PER_MS <= sound.count; from += FRAMES_PER_MS)
        most = fmax(most, power(sound, from, from + 25 * FRAMES_PER_MS));
    return most;
}

TEST(every_file_is_vorbis_in_the_format_of_the_device) {
    enum { FIRST_PACKET = 28 };
    const unsigned char header[] = {
        1, 'v', 'o', 'r', 'b', 'i', 's', 0, 0, 0, 0, 1, SOUND_RATE_HZ & 0xff, SOUND_RATE_HZ >> 8,
        0, 0};
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
        assert_memory_equal(sound_file(sound).start + FIRST_PACKET, header, sizeof header);
}

TEST(every_sound_starts_and_ends_near_silence_and_leaves_room_for_others) {
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Samples file = stored(sound);
        assert_in_range(abs(file.at[0]) + abs(file.at[file.count - 1]), 0, 300);
        assert_in_range(peak(file, 0, file.count), 1000, 18000);
    }
}

TEST(cues_start_at_once_and_the_jump_rises_where_the_duck_falls) {
    const Sound cues[] = {SOUND_CUE_JUMP, SOUND_CUE_DUCK, SOUND_CUE_RELEASE};
    int early[3], late[3];
    for (int i = 0; i < COUNT_OF(cues); i++) {
        Samples cue = stored(cues[i]);
        assert_true(cue.count <= 120 * FRAMES_PER_MS);
        assert_true(peak(cue, 0, 3 * FRAMES_PER_MS) > peak(cue, 0, cue.count) * 3 / 4);
        early[i] = zero_crossings(cue, 0, 25 * FRAMES_PER_MS);
        late[i] = zero_crossings(cue, cue.count - 25 * FRAMES_PER_MS, cue.count);
    }
    assert_true(late[0] > early[0] * 5 / 4);
    assert_true(late[1] < early[1] * 4 / 5);
    assert_true(early[0] > early[1] * 2);
}

TEST(the_journey_s_effects_have_under_a_quarter_of_the_power_of_any_cue) {
    double weakest = INFINITY;
    for (Sound cue = SOUND_CUE_JUMP; cue <= SOUND_CUE_RELEASE; cue++)
        weakest = fmin(weakest, greatest_power(stored(cue)));
    for (Sound sound = SOUND_EGG_1; sound <= SOUND_SHIELD_BREAK; sound++)
        assert_in_range(greatest_power(stored(sound)), 1, weakest / 4);
    assert_in_range(greatest_power(stored(SOUND_GOAL)), 1, weakest / 4);
}

TEST(each_egg_is_higher_than_the_one_before) {
    for (Sound egg = SOUND_EGG_1; egg < SOUND_EGG_8; egg++)
        assert_true(zero_crossings(stored(egg + 1), 10 * FRAMES_PER_MS, 110 * FRAMES_PER_MS) >
                    zero_crossings(stored(egg), 10 * FRAMES_PER_MS, 110 * FRAMES_PER_MS));
}

TEST(a_land_s_tune_lasts_45_seconds_and_its_layers_go_into_it_exactly) {
    for (int land = 0; land < COUNT_OF(LANDS); land++) {
        Sound tune = LANDS[land];
        assert_true(stored(tune).count >= 45 * SOUND_RATE_HZ);
        assert_int_equal(sound_layer_count(tune), MUSIC_LAYERS_MAX);
        int longest = 1;
        for (Sound layer = tune + 1; layer <= tune + MUSIC_LAYERS_MAX; layer++)
            longest = (int)max_of(longest, stored(layer).count);
        assert_int_equal(stored(tune).count % longest, 0);
        for (Sound layer = tune + 1; layer <= tune + MUSIC_LAYERS_MAX; layer++)
            assert_int_equal(longest % stored(layer).count, 0);
    }
}

TEST(the_lands_are_within_3_decibels_of_each_other) {
    double least = INFINITY, most = 0;
    for (int land = 0; land < COUNT_OF(LANDS); land++) {
        Samples tune = stored(LANDS[land]);
        least = fmin(least, power(tune, 0, tune.count));
        most = fmax(most, power(tune, 0, tune.count));
    }
    assert_true(most < 2 * least);
}

int main(void) {
    tape_begin();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_vorbis_in_the_format_of_the_device),
        cmocka_unit_test(every_sound_starts_and_ends_near_silence_and_leaves_room_for_others),
        cmocka_unit_test(cues_start_at_once_and_the_jump_rises_where_the_duck_falls),
        cmocka_unit_test(the_journey_s_effects_have_under_a_quarter_of_the_power_of_any_cue),
        cmocka_unit_test(each_egg_is_higher_than_the_one_before),
        cmocka_unit_test(a_land_s_tune_lasts_45_seconds_and_its_layers_go_into_it_exactly),
        cmocka_unit_test(the_lands_are_within_3_decibels_of_each_other),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    tape_end();
    return failed;
}
