/* Goals, looks, hints, practice and lifetime figures, as a player meets them. */
#include "support/user.h"

#include "app/widgets/widgets.h"
#include "games/runner/draw/outfit.h"
#include "games/runner/runner.h"

#include <string.h>

#define JOURNEY "runner --mode journey --seed 1"
#define PROGRESS_FILES "dino-runner/progress-*.txt"

static const Game *runner(void) {
    return game_find("runner");
}

static const Pursuit *pursuit(void) {
    return &user.app->session.pursuit;
}

/* As the next launch would find it. */
static Progress *stored(void) {
    static Progress progress;
    ProgressFiles files = {0};
    progress_free(&progress);
    user_count_files(PROGRESS_FILES);
    progress_read(&progress, &files);
    return &progress;
}

static int64_t total(const char *figure) {
    return progress_sum(stored(), message("runner.sum.%s.", figure).text);
}

/* With other constants in config.h, nothing is earned. */
static void open_earning(const char *arguments) {
    user_open("%s", arguments);
    if (!pursuit()->earns) skip();
}

static void give(int goals, int land) {
    Progress progress = {0};
    for (const Goal *goal = runner()->goal_book->goals; goals-- > 0; goal++)
        goal_note(&progress, runner(), goal, goal->target);
    land_note(&progress, runner(), land);
    assert_true(progress_write(&progress, &(Message){{0}}));
    progress_free(&progress);
}

static void play_by_hand(int64_t ms) {
    user_tap(KEY_SPACE);
    user_play_by_hand(ms);
    user_key(KEY_SPACE, false);
    user_key(KEY_DOWN, false);
}

static void play_until_a_goal_is_met(void) {
    user_tap(KEY_SPACE);
    while (pursuit()->met_count == 0) {
        assert_true(user_run()->ms < 60000 && !user_run()->over);
        user_play_by_hand(1);
    }
    user_key(KEY_SPACE, false);
    user_key(KEY_DOWN, false);
}

static const Goal *first_met(void) {
    const SetGoal *set = pursuit()->goals;
    while (!set->met_ms)
        set++;
    return set->goal;
}

static void assert_tidy(void) {
    Message why;
    if (!screen_is_tidy(user_look(), &why)) fail_msg("%s", why.text);
}

TEST(a_goal_is_set_seen_heard_stored_at_once_and_replaced_in_the_next_run) {
    open_earning(JOURNEY);
    for (int i = 0; i < GOALS_AT_ONCE; i++)
        assert_sees(runner()->goal_book->goals[i].title);
    play_until_a_goal_is_met();
    const Goal *goal = first_met();
    assert_sees(label("✓ %s", goal->title).text);
    assert_int_equal(user.heard[SOUND_GOAL], 1);
    assert_true(goal_is_met(stored(), runner(), goal));
    user_lose();
    assert_sees(goal->title);
    assert_int_equal(user.heard[SOUND_GOAL], pursuit()->met_count);
    user_open(JOURNEY);
    assert_false(user_sees(goal->title));
    assert_sees(runner()->goal_book->goals[GOALS_AT_ONCE].title);
}

TEST(the_result_tells_what_ended_the_run_and_where) {
    user_open(JOURNEY);
    user_play(1);
    user_lose();
    assert_sees("Hit a cactus");
    assert_sees("Desert Jungle Ice Caves Volcano");
    user_open("runner --mode endless --seed 1");
    user_play(1);
    user_lose();
    assert_false(user_sees("Volcano"));
}

TEST(bots_practice_changed_constants_and_replays_earn_nothing) {
    static const char *const starts[] = {JOURNEY " --autoplay", "runner --mode training --seed 1",
                                         "runner --mode practice --seed 1",
                                         JOURNEY " --set runner.jump_buffer=77"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        user_open("%s", starts[i]);
        play_by_hand(15000);
        user_pick("New run");
        assert_int_equal(user.heard[SOUND_GOAL], 0);
    }
    user_open(JOURNEY);
    user_pick("Watch the last run");
    user_wait(15000);
    user_close();
    for (int i = 0; i < stored()->count; i++)
        assert_non_null(strstr(stored()->facts[i].name, ".hint."));
}

