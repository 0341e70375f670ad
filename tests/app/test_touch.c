/* The menus and the play screen under a finger, from a strip of a window to a phone's screen. */
#include "support/user.h"

#include <string.h>

static const Rect sizes[] = {{.w = 320, .h = 96},    {.w = 1200, .h = 360}, {.w = 3840, .h = 2160},
                             {.w = 390, .h = 844},   {.w = 844, .h = 390},  {.w = 1170, .h = 2532},
                             {.w = 2532, .h = 1170}, {.w = 360, .h = 800}};

static void finger(DeviceEventKind kind, bool down, double x, double y) {
    int zoom = world_scale_ui_zoom(user.window);
    user_send((DeviceEvent){.kind = kind,
                            .click = CLICK_TOUCH,
                            .down = down,
                            .x = (int)(x * zoom),
                            .y = (int)(y * zoom)});
}

static void tap(Area area) {
    finger(DEVICE_CLICK, true, area.x + area.w / 2, area.y + area.h / 2);
    finger(DEVICE_CLICK, false, area.x + area.w / 2, area.y + area.h / 2);
}

/* A positive distance brings later rows into view. */
static void drag(double up) {
    Area list = user_menu()->list;
    double x = list.x + 8, y = list.y + list.h / 2;
    finger(DEVICE_CLICK, true, x, y);
    finger(DEVICE_POINTER, false, x, y - up);
    finger(DEVICE_CLICK, false, x, y - up);
}

static bool is_shown(int row) {
    const MenuLayout *layout = user_menu();
    return row >= layout->level.top && row < layout->level.top + layout->shown_count;
}

static int drag_to(const char *title) {
    int row = 0;
    while (strncmp(user_menu()->rows.list[row].title.text, title, strlen(title)) != 0)
        if (++row == user_menu()->rows.count) fail_msg("no row '%s'", title);
    for (int drags = 0; !is_shown(row); drags++) {
        assert_true(drags < MENU_MAX_ROWS);
        drag(row < user_menu()->level.top ? -FINGER_SIZE : FINGER_SIZE);
    }
    return row;
}

static void tap_row(const char *title) {
    int row = drag_to(title);
    tap(menu_row_area(user_menu(), row));
}

/* Drags to the end of the page, and looks at every row on the way. */
static void read_the_page(void) {
    drag(-MENU_MAX_ROWS * FINGER_SIZE);
    for (int row = 0; row < user_menu()->rows.count; row++) {
        Message why;
        for (int drags = 0; !is_shown(row) && drags < 3; drags++)
            drag(FINGER_SIZE);
        assert_true(is_shown(row));
        if (row_is_live(&user_menu()->rows.list[row]))
            assert_true(menu_row_area(user_menu(), row).h >= FINGER_SIZE);
        if (!screen_is_tidy(user_look(), &why))
            fail_msg("%s at %dx%d: %s", user_menu()->rows.title.text, user.window.w, user.window.h,
                     why.text);
    }
}

TEST(a_finger_alone_reaches_every_row_of_every_page_in_every_size) {
    static const char *const paths[] = {"",
                                        "Games",
                                        "Goals",
                                        "Goals/Practise",
                                        "Records",
                                        "Records/1.",
                                        "Records/Erase",
                                        "Settings",
                                        "Controls",
                                        "Controls/Jump",
                                        "Controls/Jump/Key 1",
                                        "Help"};
    user_open("--mode journey");
    user_play(1);
    user_lose();
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(paths); i++) {
        user.window = sizes[i / COUNT_OF(paths)];
        user_look();
        tap(MENU_BUTTON);
        Label path = label("%s", paths[i % COUNT_OF(paths)]);
        int depth = 1;
        for (char *title = strtok(path.text, "/"); title; title = strtok(NULL, "/"), depth++)
            tap_row(title);
        read_the_page();
        for (; depth > 0; depth--) {
            assert_int_equal(user.app->menu.depth, depth);
            tap(user_menu()->back);
        }
        assert_int_equal(user.app->menu.depth, 0);
    }
}

