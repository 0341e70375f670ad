/* Every page, reached by each device and looked at in each size. */
#include "support/virtual_pad.h"

#include <string.h>

static const struct {
    const char *path, *shows;
} pages[] = {
    {"", "Paused"},
    {"Games and modes", "Games"},
    {"Records", "Runner"},
    {"Records/1.", "Watch it"},
    {"Records/Erase", "Erase them"},
    {"Settings", "Settings"},
    {"Controls", "Controls"},
    {"Controls/Player 2 down", "Key 1"},
    {"Controls/Jump/Pad button 2", "Press a pad button"},
    {"Help", "How to play"},
};

static const Rect sizes[] = {
    {.w = 320, .h = 96}, {.w = 600, .h = 180}, {.w = 360, .h = 800}, {.w = 3840, .h = 2160}};

static SDL_Joystick *pad;

/* A record, a saved game and a paused run give the menu all its pages. */
static void pause_with_a_past(void) {
    user_open(SHORT_RUNNER);
    user_play(10);
    user_lose();
    user_play(10);
    user_pick("Save and continue later");
    user_open(SHORT_RUNNER);
    user_play(10);
    user_tap(KEY_ESCAPE);
}

static void pick_by_keys(const char *title) {
    user_select(title);
    user_tap(KEY_ENTER);
}

static void back_by_keys(void) {
    user_tap(KEY_ESCAPE);
}

static void click_on(const Phrase *phrase) {
    assert_non_null(phrase);
    user_click(CLICK_LEFT, phrase->place.x + phrase->place.w / 2, phrase->place.y);
}

static const Phrase *wheel_to(const char *title) {
    user_send((DeviceEvent){.kind = DEVICE_WHEEL, .y = MENU_MAX_ROWS});
    for (int turns = 0; turns < MENU_MAX_ROWS && !screen_find(user_look(), title); turns++)
        user_send((DeviceEvent){.kind = DEVICE_WHEEL, .y = -1});
    return screen_find(user_look(), title);
}

static void pick_by_mouse(const char *title) {
    click_on(wheel_to(title));
}

static void back_by_mouse(void) {
    user_click(CLICK_RIGHT, 0, 0);
}

static void pick_by_pad(const char *title) {
    for (int presses = 0; strncmp(user_row()->title.text, title, strlen(title)) != 0; presses++) {
        assert_true(presses < MENU_MAX_ROWS);
        virtual_pad_push(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
        virtual_pad_push(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    }
    virtual_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
}

/* Where a button is waited for, B would be bound. */
static void back_by_pad(void) {
    bool waiting = user_sees("Press a pad button");
    virtual_pad_tap(pad, waiting ? SDL_CONTROLLER_BUTTON_START : SDL_CONTROLLER_BUTTON_B);
}

static void walk(void (*pick)(const char *title), void (*back)(void), void (*on_page)(void)) {
    for (int page = 0; page < COUNT_OF(pages); page++) {
        Label path = label("%s", pages[page].path);
        int depth = 0;
        for (char *title = strtok(path.text, "/"); title; title = strtok(NULL, "/"), depth++)
            pick(title);
        assert_sees(pages[page].shows);
        if (on_page) on_page();
        for (; depth > 0; depth--)
            back();
        assert_sees("Paused");
    }
    assert_int_equal(user_run()->ms, 10);
}

TEST(keys_reach_every_page) {
    pause_with_a_past();
    walk(pick_by_keys, back_by_keys, NULL);
    pick_by_keys("Quit");
    assert_true(user.asked.quit);
}

TEST(the_mouse_reaches_every_page_in_every_size) {
    pause_with_a_past();
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        user.window = sizes[i];
        walk(pick_by_mouse, back_by_mouse, NULL);
    }
    pick_by_mouse("Quit");
    assert_true(user.asked.quit);
}

TEST(a_pad_reaches_every_page) {
    pause_with_a_past();
    pad = virtual_pad_plug();
    walk(pick_by_pad, back_by_pad, NULL);
    pick_by_pad("Quit");
    assert_true(user.asked.quit);
    virtual_pad_unplug(pad);
}

TEST(a_finger_pages_through_the_rows_and_leaves_by_the_title) {
    user.window = sizes[1];
    user_open(CLEAR_RUNNER);
    user_pick("Help");
    Area list = user_menu()->list;
    int zoom = world_scale_ui_zoom(user.window);
    for (int taps = 0; taps < MENU_MAX_ROWS && !user_sees(DINO_VERSION); taps++)
        user_click(CLICK_TOUCH, user.window.w / 2, (int)(list.y + list.h - 1) * zoom);
    assert_sees(DINO_VERSION);
    click_on(screen_find(user_look(), "How to play"));
    assert_false(user_sees("How to play"));
}

TEST(the_arrows_of_a_row_step_it_both_ways) {
    user_open(CLEAR_RUNNER);
    user_pick("Settings");
    int volume = user.asked.mix.effects_volume;
    click_on(screen_find(user_look(), "◀"));
    assert_int_equal(user.asked.mix.effects_volume, volume - 10);
    click_on(screen_find(user_look(), "▶"));
    assert_int_equal(user.asked.mix.effects_volume, volume);
}

TEST(a_held_direction_repeats_until_it_is_let_go_or_focus_is_lost) {
    user_open(CLEAR_RUNNER);
    user_pick("Settings");
    user_key(KEY_LEFT, true);
    user_wait(2000);
    assert_int_equal(user.asked.mix.effects_volume, 0);
    user_key(KEY_RIGHT, true);
    user_send((DeviceEvent){.kind = DEVICE_FOCUS});
    user_wait(2000);
    assert_int_equal(user.asked.mix.effects_volume, 10);
}

TEST(every_mode_of_every_game_can_be_chosen) {
    user_open(CLEAR_RUNNER);
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int i = 0; i < GAMES[game]->mode_count; i++) {
            user_pick("Games");
            if (game + i > 0) user_tap(KEY_DOWN);
            assert_sees(GAMES[game]->modes[i].summary);
            user_tap(KEY_ENTER);
            assert_sees("Press any key");
            user_play(10);
            assert_ptr_equal(user.app->session.setup.mode, &GAMES[game]->modes[i]);
            assert_int_equal(user_run()->ms, 10);
        }
    }
}

