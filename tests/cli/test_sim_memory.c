/* A bot that looks ahead saves at every move, and its recording must not swell for that. */
#include "support/test.h"

#include "cli/sim.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static size_t bytes_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void obey(Sim *sim, const char *format, int number) {
    Message line = {""}, why;
    snprintf(line.text, sizeof line.text, format, number);
    if (!sim_obey(sim, line.text, &why)) fail_msg("%s", why.text);
}

TEST(saving_at_every_change_takes_little_more_than_the_changes) {
    enum { CHANGES = 1 << 15, SLOTS = 5 };
    static Sim sim;
    static Run played;
    Setup setup = test_setup("runner", "practice", 1);
    sim_start(&sim, &(RunOptions){0}, &setup, true);
    for (int slot = 0; slot <= SLOTS; slot++)
        obey(&sim, "save %d", slot);
    size_t before = bytes_in_use();
    for (int i = 0; i < CHANGES; i++) {
        obey(&sim, i % 2 ? "%d" : "%d jump", 1 + i % 7);
        obey(&sim, "save %d", i % SLOTS);
        obey(&sim, "%d duck", 3);
        obey(&sim, "save %d", SLOTS);
        obey(&sim, "load %d", i % SLOTS);
    }
    assert_in_range((bytes_in_use() - before) / CHANGES, 0, 2 * sizeof(Change) + 2);

    char path[] = "/tmp/dino-sim-XXXXXX";
    close(mkstemp(path));
    Replay replay = {0};
    Message why;
    assert_true(sim_finish_replay(&sim, &why) && replay_write(&sim.replay, path, &why) &&
                replay_read(&replay, path, &why) && replay_verify(&replay, &played, &why));
    assert_int_equal(replay.change_count, CHANGES);
    assert_int_equal(run_checksum(&played), run_checksum(&sim.now.run));
    remove(path);
    replay_free(&replay);
    sim_free(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_at_every_change_takes_little_more_than_the_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
