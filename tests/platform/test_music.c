/* Tunes and their layers, compared sample by sample with the sum of their files. */
#include "platform/decoded.h"
#include "tape.h"

enum { WINDOW = 100 * FRAMES_PER_MS };

static Mix playing(Sound tune, int intensity) {
    return (Mix){true, 100, 100, {tune, intensity}, SOUND_NONE};
}

/* The tape keeps every buffer however long the main thread takes, but layers move only in a turn.
 */
static void listen_until_settled(Mix mix) {
    do
        listen_to(&mix, 10);
    while (!Mix_PlayingMusic() || Mix_FadingMusic() != MIX_NO_FADING);
    listen_to(&mix, 1000);
    listen_to(&mix, 300);
}

/* A window just before the last fade. A busy machine leaves any length of silence after that. */
static int last_window(Samples out) {
    while (out.count > 0 && out.at[out.count - 1] == 0)
        out.count--;
    return out.count - 3 * WINDOW;
}

/* Whether the tape, from `at`, is the tune from `place` with so many layers. */
static bool holds(Samples out, int at, Music music, int place) {
    if (at < 0 || at + WINDOW > out.count) return false;
    for (int i = 0; i < WINDOW; i++) {
        int sum = 0;
        for (Sound part = music.tune; part <= music.tune + music.intensity; part++)
            sum += stored(part).at[(place + i) % stored(part).count];
        if (abs(out.at[at + i] - sum) > 2 * (music.intensity + 1)) return false;
    }
    return true;
}

/* Where on the tape the tune begins, or would have begun, judged by its sound at `place`. */
static int beginning(Samples out, Music music, int place) {
    for (int at = 0; at < out.count; at++)
        if (holds(out, at, music, place)) return at - place;
    fail_msg("sound %d is not heard with %d layers", music.tune, music.intensity);
    return 0;
}

TEST(layers_come_and_go_in_time_with_a_tune_that_never_restarts) {
    const int steps[] = {0, 1, 2, 3, 4, 1};
    for (int i = 0; i < COUNT_OF(steps); i++)
        listen_until_settled(playing(SOUND_VOLCANO_MUSIC, steps[i]));
    Samples out = heard();
    int start = beginning(out, (Music){SOUND_VOLCANO_MUSIC, 0}, SOUND_RATE_HZ), step = 0;
    for (int at = 0; at < out.count && step < COUNT_OF(steps); at += WINDOW)
        step += at > start && holds(out, at, (Music){SOUND_VOLCANO_MUSIC, steps[step]}, at - start);
    assert_int_equal(step, COUNT_OF(steps));
}

TEST(the_next_tune_comes_in_from_its_beginning_with_no_hole_before_it) {
    const Music next = {SOUND_ICE_MUSIC, 2};
    listen_until_settled(playing(SOUND_JUNGLE_MUSIC, 2));
    listen_until_settled(playing(next.tune, next.intensity));
    assert_false(is_decoded(SOUND_JUNGLE_LAYER_1));
    Samples out = heard(), bridge = stored(SOUND_MUSIC_BRIDGE);
    int change = beginning(out, next, 900 * FRAMES_PER_MS);
    assert_true(change > FADED_MS * FRAMES_PER_MS);

    /* A busy machine may start the tune late, but the bridge always covers the end of the fade. */
    assert_true(bridge.count > (MUSIC_CHANGE_MS + 500) * FRAMES_PER_MS);
    for (int at = FADED_MS * FRAMES_PER_MS; at < SOUND_RATE_HZ; at += WINDOW / 2)
        assert_true(peak(bridge, at, at + WINDOW / 2) > 500);
    int match = 0;
    for (int at = 0; at + bridge.count <= out.count && !match; at += BUFFER_FRAMES) {
        double shared = 0, own = 0;
        for (int i = 0; i < bridge.count; i++) {
            shared += (double)out.at[at + i] * bridge.at[i];
            own += (double)bridge.at[i] * bridge.at[i];
        }
        if (shared > 0.8 * own) match = at;
    }
    assert_in_range(match, 1, change - 600 * FRAMES_PER_MS);
}

TEST(after_a_pause_the_tune_goes_on_from_the_start_of_its_layers) {
    if (Mix_Linked_Version()->minor < 6) skip();
    const Mix mix = playing(SOUND_ICE_MUSIC, 4);
    int loop = stored(SOUND_ICE_LAYER_2).count;
    listen_until_settled(mix);
    listen_to(&mix, loop / FRAMES_PER_MS - 1500);
    listen_to(&LOUD, FADED_MS + 100);
    audio_device_lost(); /* which starts a new tape */
    listen_until_settled(mix);
    Samples out = heard();
    int at = last_window(out), place = 0;
    while (place < 8 * loop && !holds(out, at, mix.music, place))
        place++;
    assert_in_range(place - at, loop, 7 * loop);
    assert_in_range((place - at) % loop, 0, 4 * BUFFER_FRAMES);
}

TEST(a_skin_s_tune_is_joined_only_by_the_skin_s_layers) {
    save_level("skin/desert_music.wav", SOUND_RATE_HZ, 4800, 128 + 16);
    save_level("skin/desert_layer_2.wav", SOUND_RATE_HZ, 4800, 128 + 8);
    skin_settle();
    listen_until_settled(playing(SOUND_DESERT_MUSIC, 4));
    Samples out = heard();
    assert_int_equal(frames_near((Samples){out.at + last_window(out), WINDOW}, 6144), WINDOW);
    assert_string_equal(skin_complaints(), "");
}

int main(void) {
    tape_begin();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_come_and_go_in_time_with_a_tune_that_never_restarts),
        cmocka_unit_test(the_next_tune_comes_in_from_its_beginning_with_no_hole_before_it),
        cmocka_unit_test(after_a_pause_the_tune_goes_on_from_the_start_of_its_layers),
        SKIN_TEST(a_skin_s_tune_is_joined_only_by_the_skin_s_layers),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    tape_end();
    return failed;
}
