#include "dino/session.h"

#include "dino/tuning_file.h"

#include <string.h>

/* A run that a change of constants cuts shorter than this was only a try. */
enum { SHORTEST_TUNED_RUN_MS = 10000 };

/* Ranking */

/* Any help that a run has had, however briefly, keeps it apart in the records. */
static Assists assists_so_far(const Session *session) {
    Assists assists = session->replay.assists;
    assists.slowdown = (int)max_of(assists.slowdown, session->help.slowdown);
    assists.sound_cues |= session->help.sound_cues && session->setup.game->cue;
    assists.workbench |= session->help.workbench;
    return assists;
}

TableKey session_table(const Session *session) {
    return table_key(&session->setup, assists_so_far(session),
                     run_standing(&session->run).division);
}

static bool is_on_the_days_course(const Session *session) {
    const Setup *setup = &session->setup;
    return setup->mode->daily && setup->seed == (uint64_t)os_day_of(session->replay.date_s);
}

static int day_of_course(const Session *session) {
    return is_on_the_days_course(session) ? (int)session->setup.seed : 0;
}

/* On the day's course, the best of that day. Its score is 0 if there is none. */
static Summary find_best(Session *session) {
    Summary best = {0};
    TableKey table = session_table(session);
    records_recall(&session->records, &table, day_of_course(session), &best);
    return best;
}

/* The same from memory, unless the run has moved to another table. */
static Summary known_best(Session *session, TableKey table) {
    Summary best = {0};
    records_remember(&session->records, &table, day_of_course(session), &best);
    return best;
}

void session_recall_best(Session *session) {
    session->best = find_best(session).result.score;
}

void session_set_help(Session *session, Assists help) {
    const Assists *old = &session->help;
    bool changed = help.slowdown != old->slowdown || help.sound_cues != old->sound_cues ||
                   help.workbench != old->workbench;
    session->help = help;
    if (changed && !session->run.over) session_recall_best(session);
}

/* Leaving a run */

static bool has_save(const Session *session) {
    return session->continued || session->backed_up;
}

/* Another window may have gone on from it in the meantime. */
static void mark_continued(Session *session) {
    if (!has_save(session) || session->played) return;
    session->replay.assists.rehearsed |= saved_game_was_continued(&session->saved.summary);
    saved_game_mark_continued(&session->records, &session->saved.summary);
}

/* The saved game whose place this run takes, or NULL. The bot does not use up a player's. */
static const FileName *replaced_save(const Session *session) {
    bool replaces = has_save(session) && session->replay.bot == session->saved.summary.bot;
    return replaces ? &session->saved.name : NULL;
}

static void finish(Session *session) {
    Replay *replay = &session->replay;
    replay_stop(replay, &session->run);
    session->best = known_best(session, replay_summary(replay).table).result.score;
    session->placing = records_finish(&session->records, replay, replaced_save(session));
    pursuit_settle(&session->pursuit, &session->records);
    session->new_best = (session->placing.rank == 1 || session->placing.best_of_day) &&
                        replay->result.score > session->best;
    if (replaced_save(session) && session->saved_games.count > 0) session->saved_games.count--;
    session->under_way = session->played = session->continued = session->backed_up = false;
}

/* A run on a known course may have shown the player what follows a saved game. */
static void mark_passed_saves(Session *session) {
    if (session->replay.assists.rehearsed && session->run.ms > 0)
        saved_games_mark_passed(&session->records, &session->setup, session->run.ms);
}

static void leave(Session *session) {
    if (session->backed_up) {
        mark_continued(session); /* so it ranks only once */
        session->played = true;
    }
    mark_passed_saves(session);
    if (session->played && (session->continued || session->to_be_saved)) {
        replay_stop(&session->replay, &session->run);
        saved_game_queue(&session->records, &session->replay, replaced_save(session));
    } else if (session->played) {
        finish(session);
    }
    pursuit_settle(&session->pursuit, &session->records);
    session->played = session->continued = session->backed_up = false;
}

/* The day's new best is the next ghost, and need not come back from the disk. */
static void keep_as_ghost(Session *session) {
    if (session->placing.best_of_day && !session->racing)
        replay_share(&session->rival, &session->replay, &(Message){{0}});
}

/* Setting one up */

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
    Summary best = find_best(session);
    session->best = best.result.score;
    session->new_best = false;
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
    known_best(session, session_table(session));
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
static void start(Session *session, const Setup *setup, bool course_is_known) {
    session->played = false;
    session->setup = *setup;
    run_start(&session->run, setup);
    replay_start(&session->replay, setup);
    session->replay.assists.rehearsed =
        setup->mode->daily ? !is_on_the_days_course(session) : course_is_known;
    take_up(session);
    session->taps = remembered_choices(session);
    show_choices(session);
}