TEST(nothing_is_earned_from_the_moment_that_the_workbench_helps) {
    open_earning(JOURNEY);
    play_by_hand(1500);
    user_tap(KEY_F1);
    user_pick("When to press");
    user_wait(1);
    user_tap(KEY_F1);
    user_play_by_hand(15000);
    user_pick("New run");
    assert_int_equal(total("seconds"), 1);
    assert_int_equal(goals_met(stored(), runner()), 0);
}

TEST(a_saved_game_counts_once_and_a_copy_adds_only_what_is_played_anew) {
    open_earning(JOURNEY);
    play_by_hand(6000);
    Deeds deeds = pursuit()->deeds;
    user_pick("Save and continue later");
    user_shell("mkdir -p copy && cp dino-runner/saved-* copy");
    assert_int_equal(total("seconds"), 6);
    for (int time = 1; time <= 2; time++) {
        user_open(JOURNEY);
        user_pick("Continue the saved game");
        assert_memory_equal(pursuit()->deeds.counts, deeds.counts, sizeof deeds.counts);
        user_wait_out_countdown();
        user_play_by_hand(2000);
        user_pick("End this");
        assert_int_equal(total("seconds"), 6 + 2 * time);
        assert_int_equal(total("runs"), 1);
        user_shell("cp copy/* dino-runner");
    }
    user_shell("rm -r copy");
}

static void play_one_run(const char *arguments) {
    open_earning(arguments);
    user_play(1);
    user_lose();
    user_close();
}

TEST(two_computers_merge_in_either_direction_any_number_of_times) {
    play_one_run(JOURNEY);
    user_shell("mv dino-runner other");
    play_one_run(JOURNEY);
    play_one_run("runner --mode endless");
    for (int round = 0; round < 3; round++) {
        user_shell("cp other/* dino-runner");
        assert_int_equal(total("runs"), 3 + round);
        play_one_run(JOURNEY);
        user_shell("mv dino-runner swap && mv other dino-runner && mv swap other");
    }
    user_shell("cp other/* dino-runner && rm -r other");
    assert_int_equal(total("runs"), 6);
}

TEST(a_full_disk_is_reported_and_the_goal_is_saved_once_there_is_room) {
    open_earning(JOURNEY);
    user_limit_disk(0);
    play_until_a_goal_is_met();
    user_tap(KEY_ESCAPE);
    int met = goals_met(stored(), runner());
    user_wait(1);
    bool told = user_sees("Cannot save");
    user_limit_disk(DISK_HAS_ROOM);
    assert_int_equal(met, 0);
    assert_true(told);
    user_wait(5000);
    assert_int_equal(goals_met(stored(), runner()), pursuit()->met_count);
}

TEST(a_damaged_file_is_named_at_the_start_and_stays_until_it_is_erased) {
    give(3, 0);
    user_write("dino-runner/progress-cut.txt", "format = 1\n");
    user_open(JOURNEY);
    assert_sees("progress-cut.txt: the file is cut short");
    user_wait(30000);
    user_pick("Goals/Unusable file 1/Keep it");
    assert_sees("3 of");
    assert_int_equal(user_count_files("dino-runner/progress-cut.txt"), 1);
    user_pick("Unusable file 1/Erase it");
    assert_int_equal(user_count_files("dino-runner/progress-cut.txt"), 0);
    assert_false(user_sees("Unusable"));
}

static void click_look(Click click, int outfit) {
    const MenuLayout *layout = user_menu();
    int row = layout->level.top;
    while (layout->rows.list[row].kind != ROW_PICTURE)
        row++;
    Area area = menu_row_area(layout, row + 1);
    int zoom = world_scale_ui_zoom(user.window);
    user_click(click, (int)(area.x + area.w * (outfit + 0.5) / runner()->outfit_count) * zoom,
               (int)(area.y + 1) * zoom);
}

