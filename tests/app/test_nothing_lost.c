/* Two windows save, continue, quit and change modes at random, on a disk that is often full. After
 * each move the files are held against a model of what the player has made.
 *
 * All runs have one seed and one date. No two have the same length, so that names them here. */
#include "support/user.h"

#include "dino/rng.h"

#include <glob.h>
#include <string.h>

enum { MOVES = 4000, WINDOWS = 2, LONGEST_MS = 60000, FEW_SAVES = 6, RETRY_MS = 5000 };

/* Modes in which a run never ends by itself. */
static const char *const games[] = {"bounce", "dragon"};

/* What the disk owes to a move: a saved game to add, one to remove, a run to count. */
typedef struct Debt {
    int add, remove, runs;
} Debt;

typedef struct Window {
    User user;
    int continued_ms;   /* the saved game that its run goes on from, or 0 */
    bool asked_to_save; /* in vain, so far */
    Debt debts[MOVES];
    int debt_count;
} Window;

static struct {
    int saved[LONGEST_MS]; /* how many saved games have each length */
    bool is_taken[LONGEST_MS];
    int runs;
    bool disk_is_full;
} model;

static Window windows[WINDOWS];
static Window *window;
static Rng rng;

static int below(int count) {
    return (int)rng_between(&rng, 0, count - 1);
}

static int run_ms(void) {
    return (int)user_run()->ms;
}

static void owe(Debt debt) {
    window->debts[window->debt_count++] = debt;
}

static void pay_debts(void) {
    for (const Debt *debt = window->debts; debt < window->debts + window->debt_count; debt++) {
        model.saved[debt->add]++;
        model.saved[debt->remove] = 0;
        model.runs += debt->runs;
    }
    window->debt_count = 0;
}

static void expect_run_to_be_left(void) {
    bool is_saved = window->continued_ms > 0 || window->asked_to_save;
    if (run_ms() > window->continued_ms)
        owe(is_saved ? (Debt){.add = run_ms(), .remove = window->continued_ms} : (Debt){.runs = 1});
    window->asked_to_save = false;
    window->continued_ms = 0;
}

/* Each move begins and ends in the pause menu. */

static void open_window(void) {
    user_open("%s --mode classic --seed 1", games[below(COUNT_OF(games))]);
    user_tap(KEY_ESCAPE);
}

static void play(void) {
    bool under_way = user_sees("Paused");
    user_tap(KEY_ESCAPE);
    if (under_way) user_wait_out_countdown();
    if (!under_way) user_tap(KEY_ENTER);
    do
        user_wait(1);
    while (model.is_taken[run_ms()]);
    model.is_taken[run_ms()] = true;
    user_tap(KEY_ESCAPE);
}

static void save(void) {
    if (run_ms() == 0) return;
    bool is_new = run_ms() > window->continued_ms;
    if (is_new && !model.disk_is_full) owe((Debt){.add = run_ms(), .remove = window->continued_ms});
    if (!is_new || !model.disk_is_full) window->continued_ms = 0;
    window->asked_to_save = is_new && model.disk_is_full;
    int before_ms = run_ms();
    user_pick("Save and continue later");
    assert_int_equal(run_ms(), is_new && model.disk_is_full ? before_ms : 0);
}

static void continue_one(void) {
    user_tap(KEY_ESCAPE);
    user_tap(KEY_ESCAPE);
    if (!user_sees("Continue the") && !user_sees("Continue a")) return;
    user_pick("Continue");
    if (user_sees("Saved games")) {
        for (int presses = below(FEW_SAVES); presses > 0; presses--)
            user_tap(KEY_DOWN);
        user_tap(KEY_ENTER);
    }
    window->continued_ms = run_ms();
    assert_true(run_ms() > 0 && model.saved[run_ms()] > 0);
    user_tap(KEY_ESCAPE);
}

static void end_continued(void) {
    if (window->continued_ms == 0) return;
    owe((Debt){.remove = window->continued_ms, .runs = 1});
    window->continued_ms = 0;
    window->asked_to_save = false;
    user_pick("End this saved game");
    user_tap(KEY_ESCAPE);
}

