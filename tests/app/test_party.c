/* A party, as the people on the sofa meet it. */
#include "support/party_user.h"

#include "app/party/party_parts.h"

#include <string.h>

#define SCREEN (&user.app->party)
#define PARTY (&user.app->party.party)
#define RACER(seat) (&user.app->party.party.racers[seat])

static bool is_jumping(int seat) {
    return RACER(seat)->run.input.held == ACTION("jump");
}

static void click_on(Click click, Area area) {
    int zoom = world_scale_ui_zoom(user.window);
    user_click(click, (int)(area.x + area.w / 2) * zoom, (int)(area.y + area.h / 2) * zoom);
}

static void touch(int finger, Rect pane, double across, bool down) {
    user_send((DeviceEvent){DEVICE_CLICK, down, .click = CLICK_TOUCH, .finger = finger,
                            .x = pane.x + (int)(pane.w * across), .y = pane.y + pane.h / 2});
}

static void start_with_keys_and_two_pads(void) {
    user_open(GLIDING_PARTY);
    user_tap(KEY_W);
    user_tap_button(0, BUTTON_A);
    user_tap_button(1, BUTTON_A);
    user_tap(KEY_ENTER);
    user_wait_for_party(PARTY_RUNNING);
}

TEST(each_joins_with_their_own_jump_and_sees_their_keys) {
    user_open("party");
    assert_sees("Space");
    user_tap(KEY_UP);
    user_tap(KEY_UP);
    user_tap_button(2, BUTTON_A);
    assert_int_equal(party_count(PARTY), 2);
    assert_int_equal(SCREEN->seats[3].hands.jump, KEY_UP);
    assert_int_equal(SCREEN->seats[0].hands.pad, 2);
    assert_sees("Player 4");
    assert_sees("↓");
    assert_sees("Pad B");
    assert_int_equal(user.heard[SOUND_POWER_UP], 2);

    user_key(KEY_UP, true);
    user_wait(WARM_UP_MS * 2);
    assert_true(is_jumping(3));
    assert_false(is_jumping(0) || RACER(0)->run.over);
}

TEST(every_empty_seat_offers_keys_that_take_it) {
    user_open("party");
    user_tap_button(0, BUTTON_A);
    user_tap_button(1, BUTTON_A);
    user_tap(KEY_W); /* its own seat is taken, so it gets the third */
    user_tap(KEY_1);
    for (int seat = 0; seat < PARTY_MAX; seat += 3) {
        user_tap(party_keys_on_offer(SCREEN, seat)->jump);
        assert_int_equal(RACER(seat)->driver, DRIVER_PERSON);
    }
    assert_int_equal(party_count(PARTY), 4);
}

TEST(a_key_of_ones_own_joins_too) {
    user_shell("mkdir dino-runner");
    user_write("dino-runner/settings.ini", "[keys]\njump = J\nduck = Down, N\n");
    user_open("party");
    user_tap(KEY_A + 'J' - 'A');
    assert_int_equal(RACER(0)->driver, DRIVER_PERSON);
    assert_int_equal(SCREEN->seats[0].hands.duck, KEY_A + 'N' - 'A');
}

TEST(it_takes_two_and_one_of_them_a_person) {
    user_open("party");
    user_tap(KEY_1);
    user_tap(KEY_1 + 1);
    user_tap(KEY_ENTER);
    assert_int_equal(SCREEN->phase, PARTY_JOINING);
    assert_sees("It takes two");
    user_tap(KEY_1 + 2);
    user_tap(KEY_1 + 3);
    user_tap(KEY_W); /* in place of a bot */
    user_tap(KEY_ENTER);
    assert_int_equal(SCREEN->phase, PARTY_COUNT_IN);
}

TEST(the_modes_on_offer_are_those_that_make_a_match) {
    user_open("party --mode endless");
    const char *const titles[] = {"Classic", "Journey", "Endless"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        user_tap(KEY_TAB);
        assert_sees(titles[i]);
    }
    Launch launch = {.kind = LAUNCH_PARTY,
                     .run_options = {GAMES[0], .mode = game_find_mode(GAMES[0], "practice")}};
    Outcome outcome;
    Message why;
    assert_null(app_open(&launch, &outcome, &why));
    assert_non_null(strstr(why.text, "'practice'"));
}

TEST(three_rounds_take_the_match_and_one_press_begins_the_next) {
    start_with_keys_and_two_pads();
    user_key(KEY_W, true);
    user_wait_for_party(PARTY_ROUND_OVER);
    user_key(KEY_W, false);
    user_wait(THOUSAND);
    assert_sees("★ for Player 1");
    user_hold_button(1, BUTTON_A, true);
    user_wait_for_party(PARTY_MATCH_OVER);
    assert_int_equal(PARTY->round, 4);
    user_tap(KEY_W); /* a late jump */
    user_wait(PARTY_REMATCH_AFTER_MS);
    assert_sees("Player 3 wins!");
    assert_int_equal(user.heard[SOUND_PONG_WIN], 1);

    user_tap_button(0, BUTTON_A);
    assert_int_equal(SCREEN->phase, PARTY_COUNT_IN);
    assert_int_equal(party_count(PARTY), 3);
    assert_int_equal(RACER(2)->wins, 0);
}

