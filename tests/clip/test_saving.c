/* "Save clip", from the press to the file. The test stands in for main.c between app and saver. */
#include "film.h"

#include "support/user.h"

#include <stdio.h>
#include <unistd.h>

static ClipSaver saver;
static Path home;

static int arrive(void **state) {
    int failed = user_arrive(state) || !getcwd(home.text, sizeof home.text);
    user_shell("rm -rf Pictures Bilder* user-dirs.dirs");
    return failed || setenv("HOME", home.text, 1);
}

#define CLIP_TEST(test) cmocka_unit_test_setup_teardown(test, arrive, user_leave)

static void watch_a_run_of(int64_t ms) {
    user_open("pong --seed 1 --set pong.win_points=99");
    user_play(ms);
    user_open("replay dino-runner/last.replay");
}

static void ask_for_clip(void) {
    user_key(KEY_C, true);
    assert_non_null(user.asked.clip);
    clip_saver_add(&saver, user.asked.clip);
    user_key(KEY_C, false);
}

/* The app ticks between the steps. */
static ClipNews work_until_news(void) {
    for (;; user_wait(1)) {
        ClipNews news = clip_saver_work(&saver, 0);
        if (!clip_saver_has_work(&saver)) os_work_settle(&saver.disk);
        if (news.kind == CLIP_NO_NEWS) continue;
        app_hear_of_clip(user.app, news);
        return news;
    }
}

static int length_of(const char *path) {
    Bytes gif;
    Film film;
    assert_true(os_read(path, CLIP_SHARED_BYTES, &gif, &(Message){{0}}));
    film_open(&film, gif);
    return film_length_ms(&film);
}

TEST(it_is_saved_in_the_pictures_folder_and_the_player_is_told_where) {
    watch_a_run_of(600);
    ask_for_clip();
    assert_sees("Saving a clip");
    user_tap(KEY_ESCAPE); /* the replay goes, and another run begins */
    user_play(1);
    ClipNews news = work_until_news();
    assert_string_equal(news.text.text,
                        message("%s/Pictures/dino-pong-solo-0.gif", home.text).text);
    assert_sees("Pictures/dino-pong-solo-0.gif");
    assert_int_equal(length_of(news.text.text), 600);
    assert_true(play_is_live(&user.app->play));
}

TEST(the_viewer_clips_what_leads_up_to_the_moment_on_the_screen) {
    watch_a_run_of(20000);
    user_wait(3000);
    user_key(KEY_C, true);
    assert_int_equal(user.asked.clip->from_ms, 0);
    assert_int_equal(user.asked.clip->to_ms, CLIP_MS);
    user_wait(9000);
    user_send((DeviceEvent){DEVICE_BUTTON, true, .button = BUTTON_X});
    assert_int_equal(user.asked.clip->from_ms, 12000 - CLIP_MS);
    assert_int_equal(user.asked.clip->to_ms, 12000);
}

TEST(a_finger_finds_the_viewers_button_in_any_window) {
    static const Rect windows[] = {
        {0, 0, 320, 96}, {0, 0, 1200, 360}, {0, 0, 390, 844}, {0, 0, 3840, 2160}};
    watch_a_run_of(200);
    for (int i = 0; i < COUNT_OF(windows); i++) {
        user.window = windows[i];
        Message why;
        assert_sees(i < 2 ? "Clip" : "Save clip");
        if (!screen_is_tidy(user_look(), &why)) fail_msg("%s", why.text);
        Area button = viewer_bar(user.window).clip;
        int zoom = world_scale_ui_zoom(user.window);
        DeviceEvent touch = {DEVICE_CLICK, true, .click = CLICK_TOUCH,
                             .x = (int)(button.x + 1) * zoom, .y = (int)(button.y + 1) * zoom};
        user_send(touch);
        assert_non_null(user.asked.clip);
        touch.down = false;
        user_send(touch);
        user_wait(5000); /* for the notice to go */
    }
}

