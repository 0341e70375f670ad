/* Where the start screen, the party, challenges, clips and the menu meet. */
#include "runner/look.h"
#include "sprites/dragon.h"
#include "support/party_user.h"

#include <string.h>

static const Rect SIZES[] = {{.w = 320, .h = 96},    {.w = 640, .h = 240}, {.w = 1200, .h = 360},
                             {.w = 3840, .h = 2160}, {.w = 390, .h = 844}, {.w = 360, .h = 660}};

static void paste(const char *text) {
    user_send((DeviceEvent){.kind = DEVICE_PASTE, .text = text});
}

static void touch(const char *words) {
    assert_sees(words);
    Rect place = screen_find(user_look(), words)->place;
    user_click(CLICK_TOUCH, place.x + place.w / 2, place.y + place.h / 2);
    user_wait(100);
}

static int count_of(const char *words) {
    int count = 0;
    for (const char *at = screen_text(user_look()); (at = strstr(at, words)); at++)
        count++;
    return count;
}

static bool menu_has(const char *title) {
    const Rows *rows = &user_menu()->rows;
    for (int i = 0; i < rows->count; i++)
        if (strcmp(rows->list[i].title.text, title) == 0) return true;
    return false;
}

static void assert_no_key_is_named(void) {
    static const char *const keys[] = {"Space ", "Esc", "Enter", "Tab", "Ctrl", "Pad ", "C Save"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (user_sees(keys[i])) fail_msg("'%s' in: %s", keys[i], screen_text(user_look()));
}

TEST(a_notice_covers_no_button_of_the_result) {
    for (int i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        user.window = SIZES[i / 2];
        user_open("--mode %s --seed 1", i % 2 ? "journey" : "classic");
        user_play(1);
        user_lose();
        user_send(
            (DeviceEvent){.kind = DEVICE_WARNING, .text = "Something to read, and some more."});
        assert_sees("Something to read");
        assert_sees("Again");
        assert_sees("Copy challenge");
        assert_sees("Save clip");
        user_pick("Watch the last run");
        assert_sees("Something to read");
        assert_true(user_sees("Save clip") || user_sees("Clip"));
    }
}

TEST(a_notice_covers_no_button_that_it_asks_for) {
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        user.window = SIZES[i];
        user_open("party");
        user_tap(KEY_ENTER);
        assert_sees("It takes two");
        assert_int_equal(count_of("Add bot"), PARTY_MAX);
        assert_sees("Leave");
        assert_sees("Run!");

        user_open("%s", "");
        paste("");
        assert_sees("has no text");
        user_take_card("Challenge");
        user_pick("Type a seed");
        paste("99999999999999999999");
        user_tap(KEY_ENTER);
        assert_sees("Cannot play");
        assert_sees("Erase");
    }
}

TEST(no_screen_names_a_key_to_someone_who_only_touches) {
    static const Rect phones[] = {{.w = 390, .h = 844}, {.w = 1200, .h = 720}};
    for (int i = 0; i < COUNT_OF(phones); i++) {
        user.window = phones[i];
        user_open("%s", "");
        user_wait(100);
        touch(i ? "Journey" : "Classic");
        assert_no_key_is_named();
        touch("Play");
        assert_no_key_is_named();
        user_lose();
        assert_no_key_is_named();
        user_click(CLICK_TOUCH, 1, 1);
        assert_no_key_is_named();
        touch("Start screen");
        touch("By code");
        assert_no_key_is_named();
        touch("Type a seed");
        assert_no_key_is_named();
        touch("←");
        touch("←");
        touch("2 to 4");
        touch("Run!");
        assert_no_key_is_named();
        touch("Tap");
        touch("Add bot");
        assert_no_key_is_named();
        touch("Run!");
        assert_no_key_is_named();
        user_click(CLICK_TOUCH, 1, 1);
        assert_no_key_is_named();
        touch("Resume");
        user_wait_for_party(PARTY_MATCH_OVER);
        user_wait(PARTY_REMATCH_AFTER_MS);
        assert_sees("Rematch");
        assert_no_key_is_named();
    }
}

TEST(no_two_buttons_of_a_party_say_leave) {
    user_open("party");
    user_tap(KEY_SPACE);
    assert_int_equal(count_of("Leave"), 1);
}

TEST(the_menu_leaves_to_the_start_screen_what_that_offers) {
    user_open(CLEAR_RUNNER);
    user_play(100);
    user_tap(KEY_ESCAPE);
    assert_false(menu_has("Party") || menu_has("Challenges"));
    user_pick("Start screen");
    user_tap(KEY_ESCAPE);
    assert_false(menu_has("Start screen"));
}

TEST(a_pad_moves_on_the_keypad_in_a_window_too_thin_for_its_keys) {
    user_open("%s", "");
    user_take_card("Challenge");
    user_pick("Your name");
    for (int width = 1; width < 30; width++) {
        user.window = (Rect){.w = width, .h = 400};
        app_set_window(user.app, user.window);
        for (int i = 0; i < 40; i++) {
            Button button = i % 3 == 0 ? BUTTON_RIGHT : i < 20 ? BUTTON_UP : BUTTON_DOWN;
            user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = button, .down = true});
            user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = button});
        }
    }
    assert_true(user.asked.typing);
}