TEST(it_stores_nothing) {
    user_open("party --mode journey --seed 1 --autoplay");
    user_tap(KEY_W);
    user_tap(KEY_1 + 1);
    user_tap(KEY_ENTER);
    user_wait_for_party(PARTY_MATCH_OVER);
    user_close();
    assert_int_equal(user_count_files("dino-runner/*"), 0);
}

TEST(a_fall_is_seen_by_all_and_felt_by_one) {
    start_with_keys_and_two_pads();
    user_key(KEY_W, true);
    user_hold_button(0, BUTTON_A, true);
    while (!RACER(2)->fallen)
        user_wait(1);
    assert_int_equal(user.asked.rumble, 1 << 1);
    user_wait(THOUSAND);
    assert_sees("OUT");
    assert_sees("3 is out!");
    assert_int_equal(user.heard[SOUND_CRASH], 1);
}

TEST(bots_alone_are_not_waited_for) {
    user_open("party --mode journey --seed 1");
    user_tap(KEY_W);
    for (int press = 0; press < 6; press++)
        user_tap(KEY_1 + 1 + press % 2);
    user_tap(KEY_ENTER);
    while (!RACER(0)->fallen)
        user_wait(1);
    int64_t fell_ms = SCREEN->ms;
    user_wait(PARTY_WATCH_BOTS_MS + 2);
    assert_sees("The bots run it out");
    user_wait_for_party(PARTY_ROUND_OVER);
    assert_in_range(SCREEN->ms - fell_ms, 0, 8000);
    assert_true(PARTY->ms > 30000);
}

TEST(a_lost_pad_holds_the_round_up_until_it_is_back) {
    start_with_keys_and_two_pads();
    user_send((DeviceEvent){.kind = DEVICE_PAD_LOST, .pad = 3});
    user_wait(10);
    user_send((DeviceEvent){.kind = DEVICE_PAD_LOST, .pad = 1});
    user_wait(THOUSAND);
    assert_sees("Player 3's pad is gone");
    user_tap(KEY_ENTER);
    user_tap(KEY_ESCAPE);
    user_wait(10000);
    assert_int_equal(PARTY->ms, 10);

    user_send((DeviceEvent){.kind = DEVICE_PAD_FOUND, .pad = 1});
    assert_sees("Player 3 is back.");
    user_tap_button(1, BUTTON_A);
    user_wait_for_party(PARTY_RUNNING);
    user_hold_button(1, BUTTON_A, true);
    user_wait(1);
    assert_true(is_jumping(2) && !is_jumping(1));
}

TEST(another_pad_or_keys_or_a_bot_can_stand_in) {
    start_with_keys_and_two_pads();
    user_send((DeviceEvent){.kind = DEVICE_PAD_LOST, .pad = 0});
    user_wait(THOUSAND);
    user_tap_button(1, BUTTON_X); /* it has a dino already */
    user_tap_button(2, BUTTON_A);
    assert_int_equal(SCREEN->seats[1].hands.pad, 2);
    assert_true(SCREEN->covered);

    user_send((DeviceEvent){.kind = DEVICE_PAD_LOST, .pad = 1});
    user_send((DeviceEvent){.kind = DEVICE_PAD_LOST, .pad = 2});
    user_pick("Go on with the keys Space and B/Let a bot/Resume");
    user_wait_for_party(PARTY_RUNNING);
    user_key(KEY_SPACE, true);
    user_wait(1);
    assert_true(is_jumping(1));
    assert_int_equal(RACER(2)->driver, DRIVER_MEDIUM_BOT);
}

TEST(no_round_begins_out_of_focus) {
    start_with_keys_and_two_pads();
    user_wait_for_party(PARTY_ROUND_OVER);
    user_send((DeviceEvent){.kind = DEVICE_FOCUS});
    user_wait(20000);
    assert_int_equal(PARTY->round, 2);
    assert_int_equal(PARTY->ms, 0);
    assert_sees("Paused");
}

TEST(the_start_screen_leads_to_a_party_and_back) {
    user_open("%s", "");
    const Phrase *card = screen_find(user_look(), "Party");
    assert_non_null(card);
    user_click(CLICK_LEFT, card->place.x, card->place.y);
    user_tap(KEY_SPACE);
    user_tap(KEY_UP);
    assert_int_equal(party_count(PARTY), 2);
    assert_sees("Journey ▶");
    user_tap(KEY_ESCAPE);
    assert_sees("Dragon");
    assert_false(user.app->session.under_way);
}

