/* The start screen: what it opens on, what it shows, and how each device works it. */
#include "app/play/play_home.h"
#include "support/released.h"
#include "support/user.h"

#include <inttypes.h>
#include <string.h>

#define LAST_PLAYED "dino-runner/last-played.txt"

static const Rect sizes[] = {{.w = 320, .h = 96},    {.w = 600, .h = 180},   {.w = 1200, .h = 360},
                             {.w = 1200, .h = 720},  {.w = 3840, .h = 2160}, {.w = 360, .h = 800},
                             {.w = 390, .h = 844},   {.w = 844, .h = 390},   {.w = 1170, .h = 2532},
                             {.w = 2532, .h = 1170}, {.w = 1000, .h = 1000}, {.w = 700, .h = 250},
                             {.w = 1920, .h = 200},  {.w = 1200, .h = 250},  {.w = 640, .h = 480},
                             {.w = 667, .h = 375},   {.w = 600, .h = 300}};

static void store(const char *path, const char *text) {
    if (user.app) user_close();
    user_shell("mkdir -p dino-runner");
    user_write(path, text);
}

static void open_bare(void) {
    user_open("%s", "");
    while (start_is_reading(&user.app->start))
        user_wait(1);
}

static const char *mode_name(void) {
    return user.app->session.setup.mode->name;
}

static const StartCards *cards(void) {
    static StartCards listed;
    start_list_cards(&user.app->start, &listed);
    return &listed;
}

static int64_t lose_a_run(const char *arguments) {
    user_open("%s", arguments);
    user_play(1);
    user_lose();
    return run_standing(user_run()).score;
}

static void press(Button button) {
    user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = button, .down = true});
    user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = button});
}

static void click_area(Click click, Area area) {
    int zoom = world_scale_ui_zoom(user.window);
    user_click(click, (int)(area.x + area.w / 2) * zoom, (int)(area.y + area.h / 2) * zoom);
}

static StartLayout layout(void) {
    user_look();
    return start_lay_out(&user.app->start, cards(), widget_screen(user.window));
}

/* What it opens on */

TEST(it_opens_on_the_journey_at_first_and_space_starts_at_once) {
    user_open("--mute --window 600x180");
    assert_sees("Play Journey");
    user_play(100);
    assert_string_equal(mode_name(), "journey");
    assert_int_equal(user_run()->ms, 100);
    assert_int_equal(user.heard[SOUND_JUMP], 0);
}

TEST(then_on_what_was_played_last_and_not_on_what_was_only_seen_or_left_to_the_bot) {
    user_open("pong --mode versus");
    user_play(10);
    open_bare();
    assert_sees("Play Versus");
    user_tap(KEY_RIGHT);
    assert_sees("Play Bounce");
    user_open("dragon --autoplay");
    user_wait(100);
    open_bare();
    assert_string_equal(mode_name(), "versus");
    assert_int_equal(user_count_files("dino-runner/settings.ini"), 0);
}

TEST(nor_on_a_mode_in_which_nothing_counts) {
    lose_a_run("--mode classic");
    user_open("--mode training");
    user_play(10);
    open_bare();
    assert_sees("Play Classic");
}

TEST(a_game_a_run_option_or_autoplay_still_means_endless) {
    static const char *const starts[] = {"runner", "--seed 1", "--set runner.birds=0", "--autoplay",
                                         "--tuning empty.ini"};
    user_write("empty.ini", "[runner]\n");
    for (int i = 0; i < COUNT_OF(starts); i++) {
        store(LAST_PLAYED, "format = 1\ngame = pong\nmode = solo\n");
        user_open("%s", starts[i]);
        assert_string_equal(mode_name(), "endless");
        assert_false(start_is_up(&user.app->start));
    }
}

TEST(the_file_may_be_saved_by_any_editor_and_a_useless_one_means_the_journey) {
    static const char *const texts[][2] = {
        {"\xef\xbb\xbf\r\n  Format=1\r\nMODE =\tWAVES \r\ngame = Dragon", "waves"},
        {"", "journey"},
        {"format = 1\ngame = pong\n", "journey"},
        {"format = 1\ngame = pong\nmode = journey\n", "journey"},
        {"format = 1\ngame = chess\nmode = blitz\n", "journey"}};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        store(LAST_PLAYED, texts[i][0]);
        open_bare();
        assert_string_equal(mode_name(), texts[i][1]);
    }
}

