#include "dino/pursuit.h"

#include <string.h>

/* A mode that no release has had yet is judged by config.h. */
static bool has_usual_constants(const Setup *setup) {
    TableKey key = table_key(setup, (Assists){0}, NULL);
    if (mode_has_released_rules(setup->game, setup->mode)) return table_has_released_rules(&key);
    Setup usual = setup_new(setup->game, setup->mode, 0);
    return key.rules == rules_hash(&usual);
}

static bool is_unaided(const Replay *replay) {
    return !replay->bot && !replay->assists.workbench;
}

bool run_earns_progress(const Replay *replay) {
    const Setup *setup = &replay->setup;
    return setup->game->goal_book && !setup->mode->unranked && is_unaided(replay) &&
           has_usual_constants(setup);
}

void pursuit_refresh(Pursuit *pursuit) {
    progress_read(&pursuit->progress, &pursuit->files);
    if (pursuit->game) pursuit->outfit = outfit_worn(&pursuit->progress, pursuit->game);
}

void pursuit_recall_days(Pursuit *pursuit, Records *records) {
    if (pursuit->knows_days) return;
    pursuit->knows_days = true;
    pursuit->unsaved |= days_note_from_records(&pursuit->progress, pursuit->game, records);
}

const DamagedFile *pursuit_take_damage(Pursuit *pursuit) {
    int told = pursuit->damage_told;
    pursuit->damage_told = pursuit->files.damaged_count;
    return pursuit->files.damaged_count > told ? &pursuit->files.damaged[told] : NULL;
}

static void save(Pursuit *pursuit, Records *records) {
    if (pursuit->unsaved) progress_queue(records, &pursuit->progress);
    pursuit->unsaved = false;
}

static void add_deeds(Pursuit *pursuit, Records *records) {
    const Game *game = pursuit->game;
    const GoalBook *book = game->goal_book;
    const int64_t *counts = pursuit->deeds.counts, *counted = pursuit->counted.counts;
    for (const Figure *figure = book->figures; figure < book->figures + book->figure_count;
         figure++)
        pursuit->unsaved |= figure_add(&pursuit->progress, game, figure, records_launch_id(records),
                                       counts[figure->deed] - counted[figure->deed]);
    for (const SetGoal *set = pursuit->goals; set < pursuit->goals + pursuit->goal_count; set++)
        pursuit->unsaved |= goal_note(&pursuit->progress, game, set->goal, counts[set->goal->deed]);
    pursuit->counted = pursuit->deeds;
}

void pursuit_settle(Pursuit *pursuit, Records *records) {
    if (memcmp(pursuit->deeds.counts, pursuit->counted.counts, sizeof pursuit->deeds.counts) != 0)
        add_deeds(pursuit, records);
    save(pursuit, records);
}

/* Without goals only what is added from now on matters, so the jump under way is all to know. */
void pursuit_recall_begin(Playback *saved) {
    enum { LONGEST_JUMP_MS = 10000 };
    const Replay *replay = saved->replay;
    if (!run_earns_progress(replay)) return;
    bool has_goals = replay->setup.mode == goal_mode(replay->setup.game);
    playback_seek(saved, has_goals ? 0 : replay->result.ms - LONGEST_JUMP_MS);
}

bool pursuit_recall_step(Playback *saved, Deeds *deeds) {
    for (int ms = 0; ms < THOUSAND && !playback_is_done(saved); ms++) {
        Events events = playback_step(saved);
        saved->run.game->goal_book->listen(deeds, saved->run.state, events);
    }
    return !playback_is_done(saved);
}

void pursuit_go_on_from(Pursuit *pursuit, const Deeds *deeds) {
    if (pursuit->earns) pursuit->deeds = pursuit->counted = *deeds;
}

int goals_set(const Progress *progress, const Game *game, SetGoal set[GOALS_AT_ONCE]) {
    const Goal *goals[GOALS_AT_ONCE];
    int count = goals_to_meet(progress, game, goals);
    for (int i = 0; i < count; i++)
        set[i] = (SetGoal){goals[i], .best = goal_best(progress, game, goals[i])};
    return count;
}

static void set_lessons(Pursuit *pursuit) {
    const GoalBook *book = pursuit->game->goal_book;
    for (int i = 0; i < book->lesson_count; i++)
        if (!hint_was_seen(&pursuit->progress, pursuit->game, &book->lessons[i].hint))
            pursuit->lessons_left |= (Hints)1 << i;
}

