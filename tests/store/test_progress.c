/* Progress as facts and as files. tests/app/test_goals.c has it as a player meets it. */
#include "store_test.h"

#include "dino/achievements.h"

#define SAMPLE SOURCE_DIR "/tests/fuzz/seeds/progress/format-1.txt"

static Progress read_all(int damaged) {
    Progress progress = {0};
    ProgressFiles files = {0};
    progress_read(&progress, &files);
    assert_int_equal(files.damaged_count, damaged);
    if (damaged > 0) why = files.damaged[0].cause;
    return progress;
}

static void write_fact(const char *name, int64_t value) {
    Progress progress = {0};
    progress_raise(&progress, name, value);
    assert_good(progress_write(&progress, &why));
    progress_free(&progress);
}

static int64_t stored(const char *name, int damaged) {
    Progress progress = read_all(damaged);
    int64_t value = progress_get(&progress, name);
    progress_free(&progress);
    return value;
}

TEST(a_fact_only_rises_and_merging_takes_the_higher) {
    Progress a = {0}, b = {0};
    assert_true(progress_raise(&a, "m", 5));
    assert_false(progress_raise(&a, "m", 4));
    progress_raise(&a, "sum.x.1", 2);
    progress_raise(&b, "sum.x.2", 3);
    progress_raise(&b, "sum.y.1", 100);
    progress_raise(&b, "m", 2);
    for (int times = 0; times < 2; times++) {
        assert_good(progress_merge(&a, &b, &why) && progress_merge(&b, &a, &why));
        assert_int_equal(progress_get(&b, "m"), 5);
        assert_int_equal(progress_sum(&a, "sum.x."), 5);
    }
    progress_free(&a);
    progress_free(&b);
}

TEST(the_first_format_is_read_however_an_editor_has_saved_it) {
    Bytes clean = contents(SAMPLE);
    char saved[4096] = "\xef\xbb\xbf# a note\r\n\r\n";
    size_t size = strlen(saved);
    for (const char *c = clean.data; *c; c++)
        size += (size_t)(*c == '\n' ? sprintf(saved + size, " \r\n\t")
                                    : sprintf(saved + size, "%c", *c >= 'a' ? *c - 32 : *c));
    Progress progress = {0};
    Bytes text;
    assert_good(progress_parse(&progress, saved, size, &why));
    assert_good(progress_format(&progress, &text, &why));
    assert_string_equal(text.data, clean.data);
    assert_int_equal(goals_met(&progress, game_find("runner")), 3);
    free(text.data);
    free(clean.data);
    progress_free(&progress);
}

TEST(a_file_cut_anywhere_or_with_any_digit_changed_adds_nothing) {
    Bytes text = contents(SAMPLE);
    Progress progress = {0};
    for (size_t at = 0; at + 1 < text.size; at++) {
        assert_false(progress_parse(&progress, text.data, at, &why));
        char before = text.data[at];
        if (before < '0' || before > '9') continue;
        text.data[at] = before == '7' ? '8' : '7';
        assert_false(progress_parse(&progress, text.data, text.size, &why));
        text.data[at] = before;
    }
    assert_int_equal(progress.count, 0);
    free(text.data);
}

TEST(a_save_keeps_what_it_does_not_know_and_leaves_two_files) {
    write_fact("runner.goal.of_a_later_version", 1);
    for (int runs = 1; runs <= 12; runs++)
        write_fact("runner.sum.runs.1", runs);
    assert_int_equal(count_files("progress-"), 2);
    assert_int_equal(stored("runner.goal.of_a_later_version", 0), 1);
    assert_int_equal(stored("runner.sum.runs.1", 0), 12);
}

static bool spoil_the_latest(void *context, const char *name, const char *path, Message *cause) {
    (void)context, (void)name, (void)cause;
    Bytes text = contents(path);
    if (strstr(text.data, "runs = 9")) edit_file(path, "runs", "runs = 900\n");
    free(text.data);
    return true;
}

TEST(damage_is_named_costs_only_the_last_save_and_stays_on_the_disk) {
    for (int runs = 1; runs <= 9; runs++)
        write_fact("runs", runs);
    os_list(FOLDER_DATA, "progress-*", spoil_the_latest, NULL, &why);
    assert_int_equal(stored("runs", 1), 8);
    assert_holds(why.text, "progress-");
    for (int runs = 10; runs <= 12; runs++)
        write_fact("runs", runs);
    assert_int_equal(stored("runs", 1), 12);
}

