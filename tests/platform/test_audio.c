/* The sound device, effects and loops. */
#include <math.h>

#include "platform/decoded.h"
#include "platform/music.h"
#include "tape.h"

/* Divides the output by its source. That gain must reach `top`, never change faster than a fade of
 * 20 ms, and end at nothing. */
static void assert_faded_smoothly(Samples out, Samples source, double top) {
    double gain = 0, highest = 0;
    for (int i = 0, last = -SOUND_RATE_HZ; i < out.count; i++) {
        int sample = i < source.count ? source.at[i] : 0;
        if (abs(sample) < 1000) continue;
        double now = (double)out.at[i] / sample;
        if (fabs(now - gain) > 0.02 + (i - last) / (20.0 * FRAMES_PER_MS))
            fail_msg("the gain leaps from %.3f to %.3f at sample %d", gain, now, i);
        highest = fmax(highest, now);
        gain = now;
        last = i;
    }
    assert_float_equal(highest, top, 0.02);
    assert_int_equal(peak(out, out.count - 100, out.count), 0);
}

TEST(an_effect_is_heard_as_it_is_stored) {
    audio_follow(LOUD);
    audio_play(SOUND_JUMP);
    listen_for(300);
    Samples out = heard(), jump = stored(SOUND_JUMP);
    assert_true(out.count >= jump.count);
    for (int i = 0; i < out.count; i++)
        assert_in_range(abs(out.at[i] - (i < jump.count ? jump.at[i] : 0)), 0, 8);
}

TEST(a_loop_goes_round_without_a_gap_at_the_volume_of_effects) {
    Samples wings = stored(SOUND_DRAGON_WINGS);
    audio_follow((Mix){.open = true, .effects_volume = 100, .ambience = SOUND_DRAGON_WINGS});
    listen_for(1);
    while (Mix_FadingChannel(MUSIC_CHANNELS) != MIX_NO_FADING)
        listen_for(10);
    listen_for(3 * wings.count / FRAMES_PER_MS + 100);
    Samples out = heard();
    int start = find(out, wings.at, wings.count);
    assert_true(start >= 0);
    assert_int_equal(
        find((Samples){out.at + start + wings.count, wings.count}, wings.at, wings.count), 0);
}

TEST(music_does_not_click_when_it_is_turned_down_muted_or_stopped) {
    const Mix endings[] = {{true, 100, 0, {SOUND_RUNNER_MUSIC, 0}, SOUND_NONE},
                           {true, 30, 30, {SOUND_RUNNER_MUSIC, 0}, SOUND_NONE},
                           {true, 0, 0, {SOUND_RUNNER_MUSIC, 0}, SOUND_NONE},
                           LOUD};
    for (int ending = 0; ending < COUNT_OF(endings); ending++) {
        listen_to(&(Mix){true, 100, 100, {SOUND_RUNNER_MUSIC, 0}, SOUND_NONE}, FADED_MS + 150);
        listen_to(&endings[ending], FADED_MS + 150);
        /* The fade begins with silence, which the tape leaves out. */
        Samples out = heard(), tune = stored(SOUND_RUNNER_MUSIC);
        int faded_in = FADED_MS * FRAMES_PER_MS;
        int silent = faded_in - find(out, tune.at + faded_in, 1000);
        assert_in_range(silent, 0, 4 * BUFFER_FRAMES);
        assert_faded_smoothly(out, (Samples){tune.at + silent, tune.count - silent}, 1);
    }
}

TEST(closing_in_the_middle_of_an_effect_does_not_click) {
    audio_follow((Mix){.open = true, .effects_volume = 50});
    audio_play(SOUND_DRAGON_BOSS);
    listen_for(150);
    assert_faded_smoothly(heard(), stored(SOUND_DRAGON_BOSS), 0.25);
}

TEST(the_loudest_pile_of_sounds_does_not_clip) {
    turn((Mix){true, 100, 100, {SOUND_DRAGON_MUSIC, 0}, SOUND_DRAGON_WINGS});
    for (int i = 0; i < 20; i++)
        audio_play(SOUND_CUE_DUCK);
    listen_for(300);
    Samples out = heard();
    assert_in_range(peak(out, 0, out.count), 25000, INT16_MAX - 100);
}