static bool sees_sprite(Sprite worn) {
    const DrawList *list = user_look();
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++)
        if (each->sprite.sheet == worn.sheet && each->sprite.x == worn.x &&
            each->sprite.y == worn.y)
            return true;
    return false;
}

TEST(an_unlocked_look_is_chosen_by_key_mouse_or_finger_and_is_kept) {
    give(runner()->goal_book->unlocks[2].goals, 0);
    user_open("runner --mode endless");
    user_pick("Goals/Look");
    assert_int_equal(pursuit()->outfit, 1);
    user_tap(KEY_RIGHT);
    user_tap(KEY_RIGHT);
    assert_int_equal(pursuit()->outfit, 0);
    click_look(CLICK_LEFT, 1);
    assert_int_equal(pursuit()->outfit, 1);
    click_look(CLICK_TOUCH, 2);
    click_look(CLICK_TOUCH, 3);
    assert_sees("comes with");
    assert_int_equal(pursuit()->outfit, 2);

    for (int mode = 0; mode < runner()->mode_count; mode++) {
        user_open("runner --mode %s", runner()->modes[mode].name);
        assert_true(sees_sprite(*runner()->outfits[2].picture));
    }
    user_open("runner --mode endless");
    play_by_hand(10);
    user_open("replay dino-runner/last.replay");
    const Runner *shown = (const Runner *)user.app->viewer.playback.run.state;
    assert_true(sees_sprite(outfit_sprite(&(Look){.outfit = 2}, &shown->dino, 0)));
}

TEST(a_replay_wears_a_look_that_is_not_on_the_disk_yet) {
    give(runner()->goal_book->unlocks[1].goals, 0);
    user_open("runner --mode endless");
    play_by_hand(10);
    user_open("runner --mode endless");
    user_limit_disk(0);
    user_pick("Goals/Look");
    user_tap(KEY_ESCAPE);
    user_pick("Watch the last run");
    const Runner *shown = (const Runner *)user.app->viewer.playback.run.state;
    assert_true(sees_sprite(outfit_sprite(&(Look){.outfit = 1}, &shown->dino, 0)));
}

TEST(the_goal_that_unlocks_a_look_says_so) {
    Progress progress = {0};
    const GoalBook *book = runner()->goal_book;
    for (int i = 1; i < book->unlocks[1].goals; i++)
        goal_note(&progress, runner(), &book->goals[book->goal_count - i], INT32_MAX);
    assert_true(progress_write(&progress, &(Message){{0}}));
    progress_free(&progress);
    open_earning(JOURNEY);
    play_until_a_goal_is_met();
    user_lose();
    assert_sees(label("New look: %s. Wear it from the menu.", runner()->outfits[1].title).text);
}

TEST(practice_starts_in_a_land_reached_and_sets_no_record) {
    give(0, 2);
    user_open("runner --mode endless");
    user_pick("Goals/Practise");
    assert_sees("Caves not reached yet");
    user_pick("Ice");
    for (int run = 0; run < 2; run++) {
        assert_int_equal((int)runner()->goal_book->route(user_run()->state).lands, 2);
        user_play(15000);
        assert_false(user_run()->over);
        user_pick("New run");
    }
    assert_int_equal(user_count_files("dino-runner/record-*"), 0);
    assert_int_equal(user_count_files("dino-runner/history-*"), 0);
}

TEST(a_land_is_stored_as_it_is_reached) {
    open_earning(JOURNEY);
    user_tap(KEY_SPACE);
    while (pursuit()->deeds.land == 0 && !user_run()->over)
        user_play_by_hand(1);
    assert_int_equal(land_reached(stored(), runner()), 1);
}

/* Stands still until a hint about jumping comes up, or the run is over. */
static const Hint *wait_for_hint(void) {
    const GoalBook *book = runner()->goal_book;
    user_tap(KEY_ENTER);
    for (; !user_run()->over; user_wait(1))
        for (int i = 0; i < book->hint_count; i++)
            if (pursuit()->hinted_ms[i] > 0 && book->hints[i].keys == ACTION("jump"))
                return &book->hints[i];
    return NULL;
}

