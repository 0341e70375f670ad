#include "state.h"

#include "dino/saved_game.h"

static TableKey table_of(const Play *play, Assists assists) {
    return table_key(&play->setup, assists, run_standing(&play->run).division);
}

/* In a daily mode, the best on this day's course. */
static bool find_best(const App *app, Assists assists, Summary *best) {
    const Play *play = &app->play;
    TableKey table = table_of(play, assists);
    bool daily = play->setup.mode->daily && play->setup.seed <= INT32_MAX;
    return records_best(&app->records, &table, daily ? (int)play->setup.seed : 0, best);
}

static int64_t best_score(const App *app, Assists assists) {
    Summary best;
    return find_best(app, assists, &best) ? best.result.score : 0;
}

void runs_finish(App *app) {
    Play *play = &app->play;
    if (!play->unfinished) return;
    play->unfinished = false;
    replay_stop(&play->replay, &play->run);
    play->best = best_score(app, play->replay.assists);
    play->placing = records_finish(&app->records, &play->replay);
    if (play->continued) play->has_saved_game = false;
    play->new_best = (play->placing.rank == 1 || play->placing.best_of_day) &&
                     play->replay.result.score > play->best;
}

void runs_recall_best(App *app) {
    app->play.best = best_score(app, play_assists(app));
}

void runs_look_for_saved_game(App *app) {
    Play *play = &app->play;
    play->has_saved_game = saved_game_exists(&app->records, play->setup.game, play->setup.mode);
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
    else if (has_best && setup->mode->daily && setup->game->draw_ghost)
        call_up_ghost(app, &best);
    if (play->ghost.replay) playback_seek(&play->ghost, play->run.ms);
}

void runs_show_choices(App *app) {
    Play *play = &app->play;
    if (play->phase != PHASE_WAITING || play->taps == 0) return;
    run_start(&play->run, &play->setup);
    replay_start(&play->replay, &play->setup);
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

static void start(App *app, const Setup *setup) {
    Play *play = &app->play;
    play->unfinished = play->continued = false;
    play->setup = *setup;
    run_start(&play->run, setup);
    replay_start(&play->replay, setup);
    set_the_scene(app);
    play->taps = remembered_choices(app);
    play_enter(app, PHASE_WAITING);
    runs_show_choices(app);
}

void runs_prepare(App *app) {
    Play *play = &app->play;
    runs_finish(app);
    play->chosen.seed = recipe_seed(&app->launch.recipe);
    start(app, play->racing ? &play->rival.setup : &play->chosen);
}

void runs_choose(App *app, const Game *game, const Mode *mode) {
    Recipe *recipe = &app->launch.recipe;
    Message why;
    runs_finish(app);
    recipe->game = game;
    recipe->mode = mode;
    recipe->has_seed = recipe->has_seed && !mode->daily;
    app->play.racing = false;
    app->play.chosen = setup_new(game, mode, 0);
    bool tuned = recipe_setup(recipe, &app->play.chosen, &why);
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
    /* A table for each nudge of a constant would bury the real ones. */
    TableKey table = table_of(play, play->replay.assists);
    if (table_has_released_rules(&table)) runs_finish(app);
    play->racing = false;
    play->chosen = play->setup;
    play->chosen.tuning = *tuning;
    start(app, &play->chosen);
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
    saved_game_suspend(&app->records, &play->replay);
    if (!os_work_wait(&app->records.worker, &why)) {
        notice_cannot_save(&app->notice, &why); /* and the run stays, paused */
        return;
    }
    play->unfinished = false;
    runs_prepare(app);
    notice_tell(&app->notice, "Saved. Continue it from this menu, now or another day.");
}

void runs_continue(App *app) {
    Play *play = &app->play;
    Message why;
    Setup now = play->setup;
    runs_finish(app);
    if (!saved_game_resume(&app->records, now.game, now.mode, &play->replay, &play->run, &why)) {
        notice_warn(&app->notice, &why);
        runs_prepare(app);
        return;
    }
    play->racing = false;
    play->continued = true;
    play->setup = play->replay.setup;
    set_the_scene(app);
    play_enter(app, PHASE_COUNTDOWN);
    menu_close(app);
}