static void new_run(void) {
    if (run_ms() == 0) return;
    expect_run_to_be_left();
    user_pick("New run");
    user_tap(KEY_ESCAPE);
}

static void change_mode(void) {
    expect_run_to_be_left();
    user_pick("Games");
    bool to_dragon = strcmp(user_run()->game->name, "bounce") == 0;
    for (int presses = below(2) * 3; presses > 0; presses--)
        user_tap(to_dragon ? KEY_UP : KEY_DOWN);
    user_tap(KEY_ENTER);
    assert_string_equal(user.app->session.setup.mode->name, "classic");
    user_tap(KEY_ESCAPE);
}

static void nudge_a_constant(void) {
    if (window->continued_ms == 0) return;
    expect_run_to_be_left();
    user_tap(KEY_F1);
    user_select("The bot plays");
    user_tap(KEY_DOWN);
    user_tap(KEY_RIGHT);
    if (run_ms() > 0) user_tap(KEY_LEFT);
    user_pick("Back to config.h");
    user_tap(KEY_F1);
    user_pick("New run");
    user_tap(KEY_ESCAPE);
}

/* On a full disk what is owed is given up, and closing must then say so. */
static void quit(void) {
    expect_run_to_be_left();
    Message why;
    bool saved = app_close(user.app, &why);
    user.app = NULL;
    assert_int_equal(saved, !model.disk_is_full || window->debt_count == 0);
    if (saved) pay_debts();
    window->debt_count = 0;
    open_window();
}

static void turn_to(Window *next) {
    window->user = user;
    window = next;
    user = window->user;
}

static void settle(void) {
    os_work_settle(&user.app->session.records.worker);
}

static void fill_or_clear_the_disk(void) {
    if (!model.disk_is_full && below(3) > 0) return;
    model.disk_is_full = !model.disk_is_full;
    user_limit_disk(model.disk_is_full ? below(10) : DISK_HAS_ROOM);
    for (int i = 0; i < WINDOWS && !model.disk_is_full; i++) {
        turn_to(&windows[i]);
        user_wait(RETRY_MS);
        settle();
        pay_debts();
    }
}

static int count_runs(void) {
    glob_t found = {0};
    glob("dino-runner/history-*", 0, NULL, &found);
    int runs = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        for (const char *at = user_read(found.gl_pathv[i]); (at = strstr(at, " .\n")); at++)
            runs++;
    globfree(&found);
    return runs;
}

static void check_saved_games(void) {
    int expected = 0;
    for (int ms = 1; ms < LONGEST_MS; ms++)
        expected += model.saved[ms];
    glob_t found = {0};
    glob("dino-runner/saved-*", 0, NULL, &found);
    assert_int_equal(found.gl_pathc, expected);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Summary saved;
        Message why;
        if (!summary_read(&saved, found.gl_pathv[i], &why)) fail_msg("%s", why.text);
        assert_int_equal(model.saved[saved.result.ms], 1);
    }
    globfree(&found);
}

TEST(nothing_is_lost_in_thousands_of_moves) {
    static void (*const moves[])(void) = {play,
                                          play,
                                          play,
                                          play,
                                          save,
                                          continue_one,
                                          continue_one,
                                          continue_one,
                                          end_continued,
                                          end_continued,
                                          new_run,
                                          change_mode,
                                          nudge_a_constant,
                                          quit,
                                          fill_or_clear_the_disk};
    rng = rng_new(1, 0);
    for (window = windows; window < windows + WINDOWS; window++) {
        user.app = NULL;
        open_window();
        window->user = user;
    }
    window--;
    for (int move = 0; move < MOVES; move++) {
        if (below(4) == 0) turn_to(&windows[below(WINDOWS)]);
        moves[below(COUNT_OF(moves))]();
        settle();
        if (!model.disk_is_full) pay_debts();
        check_saved_games();
        assert_int_equal(count_runs(), model.runs);
    }
    assert_true(model.runs > MOVES / 20);
    user_limit_disk(DISK_HAS_ROOM);
    user_close();
    turn_to(&windows[window == windows]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(nothing_is_lost_in_thousands_of_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