TEST(fullscreen_works_on_the_keypad_and_neither_types_nor_finishes) {
    user_open("%s", "");
    user_take_card("Challenge");
    user_pick("Your name");
    user_tap(KEY_F11);
    assert_true(user.app->preferences.settings.fullscreen);
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = KEY_ENTER, .down = true, .alt = true});
    assert_false(user.app->preferences.settings.fullscreen);
    user_tap(KEY_M);
    user_tap(KEY_F1);
    assert_false(user.app->preferences.muted);
    assert_true(user.asked.typing);
}

TEST(a_dropped_replay_ends_no_match) {
    user_open(SHORT_RUNNER);
    user_play(1);
    user_lose();
    user_open(GLIDING_PARTY);
    user_tap(KEY_W);
    user_tap(KEY_SPACE);
    user_tap(KEY_ENTER);
    user_wait_for_party(PARTY_RUNNING);
    user_send((DeviceEvent){.kind = DEVICE_DROP, .text = "dino-runner/last.replay"});
    assert_true(user.app->viewer.open);
    user_tap(KEY_R);
    assert_sees("Leave the party");
    user_tap(KEY_ESCAPE);
    assert_true(user.app->party.open);
    assert_sees("Paused");
}

TEST(leaving_a_party_leads_to_the_start_screen_however_it_was_begun) {
    user_open("party");
    user_tap(KEY_ESCAPE);
    assert_sees("Challenge");
}

TEST(a_clip_is_of_the_run_that_ended_even_if_the_next_begins_in_the_same_frame) {
    user_open(SHORT_RUNNER);
    user_play(1);
    user_lose();
    int64_t length_ms = user_run()->ms;
    app_handle_event(user.app, &(DeviceEvent){.kind = DEVICE_KEY, .key = KEY_C, .down = true});
    user_key(KEY_SPACE, true);
    assert_int_equal(user.asked.clip->replay->result.ms, length_ms);
}

TEST(a_typed_seed_has_a_mode_of_the_players_choice_and_stays_in_view) {
    user_open("%s", "");
    user_take_card("Challenge");
    user_select("Mode for a seed");
    for (int presses = 0; strcmp(user_row()->value.text, "Classic") != 0; presses++) {
        assert_true(presses < user_run()->game->mode_count);
        assert_false(user.app->session.setup.mode->daily);
        user_tap(KEY_RIGHT);
    }
    user_pick("Type a seed");
    user_tap(KEY_1);
    user_tap(KEY_ENTER);
    user_wait(10000);
    assert_sees("Seed 1");
    user_tap(KEY_RIGHT); /* which must not pick another card, and so another course */
    assert_int_equal(user.app->session.setup.seed, 1);
    assert_string_equal(user.app->session.setup.mode->name, "classic");
}

TEST(no_row_of_the_settings_is_also_in_the_menu) {
    user_open(CLEAR_RUNNER);
    user_pick("Settings");
    const Rows settings = user_menu()->rows;
    user_tap(KEY_ESCAPE);
    assert_true(menu_has("Settings"));
    for (int i = 0; i < settings.count; i++)
        assert_false(menu_has(settings.list[i].title.text));
}

TEST(a_bot_is_not_told_of_a_new_best) {
    user_open(SHORT_RUNNER);
    user_play(1);
    user_lose();
    int64_t best = run_standing(user_run()).score;
    user_open(SHORT_RUNNER " --autoplay");
    while (run_standing(user_run()).score <= best)
        user_wait(100);
    assert_false(user_sees("BEST"));
}

TEST(the_dragon_by_mouse_names_the_button_and_ends_with_no_heart_under_the_way_home) {
    user_open("dragon --seed 1");
    user_click(CLICK_LEFT, user.window.w / 2, user.window.h / 2);
    user_wait(10);
    assert_sees("Space or the right button to fire");
    user_lose();
    assert_sees("No record yet");
    assert_null(look_find(user_look(), &SPRITE_DRAGON_HEART_LOST, 1));
}

/* With both, this banner would hide the middle of the other, and leave letters at its sides. */
TEST(try_again_takes_the_place_of_a_lands_name) {
    user_open("runner --mode training --seed 1 --set runner.first_land=1");
    user_play(100);
    assert_sees("The Fern Jungle");
    for (int ms = 0; ms < 10000 && !user_sees("Try again"); ms += 50)
        user_wait(50);
    assert_sees("×1 ◀◀ Try again");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_notice_covers_no_button_of_the_result),
        USER_TEST(a_notice_covers_no_button_that_it_asks_for),
        USER_TEST(no_screen_names_a_key_to_someone_who_only_touches),
        USER_TEST(no_two_buttons_of_a_party_say_leave),
        USER_TEST(the_menu_leaves_to_the_start_screen_what_that_offers),
        USER_TEST(a_pad_moves_on_the_keypad_in_a_window_too_thin_for_its_keys),
        USER_TEST(fullscreen_works_on_the_keypad_and_neither_types_nor_finishes),
        USER_TEST(a_dropped_replay_ends_no_match),
        USER_TEST(leaving_a_party_leads_to_the_start_screen_however_it_was_begun),
        USER_TEST(a_clip_is_of_the_run_that_ended_even_if_the_next_begins_in_the_same_frame),
        USER_TEST(a_typed_seed_has_a_mode_of_the_players_choice_and_stays_in_view),
        USER_TEST(no_row_of_the_settings_is_also_in_the_menu),
        USER_TEST(a_bot_is_not_told_of_a_new_best),
        USER_TEST(the_dragon_by_mouse_names_the_button_and_ends_with_no_heart_under_the_way_home),
        USER_TEST(try_again_takes_the_place_of_a_lands_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