TEST(the_result_panel_clips_the_crash_of_a_race_with_its_ghost) {
    user_open(SHORT_RUNNER);
    user_play(1);
    user_lose();
    user_open("race dino-runner/last.replay");
    user_play(1);
    user_lose();
    assert_sees("Save clip");
    user_key(KEY_C, true);
    ClipOrder order = *user.asked.clip;
    assert_int_equal(order.to_ms, user_run()->ms + CLIP_AFTERMATH_MS);
    assert_non_null(order.ghost);
    assert_string_equal(order.rival, "Ghost");
    clip_saver_add(&saver, &order);
    user_play(1);
    assert_in_range(order.to_ms - order.from_ms - length_of(work_until_news().text.text), 0, 39);
}

TEST(no_file_is_replaced_and_a_double_press_is_one_clip) {
    watch_a_run_of(200);
    user_shell("mkdir Pictures && echo mine >Pictures/dino-pong-solo-0.gif && "
               "ln -s nowhere Pictures/dino-pong-solo-0-2.gif");
    ask_for_clip();
    ask_for_clip();
    work_until_news();
    assert_null(saver.first);
    assert_string_equal(user_read("Pictures/dino-pong-solo-0.gif"), "mine\n");
    assert_int_equal(length_of("Pictures/dino-pong-solo-0-3.gif"), 200);
}

TEST(a_full_disk_is_told_of_and_leaves_no_file) {
    watch_a_run_of(200);
    ask_for_clip();
    user_limit_disk(1000);
    ClipNews news = work_until_news();
    user_limit_disk(DISK_HAS_ROOM);
    assert_int_equal(news.kind, CLIP_FAILED);
    assert_sees("Cannot save the clip");
    user_shell("rmdir Pictures");
}

TEST(quitting_finishes_every_clip) {
    watch_a_run_of(200);
    ask_for_clip();
    clip_saver_work(&saver, 0);
    watch_a_run_of(1000);
    ask_for_clip();
    user_close();
    assert_true(clip_saver_finish(&saver, &(Message){{0}}));
    assert_int_equal(length_of("Pictures/dino-pong-solo-0.gif"), 200);
    assert_int_equal(length_of("Pictures/dino-pong-solo-0-2.gif"), 1000);
}

TEST(the_pictures_folder_is_the_one_that_the_desktop_names) {
    static const char *const cases[][2] = {
        {"XDG_MUSIC_DIR=\"$HOME/Musik\"\nXDG_PICTURES_DIR=\"$HOME/Bilder\"\n", "~/Bilder"},
        {"\xef\xbb\xbf  XDG_PICTURES_DIR = \"$HOME/Bilder/\"\r\n\r\n", "~/Bilder"},
        {"XDG_PICTURES_DIR=\"/a\"\nXDG_PICTURES_DIR=\"/my \\\"b\\\" \\$1 é\"", "/my \"b\" $1 é"},
        {"XDG_PICTURES_DIR=\"${HOME}/Bilder\" # mine\n", "~/Bilder"},
        {"XDG_PICTURES_DIR=\"$HOME/\"\n", "~"},
        {"#XDG_PICTURES_DIR=\"/a\"\nXDG_PICTURES_DIR=\"relative\"\n", "~/Pictures"},
        {"XDG_PICTURES_DIR=\"/cut\nXDG_MUSIC_DIR=\"/b\"\nXDG_PICTURES_DIR=\"/cut\\", "~/Pictures"},
        {"", "~/Pictures"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *wanted = cases[i][1];
        Path folder;
        user_write("user-dirs.dirs", cases[i][0]);
        assert_true(os_pictures_folder(&folder, &(Message){{0}}));
        assert_string_equal(folder.text,
                            *wanted == '~' ? message("%s%s", home.text, wanted + 1).text : wanted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CLIP_TEST(it_is_saved_in_the_pictures_folder_and_the_player_is_told_where),
        CLIP_TEST(the_viewer_clips_what_leads_up_to_the_moment_on_the_screen),
        CLIP_TEST(a_finger_finds_the_viewers_button_in_any_window),
        CLIP_TEST(the_result_panel_clips_the_crash_of_a_race_with_its_ghost),
        CLIP_TEST(no_file_is_replaced_and_a_double_press_is_one_clip),
        CLIP_TEST(a_full_disk_is_told_of_and_leaves_no_file),
        CLIP_TEST(quitting_finishes_every_clip),
        CLIP_TEST(the_pictures_folder_is_the_one_that_the_desktop_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