TEST(the_file_of_a_newer_version_is_neither_followed_nor_replaced) {
    const char *newer = "format = 2\ngame = pong\nmode = solo\n";
    store(LAST_PLAYED, newer);
    open_bare();
    assert_string_equal(mode_name(), "journey");
    user_play(100);
    user_close();
    assert_string_equal(user_read(LAST_PLAYED), newer);
}

/* What it shows */

TEST(no_two_modes_have_one_title) {
    for (const Game *const *one = GAMES; one < GAMES + GAME_COUNT; one++)
        for (const Game *const *other = GAMES; other < GAMES + GAME_COUNT; other++)
            for (int i = 0; i < (*one)->mode_count; i++)
                for (int k = 0; k < (*other)->mode_count; k++)
                    if (one != other || i != k)
                        assert_string_not_equal((*one)->modes[i].title, (*other)->modes[k].title);
}

TEST(the_bests_of_other_modes_come_after_the_first_frame_and_then_it_rests) {
    int64_t classic = lose_a_run("--mode classic"), endless = lose_a_run("runner");
    lose_a_run("pong");
    Message pong = result_text(&user.app->session.replay.result);
    user_open("%s", "");
    assert_false(user_sees("★"));
    assert_int_equal(user.asked.activity, ACTIVITY_MOVING);
    user_wait(100);
    assert_sees(label("Classic ★ %" PRId64, classic).text);
    assert_sees(label("Endless ★ %" PRId64, endless).text);
    assert_sees(label("Pong ★ %s", pong.text).text);
    assert_int_equal(user.asked.activity, ACTIVITY_RESTING);
}

TEST(a_match_that_was_left_is_no_best_and_hides_none) {
    user_open("pong");
    user_play(100);
    open_bare();
    assert_int_equal(user_count_files("dino-runner/record-pong-*"), 1);
    assert_false(user_sees("★"));

    lose_a_run("pong");
    Message finished = result_text(&user.app->session.replay.result);
    user_open("pong");
    user_play(100);
    Replay *left = &user.app->session.replay;
    replay_stop(left, user_run());
    left->result.score = 99; /* as if it was left far ahead */
    assert_int_equal(records_finish(&user.app->session.records, left, NULL).rank, 1);
    open_bare();
    assert_sees(label("Pong ★ %s", finished.text).text);
}

TEST(nothing_that_is_stored_is_read_before_the_first_frame_and_yet_the_first_key_finds_it_all) {
    released_setup("runner", "journey", 1);
    int64_t best = lose_a_run("--mode journey");
    user_open("%s", "");
    assert_sees("Play Journey");
    assert_int_equal(user.app->session.pursuit.progress.count + user.app->session.best, 0);
    user_play(1);
    assert_int_equal(user.app->session.best, best);
    assert_int_equal(user.app->session.pursuit.goal_count, GOALS_AT_ONCE);
}

TEST(it_shows_the_days_best_and_the_streak_and_turns_to_the_next_day) {
    released_setup("runner", "daily", 1);
    lose_a_run("--mode daily");
    test_date_s += SECONDS_A_DAY;
    int64_t score = lose_a_run("--mode daily");
    open_bare();
    assert_sees(label("Daily×2 ★ %" PRId64, score).text);
    assert_sees("Streak: 2 days");
    test_date_s += SECONDS_A_DAY;
    user_wait(1100);
    assert_sees(label("Daily×2 %d ", os_day_of(test_date_s) % 100).text);
    test_date_s += SECONDS_A_DAY;
    user_wait(1100);
    assert_false(user_sees("Streak"));
}

TEST(daily_records_from_before_any_progress_make_a_streak_too) {
    released_setup("runner", "daily", 1);
    lose_a_run("--mode daily");
    user_close();
    user_shell("rm dino-runner/progress-*");
    open_bare();
    assert_sees("Streak: 1 day.");
}

