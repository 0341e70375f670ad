/* Challenges as a player meets them: copied, named, pasted, raced and answered. */
#include "challenge_user.h"

#include <string.h>

static char sent[sizeof user.clipboard];

static void paste(const char *text) {
    memmove(user.clipboard, text, strlen(text) + 1);
    press_ctrl(KEY_V);
}

/* Someone elsewhere plays for so long, and the code is in `sent`. Returns the score. */
static int64_t challenge_from(const char *name, int64_t ms) {
    user_open(RUNNER);
    lose_after(ms);
    int64_t score = run_standing(user_run()).score;
    press_ctrl(KEY_C);
    type(name);
    user_tap(KEY_ENTER);
    memcpy(sent, user.clipboard, sizeof sent);
    user_close();
    Rect window = user.window;
    user_arrive(NULL);
    user.window = window;
    return score;
}

TEST(a_challenge_is_copied_pasted_raced_and_answered) {
    int64_t score = challenge_from("Zoë", 5000);
    user_open("pong");
    paste(message("Beat this!\n> %s.", sent).text);
    assert_sees(label("Zoe scored %d", (int)score).text);
    user_play(10);
    assert_sees(label("Zoe %05d", (int)score).text);
    user_lose();
    assert_sees("Zoe wins");
    assert_sees(label("%d behind Zoe", (int)(score - run_standing(user_run()).score)).text);
    lose_after(9000);
    assert_sees("You win!");
    assert_sees("ahead of Zoe");
    assert_sees("Copy reply");
    assert_true(user.app->session.replay.assists.rehearsed);

    press_ctrl(KEY_C);
    type("Bo");
    user_tap(KEY_ENTER);
    assert_sees("Reply copied");
    assert_string_equal(copied()->player.text, "Bo");
    assert_int_equal(found.result.checksum, run_checksum(user_run()));
    assert_int_equal(found.setup.seed, 1);
}

TEST(the_name_is_asked_for_once_and_may_be_left_out) {
    user_open(RUNNER);
    lose_after(0);
    press_ctrl(KEY_C);
    user_tap(KEY_ESCAPE);
    assert_string_equal(user.clipboard, "");
    assert_false(user.asked.typing);
    press_ctrl(KEY_C);
    assert_sees("Your name, if you like");
    user_tap(KEY_ENTER);
    assert_string_equal(copied()->player.text, "");

    user_open(RUNNER);
    lose_after(0);
    press_ctrl(KEY_C);
    assert_sees("Challenge copied");
    paste(user.clipboard);
    assert_sees("The ghost scored");
}

TEST(a_name_is_kept_as_typed_and_its_keys_do_nothing_else) {
    user_open(RUNNER);
    user_take_card("Challenge");
    user_pick("Your name");
    user_tap(KEY_M);
    user_tap(KEY_P);
    type("%s ;\"Mxé");
    user_tap(KEY_BACKSPACE);
    paste("\x1b #2\n");
    user_tap(KEY_ENTER);
    assert_false(user.app->preferences.muted);
    user_open(RUNNER);
    lose_after(0);
    press_ctrl(KEY_C);
    assert_string_equal(copied()->player.text, "%s ;\"Mx #2");
    paste(user.clipboard);
    assert_sees("%s ;\"Mx #2 scored");
}

TEST(a_record_is_copied_from_its_page_and_other_games_have_no_code) {
    user_open(RUNNER);
    lose_after(3000);
    uint64_t best = run_checksum(user_run());
    lose_after(0);
    user_pick("Records/1./Copy challenge");
    user_tap(KEY_ENTER);
    assert_int_equal(copied()->result.checksum, best);

    user_open("dragon --seed 1 --set dragon.lives=1");
    user_play(0);
    user_lose();
    assert_sees("Save clip");
    assert_false(user_sees("Copy challenge"));
    user_pick("Records/1.");
    assert_false(user_sees("Copy challenge"));
}

TEST(a_paste_loses_no_run_that_is_under_way) {
    challenge_from("Ann", 0);
    user_open(CLEAR_RUNNER);
    user_play(2000);
    uint64_t checksum = run_checksum(user_run());
    for (int pastes = 0; pastes < 2 * MENU_MAX_DEPTH; pastes++)
        paste(pastes % 2 ? sent : "77");
    assert_sees("Ann scored");
    user_wait(1000);
    user_pick("Keep running");
    assert_int_equal(run_checksum(user_run()), checksum);

    paste(sent);
    user_wait(1000);
    user_limit_disk(0);
    user_pick("Save my run");
    assert_sees("Cannot save");
    assert_int_equal(run_checksum(user_run()), checksum);
    user_limit_disk(DISK_HAS_ROOM);
    user_pick("Save my run");
    assert_true(user.app->session.racing);
    user_open("runner --mode endless");
    user_pick("Continue the saved game");
    assert_int_equal(run_checksum(user_run()), checksum);
}

TEST(a_bad_paste_leaves_the_one_that_is_being_asked_about) {
    user_open(CLEAR_RUNNER);
    user_play(2000);
    paste("77");
    paste("99999999999999999999");
    paste("no code");
    user_wait(1000);
    user_pick("Save my run");
    assert_int_equal(user.app->session.setup.seed, 77);
}

