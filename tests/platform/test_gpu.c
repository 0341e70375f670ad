/* What SDL's renderer shows, against what the painter paints. By itself this runs SDL's software
 * renderer; tests/window/test_gpu.sh names others, on a display. */
#include "platform/painter.h"
#include "platform/renderer.h"
#include "support/test.h"

#include <dlfcn.h>

enum { MAX_W = 3840, MAX_H = 2160 };

static uint32_t shown[MAX_W * MAX_H], painted[MAX_W * MAX_H];
static SDL_Window *window;
static DrawList list;
static Palette palette;
static int uploads, uploaded_rows, textures_made, presented;
static bool device_is_lost;

int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    __typeof__(SDL_UpdateTexture) *real = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_UpdateTexture");
    uploads++;
    uploaded_rows += rect->h;
    return real(texture, rect, pixels, pitch);
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h) {
    __typeof__(SDL_CreateTexture) *real = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_CreateTexture");
    textures_made++;
    return device_is_lost ? NULL : real(renderer, format, access, w, h);
}

/* The last frame is left in the back buffer, from where it can be read. */
void SDL_RenderPresent(SDL_Renderer *renderer) {
    (void)renderer;
    presented++;
}

static int open_window(void **state) {
    (void)state;
    Message why;
    const char *driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool by_gpu = SDL_strcmp(driver, "software") != 0;
    window = SDL_CreateWindow("", 0, 0, MAX_W, MAX_H, 0);
    assert_true(renderer_open(window, by_gpu ? RENDERER_GPU : RENDERER_SOFTWARE, true, &why));
    SDL_RendererInfo info;
    assert_int_equal(SDL_GetRendererInfo(SDL_GetRenderer(window), &info), 0);
    assert_string_equal(info.name, driver);
    return 0;
}

static int close_window(void **state) {
    (void)state;
    renderer_close();
    SDL_DestroyWindow(window);
    return 0;
}

static void draw_journey(Rect size, const char *land, int ms, Daylight daylight) {
    static Run run;
    Setup setup = test_setup("runner", "journey", 5);
    test_set(&setup, "land_time", "10000");
    test_set(&setup, "first_land", land);
    run_start(&run, &setup);
    test_autoplay(&run, ms);
    Pen pen = draw_list_begin(&list, size.w, size.h, THEME_DESERT);
    Stage stage =
        stage_new(&pen, run.game->field, run.game->art_per_unit, (Look){.daylight = daylight});
    run.game->draw(run.state, &stage);
    game_draw_hud(run.game, run.state, &stage);
}

static void show_and_compare(void) {
    assert_true(renderer_show(&list));
    int w = list.width, h = list.height;
    assert_int_equal(SDL_RenderReadPixels(SDL_GetRenderer(window), &(SDL_Rect){0, 0, w, h},
                                          SDL_PIXELFORMAT_ARGB8888, shown, w * 4),
                     0);
    palette_fill(&palette, list.theme, list.darkness);
    painter_paint((Canvas){painted, w}, &list, &palette, (Rect){0, 0, w, h});
    for (int i = 0; i < w * h; i++)
        if (shown[i] != (0xff000000 | painted[i]))
            fail_msg("at %d,%d of %dx%d: %x, not %x", i % w, i / w, w, h, shown[i], painted[i]);
}

TEST(every_pixel_is_the_painters_in_each_land_and_size) {
    const Rect sizes[] = {{0, 0, 321, 97},
                          {0, 0, 1200, 360},
                          {0, 0, 451, 1757},
                          {0, 0, 1920, 1080},
                          {0, 0, MAX_W, MAX_H}};
    const char *const lands[] = {"0", "1", "2", "3", "4"};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        for (int land = 0; land < COUNT_OF(lands); land++) {
            if (sizes[i].w == MAX_W && land != 2) continue;
            /* From 7.5 s on, the next land fades in. */
            draw_journey(sizes[i], lands[land], 1000 + 2000 * ((i + land) % 5), DAYLIGHT_NIGHT);
            show_and_compare();
        }
}

TEST(bands_of_any_height_keep_their_place_and_colour) {
    for (int step = 1; step <= 3; step++) {
        Pen pen = draw_list_begin(&list, 2000, MAX_H, THEME_DESERT);
        for (int y = 0, i = 0, h; y < MAX_H; y += h, i++) {
            h = i % 4 == step ? 62 + i / 4 % 5 + 64 * (step - 1) : 1 + i * step % 7;
            draw_rect(&pen, (Area){0, y, 2000, h}, i % 2 ? ROLE_TEXT : ROLE_SAND);
        }
        show_and_compare();
    }
}

TEST(a_large_window_uploads_only_a_part_of_its_rows) {
    draw_journey((Rect){0, 0, MAX_W, MAX_H}, "2", 3000, DAYLIGHT_NIGHT);
    uploaded_rows = 0;
    assert_true(renderer_show(&list));
    assert_in_range(uploaded_rows, 1, MAX_H / 2);
}

TEST(dusk_costs_no_more_than_day) {
    draw_journey((Rect){0, 0, 1200, 720}, "1", 3000, DAYLIGHT_DAY);
    uploaded_rows = 0;
    show_and_compare();
    int by_day = uploaded_rows;
    for (list.darkness = DARKNESS_DUSK; list.darkness < DARKNESS_NIGHT;
         list.darkness += DARKNESS_DUSK / 3) {
        uploads = uploaded_rows = textures_made = 0;
        show_and_compare();
        assert_int_equal(uploads, 1);
        assert_int_equal(uploaded_rows, by_day);
        assert_int_equal(textures_made, 0);
    }
}

TEST(a_lost_device_gets_a_new_texture_and_the_same_picture) {
    draw_journey((Rect){0, 0, 1200, 360}, "3", 3000, DAYLIGHT_NIGHT);
    show_and_compare();
    SDL_RenderClear(SDL_GetRenderer(window));
    assert_false(renderer_show(&list));
    textures_made = 0;
    renderer_forget(true);
    show_and_compare();
    assert_int_equal(textures_made, 1);
}

/* Direct3D 9 finds that it may have its device back only as it presents. */
TEST(a_frame_that_gets_no_texture_is_presented_and_tried_again) {
    draw_journey((Rect){0, 0, 1200, 360}, "4", 3000, DAYLIGHT_NIGHT);
    renderer_forget(true);
    device_is_lost = true;
    presented = 0;
    renderer_show(&list);
    device_is_lost = false;
    assert_int_equal(presented, 1);
    show_and_compare();
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", SDL_getenv("SDL_RENDER_DRIVER") ? "x11" : "dummy", true);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software"); /* the environment overrides this */
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_is_the_painters_in_each_land_and_size),
        cmocka_unit_test(bands_of_any_height_keep_their_place_and_colour),
        cmocka_unit_test(a_large_window_uploads_only_a_part_of_its_rows),
        cmocka_unit_test(dusk_costs_no_more_than_day),
        cmocka_unit_test(a_lost_device_gets_a_new_texture_and_the_same_picture),
        cmocka_unit_test(a_frame_that_gets_no_texture_is_presented_and_tried_again),
    };
    int failed = cmocka_run_group_tests(tests, open_window, close_window);
    SDL_Quit();
    return failed;
}
