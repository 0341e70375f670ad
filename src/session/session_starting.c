/* Setting a run up, with its course, its choices and its ghost. */
#include "session_parts.h"

#include "dino/tuning_file.h"

/* The day's new best is the next ghost, and need not come back from the disk. */
static void keep_as_ghost(Session *session) {
    if (session->placing.best_of_day && !session->racing)
        replay_share(&session->rival, &session->replay, &(Message){{0}});
}

static bool load_daily_ghost(Session *session, const Summary *best) {
    const Setup *setup = &session->setup;
    Path path;
    Message why;
    if (!setup->mode->daily || !setup->game->draw_ghost || !best->table.game ||
        best->seed != setup->seed)
        return false;
    if (session->rival.setup.game) {
        Summary at_hand = replay_summary(&session->rival);
        if (summary_seal(&at_hand) == summary_seal(best)) return true;
    }
    return records_path(&session->records, best, &path, &why) &&
           replay_read(&session->rival, path.text, &why);
}

/* Takes up the run that stands ready in `run` and `replay`. */
static void take_up(Session *session) {
    session->run_number++;
    session->retuned = session->to_be_saved = false;
    session->under_way = session->continued;
    session->setup = session->replay.setup;
    Summary best = session_read_best(session);
    session->best = best.result.score;
    session->new_best = session->is_placed_from_memory = false;
    session->placing = (Placing){0};
    session->taps = 0;
    pursuit_take_up(&session->pursuit, &session->records, &session->replay, session->bot_plays);
    session->ghost.replay = NULL;
    if (!session->racing && !load_daily_ghost(session, &best)) return;
    playback_start(&session->ghost, &session->rival);
    playback_seek(&session->ghost, session->run.ms);
}

/* A run that has not begun takes its choices as a first tick, so that the start screen shows them.
 */
static void show_choices(Session *session) {
    if (session->under_way || session->run.over || session->taps == 0) return;
    Assists assists = session->replay.assists;
    run_start(&session->run, &session->setup);
    replay_start(&session->replay, &session->setup);
    session->replay.assists = assists;
    run_step(&session->run, (Input){.held = session->taps});
    replay_record(&session->replay, &session->run);
    session_known_best(session, session_table(session));
}

/* A remembered choice gives way where someone has tuned the first choice on purpose. */
static Actions remembered_choices(const Session *session) {
    const Game *game = session->setup.game;
    Actions choices = session->choices[game_index(game)] & ~session->setup.mode->unused;
    if (choices == 0) return 0;
    Setup plain_setup = setup_new(game, session->setup.mode, 0);
    Run plain;
    run_start(&plain, &plain_setup);
    for (const Option *option = game->options; option < game->options + game->option_count;
         option++)
        if (option->chosen(plain.state) != option->chosen(session->run.state))
            choices &= ~option_actions(option);
    return choices;
}

/* Everyone may know the day's course, and it is the only one that a daily table holds. */
void session_start(Session *session, const Setup *setup, bool course_is_known) {
    session->played = false;
    session->setup = *setup;
    run_start(&session->run, setup);
    replay_start(&session->replay, setup);
    session->replay.assists.rehearsed =
        setup->mode->daily ? !session_is_on_the_days_course(session) : course_is_known;
    take_up(session);
    session->taps = remembered_choices(session);
    show_choices(session);
}

void session_restart(Session *session) {
    session_leave(session);
    keep_as_ghost(session);
    /* --seed holds for every mode but a daily one that is picked later. */
    RunOptions options = session->tuner.options;
    options.has_seed &= !session->chosen.mode->daily || session->chosen.mode == options.mode;
    options.mode = session->chosen.mode;
    if (session->has_seed) options.has_seed = true, options.seed = session->seed;
    session->chosen.seed = run_options_seed(&options);
    session_start(session, session->racing ? &session->rival.setup : &session->chosen,
                  session->racing || options.has_seed);
}

void session_keep_current(Session *session) {
    if (session->setup.mode->daily && os_day_of(os_date_s()) != os_day_of(session->replay.date_s))
        session_restart(session);
    else
        replay_redate(&session->replay);
}

void session_find_saved_games(Session *session) {
    saved_games_list(&session->records, session->setup.game, session->setup.mode,
                     &session->saved_games);
}

/* Released rules are known to be, and for a journey the proof would hold up the first frame. */
void session_check_playable(Session *session) {
    TableKey table = table_key(&session->setup, (Assists){0}, NULL);
    if (table_has_released_rules(&table) || setup_is_playable(&session->setup, &session->problem))
        session->problem = (Message){""};
}

bool session_choose(Session *session, const Game *game, const Mode *mode) {
    session->racing = session->has_seed = false;
    session->chosen = setup_new(game, mode, 0);
    bool tuned = tuner_tune(&session->tuner, &session->chosen, &session->problem);
    if (game->goal_book) pursuit_refresh(&session->pursuit);
    session_restart(session);
    session_find_saved_games(session);
    if (tuned) session_check_playable(session);
    return tuned;
}

void session_practise(Session *session, int land) {
    const Game *game = session->setup.game;
    session_choose(session, game, goal_practice_mode(game));
    session->chosen.tuning.values[game->goal_book->first_land] = land;
    session_restart(session);
}

bool session_race(Session *session, const Replay *rival, Message *why) {
    const Setup *setup = &rival->setup;
    if (!setup->game->draw_ghost)
        return refuse(why, "%s has no ghost to race, but its replays can be watched",
                      setup->game->title);
    session_choose(session, setup->game, setup->mode);
    session->racing = replay_share(&session->rival, rival, why);
    session_restart(session);
    return session->racing;
}

void session_use_seed(Session *session, uint64_t seed) {
    session->racing = false;
    session->has_seed = true;
    session->seed = seed;
    session_restart(session);
}

void session_continue(Session *session, FileName name, Replay *saved, const Run *run,
                      const Deeds *deeds) {
    session_leave(session);
    replay_free(&session->replay);
    session->replay = *saved;
    *saved = (Replay){0};
    session->run = *run;
    replay_resume(&session->replay, run);
    session->racing = false;
    session->continued = true;
    session->saved = (SavedGame){name, true, replay_summary(&session->replay)};
    session->replay.assists.rehearsed |= saved_game_was_continued(&session->saved.summary);
    take_up(session);
    pursuit_go_on_from(&session->pursuit, deeds);
}

void session_choose_option(Session *session, const Option *option, int choice) {
    session->taps = option_choose(option, session->taps, choice);
    show_choices(session);
}
