/* A clip, decoded again, is what the painter shows. */
#include "film.h"

#include "dino/rng.h"
#include "platform/painter.h"
#include "platform/skin_charts.h"
#include "platform/skin_pictures.h"
#include "support/png_writer.h"
#include "support/skin_files.h"

static Replay replay, rival;
static Film film;

static const uint32_t *painted(const ClipOrder *order, Size size, int64_t ms) {
    static uint32_t pixels[1000 * 600];
    static DrawList list;
    static Playback player, ghost;
    if (player.replay != order->replay || ms == order->from_ms)
        playback_start(&player, order->replay);
    playback_seek(&player, ms);
    const Game *game = player.run.game;
    Look look = order->look;
    look.still_ms = ms - player.run.ms;
    for (Action action = 0; action < ACTION_COUNT; action++)
        look.key_labels[action] = "";
    Pen pen = draw_list_begin(&list, size.w, size.h, order->theme);
    Stage stage = stage_new(&pen, game->field, game->art_per_unit, look);
    game->draw(player.run.state, &stage);
    if (order->ghost) {
        playback_start(&ghost, order->ghost);
        playback_seek(&ghost, player.run.ms);
        game->draw_ghost(ghost.run.state, player.run.state, &stage);
    }
    game_draw_hud(game, player.run.state, &stage);
    Palette palette;
    skin_palette_fill(&palette, order->theme, list.darkness);
    painter_paint((Canvas){pixels, size.w}, &list, &palette, (Rect){0, 0, size.w, size.h});
    return pixels;
}

static bool has_few_colours(const uint32_t *pixels, int count) {
    uint32_t seen[255];
    int seen_count = 0;
    for (int i = 0; i < count; i++) {
        if (i > 0 && pixels[i] == pixels[i - 1]) continue;
        int place = 0;
        while (place < seen_count && seen[place] != pixels[i])
            place++;
        if (place == COUNT_OF(seen)) return false;
        if (place == seen_count) seen[seen_count++] = pixels[i];
    }
    return true;
}

/* Out of 255, for a channel of a pixel. */
static double mean_error(const uint32_t *a, const uint32_t *b, int count) {
    int64_t sum = 0;
    for (int i = 0; i < count; i++)
        for (int shift = 0; a[i] != b[i] && shift < 24; shift += 8)
            sum += abs((uint8_t)(a[i] >> shift) - (uint8_t)(b[i] >> shift));
    return (double)sum / count / 3;
}

/* Exactly, until a frame has more colours than a GIF can hold. Gives whether one had. */
static bool assert_is_as_painted(ClipOrder order, double allowed_error) {
    film_make(&film, order);
    bool exact = true;
    int count = film.size.w * film.size.h;
    for (int64_t ms = order.from_ms; film_next(&film); ms += film.frame_ms) {
        const uint32_t *wanted = painted(&order, film.size, ms);
        exact = exact && has_few_colours(wanted, count);
        double error = mean_error(film.pixels, wanted, count);
        if (error > (exact ? 0 : allowed_error))
            fail_msg("%s at %d ms is off by %f", order.replay->setup.game->name, (int)ms, error);
    }
    assert_true(film.loops);
    assert_int_equal(film_length_ms(&film), order.to_ms - order.from_ms);
    return !exact;
}

TEST(every_game_in_every_theme_is_as_painted) {
    for (int i = 0; i < GAME_COUNT; i++) {
        record(&replay, setup_new(GAMES[i], &GAMES[i]->modes[0], 1), 5000, 0);
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            assert_is_as_painted(
                (ClipOrder){&replay, .from_ms = 4000, .to_ms = 4600, theme, .look.best = 7}, 0.5);
    }
}

TEST(so_is_a_journey_where_lands_blend_in_more_colours_than_a_gif_has) {
    Setup setup = test_setup("runner", "journey", 3);
    test_set(&setup, "land_time", "20000");
    record(&replay, setup, 60000, 0);
    assert_true(assert_is_as_painted(
        (ClipOrder){&replay, .to_ms = 60000, .format = {{300, 120}, 100}}, 0.5));
}

static Setup doomed_setup(void) {
    Setup setup = test_setup("runner", "classic", 1);
    test_set(&setup, "clear_time", "1000");
    return setup;
}

