/* Listens through SDL's disk driver, which writes to a file what a device would have played. */
#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "dino/audio.h"
#include "sounds/sounds.h"
#include "support/skin_files.h"

enum { FRAMES_PER_MS = SOUND_RATE_HZ / 1000, BUFFER_FRAMES = 512, LOOP_FADE_MS = 750 };

typedef struct Samples {
    const int16_t *at;
    int count;
} Samples;

static const Mix LOUD = {.open = true, .effects_volume = 100, .music_volume = 100};
static char tape[] = "/tmp/dino-audio-XXXXXX";
static void *tape_bytes;

static Samples stored(Sound sound) {
    const unsigned char *start = SOUND_FILES[sound].start + WAV_HEADER_BYTES;
    return (Samples){(const int16_t *)start, (int)(SOUND_FILES[sound].end - start) / 2};
}

static int frames_on_tape(void) {
    struct stat file;
    return stat(tape, &file) == 0 ? (int)(file.st_size / 2) : 0;
}

/* sdl2-compat, whose patch levels start at 50, resamples to stereo on the way to the tape. */
static void need_an_exact_tape(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.patch < 50) return;
    audio_close();
    skip();
}

/* Waits for the tape and not for the clock, so that a busy machine changes nothing. */
static void listen_to(const Mix *mix, int ms) {
    if (mix) audio_follow(*mix);
    need_an_exact_tape();
    int until = frames_on_tape() + ms * FRAMES_PER_MS;
    for (int waited_ms = 0; frames_on_tape() < until; waited_ms++) {
        assert_true(waited_ms < 60000);
        if (mix) audio_follow(*mix);
        SDL_Delay(1);
    }
}

static void listen_for(int ms) {
    listen_to(NULL, ms);
}

/* SDL2_mixer plays at half size, which costs the lowest bit. Gives the place of `part`, or -1. */
static int find(Samples all, const int16_t *part, int count) {
    for (int start = 0; start + count <= all.count; start++) {
        int same = 0;
        while (same < count && abs(all.at[start + same] - part[same]) <= 2)
            same++;
        if (same == count) return start;
    }
    return -1;
}

/* Closes the device. The result starts with the first buffer that is not silence. */
static Samples heard(void) {
    audio_close();
    size_t bytes = 0;
    SDL_free(tape_bytes);
    tape_bytes = SDL_LoadFile(tape, &bytes);
    assert_non_null(tape_bytes);
    Samples all = {tape_bytes, (int)bytes / 2};
    int silent = 0;
    while (silent < all.count && all.at[silent] == 0)
        silent++;
    silent -= silent % BUFFER_FRAMES;
    return (Samples){all.at + silent, all.count - silent};
}

static int peak(Samples sound, int from, int to) {
    int most = 0;
    for (int i = from; i < to; i++)
        most = (int)max_of(most, abs(sound.at[i]));
    return most;
}

static int zero_crossings(Samples sound, int from, int to) {
    int count = 0;
    for (int i = from + 1; i < to; i++)
        count += (sound.at[i - 1] < 0) != (sound.at[i] < 0);
    return count;
}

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

TEST(every_file_is_in_the_format_of_the_device) {
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Asset file = SOUND_FILES[sound];
        SDL_AudioSpec format;
        Uint8 *bytes = NULL;
        Uint32 size = 0;
        assert_non_null(SDL_LoadWAV_RW(SDL_RWFromConstMem(file.start, (int)(file.end - file.start)),
                                       1, &format, &bytes, &size));
        assert_int_equal(format.freq, SOUND_RATE_HZ);
        assert_int_equal(format.format, AUDIO_S16SYS);
        assert_int_equal(format.channels, 1);
        assert_int_equal(size, stored(sound).count * 2);
        assert_memory_equal(bytes, stored(sound).at, size);
        SDL_FreeWAV(bytes);
    }
}