TEST(it_shows_the_three_goals_and_the_held_jump_and_a_click_opens_the_goals) {
    lose_a_run("runner");
    open_bare();
    for (int i = 0; i < GOALS_AT_ONCE; i++)
        assert_sees(GAMES[0]->goal_book->goals[i].title);
    assert_sees("hold to jump high");
    click_area(CLICK_LEFT, layout().goals);
    assert_ptr_equal(menu_page(&user.app->menu), &GOALS_PAGE);
}

TEST(a_saved_game_of_any_mode_has_a_card_that_continues_it) {
    user_open("dragon --mode classic");
    user_play(1234);
    user_pick("Save and continue later");
    lose_a_run("--mode journey");
    open_bare();
    user_tap(KEY_LEFT);
    assert_sees("Target practice, saved after 0:01");
    user_tap(KEY_SPACE);
    user_wait_out_countdown();
    assert_string_equal(user_run()->game->name, "dragon");
    assert_int_equal(user_run()->ms, 1234);
}

TEST(a_mode_without_a_card_lights_that_of_its_kin_and_a_click_on_it_leads_back) {
    static const char *const cases[][3] = {{"Games/Training", "Journey Training", "Play Journey"},
                                           {"Games/Practice", "Endless Practice", "Play Endless"},
                                           {"Games/Versus", "Pong Versus", "Play Pong"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_bare();
        user_pick(cases[i][0]);
        assert_sees(cases[i][1]);
        click_area(CLICK_LEFT, layout().cards[cards()->selected]);
        assert_sees(cases[i][2]);
    }
}

/* Working it */

static void pick_by_keys(int card) {
    while (cards()->selected % layout().columns != card % layout().columns)
        user_tap(KEY_RIGHT);
    while (cards()->selected != card)
        user_tap(KEY_DOWN);
    user_tap(KEY_ENTER);
}

static void pick_by_pad(int card) {
    while (cards()->selected != card)
        press(BUTTON_LEFT);
    press(BUTTON_A);
}

static void pick_by_mouse(int card) {
    if (cards()->selected != card) click_area(CLICK_LEFT, layout().cards[card]);
    if (!user.app->play.covered) click_area(CLICK_LEFT, layout().button);
}

/* The second tap is on the scene, at the player's feet. */
static void pick_by_touch(int card) {
    if (cards()->selected != card) click_area(CLICK_TOUCH, layout().cards[card]);
    if (!user.app->play.covered) user_click(CLICK_TOUCH, 1, user.window.h / 2);
}

static void assert_picks(void (*pick)(int card), int index) {
    store(LAST_PLAYED, "format = 1\ngame = runner\nmode = journey\n");
    open_bare();
    StartCard card = cards()->list[index];
    pick(index);
    user_wait(10);
    assert_int_equal(user_run()->ms, card.to == STAY ? 10 : 0);
    assert_int_equal(user.app->party.open, card.to == GO_PARTY);
    if (card.to == STAY) assert_ptr_equal(user.app->session.setup.mode, card.mode);
    if (card.to == GO_CHALLENGE) assert_ptr_equal(menu_page(&user.app->menu), &CHALLENGES_PAGE);
    if (card.to == GO_GAMES) assert_ptr_equal(menu_page(&user.app->menu), &GAMES_PAGE);
    user_close();
}

TEST(each_device_alone_reaches_every_card_in_a_low_a_wide_and_an_upright_window) {
    static void (*const hands[])(int) = {pick_by_keys, pick_by_pad, pick_by_mouse, pick_by_touch};
    static const Rect windows[] = {
        {.w = 320, .h = 96}, {.w = 3840, .h = 2160}, {.w = 390, .h = 844}};
    for (int window = 0; window < COUNT_OF(windows); window++)
        for (int hand = 0; hand < COUNT_OF(hands); hand++)
            for (int card = 0; card < CARDS_MAX; card++) {
                user.window = windows[window];
                assert_picks(hands[hand], card);
            }
}

TEST(an_arrow_that_is_the_first_key_for_jumping_starts_the_run) {
    store("dino-runner/settings.ini", "[keys]\njump = Right\n");
    open_bare();
    user_tap(KEY_RIGHT);
    user_wait(10);
    assert_int_equal(user_run()->ms, 10);
}

TEST(each_device_leads_back_to_it_after_a_run_where_the_new_best_stands) {
    for (int way = 0; way < 5; way++) {
        int64_t score = lose_a_run("--mode classic");
        if (way == 0) user_tap(PLAY_HOME_KEY);
        if (way == 1) press(BUTTON_BACK);
        if (way == 2) click_area(CLICK_LEFT, PLAY_HOME_BUTTON);
        if (way == 3) click_area(CLICK_TOUCH, PLAY_HOME_BUTTON);
        if (way == 4) user_pick("Start screen");
        user_wait(100);
        assert_sees("Play Classic");
        if (way == 0) assert_sees(label("★ %" PRId64, score).text);
    }
}

TEST(going_there_from_a_race_or_a_paused_run_loses_no_record) {
    user_open(CLEAR_RUNNER);
    user_play(3000);
    user_pick("Start screen");
    assert_int_equal(user_count_files("dino-runner/record-*"), 1);
    user_pick("Records/1./Race");
    assert_false(user_sees("Play Endless"));
    user_pick("Start screen");
    assert_sees("Play Endless");
}

/* How it looks */

static bool overlap(Area a, Area b) {
    return a.h > 0 && b.h > 0 && a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h &&
           b.y < a.y + a.h;
}

static void assert_well_laid_out(void) {
    StartLayout all = layout();
    Area parts[] = {all.shelf, all.button, all.goals, all.info, all.title};
    Message why;
    if (!screen_is_tidy(user_look(), &why))
        fail_msg("%dx%d: %s", user.window.w, user.window.h, why.text);
    for (int i = 0; i < COUNT_OF(parts); i++)
        for (int k = 0; k < i; k++)
            if (overlap(parts[i], parts[k]))
                fail_msg("%dx%d: part %d lies on part %d", user.window.w, user.window.h, i, k);
    for (int i = 0; i < cards()->count; i++) {
        if (all.columns < cards()->count) assert_sees(cards()->list[i].title.text);
        assert_true(all.cards[i].w >= FINGER_SIZE && all.cards[i].h >= FINGER_SIZE);
    }
}

TEST(nothing_is_cut_off_or_overlaps_in_any_size_and_a_card_is_large_enough_for_a_finger) {
    lose_a_run("--mode daily");
    user_open("pong");
    user_play(10);
    user_pick("Save and continue later");
    open_bare();
    for (int card = 0; card < CARDS_MAX; card++) {
        for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
            user.window = sizes[i / 2];
            user.app->devices.by_touch = i % 2;
            assert_well_laid_out();
        }
        user_tap(KEY_RIGHT);
    }
}

