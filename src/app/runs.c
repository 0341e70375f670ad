#include "state.h"

/* A run that a change of constants cuts shorter than this was only a try. */
enum { SHORTEST_TUNED_RUN_MS = 10000 };

static TableKey table_of(const Play *play, Assists assists) {
    return table_key(&play->setup, assists, run_standing(&play->run).division);
}

static bool is_on_the_days_course(const Play *play) {
    return play->setup.mode->daily && play->setup.seed == (uint64_t)os_day_of(play->replay.date_s);
}

/* On the day's course, the best of that day. */
static bool find_best(App *app, Assists assists, Summary *best) {
    const Play *play = &app->play;
    TableKey table = table_of(play, assists);
    int day = is_on_the_days_course(play) ? (int)play->setup.seed : 0;
    return records_best(&app->records, &table, day, best);
}

static int64_t best_score(App *app, Assists assists) {
    Summary best;
    return find_best(app, assists, &best) ? best.result.score : 0;
}

/* The saved game whose place this run takes, or NULL. The bot does not use up a player's. */
static const FileName *replaced_save(const Play *play) {
    bool replaces = play->continued && play->replay.bot == play->saved.summary.bot;
    return replaces ? &play->saved.name : NULL;
}

void runs_finish(App *app) {
    Play *play = &app->play;
    if (!play->unfinished && !play->continued) return;
    replay_stop(&play->replay, &play->run);
    play->best = best_score(app, play->replay.assists);
    play->placing = records_finish(&app->records, &play->replay, replaced_save(play));
    if (replaced_save(play) && play->saved_games.count > 0) play->saved_games.count--;
    play->unfinished = play->continued = false;
    play->new_best = (play->placing.rank == 1 || play->placing.best_of_day) &&
                     play->replay.result.score > play->best;
}

void runs_leave(App *app) {
    Play *play = &app->play;
    if (!play->continued) {
        runs_finish(app);
        return;
    }
    if (play->unfinished) {
        replay_stop(&play->replay, &play->run);
        saved_game_queue(&app->records, &play->replay, replaced_save(play));
    }
    play->unfinished = play->continued = false;
}

void runs_begin(App *app) {
    Play *play = &app->play;
    play->unfinished = true;
    if (!play->continued) return;
    /* Another window may have gone on from it during the countdown. */
    play->replay.assists.rehearsed |= saved_game_was_continued(&play->saved.summary);
    saved_game_mark_continued(&app->records, &play->saved.summary);
}

void runs_recall_best(App *app) {
    app->play.best = best_score(app, play_assists(app));
}

void runs_look_for_saved_game(App *app) {
    Play *play = &app->play;
    saved_games_list(&app->records, play->setup.game, play->setup.mode, &play->saved_games);
}

static void call_up_ghost(App *app, const Summary *best) {
    Play *play = &app->play;
    Path path;
    Message why;
    if (records_path(&app->records, best, &path, &why) &&
        replay_read(&play->rival, path.text, &why))
        playback_start(&play->ghost, &play->rival);
    else
        notice_warn(&app->notice, &why);
}

/* What surrounds a run that stands ready in `play->run`. */
static void set_the_scene(App *app) {
    Play *play = &app->play;
    const Setup *setup = &play->setup;
    Summary best;
    bool has_best = find_best(app, play_assists(app), &best);
    play->best = has_best ? best.result.score : 0;
    play->new_best = false;
    play->placing = (Placing){0};
    play->clock = 0;
    play->taps = 0;
    controls_start(&app->controls, play->run.input);

    play->ghost.replay = NULL;
    if (play->racing)
        playback_start(&play->ghost, &play->rival);
    else if (has_best && setup->mode->daily && best.seed == setup->seed && setup->game->draw_ghost)
        call_up_ghost(app, &best);
    if (play->ghost.replay) playback_seek(&play->ghost, play->run.ms);
}

void runs_show_choices(App *app) {
    Play *play = &app->play;
    if (play->phase != PHASE_WAITING || play->taps == 0) return;
    Assists assists = play->replay.assists;
    run_start(&play->run, &play->setup);
    replay_start(&play->replay, &play->setup);
    play->replay.assists = assists;
    run_step(&play->run, (Input){.held = play->taps});
    replay_record(&play->replay, &play->run);
}

/* A remembered choice gives way where someone has tuned the first choice on purpose. */
static Actions remembered_choices(const App *app) {
    const Play *play = &app->play;
    const Game *game = play->setup.game;
    Actions choices = app->preferences.settings.choices & controls_in_use(&play->setup);
    if (choices == 0) return 0;
    Setup plain_setup = setup_new(game, play->setup.mode, 0);
    Run plain;
    run_start(&plain, &plain_setup);
    for (const Option *option = game->options; option < game->options + game->option_count;
         option++)
        if (option->chosen(plain.state) != option->chosen(play->run.state))
            choices &= ~option_actions(option);
    return choices;
}