TEST(nothing_is_heard_at_no_volume) {
    turn((Mix){true, 0, 0, {SOUND_DRAGON_MUSIC, 0}, SOUND_DRAGON_WINGS});
    audio_play(SOUND_CRASH);
    listen_for(150);
    assert_int_equal(heard().count, 0);
}

TEST(audio_runs_only_while_it_is_wanted) {
    audio_follow((Mix){.open = false});
    audio_play(SOUND_JUMP);
    audio_device_added();
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    audio_follow(LOUD);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO));
    audio_follow((Mix){.open = false});
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

TEST(a_missing_device_is_not_sought_again_until_one_appears) {
    setenv("SDL_DISKAUDIOFILE", "/dev/null/unplugged", 1);
    audio_follow(LOUD);
    audio_play(SOUND_JUMP);

    setenv("SDL_DISKAUDIOFILE", tape, 1);
    audio_follow(LOUD);
    assert_true(audio_is_missing());

    audio_device_added();
    audio_follow(LOUD);
    assert_false(audio_is_missing());
    audio_play(SOUND_JUMP);
    listen_for(150);
    assert_true(heard().count > 0);
}

TEST(music_goes_on_from_where_it_was_after_a_pause_or_on_another_device) {
    if (Mix_Linked_Version()->minor < 6) skip();
    const Mix mix = {true, 100, 100, {SOUND_RUNNER_MUSIC, 0}, SOUND_NONE};
    listen_to(&mix, 1000);
    listen_to(&LOUD, FADED_MS + 100);
    listen_to(&mix, 1000);
    audio_device_lost(); /* which starts a new tape */
    listen_to(&mix, FADED_MS + 300);
    Samples out = heard(), tune = stored(SOUND_RUNNER_MUSIC);
    int faded_in = FADED_MS * FRAMES_PER_MS;
    assert_true(find(tune, out.at + faded_in, 4000) >= faded_in + 1800 * FRAMES_PER_MS);
}

static _Atomic int allocations;

static void *counting_malloc(size_t bytes) {
    allocations++;
    return malloc(bytes);
}

TEST(a_turn_decodes_nothing_and_a_jump_is_ready_after_the_first_frame) {
    audio_follow(LOUD);
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
        decoded_forget(sound);
    int before = allocations;
    audio_follow((Mix){true, 100, 100, {SOUND_ICE_MUSIC, 4}, SOUND_NONE});
    audio_follow(LOUD);
    assert_int_equal(allocations, before);
    audio_catch_up();
    assert_true(is_decoded(SOUND_JUMP));
    assert_false(is_decoded(SOUND_CUE_JUMP));
    for (int i = 0; i < SOUND_COUNT; i++)
        audio_catch_up();
    assert_true(is_decoded(SOUND_CUE_JUMP) && is_decoded(SOUND_CUE_DUCK) &&
                is_decoded(SOUND_CUE_RELEASE));
    audio_close();
}

TEST(playing_allocates_nothing) {
    const Mix mix = {true, 80, 60, {SOUND_DRAGON_MUSIC, 0}, SOUND_DRAGON_WINGS};
    audio_follow(mix);
    audio_play(SOUND_DRAGON_HIT);
    for (int i = 0; i < SOUND_COUNT; i++)
        audio_catch_up();
    listen_to(&mix, 100);
    int before = allocations;
    assert_true(before > 0);
    audio_play(SOUND_DRAGON_HIT);
    listen_to(&mix, 200);
    assert_int_equal(allocations, before);
    audio_close();
}

TEST(a_skin_s_effect_is_converted_and_read_again_once_it_is_saved) {
    for (int step = 1; step <= 2; step++) {
        save_level("skin/Jump.WAV", 22050, 2205, (uint8_t)(128 + 16 * step));
        skin_settle();
        audio_follow(LOUD);
        audio_play(SOUND_JUMP);
        listen_for(200);
        assert_in_range(frames_near(heard(), 4096 * step), 95 * FRAMES_PER_MS, 101 * FRAMES_PER_MS);
    }
    assert_string_equal(skin_complaints(), "");
}

