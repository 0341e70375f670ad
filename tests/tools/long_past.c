/* For scripts/bench: fills a home as years of play would. Each mode gets a full table of records,
 * and 100,000 runs are spread over launches that each leave a history and lifetime figures.
 * So many days before today can each be given a daily record. */
#include "dino/session.h"
#include "store/data_files.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS_A_LAUNCH = 25, LONGEST_RUN_MS = 60000 };

static void fill_table(Session *session, const Game *game, const Mode *mode) {
    session_choose(session, game, mode);
    for (int i = 0; i < RECORDS_KEPT; i++) {
        while (!session->run.over && session->run.ms < LONGEST_RUN_MS)
            session_step(session, (Input){0});
        session_end(session);
    }
}

static void put_quickly(const Path *path, const char *text) {
    FILE *file = fopen(path->text, "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void add_launch(Session *session, uint64_t launch_id) {
    static const char line[] = "1 1700000000 30000 500 .\n";
    char text[RUNS_A_LAUNCH * sizeof line];
    for (size_t run = 0; run < RUNS_A_LAUNCH; run++)
        memcpy(text + run * strlen(line), line, sizeof line);
    const Game *game = session->setup.game;
    TableKey table = session_table(session);
    Path path;
    Message why;
    assert_true(data_file_path(history_name(&table, launch_id, RUNS_A_LAUNCH), &path, &why));
    put_quickly(&path, text);
    for (int i = 0; i < game->goal_book->figure_count; i++)
        figure_add(&session->pursuit.progress, game, &game->goal_book->figures[i], launch_id,
                   RUNS_A_LAUNCH);
}

static void add_days(Session *session, int count) {
    session_choose(session, GAMES[0], game_find_mode(GAMES[0], "daily"));
    for (int day = 0; day < count; day++) {
        test_date_s -= SECONDS_A_DAY;
        Setup setup = session->setup;
        setup.seed = (uint64_t)os_day_of(test_date_s);
        Replay replay = {0};
        Run run;
        run_start(&run, &setup);
        replay_start(&replay, &setup);
        replay_record_hold(&replay, &run, (Input){0}, LONGEST_RUN_MS);
        replay_stop(&replay, &run);
        Summary record = replay_summary(&replay);
        Bytes text;
        Path path;
        Message why;
        assert_true(replay_format(&replay, &text, &why) &&
                    data_file_path(record_name(&record), &path, &why));
        put_quickly(&path, text.data);
        day_note(&session->pursuit.progress, setup.game, test_date_s);
        free(text.data);
        replay_free(&replay);
    }
}

int main(int argc, char **argv) {
    if (argc < 2) return fputs("usage: long_past EMPTY_HOME [DAYS [RUNS]]\n", stderr), 2;
    setenv("HOME", argv[1], true);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    static Session session;
    static const Actions no_choices[GAME_MAX];
    Message why;
    session.choices = no_choices;
    assert_true(session_open(&session, &(RunOptions){GAMES[0], .mode = GAMES[0]->modes}, &why));
    for (const Game *const *game = GAMES; game < GAMES + GAME_COUNT; game++)
        for (int i = 0; i < (*game)->mode_count; i++)
            if (!(*game)->modes[i].unranked) fill_table(&session, *game, &(*game)->modes[i]);
    session_choose(&session, GAMES[0], goal_mode(GAMES[0]));
    assert_true(records_flush(&session.records, &why));
    uint64_t runs = argc > 3 ? strtoull(argv[3], NULL, 10) : 100000;
    for (uint64_t launch = 1; launch <= runs / RUNS_A_LAUNCH; launch++)
        add_launch(&session, launch);
    add_days(&session, argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0);
    assert_true(progress_write(&session.pursuit.progress, &why));
    return !session_close(&session, &why);
}