TEST(a_hint_names_the_players_own_key_and_comes_until_it_could_be_read) {
    user_open("runner --mode endless --seed 1");
    assert_null(wait_for_hint());
    user_open(JOURNEY);
    user_pick("Controls/Jump/Key 1");
    user_tap(KEY_R);
    user_tap(KEY_P);
    const Hint *hint = wait_for_hint();
    assert_non_null(hint);
    assert_sees(label("R %s", hint->text).text);
    user_open(JOURNEY);
    assert_ptr_equal(wait_for_hint(), hint);
    user_click(CLICK_TOUCH, user.window.w / 2, 1);
    assert_sees(label("Touch %s", hint->text).text);
    user_lose();
    user_open(JOURNEY);
    assert_ptr_not_equal(wait_for_hint(), hint);
}

TEST(only_the_days_own_course_makes_the_streak_whatever_becomes_of_its_records) {
    for (int day = 0; day < 3; day++) {
        test_date_s = NOON_S + day * DAY_S;
        play_one_run(day == 0 ? "runner --mode daily --seed 5" : "runner --mode daily");
    }
    user_shell("rm dino-runner/record-*");
    user_open(JOURNEY);
    user_pick("Goals");
    assert_sees("Daily streak 2 days");
    assert_sees("Runs 3");
}

TEST(daily_records_from_before_there_was_progress_are_part_of_the_streak) {
    play_one_run("runner --mode daily");
    user_shell("rm " PROGRESS_FILES);
    test_date_s += DAY_S;
    play_one_run("runner --mode daily");
    user_open(JOURNEY);
    user_pick("Goals");
    assert_sees("Daily streak 2 days");
}

TEST(every_goal_fits_the_start_screen_and_the_page_of_the_smallest_windows) {
    static const Rect sizes[] = {{.w = WINDOW_MIN_W, .h = WINDOW_MIN_H}, {.w = 1200, .h = 360}};
    const GoalBook *book = runner()->goal_book;
    for (int met = 0; met < book->goal_count + GOALS_AT_ONCE; met += GOALS_AT_ONCE) {
        give((int)min_of(met, book->goal_count), book->land_count - 1);
        user.window = sizes[met % 2];
        open_earning(JOURNEY);
        assert_tidy();
        user_play(1);
        user_lose();
        assert_tidy();
        user_pick("Goals");
        assert_tidy();
        assert_false(user_sees("…"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_goal_is_set_seen_heard_stored_at_once_and_replaced_in_the_next_run),
        USER_TEST(the_result_tells_what_ended_the_run_and_where),
        USER_TEST(bots_practice_changed_constants_and_replays_earn_nothing),
        USER_TEST(nothing_is_earned_from_the_moment_that_the_workbench_helps),
        USER_TEST(a_saved_game_counts_once_and_a_copy_adds_only_what_is_played_anew),
        USER_TEST(two_computers_merge_in_either_direction_any_number_of_times),
        USER_TEST(a_full_disk_is_reported_and_the_goal_is_saved_once_there_is_room),
        USER_TEST(a_damaged_file_is_named_at_the_start_and_stays_until_it_is_erased),
        USER_TEST(an_unlocked_look_is_chosen_by_key_mouse_or_finger_and_is_kept),
        USER_TEST(a_replay_wears_a_look_that_is_not_on_the_disk_yet),
        USER_TEST(the_goal_that_unlocks_a_look_says_so),
        USER_TEST(practice_starts_in_a_land_reached_and_sets_no_record),
        USER_TEST(a_land_is_stored_as_it_is_reached),
        USER_TEST(a_hint_names_the_players_own_key_and_comes_until_it_could_be_read),
        USER_TEST(only_the_days_own_course_makes_the_streak_whatever_becomes_of_its_records),
        USER_TEST(daily_records_from_before_there_was_progress_are_part_of_the_streak),
        USER_TEST(every_goal_fits_the_start_screen_and_the_page_of_the_smallest_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
