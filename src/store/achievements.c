#include "dino/achievements.h"

#include "ranking.h"

#include <inttypes.h>

static Message fact(const Game *game, const char *sort, const char *name) {
    return message("%s.%s.%s", game->name, sort, name);
}

bool goal_is_met(const Progress *progress, const Game *game, const Goal *goal) {
    return progress_get(progress, fact(game, "goal", goal->name).text) > 0;
}

int goals_met(const Progress *progress, const Game *game) {
    int count = 0;
    for (int i = 0; i < game->goal_book->goal_count; i++)
        count += goal_is_met(progress, game, &game->goal_book->goals[i]);
    return count;
}

int64_t goal_best(const Progress *progress, const Game *game, const Goal *goal) {
    return progress_get(progress, fact(game, "best", goal->name).text);
}

/* That it is met is a fact of its own, which a later change of the target leaves standing. */
bool goal_note(Progress *progress, const Game *game, const Goal *goal, int64_t count) {
    const char *sort = count >= goal->target ? "goal" : "best";
    return progress_raise(progress, fact(game, sort, goal->name).text,
                          count >= goal->target ? 1 : count);
}

int goals_to_meet(const Progress *progress, const Game *game, const Goal *goals[GOALS_AT_ONCE]) {
    const GoalBook *book = game->goal_book;
    int reached = land_reached(progress, game), count = 0;
    for (int beyond = 0; beyond <= 1; beyond++)
        for (const Goal *goal = book->goals;
             goal < book->goals + book->goal_count && count < GOALS_AT_ONCE; goal++)
            if (max_of(goal->land - reached, 0) == beyond && !goal_is_met(progress, game, goal))
                goals[count++] = goal;
    return count;
}

int land_reached(const Progress *progress, const Game *game) {
    return (int)min_of(progress_get(progress, fact(game, "land", "furthest").text),
                       game->goal_book->land_count - 1);
}

bool land_note(Progress *progress, const Game *game, int land) {
    return progress_raise(progress, fact(game, "land", "furthest").text, land);
}

bool hint_was_seen(const Progress *progress, const Game *game, const Hint *hint) {
    return hint->name && progress_get(progress, fact(game, "hint", hint->name).text) > 0;
}

Hints hints_seen(const Progress *progress, const Game *game) {
    Hints seen = 0;
    for (int i = 0; i < game->goal_book->hint_count; i++)
        if (hint_was_seen(progress, game, &game->goal_book->hints[i])) seen |= (Hints)1 << i;
    return seen;
}

bool hint_note(Progress *progress, const Game *game, const Hint *hint) {
    return progress_raise(progress, fact(game, "hint", hint->name).text, 1);
}

int64_t figure_total(const Progress *progress, const Game *game, const Figure *figure) {
    return progress_sum(progress, message("%s.", fact(game, "sum", figure->name).text).text);
}

bool figure_add(Progress *progress, const Game *game, const Figure *figure, uint64_t launch_id,
                int64_t amount) {
    Message own = message("%s.%016" PRIx64, fact(game, "sum", figure->name).text, launch_id);
    return progress_raise(progress, own.text, progress_get(progress, own.text) + amount);
}

static Message outfit_fact(const Game *game, int outfit) {
    return fact(game, "worn", game->goal_book->unlocks[outfit].name);
}

static int64_t worn_since(const Progress *progress, const Game *game, int outfit) {
    return progress_get(progress, outfit_fact(game, outfit).text);
}

int outfit_worn(const Progress *progress, const Game *game) {
    int worn = 0;
    for (int outfit = 1; game->goal_book && outfit < game->outfit_count; outfit++)
        if (worn_since(progress, game, outfit) > worn_since(progress, game, worn)) worn = outfit;
    return worn;
}

/* A clock that is behind another computer's must not undo the choice. */
bool outfit_wear(Progress *progress, const Game *game, int outfit, int64_t date_s) {
    int64_t latest_s = worn_since(progress, game, outfit_worn(progress, game));
    return progress_raise(progress, outfit_fact(game, outfit).text, max_of(date_s, latest_s + 1));
}

bool outfit_is_unlocked(const Progress *progress, const Game *game, int outfit) {
    return goals_met(progress, game) >= game->goal_book->unlocks[outfit].goals;
}

static Message day_fact(const Game *game, int64_t date_s) {
    return fact(game, "day", message("%d", os_day_of(date_s)).text);
}

bool day_was_played(const Progress *progress, const Game *game, int64_t date_s) {
    return progress_get(progress, day_fact(game, date_s).text) > 0;
}

bool day_note(Progress *progress, const Game *game, int64_t date_s) {
    return progress_raise(progress, day_fact(game, date_s).text, 1);
}

static void note_days_of(const Mode *mode, const Progress *known, Progress *news, const Game *game,
                         RecordFiles *files) {
    Ranking found = {0};
    ranking_gather(&found, files, records_pattern(game, mode), &(Message){{0}});
    for (int i = 0; i < found.count; i++) {
        const Summary *run = &found.runs[i];
        if (record_day(run) && !day_was_played(known, game, run->date_s) &&
            table_has_released_rules(&run->table) && !run->table.assists.workbench &&
            ranking_is_whole(&found, files, run))
            day_note(news, game, run->date_s);
    }
    ranking_free(&found);
}

bool days_note_from_records(Progress *progress, const Game *game, Records *records) {
    Progress news = {0};
    for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++)
        if (mode->daily) note_days_of(mode, progress, &news, game, &records->files);
    bool is_news = news.count > 0 && progress_merge(progress, &news, &(Message){{0}});
    progress_free(&news);
    return is_news;
}

int daily_streak(const Progress *progress, const Game *game, int64_t date_s) {
    int days = 0;
    if (!day_was_played(progress, game, date_s)) date_s -= SECONDS_A_DAY;
    for (; day_was_played(progress, game, date_s); date_s -= SECONDS_A_DAY)
        days++;
    return days;
}
