/* Several replays of one course in the viewer. */
#include "games/random_player.h"
#include "games/runner/draw/outfit.h"
#include "games/runner/runner.h"
#include "runner/look.h"
#include "support/plain_jump.h"
#include "support/user.h"

#include <math.h>

/* The bot plays for `bot_ms`, with random keys in place of its own if `mashes`. Then nobody does.
 */
static int64_t record(const char *path, Setup setup, int64_t bot_ms, bool mashes) {
    static Run run;
    Replay replay = {0};
    RandomPlayer player = random_player(1);
    run_start(&run, &setup);
    replay_start(&replay, &setup);
    while (!run.over && run.ms < bot_ms + 20000) {
        Input input = run.ms >= bot_ms ? (Input){0}
                      : mashes         ? random_input(&player, run.game)
                                       : run_bot(&run);
        run_step(&run, input);
        replay_record(&replay, &run);
    }
    replay_stop(&replay, &run);
    assert_true(replay_write(&replay, path, &(Message){{0}}));
    replay_free(&replay);
    return run.ms;
}

static uint64_t picture(void) {
    const DrawList *list = user_look();
    uint64_t hash = HASH_START;
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++)
        hash = HASH_ALL(hash, each->sprite.x, each->sprite.y, each->visible.x, each->visible.y);
    return hash;
}

static int count_dinos_on_foot(void) {
    int count = 0;
    for (int outfit = 0; outfit < OUTFIT_COUNT; outfit++) {
        Look look = {.outfit = outfit};
        Dino dino = {.pose = POSE_RUN};
        const Sprite steps[] = {outfit_sprite(&look, &dino, 0), outfit_sprite(&look, &dino, 1)};
        count += look_find(user_look(), steps, COUNT_OF(steps)) != NULL;
    }
    return count;
}

static void assert_running(int count) {
    assert_sees(label("%d of 3 running", count).text);
}

TEST(they_drop_out_one_by_one_behind_the_one_that_lasts) {
    Setup setup = test_setup("runner", "endless", 1);
    int64_t first_ms = record("first.replay", setup, 0, false);
    int64_t second_ms = record("second.replay", setup, first_ms + 5000, false);
    record("best.replay", setup, second_ms + 5000, false);
    user_open("replay second.replay best.replay first.replay");
    user.window = (Rect){0, 0, 1280, 720};
    assert_sees("best");
    assert_running(3);
    assert_int_equal(count_dinos_on_foot(), 3);
    user_wait(first_ms + user_run()->game->herd_kit->lag_ms(user_run()->state));
    assert_running(2);
    user_wait(second_ms - first_ms);
    assert_running(1);
    user_tap(KEY_END);
    assert_running(0);
    user_tap(KEY_HOME);
    assert_running(3);
}

TEST(a_seek_gives_the_picture_that_waiting_does) {
    Setup setup = test_setup("runner", "journey", 1);
    record("a.replay", setup, 30000, false);
    record("b.replay", setup, 9000, false);
    user_open("replay a.replay b.replay");
    uint64_t waited[5];
    for (int i = 0; i < COUNT_OF(waited); i++) {
        user_wait(5000);
        waited[i] = picture();
    }
    user_tap(KEY_HOME);
    for (int i = 0; i < COUNT_OF(waited); i++) {
        assert_int_not_equal(picture(), waited[i]);
        user_tap(KEY_RIGHT);
        assert_int_equal(picture(), waited[i]);
    }
    user_tap(KEY_C);
    assert_non_null(user.app->clips.order.herd);
}

/* Compares the trail of the shorter run with that run itself, tick by tick. */
static void assert_trail_is_true(const char *mode, bool mashes) {
    static Playback playback, follower;
    Setup setup = test_setup("runner", mode, 3);
    pin_plain_jump(&setup);
    record("leader.replay", setup, 110000, false);
    record("follower.replay", setup, 90000, mashes);
    Herd *herd = NULL;
    Replay leader = {0}, replay = {0};
    Message why;
    ReplayNames names = {(const char *[]){"follower.replay", "leader.replay"}, 2};
    assert_int_equal(herd_open(names, &herd, &leader, &playback, &why), OUTCOME_DONE);
    assert_true(replay_read(&replay, "follower.replay", &why));
    const Trail *trail = herd_followers(herd).trails;
    assert_int_equal(trail_end_ms(trail), replay.result.ms);
    if (!mashes) assert_in_range(trail->count, 10, 8 * replay.change_count);

    const Runner *runner = (const Runner *)follower.run.state;
    double sum = 0, in_a_frame = 16 * (double)runner_tuning(&setup.tuning).jump_speed / UNIT;
    for (playback_start(&follower, &replay); !playback_is_done(&follower);
         playback_step(&follower)) {
        double error =
            fabs(trail_at(trail, (double)runner->ms).y - (double)runner->dino.box.y / UNIT);
        assert_true(error < in_a_frame || runner->ms - runner->rewound_ms < 16 || mashes);
        sum += error;
    }
    assert_true(sum / (double)replay.result.ms < in_a_frame / 40);
    herd_release(herd);
    playback_free(&playback);
    replay_free(&leader);
    replay_free(&replay);
}

TEST(a_trail_is_short_and_follows_its_run) {
    assert_trail_is_true("endless", false);
    assert_trail_is_true("journey", false);
    assert_trail_is_true("practice", true);
}

TEST(a_clips_order_keeps_the_herd_when_the_viewer_closes_in_the_same_frame) {
    Setup setup = setup_new(GAMES[0], GAMES[0]->modes, 1);
    record("a.replay", setup, 0, false);
    record("b.replay", setup, 5000, false);
    user_open("replay a.replay b.replay");
    int followers = herd_followers(user.app->viewer.herd).count;
    app_handle_event(user.app, &(DeviceEvent){.kind = DEVICE_KEY, .key = KEY_C, .down = true});
    user_key(KEY_ESCAPE, true);
    assert_int_equal(herd_followers(user.asked.clip->herd).count, followers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(they_drop_out_one_by_one_behind_the_one_that_lasts),
        USER_TEST(a_seek_gives_the_picture_that_waiting_does),
        USER_TEST(a_trail_is_short_and_follows_its_run),
        USER_TEST(a_clips_order_keeps_the_herd_when_the_viewer_closes_in_the_same_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