TEST(every_window_keeps_the_dino_in_view_and_shows_the_best) {
    released_setup("runner", "journey", 1);
    int64_t best = lose_a_run("--mode journey");
    open_bare();
    const Game *game = user_run()->game;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        user.window = sizes[i];
        StartLayout all = layout();
        const Pen window = {.zoom = 1, .clip = user.window};
        Stage stage = stage_new(&window, game->field, game->art_per_unit, (Look){0});
        Area dino = stage_hud_area(&stage, game->player_box(user_run()->state));
        assert_false(overlap(dino, all.goals) || overlap(dino, all.button) ||
                     overlap(dino, all.shelf));
        assert_sees(label("★ %" PRId64, best).text);
    }
}

TEST(every_goal_keeps_its_count_in_the_smallest_windows) {
    open_bare();
    const GoalBook *book = user_run()->game->goal_book;
    for (int i = 0; i < 2 * book->goal_count; i++) {
        const Goal *goal = &book->goals[i / 2];
        user.window = sizes[i % 2];
        user.app->start.overview.goals[0].goal = goal;
        assert_sees(goal->target > 1 ? label("%s 0/%d", goal->title, goal->target).text
                                     : goal->title);
    }
}

TEST(a_notice_covers_no_card) {
    open_bare();
    user_send((DeviceEvent){.kind = DEVICE_PASTE, .text = ""});
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        user.window = sizes[i];
        double zoom = world_scale_ui_zoom(user.window);
        Rect line = screen_find(user_look(), "Cannot play")->place;
        Area notice = {line.x / zoom, line.y / zoom, line.w / zoom, line.h / zoom};
        assert_false(overlap(notice, layout().shelf));
    }
}

