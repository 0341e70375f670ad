#include "dino/overview.h"

/* The first game's goals and streak are the ones shown. */
static const Game *main_game(void) {
    return GAMES[0];
}

/* Listing the modes */

enum { RANK_GOALS, RANK_DAILY, RANK_OTHER, RANK_COUNT };

static int rank_of(const Game *game, const Mode *mode) {
    if (game->goal_book && mode == goal_mode(game)) return RANK_GOALS;
    return mode->daily ? RANK_DAILY : RANK_OTHER;
}

void overview_list_modes(Overview *overview) {
    overview->date_s = os_date_s();
    if (overview->mode_count > 0) return;
    for (int rank = 0; rank < RANK_COUNT; rank++)
        for (const Game *const *game = GAMES; game < GAMES + GAME_COUNT; game++)
            for (int i = 0; i < (*game)->mode_count; i++) {
                const Mode *mode = &(*game)->modes[i];
                if (mode->emblem && rank_of(*game, mode) == rank &&
                    overview->mode_count < OVERVIEW_MODES_MAX)
                    overview->modes[overview->mode_count++] =
                        (ModeOverview){.game = *game, .mode = mode};
            }
}

/* The steps */

static void take_progress(Overview *overview, const Progress *progress) {
    const Game *game = main_game();
    if (!game->goal_book) return;
    overview->goal_count = goals_set(progress, game, overview->goals);
    overview->streak = daily_streak(progress, game, overview->date_s);
}

/* The table that a run would enter if it began now, with the player's assists and choices. */
static TableKey table_of(const Session *session, const Game *game, const Mode *mode) {
    Setup setup = setup_new(game, mode, 0);
    Assists help = session->help;
    help.sound_cues &= game->cue != NULL;
    if (game->option_count == 0) return table_key(&setup, help, NULL);
    Run run;
    run_start(&run, &setup);
    run_step(&run, (Input){.held = session->choices[game_index(game)] & ~mode->unused});
    return table_key(&setup, help, run_standing(&run).division);
}

static bool find_best(Session *session, const ModeOverview *of, int64_t date_s, Summary *best) {
    TableKey table = table_of(session, of->game, of->mode);
    return records_best(&session->records, &table, of->mode->daily ? os_day_of(date_s) : 0, best);
}

static void read_best(Overview *overview, Session *session, ModeOverview *of) {
    Summary best = {0};
    of->has_best = find_best(session, of, overview->date_s, &best);
    of->best = best.result;
}

static void read_saved_games(Overview *overview, Session *session) {
    SavedGames *listed = &overview->listed;
    overview->saved = (Summary){0};
    for (int i = 0; i < overview->mode_count; i++)
        overview->modes[i].has_saved_game = false;
    saved_games_list(&session->records, NULL, NULL, listed);
    for (const SavedGame *each = listed->games; each < listed->games + listed->count; each++) {
        if (!each->readable) continue;
        if (!overview->saved.table.game) overview->saved = each->summary;
        for (int i = 0; i < overview->mode_count; i++)
            overview->modes[i].has_saved_game |=
                overview->modes[i].mode == each->summary.table.mode;
    }
}

/* Daily records can be older than any progress. Only a recent one is worth going through all. */
static bool records_know_of_a_streak(const Overview *overview, Session *session) {
    Summary best;
    for (const ModeOverview *of = overview->modes; of < overview->modes + overview->mode_count;
         of++)
        if (of->mode->daily && of->game == session->setup.game &&
            (of->has_best || find_best(session, of, overview->date_s - SECONDS_A_DAY, &best)))
            return true;
    return false;
}

static void read_progress(Overview *overview, Session *session) {
    pursuit_refresh(&session->pursuit);
    take_progress(overview, &session->pursuit.progress);
    if (overview->streak > 0 || !records_know_of_a_streak(overview, session)) return;
    pursuit_recall_days(&session->pursuit, &session->records);
    take_progress(overview, &session->pursuit.progress);
}

/* A step for each mode's best comes before these. */
enum { STEP_SAVED_GAMES, STEP_PROGRESS, LAST_STEPS };

void overview_begin(Overview *overview, const Session *session) {
    overview_list_modes(overview);
    overview->steps_done = 0;
    take_progress(overview, &session->pursuit.progress);
}

bool overview_is_read(const Overview *overview) {
    return overview->steps_done == overview->mode_count + LAST_STEPS;
}

void overview_read_on(Overview *overview, Session *session) {
    int step = overview->steps_done++;
    if (step < overview->mode_count)
        read_best(overview, session, &overview->modes[step]);
    else if (step - overview->mode_count == STEP_SAVED_GAMES)
        read_saved_games(overview, session);
    else
        read_progress(overview, session);
}