TEST(the_start_screen_takes_a_challenge_or_a_seed) {
    challenge_from("Ann", 0);
    user_open("%s", "");
    paste("4711");
    user_tap(KEY_SPACE);
    assert_true(user.app->session.under_way);
    assert_int_equal(user.app->session.setup.seed, 4711);
    user_open("%s", "");
    paste(sent);
    assert_sees("Ann scored");
    user_tap(KEY_SPACE);
    assert_true(user.app->session.under_way && session_is_challenged(&user.app->session));
}

TEST(a_paste_ends_no_party) {
    challenge_from("Ann", 0);
    user_open("party");
    paste(sent);
    assert_sees("Leave the party");
    assert_true(user.app->party.open);
}

TEST(a_code_that_comes_unasked_starts_the_race_from_any_screen) {
    challenge_from("Ann", 0);
    user_open("replay %s", sent);
    user_send((DeviceEvent){.kind = DEVICE_PASTE, .text = sent});
    assert_sees("Ann scored");
    user_take_card("Challenge");
    user_pick("Type a seed");
    user_send((DeviceEvent){.kind = DEVICE_PASTE, .text = sent});
    assert_int_equal(user.app->menu.depth, 0);
    user_open("race %s", sent);
    assert_sees("Ann scored");
    assert_sees("changed constants");
}

TEST(what_cannot_be_played_is_refused_with_its_cause) {
    challenge_from("Ann", 0);
    user_open(RUNNER);
    user_take_card("Challenge");
    user_pick("Paste a challenge");
    assert_sees("has no text");
    paste("See you at 8");
    assert_sees("no run code");
    paste("99999999999999999999");
    assert_sees("not a whole number");
    paste(message("%.30s", sent).text);
    assert_sees("cut short");
    assert_false(user.app->session.racing);
}

TEST(a_seed_is_pasted_or_typed_and_holds_until_a_mode_is_picked) {
    static const char *const forms[] = {"4711", " 4711\r\n", "Seed 4711", "seed: \"4711\"",
                                        "4711."};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        user_open("runner --mode classic");
        paste(forms[i]);
        assert_int_equal(user.app->session.setup.seed, 4711);
    }
    user_take_card("Challenge");
    user_pick("Type a seed");
    user_tap(KEY_ENTER);
    user_tap(KEY_1);
    user_tap(KEY_PERIOD);
    point_at_keys(CLICK_TOUCH, "80\n");
    lose_after(0);
    lose_after(0);
    assert_sees("Seed 180");
    assert_true(user.app->session.replay.assists.rehearsed);
    Session *session = &user.app->session;
    session_choose(session, session->setup.game, session->setup.mode);
    assert_int_not_equal(session->setup.seed, 180);
}

TEST(the_shortcuts_follow_the_letters_of_the_layout) {
    user_open("runner --mode classic");
    user_send((DeviceEvent){.kind = DEVICE_LAYOUT, .key = KEY_V, .text = "K"});
    user_send((DeviceEvent){.kind = DEVICE_LAYOUT, .key = KEY_PERIOD, .text = "V"});
    paste("5");
    assert_int_not_equal(user.app->session.setup.seed, 5);
    press_ctrl(KEY_PERIOD);
    assert_int_equal(user.app->session.setup.seed, 5);
    user_send((DeviceEvent){.kind = DEVICE_LAYOUT, .key = KEY_V, .text = "М"});
    paste("6");
    assert_int_equal(user.app->session.setup.seed, 6);
}

TEST(a_page_copies_a_link_and_a_long_one_comes_with_advice) {
    static char prefix[RUN_CODE_CHAT_LENGTH];
    user_shell("mkdir dino-runner");
    user_write("dino-runner/settings.ini", "[player]\nname = Ann\n");
    user_open(RUNNER);
    lose_after(0);
    user.app->challenges.link_prefix = "https://example.org/#";
    press_ctrl(KEY_C);
    assert_memory_equal(user.clipboard, "https://example.org/#DinoRun1", 29);
    assert_false(user_sees("too long"));
    user.app->challenges.link_prefix = memset(prefix, '/', sizeof prefix - 1);
    press_ctrl(KEY_C);
    assert_sees("too long");
    assert_string_equal(copied()->player.text, "Ann");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_challenge_is_copied_pasted_raced_and_answered),
        USER_TEST(the_name_is_asked_for_once_and_may_be_left_out),
        USER_TEST(a_name_is_kept_as_typed_and_its_keys_do_nothing_else),
        USER_TEST(a_record_is_copied_from_its_page_and_other_games_have_no_code),
        USER_TEST(a_paste_loses_no_run_that_is_under_way),
        USER_TEST(a_bad_paste_leaves_the_one_that_is_being_asked_about),
        USER_TEST(the_start_screen_takes_a_challenge_or_a_seed),
        USER_TEST(a_paste_ends_no_party),
        USER_TEST(a_code_that_comes_unasked_starts_the_race_from_any_screen),
        USER_TEST(what_cannot_be_played_is_refused_with_its_cause),
        USER_TEST(a_seed_is_pasted_or_typed_and_holds_until_a_mode_is_picked),
        USER_TEST(the_shortcuts_follow_the_letters_of_the_layout),
        USER_TEST(a_page_copies_a_link_and_a_long_one_comes_with_advice),
    };
    return cmocka_run_group_tests(tests, NULL, free_found);
}