TEST(a_newer_format_is_named_and_left_alone) {
    write_fact("a", 1);
    put_file(data_path("progress-new.txt").text, "format = 2\nanything\n");
    write_fact("a", 2);
    write_fact("a", 3);
    assert_int_equal(stored("a", 1), 3);
    assert_holds(why.text, "progress-new.txt: line 1: it is from a newer version");
}

TEST(windows_that_save_at_once_lose_nothing) {
    enum { WINDOWS = 4, SAVES = 25 };
    static Records windows[WINDOWS];
    for (int save = 1; save <= SAVES; save++)
        for (int i = 0; i < WINDOWS; i++) {
            Progress own = {0};
            progress_raise(&own, message("sum.%d.%d", i, save).text, 1);
            progress_queue(&windows[i], &own);
            progress_free(&own);
        }
    for (int i = 0; i < WINDOWS; i++)
        assert_good(records_close(&windows[i], &why));
    Progress all = read_all(0);
    assert_int_equal(progress_sum(&all, "sum."), WINDOWS * SAVES);
    progress_free(&all);
}

TEST(the_streak_lives_through_today_and_ends_at_a_missed_day) {
    const Game *game = game_find("runner");
    Progress progress = {0};
    for (int ago = 0; ago <= 6; ago++) /* back over the turn of the year */
        if (ago != 4) day_note(&progress, game, NOON_S - ago * DAY_S);
    assert_int_equal(daily_streak(&progress, game, NOON_S), 4);
    assert_int_equal(daily_streak(&progress, game, NOON_S + DAY_S * 3 / 2 - 1), 4);
    assert_int_equal(daily_streak(&progress, game, NOON_S + DAY_S * 3 / 2), 0);
    progress_free(&progress);
}

TEST(the_last_choice_of_a_look_holds_though_its_clock_is_behind) {
    const Game *game = game_find("runner");
    Progress progress = {0};
    outfit_wear(&progress, game, 2, NOON_S);
    outfit_wear(&progress, game, 1, NOON_S - DAY_S);
    assert_int_equal(outfit_worn(&progress, game), 1);
    progress_free(&progress);
}

TEST(three_goals_are_set_and_none_lies_more_than_a_land_ahead) {
    const Game *game = game_find("runner");
    const GoalBook *book = game->goal_book;
    Progress progress = {0};
    for (int land = 0; land < book->land_count; land++) {
        land_note(&progress, game, land);
        const Goal *goals[GOALS_AT_ONCE];
        for (int count = 0; (count = goals_to_meet(&progress, game, goals)) > 0;) {
            int in_reach = 0;
            for (const Goal *goal = book->goals; goal < book->goals + book->goal_count; goal++)
                in_reach += goal->land <= land + 1 && !goal_is_met(&progress, game, goal);
            assert_int_equal(count, min_of(in_reach, GOALS_AT_ONCE));
            for (int i = 0; i < count; i++)
                assert_true(goals[i]->land <= land + 1);
            assert_true(goal_note(&progress, game, goals[0], goals[0]->target));
        }
    }
    assert_int_equal(goals_met(&progress, game), book->goal_count);
    assert_true(outfit_is_unlocked(&progress, game, game->outfit_count - 1));
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_fact_only_rises_and_merging_takes_the_higher),
        STORE_TEST(the_first_format_is_read_however_an_editor_has_saved_it),
        STORE_TEST(a_file_cut_anywhere_or_with_any_digit_changed_adds_nothing),
        STORE_TEST(a_save_keeps_what_it_does_not_know_and_leaves_two_files),
        STORE_TEST(damage_is_named_costs_only_the_last_save_and_stays_on_the_disk),
        STORE_TEST(a_newer_format_is_named_and_left_alone),
        STORE_TEST(windows_that_save_at_once_lose_nothing),
        STORE_TEST(the_streak_lives_through_today_and_ends_at_a_missed_day),
        STORE_TEST(the_last_choice_of_a_look_holds_though_its_clock_is_behind),
        STORE_TEST(three_goals_are_set_and_none_lies_more_than_a_land_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