void session_restart(Session *session) {
    leave(session);
    keep_as_ghost(session);
    /* --seed holds for every mode but a daily one that is picked later. */
    RunOptions options = session->tuner.options;
    options.has_seed &= !session->chosen.mode->daily || session->chosen.mode == options.mode;
    options.mode = session->chosen.mode;
    if (session->has_seed) options.has_seed = true, options.seed = session->seed;
    session->chosen.seed = run_options_seed(&options);
    start(session, session->racing ? &session->rival.setup : &session->chosen,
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
static void check_playable(Session *session) {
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
    if (tuned) check_playable(session);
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
    leave(session);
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

/* Changing its constants */

static void retune(Session *session, const Tuning *tuning) {
    bool was_seen = session->under_way || session->run.over;
    /* A table for each nudge of a constant would bury the real ones. */
    TableKey table = session_table(session);
    if (has_save(session) || session->to_be_saved || table_has_released_rules(&table) ||
        session->run.ms >= SHORTEST_TUNED_RUN_MS)
        leave(session);
    else
        mark_passed_saves(session);
    session->racing = false;
    session->chosen = session->setup;
    session->chosen.tuning = *tuning;
    start(session, &session->chosen, was_seen || session->replay.assists.rehearsed);
    session->retuned = true;
    check_playable(session);
}

void session_edit(Session *session, const Tuning *tuning) {
    Tuning before = session->setup.tuning;
    if (memcmp(&before, tuning, sizeof before) == 0) return;
    retune(session, tuning);
    tuner_edit(&session->tuner, &before, &session->setup);
}

void session_undo_edits(Session *session) {
    Tuning untouched = game_tuning(session->setup.game, session->setup.mode);
    session_edit(session, &untouched);
    tuner_reset(&session->tuner, session->setup.game);
}

void session_flip_edits(Session *session) {
    Setup setup = session->setup;
    if (tuner_showing(&session->tuner, &setup) != SHOWING_UNEDITED &&
        tuner_flip(&session->tuner, &setup, &session->problem))
        retune(session, &setup.tuning);
}

bool session_reload(Session *session) {
    if (!tuner_file_changed(&session->tuner)) return false;
    Setup setup = session->setup;
    if (!tuner_reload(&session->tuner, &setup, &session->problem)) return false;
    retune(session, &setup.tuning);
    return true;
}

/* Playing it */

void session_begin(Session *session) {
    if (session->run.over) session_restart(session);
    if (!session->under_way) session_keep_current(session);
    session->under_way = true;
}

void session_choose_option(Session *session, const Option *option, int choice) {
    session->taps = option_choose(option, session->taps, choice);
    show_choices(session);
}

Events session_step(Session *session, Input input) {
    Replay *replay = &session->replay;
    mark_continued(session);
    session->played = true;
    replay->assists = assists_so_far(session);
    replay->bot |= session->bot_plays;
    if (session->bot_plays) input = run_bot(&session->run);
    bool has_chosen = session->taps != 0;
    input.held |= session->taps;
    session->taps = 0;

    Events events = run_step(&session->run, input);
    replay_record(replay, &session->run);
    pursuit_listen(&session->pursuit, &session->records, replay, &session->run, events);
    if (session->ghost.replay) playback_step(&session->ghost);
    if (has_chosen) known_best(session, session_table(session)); /* now, and not at the end */
    if (session->run.over) finish(session);
    return events;
}

static bool write_save(Session *session, Message *why) {
    FileName name;
    replay_stop(&session->replay, &session->run);
    if (!saved_game_write(&session->records, &session->replay, replaced_save(session), &name, why))
        return false;
    session->saved = (SavedGame){name, true, replay_summary(&session->replay)};
    session->played = false;
    return true;
}

bool session_back_up(Session *session, Message *why) {
    pursuit_settle(&session->pursuit, &session->records);
    if (session->played) {
        if (!write_save(session, why)) return false;
        session->backed_up = !session->continued;
        session_find_saved_games(session);
    }
    return records_flush(&session->records, why);
}

bool session_save(Session *session, Message *why) {
    session->to_be_saved = true;
    if ((session->played || !has_save(session)) && !write_save(session, why)) return false;
    session->backed_up = false;
    session_restart(session);
    return true;
}

void session_end(Session *session) {
    mark_continued(session); /* so it ranks only once */
    if (session->played || has_save(session)) finish(session);
    session_restart(session);
}

bool session_flush(Session *session, Message *why) {
    session_restart(session);
    return records_flush(&session->records, why) && tuner_flush(&session->tuner, why);
}

bool session_open(Session *session, const RunOptions *options, Message *why) {
    records_open(&session->records);
    return tuner_open(&session->tuner, options, why) &&
           (session_choose(session, options->game, options->mode) ||
            refuse(why, "%s", session->problem.text));
}

bool session_open_for_show(Session *session, const RunOptions *options, Message *why) {
    if (options->tuning_path || options->set_count > 0) return session_open(session, options, why);
    session->is_only_for_show = true;
    session->chosen = session->setup = setup_new(options->game, options->mode, options->seed);
    session->pursuit.game = options->game;
    run_start(&session->run, &session->setup);
    replay_start(&session->replay, &session->setup);
    return tuner_open(&session->tuner, options, why);
}

void session_finish_opening(Session *session) {
    if (!session->is_only_for_show) return;
    session->is_only_for_show = false;
    records_open(&session->records);
    session_choose(session, session->setup.game, session->setup.mode);
}

bool session_close(Session *session, Message *why) {
    leave(session);
    replay_free(&session->replay);
    replay_free(&session->rival);
    progress_free(&session->pursuit.progress);
    bool saved = tuner_close(&session->tuner, why);
    return records_close(&session->records, why) && saved;
}
