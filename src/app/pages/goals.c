/* One page for all that a player works toward: the goals at hand, the looks, practice in the lands
 * reached, the daily streak and the lifetime figures. */
#include "../widgets/goal_widgets.h"
#include "gallery.h"
#include "pages.h"

#include <inttypes.h>
#include <math.h>

enum {
    STREAK_DAYS_SHOWN = 14,
    /* The ids of rows. Those of a run of rows count up from its first. */
    LOOK = 1,
    STREAK,
    ERASE_FILE,
    FIRST_GOAL = 100,
    FIRST_GALLERY = 200,
    FIRST_LAND = 300,
    FIRST_FILE = 400
};

static const Progress *progress_of(const GoalsPage *page) {
    return &page->session->pursuit.progress;
}

static const Game *game_of(const GoalsPage *page) {
    return page->session->setup.game;
}

/* The run at hand may have got further than any that is stored. */
static int64_t count_of(const GoalsPage *page, const Goal *goal) {
    const Pursuit *pursuit = &page->session->pursuit;
    int64_t best = goal_best(progress_of(page), game_of(page), goal);
    for (int i = 0; i < pursuit->goal_count; i++)
        if (pursuit->goals[i].goal == goal) best = max_of(best, pursuit_count(pursuit, goal));
    return best;
}

/* The rows */

static void add_figure(Rows *rows, const char *title, Label value) {
    rows_add(rows, (Row){.title = label("%s", title), .value = value});
}

static Label next_look(const GoalsPage *page) {
    const Game *game = game_of(page);
    int met = goals_met(progress_of(page), game);
    for (int outfit = 1; outfit < game->outfit_count; outfit++) {
        int left = game->goal_book->unlocks[outfit].goals - met;
        if (left > 0)
            return label("Look  ·  %d more goal%s for %s", left, left == 1 ? "" : "s",
                         game->outfits[outfit].title);
    }
    return label("Look");
}

static void add_looks(const GoalsPage *page, Rows *rows) {
    for (int i = 0; i < gallery_row_count(game_of(page), rows->width); i++)
        rows_add(rows, (Row){ROW_PICTURE, .id = FIRST_GALLERY + i});
    rows_add(rows, (Row){ROW_ADJUST, LOOK, next_look(page),
                         .value = label(
                             "%s", game_of(page)->outfits[page->session->pursuit.outfit].title)});
}

static void add_practice(const GoalsPage *page, Rows *rows) {
    const Game *game = game_of(page);
    int reached = land_reached(progress_of(page), game);
    rows_add(rows,
             (Row){ROW_PICK, FIRST_LAND, label("Practise a land"),
                   .value = label("%d of %d reached", reached + 1, game->goal_book->land_count)});
}

static void add_lifetime(const GoalsPage *page, Rows *rows) {
    const Game *game = game_of(page);
    const GoalBook *book = game->goal_book;
    rows_add_heading(rows, "Lifetime");
    rows_add(rows, (Row){ROW_TEXT, STREAK, label("Daily streak"),
                         .value = label(page->streak == 1 ? "%d day" : "%d days", page->streak)});
    for (const Figure *figure = book->figures; figure < book->figures + book->figure_count;
         figure++) {
        int64_t total = figure_total(progress_of(page), game, figure);
        add_figure(rows, figure->title,
                   figure->in_seconds ? label_duration(min_of(total, INT32_MAX) * THOUSAND)
                                      : label("%" PRId64, total));
    }
}

static void fill(const void *state, Rows *rows) {
    const GoalsPage *page = state;
    const Game *game = game_of(page);
    const GoalBook *book = game->goal_book;
    int met = goals_met(progress_of(page), game);
    rows->title = label("Goals: %d of %d met", met, book->goal_count);
    for (int i = 0; i < page->goal_count; i++)
        rows_add(rows,
                 (Row){ROW_PICK, FIRST_GOAL + i, label("%s", page->goals[i]->title),
                       .value = label_goal_count(page->goals[i], count_of(page, page->goals[i]))});
    add_looks(page, rows);
    add_practice(page, rows);
    for (int i = 0; i < page->session->pursuit.files.damaged_count; i++)
        rows_add(rows, (Row){ROW_PICK, FIRST_FILE + i, label("Unusable file %d…", i + 1),
                             label("left out"), .warning = true});
    add_lifetime(page, rows);
    if (met > 0) rows_add_heading(rows, "Met");
    for (const Goal *goal = book->goals; goal < book->goals + book->goal_count; goal++)
        if (goal_is_met(progress_of(page), game, goal)) add_figure(rows, goal->title, label("✓"));
}

/* Their pictures */

/* The last days, today at the right. */
static void draw_days(const GoalsPage *page, const Pen *pen, Area row) {
    const int step = 8;
    double right = row.x + row.w - text_width("1000 days") - ROW_PADDING;
    double room = right - row.x - text_width("Daily streak") - 2 * ROW_PADDING;
    for (int ago = 0; ago < fmin(STREAK_DAYS_SHOWN, floor(room / step)); ago++) {
        bool played = day_was_played(progress_of(page), game_of(page),
                                     page->date_s - (int64_t)ago * SECONDS_A_DAY);
        Area day = {right - (ago + 1) * step, row.y + 2, TEXT_HEIGHT, TEXT_HEIGHT};
        draw_rounded(pen, day, played ? ROLE_ACCENT : ROLE_PANEL_LIGHT);
        if (ago == 0 && !played) draw_frame(pen, day, 1, ROLE_TEXT_DIM);
    }
}