TEST(the_last_eight_seconds_have_a_frame_on_the_tick_of_the_crash_and_what_follows) {
    record(&replay, doomed_setup(), 9000, 60000);
    assert_true(replay.result.over);
    ClipOrder order = clip_order_up_to(&replay, replay.result.ms);
    assert_int_equal(order.to_ms - order.from_ms, CLIP_MS);
    static const int frames_ms[] = {20, 30, 40, 50, 80, 100};
    for (int i = 0; i < COUNT_OF(frames_ms); i++) {
        order.format = (ClipFormat){{320, 96}, frames_ms[i]};
        film_make(&film, order);
        while (film.frame_count <= (CLIP_MS - CLIP_AFTERMATH_MS) / frames_ms[i])
            assert_true(film_next(&film));
        painted(&order, film.size, order.from_ms);
        assert_true(
            mean_error(film.pixels, painted(&order, film.size, replay.result.ms), 320 * 96) == 0);
        assert_in_range(film_length_ms(&film), CLIP_MS - 20, CLIP_MS);
    }
}

TEST(a_race_shows_its_ghost_and_a_still_picture_keeps_time) {
    record(&rival, doomed_setup(), 6000, 0);
    record(&replay, doomed_setup(), 0, 60000);
    ClipOrder order = {&replay,
                       &rival,
                       .from_ms = replay.result.ms - 1000,
                       .to_ms = replay.result.ms + 1200,
                       .look.reduced_motion = true,
                       .format = {{600, 240}, 100}};
    assert_is_as_painted(order, 0.5);
}

TEST(a_run_that_has_not_begun_is_one_frame) {
    record(&replay, doomed_setup(), 0, 0);
    film_make(&film, clip_order_up_to(&replay, 0));
    film_length_ms(&film);
    assert_int_equal(film.frame_count, 1);
}

/* Every pixel of every layer has its own colour, which is the worst that a GIF can meet. */
static void put_on_noise(void) {
    enum { W = 1200, H = 300 };
    static uint32_t colours[W * H];
    Rng rng = rng_new(1, 0);
    for (int i = 0; i < W * H; i++)
        colours[i] = 0xff000000 | (uint32_t)rng_between(&rng, 0, 0xffffff);
    Bytes png = png_written(colours, W, H, (PngForm){PNG_RGB, .bits = 8});
    static const char *const names[] = {"smoke", "clouds", "volcanoes", "crags", "lava", "rocks"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_true(os_write(message("%s/dragon_%s.png", skin_path.text, names[i]).text, png.data,
                             png.size, &(Message){{0}}));
    free(png.data);
    skin_settle();
}

TEST(a_skin_of_noise_still_fits_and_keeps_its_time_and_roughly_its_colours) {
    put_on_noise();
    record(&replay, test_setup("dragon", "waves", 1), CLIP_MS, 0);
    assert_true(assert_is_as_painted(clip_order_up_to(&replay, CLIP_MS), 12));
    assert_in_range(film.gif.size, CLIP_SHARED_BYTES / 4, CLIP_SHARED_BYTES - 1);
    skin_turn("");
}

static int steps_to_first_frame(ClipOrder order) {
    Message why;
    order.to_ms = order.from_ms + 100;
    order.format.frame_ms = 100;
    Clip *clip = clip_open(&order, &why);
    int steps = 0;
    while (clip_step(clip))
        steps++;
    Bytes gif;
    assert_true(clip_close(clip, &gif, &why));
    free(gif.data);
    return steps;
}

TEST(a_later_start_or_a_larger_picture_takes_more_steps_and_not_longer_ones) {
    record(&replay, test_setup("bounce", GAMES[GAME_COUNT - 1]->modes[0].name, 1), 600000, 0);
    assert_true(steps_to_first_frame((ClipOrder){&replay, .from_ms = 590000}) > 590000 / 1000);
    assert_true(steps_to_first_frame((ClipOrder){&replay, .format.size = {1920, 1080}}) >
                2 * 1920 * 1080 / 50000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_in_every_theme_is_as_painted),
        cmocka_unit_test(so_is_a_journey_where_lands_blend_in_more_colours_than_a_gif_has),
        cmocka_unit_test(
            the_last_eight_seconds_have_a_frame_on_the_tick_of_the_crash_and_what_follows),
        cmocka_unit_test(a_race_shows_its_ghost_and_a_still_picture_keeps_time),
        cmocka_unit_test(a_run_that_has_not_begun_is_one_frame),
        SKIN_TEST(a_skin_of_noise_still_fits_and_keeps_its_time_and_roughly_its_colours),
        cmocka_unit_test(a_later_start_or_a_larger_picture_takes_more_steps_and_not_longer_ones),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    replay_free(&replay);
    replay_free(&rival);
    return failed;
}