TEST(effects_start_and_end_at_silence_and_loops_join_up) {
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Samples file = stored(sound);
        int first = file.at[0], last = file.at[file.count - 1];
        bool loops = sound == SOUND_RUNNER_MUSIC || sound == SOUND_DRAGON_MUSIC ||
                     sound == SOUND_DRAGON_WINGS;
        assert_in_range(loops ? abs(first - last) : abs(first) + abs(last), 0, loops ? 200 : 0);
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
    audio_follow((Mix){.open = true, .effects_volume = 100, .ambience = SOUND_DRAGON_WINGS});
    Samples wings = stored(SOUND_DRAGON_WINGS);
    listen_for(1);
    while (Mix_FadingChannel(0) != MIX_NO_FADING)
        listen_for(10);
    listen_for(3 * wings.count / FRAMES_PER_MS + 100);
    Samples out = heard();
    int start = find(out, wings.at, wings.count);
    assert_true(start >= 0);
    assert_int_equal(
        find((Samples){out.at + start + wings.count, wings.count}, wings.at, wings.count), 0);
}

TEST(music_does_not_click_when_it_is_turned_down_muted_or_stopped) {
    const Mix endings[] = {{true, 100, 0, SOUND_RUNNER_MUSIC, SOUND_NONE},
                           {true, 30, 30, SOUND_RUNNER_MUSIC, SOUND_NONE},
                           {true, 0, 0, SOUND_RUNNER_MUSIC, SOUND_NONE},
                           LOUD};
    for (int ending = 0; ending < COUNT_OF(endings); ending++) {
        listen_to(&(Mix){true, 100, 100, SOUND_RUNNER_MUSIC, SOUND_NONE}, LOOP_FADE_MS + 150);
        listen_to(&endings[ending], LOOP_FADE_MS + 150);
        /* The fade begins with silence, which the tape leaves out. */
        Samples out = heard(), tune = stored(SOUND_RUNNER_MUSIC);
        int faded_in = LOOP_FADE_MS * FRAMES_PER_MS;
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

TEST(one_tune_fades_out_before_another_starts_from_its_beginning) {
    Mix mix = LOUD;
    for (int i = 0; i < 2; i++) {
        mix.music = i == 0 ? SOUND_DRAGON_MUSIC : SOUND_RUNNER_MUSIC;
        listen_to(&mix, (i + 2) * LOOP_FADE_MS);
    }
    Samples out = heard();
    int faded_in = LOOP_FADE_MS * FRAMES_PER_MS;
    int change = find(out, stored(SOUND_RUNNER_MUSIC).at + faded_in, 1000) - faded_in;
    assert_true(change > 0);
    assert_in_range(peak(out, change - 20, change + 20), 0, 200);
}

TEST(the_loudest_pile_of_sounds_does_not_clip) {
    audio_follow((Mix){true, 100, 100, SOUND_DRAGON_MUSIC, SOUND_DRAGON_WINGS});
    for (int i = 0; i < 20; i++)
        audio_play(SOUND_CUE_DUCK);
    listen_for(300);
    Samples out = heard();
    assert_in_range(peak(out, 0, out.count), 25000, INT16_MAX - 100);
}

TEST(nothing_is_heard_at_no_volume) {
    audio_follow((Mix){true, 0, 0, SOUND_DRAGON_MUSIC, SOUND_DRAGON_WINGS});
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
    const Mix mix = {true, 100, 100, SOUND_RUNNER_MUSIC, SOUND_NONE};
    listen_to(&mix, 1000);
    listen_to(&LOUD, LOOP_FADE_MS + 100);
    listen_to(&mix, 1000);
    audio_device_lost(); /* which starts a new tape */
    listen_to(&mix, LOOP_FADE_MS + 300);
    Samples out = heard(), tune = stored(SOUND_RUNNER_MUSIC);
    int faded_in = LOOP_FADE_MS * FRAMES_PER_MS;
    assert_true(find(tune, out.at + faded_in, 4000) >= faded_in + 1800 * FRAMES_PER_MS);
}

static _Atomic int allocations;

static void *counting_malloc(size_t bytes) {
    allocations++;
    return malloc(bytes);
}

TEST(playing_allocates_nothing) {
    const Mix mix = {true, 80, 60, SOUND_DRAGON_MUSIC, SOUND_DRAGON_WINGS};
    listen_to(&mix, 100);
    int before = allocations;
    assert_true(before > 0);
    audio_play(SOUND_DRAGON_HIT);
    listen_to(&mix, 200);
    assert_int_equal(allocations, before);
    audio_close();
}

/* A steady level, as a stereo WAV file of 8 bits a sample. */
static void save_level(const char *name, uint32_t rate_hz, uint32_t frames, uint8_t level) {
    uint32_t header[] = {0x46464952, 36 + 2 * frames, 0x45564157, 0x20746d66, 16,        0x20001,
                         rate_hz,    2 * rate_hz,     0x80002,    0x61746164, 2 * frames};
    static uint8_t file[1 << 16];
    memset(file, level, sizeof file);
    memcpy(file, header, sizeof header);
    type_bytes(name, file, sizeof header + 2 * (size_t)frames);
}

static int frames_near(Samples sound, int level) {
    int count = 0;
    for (int i = 0; i < sound.count; i++)
        count += abs(sound.at[i] - level) < 400;
    return count;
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

TEST(a_skin_s_tune_loops_and_can_be_replaced_while_it_plays) {
    Mix mix = LOUD;
    mix.music = SOUND_RUNNER_MUSIC;
    for (int step = 1; step <= 2; step++) {
        save_level("skin/runner_music.wav", SOUND_RATE_HZ, 4800, (uint8_t)(128 + 32 * step));
        skin_settle();
        audio_follow(mix);
        listen_for(1100);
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
    mix.music = SOUND_DRAGON_MUSIC;
    audio_follow(mix);
    audio_close();
    const char *said = skin_complaints();
    assert_holds(said, "jump.ogg: it is damaged");
    assert_holds(said, "land.wav: it is damaged");
    assert_holds(said, "dragon_music.wav: it is damaged");
    if (SDL_MIXER_COMPILEDVERSION >= SDL_VERSIONNUM(2, 6, 0))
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
    SDL_LogSetOutputFunction(NULL, NULL);
    close(mkstemp(tape));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", tape, 1);
    setenv("SDL_DISKAUDIODELAY", "4", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_in_the_format_of_the_device),
        cmocka_unit_test(effects_start_and_end_at_silence_and_loops_join_up),
        cmocka_unit_test(cues_start_at_once_and_the_jump_rises_where_the_duck_falls),
        cmocka_unit_test(an_effect_is_heard_as_it_is_stored),
        cmocka_unit_test(a_loop_goes_round_without_a_gap_at_the_volume_of_effects),
        cmocka_unit_test(music_does_not_click_when_it_is_turned_down_muted_or_stopped),
        cmocka_unit_test(closing_in_the_middle_of_an_effect_does_not_click),
        cmocka_unit_test(one_tune_fades_out_before_another_starts_from_its_beginning),
        cmocka_unit_test(the_loudest_pile_of_sounds_does_not_clip),
        cmocka_unit_test(nothing_is_heard_at_no_volume),
        cmocka_unit_test(audio_runs_only_while_it_is_wanted),
        cmocka_unit_test(a_missing_device_is_not_sought_again_until_one_appears),
        cmocka_unit_test(music_goes_on_from_where_it_was_after_a_pause_or_on_another_device),
        cmocka_unit_test(playing_allocates_nothing),
        SKIN_TEST(a_skin_s_effect_is_converted_and_read_again_once_it_is_saved),
        SKIN_TEST(a_skin_s_tune_loops_and_can_be_replaced_while_it_plays),
        SKIN_TEST(a_skin_s_bad_sound_is_named_and_the_built_in_one_plays),
        SKIN_TEST(an_edited_sound_that_another_comes_before_is_named_and_an_exported_one_is_not),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    unlink(tape);
    SDL_Quit();
    return failed;
}