static int untidy;

static void look_closely(void) {
    Message why;
    if (screen_is_tidy(user_look(), &why)) return;
    print_error("At %dx%d, %s\n", user.window.w, user.window.h, why.text);
    untidy++;
}

static void look_in_every_size(void) {
    Rect window = user.window;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        user.window = sizes[i];
        look_closely();
    }
    user.window = window;
    user_look();
}

static void look_at_every_row(void) {
    for (int row = 0; row < user_menu()->rows.count; row++) {
        look_in_every_size();
        if (user_sees("Press a pad button")) return;
        user_tap(KEY_DOWN);
    }
}

TEST(no_text_on_a_page_is_cut_off_or_lies_on_other_text) {
    untidy = 0;
    pause_with_a_past();
    walk(pick_by_keys, back_by_keys, look_at_every_row);
    assert_int_equal(untidy, 0);
}

TEST(nor_does_any_in_a_game_its_help_its_workbench_or_its_replay) {
    untidy = 0;
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int i = 0; i < GAMES[game]->mode_count; i++) {
            user_open("%s --mode %s --seed 1", GAMES[game]->name, GAMES[game]->modes[i].name);
            look_in_every_size();
            user_play(1000);
            look_in_every_size();
            user_wait(120000); /* by when most runs are lost */
            look_in_every_size();
            user_pick("Games");
            user_tap(KEY_ENTER);
            user_pick("Watch the last run");
            look_in_every_size();
            user_tap(KEY_ESCAPE);
            user_pick("Records");
            look_at_every_row();
            user_tap(KEY_ESCAPE);
        }
        user_pick("Help");
        look_at_every_row();
        user_tap(KEY_P);
        user_tap(KEY_F1);
        look_in_every_size();
        user_tap(KEY_F1);
        user_play(1);
        user_tap(KEY_P);
        user_tap(KEY_P);
        look_in_every_size();
        user_tap(KEY_F1);
        look_at_every_row();
    }
    assert_int_equal(untidy, 0);
}

TEST(nor_with_the_longest_names_numbers_and_messages) {
    untidy = 0;
    user_open(SHORT_RUNNER);
    user_pick("Settings/Theme");
    user_close();
    user_write("dino-runner/settings.ini",
               "[keys]\njump = Keypad multiply, Extra backslash, Keypad period\n"
               "duck = Keypad multiply, Right bracket, Keypad divide\n"
               "[assists]\ngame_speed = 90\nsound_cues = on\n");
    user_open("runner --mode classic --seed 9223372036854775807 --set runner.gravity=400");
    look_in_every_size();
    user_tap(KEY_ENTER);
    user_lose();
    look_in_every_size();
    static const char *const paths[] = {"Controls", "Controls/Jump", "Help", "Records",
                                        "Records/1."};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        user_pick(paths[i]);
        look_at_every_row();
        user_tap(KEY_P);
    }
    char path[300] = {0};
    memset(path, 'w', 200);
    user_send((DeviceEvent){.kind = DEVICE_DROP, .text = path});
    look_in_every_size();
    assert_int_equal(untidy, 0);
}

/* A window manager need not honour the smallest size. */
TEST(the_pictures_of_the_games_give_way_in_a_window_with_no_room_for_them) {
    user_open("dragon");
    user_pick("Games");
    for (user.window.w = 150; user.window.w < 200; user.window.w++)
        for (user.window.h = 1; user.window.h < 40; user.window.h += 6)
            assert_in_range(user_look()->count, 1, DRAW_LIST_MAX - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(keys_reach_every_page),
        USER_TEST(the_mouse_reaches_every_page_in_every_size),
        USER_TEST(a_pad_reaches_every_page),
        USER_TEST(a_finger_pages_through_the_rows_and_leaves_by_the_title),
        USER_TEST(the_arrows_of_a_row_step_it_both_ways),
        USER_TEST(a_held_direction_repeats_until_it_is_let_go_or_focus_is_lost),
        USER_TEST(every_mode_of_every_game_can_be_chosen),
        USER_TEST(the_pictures_of_the_games_give_way_in_a_window_with_no_room_for_them),
        USER_TEST(no_text_on_a_page_is_cut_off_or_lies_on_other_text),
        USER_TEST(nor_does_any_in_a_game_its_help_its_workbench_or_its_replay),
        USER_TEST(nor_with_the_longest_names_numbers_and_messages),
    };
    return cmocka_run_group_tests(tests, virtual_pads_start, virtual_pads_stop);
}