TEST(a_wav_file_comes_before_the_ogg_file_that_was_written_beside_it) {
    Asset ogg = sound_file(SOUND_JUMP);
    type_bytes("skin/inside/jump.ogg", ogg.start, (size_t)(ogg.end - ogg.start));
    save_level("skin/inside/jump.wav", SOUND_RATE_HZ, 4800, 128 + 16);
    skin_settle();
    audio_follow(LOUD);
    audio_play(SOUND_JUMP);
    listen_for(200);
    assert_int_equal(frames_near(heard(), 4096), 4800);
}

TEST(a_skin_s_tune_loops_and_can_be_replaced_while_it_plays) {
    Mix mix = LOUD;
    mix.music.tune = SOUND_RUNNER_MUSIC;
    for (int step = 1; step <= 2; step++) {
        save_level("skin/runner_music.wav", SOUND_RATE_HZ, 4800, (uint8_t)(128 + 32 * step));
        skin_settle();
        listen_to(&mix, 1100);
    }
    Samples sound = heard();
    assert_true(frames_near(sound, 8192) > 250 * FRAMES_PER_MS);
    assert_true(frames_near(sound, 16384) > 250 * FRAMES_PER_MS);
}

TEST(a_skin_s_bad_sound_is_named_and_the_built_in_one_plays) {
    type_file("skin/jump.ogg", "OggS and no more");
    type_file("skin/land.wav", "");
    save_level("skin/dragon_music.wav", 8000, 0, 0);
    save_level("skin/crash.wav", 500, 16000, 200);
    skin_settle();
    Mix mix = LOUD;
    mix.music.tune = SOUND_DRAGON_MUSIC;
    turn(mix);
    audio_close();
    const char *said = skin_complaints();
    assert_holds(said, "jump.ogg: it is damaged");
    assert_holds(said, "land.wav: it is damaged");
    assert_holds(said, "dragon_music.wav: it is damaged");
    assert_holds(said, "crash.wav: it lasts 32.0 seconds, and the limit for an effect is 30");
    audio_follow(LOUD);
    audio_play(SOUND_JUMP);
    listen_for(200);
    Samples sound = heard(), jump = stored(SOUND_JUMP);
    assert_in_range(abs(peak(sound, 0, sound.count) - peak(jump, 0, jump.count)), 0, 4);
}

TEST(an_edited_sound_that_another_comes_before_is_named_and_an_exported_one_is_not) {
    Exported counts;
    assert_true(skin_export(skin_path.text, &counts, &(Message){""}));
    save_level("skin/jump.wav", 8000, 800, 200);
    save_level("skin/land.wav", 8000, 800, 200);
    save_level("skin/sounds/land.wav", 8000, 800, 100);
    skin_settle();
    audio_follow(LOUD);
    audio_close();
    assert_string_equal(skin_complaints(),
                        "sounds/land.wav: not used, since land.wav comes before it\n");
}

int main(void) {
    SDL_SetMemoryFunctions(counting_malloc, calloc, realloc, free);
    tape_begin();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_is_heard_as_it_is_stored),
        cmocka_unit_test(a_loop_goes_round_without_a_gap_at_the_volume_of_effects),
        cmocka_unit_test(music_does_not_click_when_it_is_turned_down_muted_or_stopped),
        cmocka_unit_test(closing_in_the_middle_of_an_effect_does_not_click),
        cmocka_unit_test(the_loudest_pile_of_sounds_does_not_clip),
        cmocka_unit_test(nothing_is_heard_at_no_volume),
        cmocka_unit_test(audio_runs_only_while_it_is_wanted),
        cmocka_unit_test(a_missing_device_is_not_sought_again_until_one_appears),
        cmocka_unit_test(music_goes_on_from_where_it_was_after_a_pause_or_on_another_device),
        cmocka_unit_test(a_turn_decodes_nothing_and_a_jump_is_ready_after_the_first_frame),
        cmocka_unit_test(playing_allocates_nothing),
        SKIN_TEST(a_skin_s_effect_is_converted_and_read_again_once_it_is_saved),
        SKIN_TEST(a_wav_file_comes_before_the_ogg_file_that_was_written_beside_it),
        SKIN_TEST(a_skin_s_tune_loops_and_can_be_replaced_while_it_plays),
        SKIN_TEST(a_skin_s_bad_sound_is_named_and_the_built_in_one_plays),
        SKIN_TEST(an_edited_sound_that_another_comes_before_is_named_and_an_exported_one_is_not),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    tape_end();
    return failed;
}
