/* For scripts/bench: fills a home as years of play would. Each mode gets a full table of records,
 * and 100,000 runs are spread over launches that each leave a history and lifetime figures. */
#include "dino/session.h"
#include "store/data_files.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 100000, RUNS_A_LAUNCH = 25, LONGEST_RUN_MS = 60000 };

static void fill_table(Session *session, const Game *game, const Mode *mode) {
    session_choose(session, game, mode);
    for (int i = 0; i < RECORDS_KEPT; i++) {
        while (!session->run.over && session->run.ms < LONGEST_RUN_MS)
            session_step(session, (Input){0});
        session_end(session);
    }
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
    FILE *file = fopen(path.text, "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
    for (int i = 0; i < game->goal_book->figure_count; i++)
        figure_add(&session->pursuit.progress, game, &game->goal_book->figures[i], launch_id,
                   RUNS_A_LAUNCH);
}

int main(int argc, char **argv) {
    if (argc != 2) return fputs("usage: long_past EMPTY_HOME\n", stderr), 2;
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
    for (uint64_t launch = 1; launch <= RUNS / RUNS_A_LAUNCH; launch++)
        add_launch(&session, launch);
    assert_true(progress_write(&session.pursuit.progress, &why));
    return !session_close(&session, &why);
}