TEST(a_mouse_or_a_finger_alone_plays_a_whole_match) {
    const Click clicks[] = {CLICK_LEFT, CLICK_TOUCH};
    for (int i = 0; i < COUNT_OF(clicks); i++) {
        user.window = i ? (Rect){0, 0, 390, 844} : (Rect){0, 0, 320, 96};
        user_open(GLIDING_PARTY);
        JoinLayout layout = party_lay_out_joining(user.window);
        click_on(clicks[i], layout.cards[2].picture);
        click_on(clicks[i], layout.cards[0].button);
        click_on(clicks[i], party_button_area(user.window, JOIN_START));
        user_wait_for_party(PARTY_RUNNING);
        user_send((DeviceEvent){DEVICE_CLICK, true, .click = clicks[i], .x = 300, .y = 50});
        user_wait(1);
        assert_true(is_jumping(2));
        click_on(CLICK_RIGHT, MENU_BUTTON); /* which ducks, wherever the mouse has strayed to */
        assert_false(SCREEN->covered);
        click_on(clicks[i], MENU_BUTTON);
        const Phrase *resume = screen_find(user_look(), "Resume");
        user_click(clicks[i], resume->place.x, resume->place.y);
        user_wait_for_party(PARTY_MATCH_OVER);
        user_wait(PARTY_REMATCH_AFTER_MS);
        click_on(clicks[i], party_button_area(user.window, MATCH_PLAYERS));
        click_on(clicks[i], party_button_area(user.window, JOIN_BACK));
        assert_false(SCREEN->open);
    }
}

TEST(a_pad_alone_adds_a_bot_and_starts) {
    user_open("party");
    user_tap_button(0, BUTTON_A);
    user_tap_button(0, BUTTON_X);
    user_tap_button(0, BUTTON_X);
    user_tap_button(0, BUTTON_START);
    assert_int_equal(RACER(1)->driver, DRIVER_MEDIUM_BOT);
    assert_int_equal(SCREEN->phase, PARTY_COUNT_IN);
}

TEST(fingers_share_a_screen_by_its_panes) {
    user_open("party --mode endless");
    for (int seat = 0; seat < 2; seat++)
        click_on(CLICK_TOUCH, party_lay_out_joining(user.window).cards[seat].picture);
    user_tap(KEY_ENTER);
    user_wait_for_party(PARTY_RUNNING);
    Panes panes = party_lay_out_panes(PARTY, user.window);
    touch(0, panes.of[1], 0.6, true);
    touch(1, panes.of[0], 0.2, true);
    user_wait(1);
    assert_int_equal(RACER(0)->run.input.held, ACTION("duck"));
    assert_true(is_jumping(1));
    touch(0, panes.of[1], 0.6, false);
    touch(0, panes.of[0], 0.6, true);
    user_wait(1);
    assert_int_equal(RACER(1)->run.input.held, 0);
}

static const Rect SIZES[] = {{0, 0, 320, 96},    {0, 0, 1200, 360}, {0, 0, 1200, 720},
                             {0, 0, 3840, 2160}, {0, 0, 390, 844},  {0, 0, 844, 390}};

TEST(all_panes_are_of_one_size_and_none_lies_on_another) {
    static Party party;
    party.setup.game = GAMES[0];
    party.racers[3].driver = DRIVER_PERSON;
    for (int joins = 0; joins < 3; joins++) {
        party.racers[joins].driver = DRIVER_PERSON;
        for (const Rect *window = SIZES; window < SIZES + COUNT_OF(SIZES); window++) {
            Panes panes = party_lay_out_panes(&party, *window);
            assert_true(panes.of[3].w * panes.of[3].h >= window->w * window->h / 4);
            for (int seat = 0; seat <= joins; seat++) {
                Rect shown = rect_intersect(panes.of[seat], *window);
                assert_true(shown.w == panes.of[3].w && shown.h == panes.of[3].h);
                for (int other = seat + 1; other < PARTY_MAX; other++)
                    assert_int_equal(rect_intersect(shown, panes.of[other]).w, 0);
            }
        }
    }
}

static void check_lettering(const char *name) {
    Message why;
    if (!screen_is_tidy(user_look(), &why))
        fail_msg("%s at %dx%d: %s", name, user.window.w, user.window.h, why.text);
}

TEST(every_screen_is_tidy_at_every_size) {
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        user.window = SIZES[size];
        user_tour_a_party(check_lettering);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(each_joins_with_their_own_jump_and_sees_their_keys),
        USER_TEST(every_empty_seat_offers_keys_that_take_it),
        USER_TEST(a_key_of_ones_own_joins_too),
        USER_TEST(it_takes_two_and_one_of_them_a_person),
        USER_TEST(the_modes_on_offer_are_those_that_make_a_match),
        USER_TEST(three_rounds_take_the_match_and_one_press_begins_the_next),
        USER_TEST(it_stores_nothing),
        USER_TEST(a_fall_is_seen_by_all_and_felt_by_one),
        USER_TEST(bots_alone_are_not_waited_for),
        USER_TEST(a_lost_pad_holds_the_round_up_until_it_is_back),
        USER_TEST(another_pad_or_keys_or_a_bot_can_stand_in),
        USER_TEST(no_round_begins_out_of_focus),
        USER_TEST(the_start_screen_leads_to_a_party_and_back),
        USER_TEST(a_mouse_or_a_finger_alone_plays_a_whole_match),
        USER_TEST(a_pad_alone_adds_a_bot_and_starts),
        USER_TEST(fingers_share_a_screen_by_its_panes),
        USER_TEST(all_panes_are_of_one_size_and_none_lies_on_another),
        USER_TEST(every_screen_is_tidy_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