/* Everyone may know the day's course, and that is the only one that a daily table holds. */
static void start(App *app, const Setup *setup, bool course_is_known) {
    Play *play = &app->play;
    play->unfinished = play->continued = false;
    play->setup = *setup;
    run_start(&play->run, setup);
    replay_start(&play->replay, setup);
    play->replay.assists.rehearsed =
        setup->mode->daily ? !is_on_the_days_course(play) : course_is_known;
    set_the_scene(app);
    play->taps = remembered_choices(app);
    play_enter(app, PHASE_WAITING);
    runs_show_choices(app);
}

/* --seed is for every mode but a daily one that is picked later. */
static bool has_chosen_seed(const App *app) {
    const Recipe *recipe = &app->launch.recipe;
    return recipe->has_seed &&
           (!app->play.chosen.mode->daily || app->play.chosen.mode == recipe->mode);
}

void runs_prepare(App *app) {
    Play *play = &app->play;
    runs_leave(app);
    Recipe recipe = {.mode = play->chosen.mode,
                     .has_seed = has_chosen_seed(app),
                     .seed = app->launch.recipe.seed};
    play->chosen.seed = recipe_seed(&recipe);
    start(app, play->racing ? &play->rival.setup : &play->chosen, play->racing || recipe.has_seed);
}

bool runs_save_all(App *app, Message *why) {
    runs_prepare(app);
    return records_flush(&app->records, why) &&
           (!preferences_are_unsaved(app) || preferences_flush(app, why));
}

void runs_keep_current(App *app) {
    Play *play = &app->play;
    if (play->setup.mode->daily && os_day_of(os_date_s()) != os_day_of(play->replay.date_s))
        runs_prepare(app);
    else
        replay_redate(&play->replay);
}

void runs_choose(App *app, const Game *game, const Mode *mode) {
    Message why;
    runs_leave(app);
    app->play.racing = false;
    app->play.chosen = setup_new(game, mode, 0);
    bool tuned = workbench_tune(app, &app->play.chosen, &why);
    runs_prepare(app);
    runs_look_for_saved_game(app);
    if (tuned)
        workbench_judge(app);
    else
        notice_pin(&app->notice, &why);
}

void runs_retune(App *app, const Tuning *tuning) {
    Play *play = &app->play;
    bool goes_on = play_is_live(app);
    bool course_is_known = play->phase != PHASE_WAITING || play->replay.assists.rehearsed;
    /* A table for each nudge of a constant would bury the real ones. */
    TableKey table = table_of(play, play->replay.assists);
    if (play->continued || table_has_released_rules(&table) ||
        play->run.ms >= SHORTEST_TUNED_RUN_MS)
        runs_leave(app);
    play->racing = false;
    play->chosen = play->setup;
    play->chosen.tuning = *tuning;
    start(app, &play->chosen, course_is_known);
    if (goes_on) play_enter(app, PHASE_RUNNING);
    workbench_judge(app);
}

bool runs_race(App *app, const Replay *rival, Message *why) {
    Play *play = &app->play;
    const Setup *setup = &rival->setup;
    if (!setup->game->draw_ghost)
        return refuse(why, "%s has no ghost to race, but its replays can be watched",
                      setup->game->title);
    runs_choose(app, setup->game, setup->mode);
    play->racing = replay_copy(&play->rival, rival, why);
    runs_prepare(app);
    return play->racing;
}

void runs_suspend(App *app) {
    Play *play = &app->play;
    Message why;
    replay_stop(&play->replay, &play->run);
    bool is_saved_already = play->continued && !play->unfinished;
    if (!is_saved_already &&
        !saved_game_write(&app->records, &play->replay, replaced_save(play), &why)) {
        notice_cannot_save(&app->notice, &why); /* and the run stays, paused */
        return;
    }
    play->unfinished = false;
    runs_prepare(app);
    notice_tell(&app->notice, "Saved. Continue it from this menu, now or another day.");
}

bool runs_continue(App *app, SavedGame saved, Message *why) {
    Play *play = &app->play;
    if (!saved_game_resume(saved.name, play->setup.mode, &play->replay, &play->run, why))
        return false;
    play->racing = false;
    play->continued = true;
    play->saved = (SavedGame){saved.name, true, replay_summary(&play->replay)};
    play->replay.assists.rehearsed |= saved_game_was_continued(&play->saved.summary);
    play->setup = play->replay.setup;
    set_the_scene(app);
    play_enter(app, PHASE_COUNTDOWN);
    menu_close(app);
    return true;
}