void pursuit_take_up(Pursuit *pursuit, Records *records, const Replay *replay, bool bot_plays) {
    const Game *game = replay->setup.game;
    const Mode *mode = replay->setup.mode;
    const GoalBook *book = game->goal_book;
    pursuit_settle(pursuit, records);
    *pursuit = (Pursuit){.progress = pursuit->progress,
                         .files = pursuit->files,
                         .damage_told = pursuit->damage_told,
                         .knows_days = pursuit->knows_days,
                         .game = game,
                         .outfit = outfit_worn(&pursuit->progress, game)};
    if (!book || bot_plays) return;
    if (mode == goal_mode(game) || mode == goal_practice_mode(game))
        pursuit->hints_left = ~hints_seen(&pursuit->progress, game);
    pursuit->earns = run_earns_progress(replay);
    if (!pursuit->earns || mode != goal_mode(game)) return;
    pursuit->goal_count = goals_set(&pursuit->progress, game, pursuit->goals);
    set_lessons(pursuit);
}

/* A hint that a crash cuts short comes again. */
static void follow_hints(Pursuit *pursuit, const Run *run) {
    const GoalBook *book = pursuit->game->goal_book;
    Hints fresh = book->hints_ahead(run->state) & pursuit->hints_left;
    pursuit->hints_left &= ~fresh;
    pursuit->hints_unread |= fresh;
    for (int i = 0; pursuit->hints_unread && i < book->hint_count; i++) {
        Hints bit = (Hints)1 << i;
        if (fresh & bit) pursuit->hinted_ms[i] = run->ms;
        if (!(pursuit->hints_unread & bit) || run->ms - pursuit->hinted_ms[i] < HINT_READ_MS)
            continue;
        pursuit->hints_unread &= ~bit;
        pursuit->unsaved |= hint_note(&pursuit->progress, pursuit->game, &book->hints[i]);
    }
}

static void follow_lessons(Pursuit *pursuit, int64_t ms) {
    const GoalBook *book = pursuit->game->goal_book;
    for (int i = 0; i < book->lesson_count; i++) {
        const Lesson *lesson = &book->lessons[i];
        if (!(pursuit->lessons_left >> i & 1) || pursuit->deeds.counts[lesson->deed] == 0) continue;
        pursuit->lessons_left &= ~((Hints)1 << i);
        pursuit->learnt_ms = ms;
        pursuit->unsaved |= hint_note(&pursuit->progress, pursuit->game, &lesson->hint);
    }
}

static void meet(Pursuit *pursuit, SetGoal *set, int64_t ms) {
    const Game *game = pursuit->game;
    set->met_ms = ms;
    pursuit->met_count++;
    if (!goal_note(&pursuit->progress, game, set->goal, set->goal->target)) return;
    pursuit->unsaved = true;
    int met = goals_met(&pursuit->progress, game);
    for (int outfit = 1; outfit < game->outfit_count; outfit++)
        if (game->goal_book->unlocks[outfit].goals == met) pursuit->unlocked = outfit;
}

void pursuit_listen(Pursuit *pursuit, Records *records, const Replay *replay, const Run *run,
                    Events events) {
    const Game *game = pursuit->game;
    if (pursuit->hints_left) follow_hints(pursuit, run);
    pursuit->earns &= is_unaided(replay);
    if (!pursuit->earns) return;

    int land = pursuit->deeds.land, met_count = pursuit->met_count;
    bool begins = run->ms == 1;
    if (begins && replay->setup.mode->daily && !replay->assists.rehearsed)
        pursuit->unsaved |= day_note(&pursuit->progress, game, replay->date_s);
    game->goal_book->listen(&pursuit->deeds, run->state, events);
    if (pursuit->lessons_left) follow_lessons(pursuit, run->ms);
    for (SetGoal *set = pursuit->goals; set < pursuit->goals + pursuit->goal_count; set++)
        if (!set->met_ms && pursuit_count(pursuit, set->goal) == set->goal->target)
            meet(pursuit, set, run->ms);
    bool new_land =
        pursuit->deeds.land > land && land_note(&pursuit->progress, game, pursuit->deeds.land);
    pursuit->unsaved |= new_land;
    /* These are too precious to wait for the end of the run. */
    if (new_land || pursuit->met_count > met_count) save(pursuit, records);
}

void pursuit_wear(Pursuit *pursuit, Records *records, int outfit) {
    pursuit->unsaved |= outfit_wear(&pursuit->progress, pursuit->game, outfit, os_date_s());
    pursuit->outfit = outfit;
    save(pursuit, records);
}
