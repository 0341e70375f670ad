/* The pages of the menu, and the state of each. Its pointers are all that a page can reach, and
 * app.c sets them once. The pause page is the first, and leads to all the others. */
#pragma once

#include "../menu/page.h"
#include "../opening.h"
#include "../play/workbench.h"
#include "../preferences.h"
#include "../widgets/game_view.h"
#include "../widgets/notice.h"
#include "dino/feel.h"
#include "dino/history.h"
#include "dino/session.h"
#include "dino/tuning_file.h"

extern const Page PAUSE_PAGE, GAMES_PAGE, SAVED_GAMES_PAGE, GOALS_PAGE, RECORDS_PAGE, SETTINGS_PAGE,
    CONTROLS_PAGE, HELP_PAGE, WORKBENCH_PAGE, QUESTION_PAGE;

/* The safe answer comes first, and only goes back. */
typedef struct Question {
    Label title;
    Message text;
    const char *safe, *risky;
    Transition if_risky;
} Question;

/* Says why a file cannot be used. To erase it, the page below gets `answer`. */
Transition question_about_file(Question *question, const Message *cause, int answer);

typedef struct PausePage {
    Session *session;
    Preferences *preferences;
    const struct Start *start;
    Notice *notice;
    Path last_run;
} PausePage;

typedef struct GamesPage {
    Session *session;
    const Settings *settings;
    uint64_t saved; /* a bit for each mode, in the order listed, that has a saved game */
    const Mode *previewed;
    Run preview;
} GamesPage;

typedef struct SavedGamesPage {
    Session *session;
    Notice *notice;
    Question question;
    FileName chosen;
    Path path;
} SavedGamesPage;

/* Goes on with the chosen game once it has been opened, or says why not. */
Transition saved_games_go_on(SavedGamesPage *page, Opening *opened);

typedef struct GoalsPage {
    Session *session;
    Notice *notice;
    const Goal *goals[GOALS_AT_ONCE];
    int goal_count;
    int64_t date_s; /* when it was opened */
    int streak;
    Question question;
    FileName unusable;
} GoalsPage;

/* A long history is gathered into columns once, so that drawing it costs the same at any length. */
enum { PLOT_COLUMNS = 60 };
typedef struct HistoryPlot {
    int run_count, column_count;
    int64_t mean[PLOT_COLUMNS], best[PLOT_COLUMNS];
} HistoryPlot;

HistoryPlot history_plot_of(const History *history);
void history_plot_draw(const HistoryPlot *plot, const Pen *pen, Area area);

typedef struct RecordsPage {
    Session *session;
    Notice *notice;
    RecordTables records;
    int table;
    bool reads_history;
    HistoryReading reading;
    HistoryPlot plot;
    const Summary *record;
    Path path;
    Question question;
    FileName unusable;
} RecordsPage;

/* The settings page needs no state but the Preferences. */

typedef struct ControlsPage {
    Preferences *preferences;
    const DeviceState *devices;
    Notice *notice;
    int control; /* its place in controls_to_bind() */
    int slot;
} ControlsPage;

typedef struct HelpPage {
    const Setup *setup;
    const Bindings *bindings;
    const DeviceState *devices;
} HelpPage;

typedef struct FrameTimes {
    int count;
    int64_t total_ns;
} FrameTimes;

typedef struct WorkbenchPage {
    Session *session;
    Workbench *workbench;
    Notice *notice;
    int feel;           /* the one last picked, counted from 1 */
    Feel description;   /* of that one, */
    Tuning feel_tuning; /* and its constants */
    Tuning own;         /* what the player had before picking it */
    ConfigLines lines;
    FrameTimes this_second, last_second;
} WorkbenchPage;