/* The first run */

TEST(the_first_run_lists_tap_hold_and_duck_and_each_is_taught_until_it_is_done) {
    released_setup("runner", "journey", 1);
    open_bare();
    user_play(1);
    assert_sees("Tap Space Hop Hold Space Jump high ↓ Duck");
    user_key(KEY_DOWN, true);
    user_wait(10);
    user_key(KEY_DOWN, false);
    user_tap(KEY_SPACE);
    user_wait(1000);
    assert_sees("✓ Hop Hold Space Jump high ✓ Duck");
    open_bare();
    user_play(1);
    assert_sees("✓ Hop Hold Space Jump high ✓ Duck");
    user_key(KEY_SPACE, true);
    user_wait(1000);
    assert_sees("✓ Jump high");
    open_bare();
    user_play(1);
    assert_false(user_sees("Jump high"));
}

TEST(the_first_cactus_has_the_one_hint_for_all_sizes_and_does_not_repeat_the_lessons) {
    released_setup("runner", "journey", 1);
    for (int seed = 1; seed <= 5; seed++) {
        user_open("--mode journey --seed %d", seed);
        user_play(1500);
        assert_sees("Jump the cactus");
        assert_sees("Hold Space");
        assert_false(user_sees("Hold to"));
        user_close();
        user_shell("rm -r dino-runner");
    }
}

TEST(a_finger_is_taught_in_its_own_words) {
    released_setup("runner", "journey", 1);
    user.window = (Rect){0, 0, 390, 844};
    open_bare();
    assert_false(user_sees("Space"));
    click_area(CLICK_TOUCH, layout().button);
    user_wait(1);
    assert_sees("Tap Hop Hold Jump high Touch at the left Duck");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(it_opens_on_the_journey_at_first_and_space_starts_at_once),
        USER_TEST(then_on_what_was_played_last_and_not_on_what_was_only_seen_or_left_to_the_bot),
        USER_TEST(nor_on_a_mode_in_which_nothing_counts),
        USER_TEST(a_game_a_run_option_or_autoplay_still_means_endless),
        USER_TEST(the_file_of_a_newer_version_is_neither_followed_nor_replaced),
        USER_TEST(the_file_may_be_saved_by_any_editor_and_a_useless_one_means_the_journey),
        USER_TEST(no_two_modes_have_one_title),
        USER_TEST(the_bests_of_other_modes_come_after_the_first_frame_and_then_it_rests),
        USER_TEST(
            nothing_that_is_stored_is_read_before_the_first_frame_and_yet_the_first_key_finds_it_all),
        USER_TEST(it_shows_the_days_best_and_the_streak_and_turns_to_the_next_day),
        USER_TEST(daily_records_from_before_any_progress_make_a_streak_too),
        USER_TEST(it_shows_the_three_goals_and_the_held_jump_and_a_click_opens_the_goals),
        USER_TEST(a_saved_game_of_any_mode_has_a_card_that_continues_it),
        USER_TEST(a_mode_without_a_card_lights_that_of_its_kin_and_a_click_on_it_leads_back),
        USER_TEST(each_device_alone_reaches_every_card_in_a_low_a_wide_and_an_upright_window),
        USER_TEST(an_arrow_that_is_the_first_key_for_jumping_starts_the_run),
        USER_TEST(a_match_that_was_left_is_no_best_and_hides_none),
        USER_TEST(each_device_leads_back_to_it_after_a_run_where_the_new_best_stands),
        USER_TEST(going_there_from_a_race_or_a_paused_run_loses_no_record),
        USER_TEST(
            nothing_is_cut_off_or_overlaps_in_any_size_and_a_card_is_large_enough_for_a_finger),
        USER_TEST(every_window_keeps_the_dino_in_view_and_shows_the_best),
        USER_TEST(every_goal_keeps_its_count_in_the_smallest_windows),
        USER_TEST(a_notice_covers_no_card),
        USER_TEST(the_first_run_lists_tap_hold_and_duck_and_each_is_taught_until_it_is_done),
        USER_TEST(the_first_cactus_has_the_one_hint_for_all_sizes_and_does_not_repeat_the_lessons),
        USER_TEST(a_finger_is_taught_in_its_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
