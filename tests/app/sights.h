/* Which screens and pages the random player has had in view. A new one belongs in this list. */
#pragma once

#include "support/user.h"

#include <string.h>

typedef struct Sight {
    const char *name;
    long count;
} Sight;

static Sight sights[64];

/* The first call for a name puts it in the list. */
static inline void note(const char *name, bool is_in_view) {
    Sight *sight = sights;
    while (sight->name && strcmp(sight->name, name) != 0)
        assert_true(++sight < sights + COUNT_OF(sights) - 1);
    *sight = (Sight){name, sight->count + is_in_view};
}

/* The page that lies so many levels under the top one, or NULL. */
static inline const Page *page_under(int levels) {
    const Menu *menu = &user.app->menu;
    return !user.app->viewer.open && menu->depth > levels
               ? menu->levels[menu->depth - 1 - levels].page
               : NULL;
}

/* A page that is private to its file is known by the one under it, whose state it shares. */
static inline void note_pages(const App *app) {
    const Page *top = page_under(0);
    const void *state = top ? menu_state(&app->menu) : NULL;
    note("pause", top == &PAUSE_PAGE);
    note("games", top == &GAMES_PAGE);
    note("saved games", top == &SAVED_GAMES_PAGE);
    note("goals", top == &GOALS_PAGE);
    note("lands", page_under(1) == &GOALS_PAGE && state == &app->goals_page);
    note("records", top == &RECORDS_PAGE);
    note("a record", page_under(1) == &RECORDS_PAGE && state == &app->records_page);
    note("settings", top == &SETTINGS_PAGE);
    note("controls", top == &CONTROLS_PAGE);
    note("an action's keys", page_under(1) == &CONTROLS_PAGE && state == &app->controls_page);
    note("the wait for a key", top && top->capture);
    note("help", top == &HELP_PAGE);
    note("workbench", top == &WORKBENCH_PAGE);
    note("a question", top == &QUESTION_PAGE);
    note("challenges", top == &CHALLENGES_PAGE);
    note("a challenge in mid-run", top != &CHALLENGES_PAGE && state == &app->challenges);
    note("typing a name", top == &KEYPAD_PAGE && !app->challenges.keypad.digits_only);
    note("typing a seed", top == &KEYPAD_PAGE && app->challenges.keypad.digits_only);
    note("opening", top == &OPENING_PAGE);
    note("a party's pause", top == &PARTY_PAUSE_PAGE);
}

static inline bool shows_a_runs_result(const Play *play) {
    return play->phase == PHASE_OVER && play->phase_ms >= RESULT_AFTER_MS;
}

static inline void note_sights(void) {
    const App *app = user.app;
    bool plays = !app->play.covered, parties = app->party.open && !app->party.covered;
    note("start", plays && start_is_up(&app->start));
    note("a run", plays && app->play.phase == PHASE_RUNNING);
    note("a result", plays && shows_a_runs_result(&app->play));
    note("a race", plays && app->session.racing);
    note("a continued game", plays && app->session.continued);
    note("a look", plays && app->session.pursuit.outfit > 0);
    note("a skin", *user.asked.skin);
    note("joining a party", parties && app->party.phase == PARTY_JOINING);
    note("a round", parties && app->party.phase == PARTY_RUNNING);
    note("a round's end", parties && app->party.phase == PARTY_ROUND_OVER);
    note("a match's end", parties && app->party.phase == PARTY_MATCH_OVER);
    note("a replay", app->viewer.open && !app->viewer.herd);
    note("a herd", app->viewer.open && app->viewer.herd);
    note_pages(app);
}

/* The name of one that has never been in view, or NULL. */
static inline const char *sight_missed(void) {
    for (const Sight *sight = sights; sight->name; sight++)
        if (sight->count == 0) return sight->name;
    return NULL;
}

static inline void print_sights(void) {
    for (const Sight *sight = sights; sight->name; sight++)
        print_message("%s %ld%s", sight->name, sight->count, sight[1].name ? ", " : "\n");
}