static void draw_goal_bar(const GoalsPage *page, const Pen *pen, Area row, const Goal *goal) {
    const int width = 40;
    double right = row.x + row.w - text_width("00000/00000") - ROW_PADDING;
    if (goal->target > 1 && row.x + text_width(goal->title) + 2 * ROW_PADDING <= right - width)
        draw_share(pen, (Area){right - width, row.y + 4, width, 3},
                   (double)count_of(page, goal) / goal->target);
}

static void draw_row(const void *state, const Pen *pen, Area row, int id) {
    const GoalsPage *page = state;
    if (id == STREAK) draw_days(page, pen, row);
    if (id >= FIRST_GOAL && id < FIRST_GALLERY)
        draw_goal_bar(page, pen, row, page->goals[id - FIRST_GOAL]);
    if (id >= FIRST_GALLERY && id < FIRST_LAND)
        gallery_draw_row(&page->session->pursuit, pen, row, id - FIRST_GALLERY);
}

/* Practice */

static void fill_lands(const void *state, Rows *rows) {
    const GoalsPage *page = state;
    const GoalBook *book = game_of(page)->goal_book;
    int reached = land_reached(progress_of(page), game_of(page));
    rows->title = label("Practise a land");
    for (int land = 0; land < book->land_count; land++)
        rows_add(rows, (Row){land <= reached ? ROW_PICK : ROW_TEXT, land,
                             label("%s", book->land_title(land)),
                             label("%s", land <= reached ? "" : "not reached yet"),
                             .hint = "A crash goes back. Nothing counts."});
}

static Transition practise(void *state, Choice choice) {
    session_practise(((GoalsPage *)state)->session, choice.id);
    return go(GO_PLAY);
}

static const Page LANDS_PAGE = {.width = 200, .fill = fill_lands, .act = practise};

/* Acting */

static void wear(GoalsPage *page, int outfit) {
    const Game *game = game_of(page);
    if (outfit_is_unlocked(progress_of(page), game, outfit))
        pursuit_wear(&page->session->pursuit, &page->session->records, outfit);
    else
        notice_tell(page->notice, label("%s comes with %d goals met.", game->outfits[outfit].title,
                                        game->goal_book->unlocks[outfit].goals)
                                      .text);
}

static int next_unlocked(const GoalsPage *page, int step) {
    const Game *game = game_of(page);
    int outfit = page->session->pursuit.outfit;
    do
        outfit = cycle(outfit, step, game->outfit_count);
    while (!outfit_is_unlocked(progress_of(page), game, outfit));
    return outfit;
}

static int open_page(void *state) {
    GoalsPage *page = state;
    Pursuit *pursuit = &page->session->pursuit;
    pursuit_settle(pursuit, &page->session->records);
    pursuit_refresh(pursuit);
    pursuit_recall_days(pursuit, &page->session->records);
    page->date_s = os_date_s();
    page->streak = daily_streak(&pursuit->progress, game_of(page), page->date_s);
    page->goal_count = goals_to_meet(&pursuit->progress, game_of(page), page->goals);
    /* A run under way keeps the goals that it was set. */
    if (page->session->under_way && pursuit->goal_count > 0)
        for (page->goal_count = 0; page->goal_count < pursuit->goal_count; page->goal_count++)
            page->goals[page->goal_count] = pursuit->goals[page->goal_count].goal;
    return -1;
}

/* Picking a goal leads to where it can be met. */
static Transition go_for_goals(Session *session) {
    const Game *game = session->setup.game;
    if (session->setup.mode != goal_mode(game) || !session->under_way)
        session_choose(session, game, goal_mode(game));
    return go(GO_PLAY);
}

static Transition act(void *state, Choice choice) {
    GoalsPage *page = state;
    Message why;
    if (choice.id >= FIRST_FILE) {
        const DamagedFile *file = &page->session->pursuit.files.damaged[choice.id - FIRST_FILE];
        page->unusable = file->name;
        return question_about_file(&page->question, &file->cause, ERASE_FILE);
    }
    if (choice.id == FIRST_LAND) return go_to_page(&LANDS_PAGE, page);
    if (choice.id >= FIRST_GALLERY)
        wear(page, gallery_look_at(game_of(page), choice.id - FIRST_GALLERY, choice));
    else if (choice.id >= FIRST_GOAL)
        return go_for_goals(page->session);
    else if (choice.id == LOOK)
        wear(page, next_unlocked(page, choice.step));
    else if (data_file_remove(page->unusable, &why))
        open_page(page);
    else
        notice_warn(page->notice, why.text);
    return go(STAY);
}

const Page GOALS_PAGE = {
    .width = 296, .fill = fill, .act = act, .open = open_page, .draw_row = draw_row};