TEST(the_arrows_of_a_setting_are_large_enough_and_step_it_both_ways) {
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        user.window = sizes[i];
        user_open(CLEAR_RUNNER);
        tap(MENU_BUTTON);
        tap_row("Settings");
        int row = drag_to("Music"), volume = user.asked.mix.music_volume;
        Area down = menu_step_down_area(user_menu(), row);
        assert_true(down.w >= FINGER_SIZE && down.h >= FINGER_SIZE);
        tap(down);
        assert_int_equal(user.asked.mix.music_volume, volume - 10);
        Area whole = menu_row_area(user_menu(), row);
        tap((Area){whole.x + whole.w - FINGER_SIZE, whole.y, FINGER_SIZE, whole.h});
        assert_int_equal(user.asked.mix.music_volume, volume);
    }
}

TEST(upright_the_workbench_lies_below_the_game_and_a_tap_above_it_plays) {
    user.window = (Rect){0, 0, 390, 844};
    user_open(CLEAR_RUNNER);
    user_tap(KEY_F1);
    read_the_page();
    Rect room = menu_room_for_play(&user.app->menu);
    assert_int_equal(room.w, user.window.w);
    user_click(CLICK_TOUCH, room.w / 2, room.h - 1);
    user_wait(10);
    assert_int_equal(user_run()->ms, 10);
}

TEST(upright_the_pads_for_the_thumbs_do_what_they_say) {
    static const char *const pads[] = {"Duck", "Jump"};
    user.window = (Rect){0, 0, 1170, 2532};
    for (int i = 0; i < COUNT_OF(pads); i++) {
        user_open(CLEAR_RUNNER);
        user_click(CLICK_TOUCH, user.window.w / 2, user.window.h / 2);
        user_wait(10);
        Rect pad = screen_find(user_look(), pads[i])->place;
        assert_true(pad.y > user.window.h * 2 / 3);
        user_send((DeviceEvent){
            .kind = DEVICE_CLICK, .click = CLICK_TOUCH, .down = true, .x = pad.x, .y = pad.y});
        user_wait(1);
        assert_int_equal(user_run()->input.held, ACTION(pads[i]));
    }
}

TEST(a_game_names_no_key_to_a_finger) {
    user_open("dragon");
    user_click(CLICK_TOUCH, user.window.w / 2, user.window.h / 2);
    user_wait(10);
    assert_sees("Hold a second finger to fire");
}

/* What a mouse adds to the picture of a run is the button. */
TEST(the_menu_button_is_above_and_behind_the_course) {
    user.window = (Rect){0, 0, 1200, 360};
    user_open(CLEAR_RUNNER);
    user_play(10);
    int without = user_look()->count;
    user.app->devices.by_pointer = true;
    const DrawList *list = user_look();
    assert_true(list->count > without);
    for (int i = without; i < list->count; i++) {
        Rect part = list->commands[i].visible;
        assert_true(part.x + part.w < user.window.w / 20 && part.y + part.h < user.window.h / 8);
    }
}

TEST(no_button_lies_on_the_result_beside_the_workbench) {
    user.window = (Rect){0, 0, 600, 180};
    user_open(SHORT_RUNNER);
    user_tap(KEY_F1);
    user_play(1);
    user_lose();
    assert_sees("Ranked apart");
    /* The last thing drawn beside the panel is a letter of the result. */
    const DrawList *list = user_look();
    Rect room = menu_room_for_play(&user.app->menu);
    int last = list->count - 1;
    while (rect_intersect(list->commands[last].visible, room).w == 0)
        last--;
    assert_ptr_equal(list->commands[last].sprite.sheet, &GLYPH_SHEET);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_finger_alone_reaches_every_row_of_every_page_in_every_size),
        USER_TEST(the_arrows_of_a_setting_are_large_enough_and_step_it_both_ways),
        USER_TEST(upright_the_workbench_lies_below_the_game_and_a_tap_above_it_plays),
        USER_TEST(upright_the_pads_for_the_thumbs_do_what_they_say),
        USER_TEST(a_game_names_no_key_to_a_finger),
        USER_TEST(the_menu_button_is_above_and_behind_the_course),
        USER_TEST(no_button_lies_on_the_result_beside_the_workbench),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
