/* The buttons of the result panel, for each device and in each size. */
#include "challenge_user.h"

#include "app/play/play_result.h"

static const Rect SIZES[] = {{.w = 320, .h = 96},    {.w = 600, .h = 180}, {.w = 1200, .h = 360},
                             {.w = 3840, .h = 2160}, {.w = 390, .h = 844}, {.w = 360, .h = 660}};

static void press(Button button) {
    user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = button, .down = true});
    user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = button});
}

static Area button_for(Destination to) {
    ResultLayout layout = result_lay_out(&user.app->play, user.window);
    for (int i = 0; i < layout.button_count; i++)
        if (layout.buttons[i].to == to) return layout.buttons[i].area;
    fail();
    return (Area){0};
}

static bool overlap(Area a, Area b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static void assert_on_screen(Area area) {
    Area screen = widget_screen(user.window);
    assert_true(area.x >= 0 && area.y >= 0 && area.x + area.w <= screen.w &&
                area.y + area.h <= screen.h);
}

TEST(mouse_or_finger_alone_copies_names_and_saves_a_clip_at_any_size) {
    for (int i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        Click click = i % 2 ? CLICK_TOUCH : CLICK_LEFT;
        user_arrive(NULL);
        user.window = SIZES[i / 2];
        user_open(RUNNER);
        lose_after(0);
        point_at(click, button_for(GO_SHARE));
        assert_on_screen(
            keypad_lay_out(&user.app->challenges.keypad, widget_screen(user.window)).panel);
        point_at_keys(click, "JO Z#\n");
        assert_string_equal(copied()->player.text, "Jo Z#");
        point_at(click, button_for(GO_CLIP));
        assert_sees("Saving a clip");
        assert_true(user_run()->over);
        point_at(click, button_for(STAY));
        assert_false(user_run()->over);
        user_close();
    }
}

TEST(a_pad_alone_does_too) {
    static const Button typing[] = {BUTTON_RIGHT, BUTTON_A, BUTTON_DOWN, BUTTON_A,  BUTTON_X,
                                    BUTTON_LEFT,  BUTTON_A, BUTTON_UP,   BUTTON_UP, BUTTON_A,
                                    BUTTON_DOWN,  BUTTON_A, BUTTON_START};
    user_open(RUNNER);
    lose_after(0);
    press(BUTTON_Y);
    for (int i = 0; i < COUNT_OF(typing); i++)
        press(typing[i]);
    assert_string_equal(copied()->player.text, "BoB");
    press(BUTTON_X);
    assert_sees("Saving a clip");
    press(BUTTON_A);
    assert_false(user_run()->over);
}

TEST(a_key_that_is_bound_to_the_game_starts_the_next_run) {
    user_open(RUNNER);
    lose_after(0);
    user_tap(KEY_C);
    assert_sees("Saving a clip");
    user_close();
    user_write("dino-runner/settings.ini", "[keys]\njump = Space, C\n");
    user_open(RUNNER);
    lose_after(0);
    user_tap(KEY_C);
    assert_false(user_run()->over);
}

TEST(the_result_leaves_the_dino_in_view) {
    for (int i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        user.window = SIZES[i / 2];
        user_open("runner --seed 1 --set runner.dino_x=6 --set runner.dino_width=8 --mode %s",
                  i % 2 ? "journey" : "endless");
        lose_after(0);
        const Game *game = user_run()->game;
        Stage stage = stage_new(&(Pen){.zoom = 1, .clip = user.window}, game->field,
                                game->art_per_unit, (Look){0});
        Area dino = stage_hud_area(&stage, game->player_box(user_run()->state));
        ResultLayout layout = result_lay_out(&user.app->play, user.window);
        assert_false(overlap(dino, layout.panel) || overlap(dino, layout.tray));
        assert_on_screen(layout.panel);
        assert_on_screen(layout.tray);
        assert_sees("Copy challenge");
        assert_sees("Save clip");
        Label plate = label("%05d", (int)run_standing(user_run()).score);
        assert_int_equal(user_sees(plate.text), !layout.hides_score);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(mouse_or_finger_alone_copies_names_and_saves_a_clip_at_any_size),
        USER_TEST(a_pad_alone_does_too),
        USER_TEST(a_key_that_is_bound_to_the_game_starts_the_next_run),
        USER_TEST(the_result_leaves_the_dino_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, free_found);
}
