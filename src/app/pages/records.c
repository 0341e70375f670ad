/* The record tables, one at a time, beside the plot of that table's history. */
#include "pages.h"

#include <inttypes.h>

/* Rows of records are numbered through a table's best runs and then its days. */
enum { MOST_DAYS = 120, WATCH = 0, RACE = 1 };

static const Table *table_shown(const App *app) {
    const Browsing *browsing = &app->browsing;
    return browsing->table < browsing->shelf.table_count ? &browsing->shelf.tables[browsing->table]
                                                         : NULL;
}

static void show_table(App *app, int index) {
    History history = {0};
    Message why;
    app->browsing.table = index;
    const Table *table = table_shown(app);
    if (table && !history_read(&history, &table->key, &why)) notice_warn(&app->notice, &why);
    app->browsing.progress = progress_of(&history);
    history_free(&history);
}

static int nearness(const TableKey *key, const TableKey *wanted) {
    return (key->game == wanted->game) + (key->mode == wanted->mode) +
           (table_hash(key) == table_hash(wanted));
}

/* Opens at the table nearest to the one in which the run at hand would stand. */
static void load(App *app) {
    Shelf *shelf = &app->browsing.shelf;
    const Play *play = &app->play;
    Message why;
    shelf_free(shelf);
    if (!records_list(&app->records, NULL, shelf, &why)) notice_warn(&app->notice, &why);

    TableKey wanted = table_key(&play->setup, play_assists(app), run_standing(&play->run).division);
    int nearest = 0;
    for (int i = 1; i < shelf->table_count; i++)
        if (nearness(&shelf->tables[i].key, &wanted) >
            nearness(&shelf->tables[nearest].key, &wanted))
            nearest = i;
    show_table(app, nearest);
}

static void open_record(App *app, int how) {
    Path path;
    Message why;
    if (!records_path(&app->records, app->browsing.record, &path, &why) ||
        viewer_open(app, path.text, &why) != OUTCOME_DONE ||
        (how == RACE && !viewer_race(app, &why)))
        notice_warn(&app->notice, &why);
}

static void fill_record(App *app, Menu *menu) {
    const Summary *record = app->browsing.record;
    menu->title = label("%s on %s", label_score(record).text, label_date(record).text);
    menu_add(menu, (Row){label("Watch it"), .pick = open_record, .id = WATCH});
    if (record->table.game->draw_ghost)
        menu_add(menu, (Row){label("Race its ghost"), .pick = open_record, .id = RACE});
    menu_add(menu, (Row){label("Seed"), .value = label("%" PRIu64, record->seed)});
}

static void pick_record(App *app, int id) {
    static const Page record_page = {.width = 190, .fill = fill_record};
    const Table *table = table_shown(app);
    app->browsing.record =
        id < table->best_count ? &table->best[id] : &table->days[id - table->best_count];
    menu_push(app, &record_page);
}

static void erase(App *app, int id) {
    (void)id;
    Message why;
    if (!records_erase(&app->records, &table_shown(app)->key, &why))
        notice_warn(&app->notice, &why);
    runs_recall_best(app);
    menu_back(app);
    load(app);
}

static Label name_of(const TableKey *key) {
    return label("%s · %s%s%s", key->game->title, key->mode->title, key->division[0] ? " · " : "",
                 key->division);
}

static void fill_erase(App *app, Menu *menu) {
    menu->title = label("Erase %s?", name_of(&table_shown(app)->key).text);
    menu_add_paragraph(menu, "This table's records, replays and history will be gone for good.");
    menu_add(menu, row_that_goes_back("Keep them"));
    menu_add(menu, (Row){label("Erase them"), .pick = erase});
}

static void ask_to_erase(App *app, int id) {
    static const Page erase_page = {.width = 260, .fill = fill_erase};
    (void)id;
    menu_push(app, &erase_page);
}

static void change_table(App *app, int id, int step) {
    (void)id;
    show_table(app, cycle(app->browsing.table, step, app->browsing.shelf.table_count));
}

static void add_record(Menu *menu, Label title, const Summary *record, int id) {
    menu_add(menu, (Row){title, label_when(record), .pick = pick_record, .id = id});
}

static void pick_damaged(App *app, int index) {
    const DamagedFile *file = &app->browsing.shelf.damaged[index];
    damaged_file_page_open(app, file->name, &file->cause, load);
}

static void add_damaged(const Shelf *shelf, Menu *menu) {
    if (shelf->damaged_count > 0) menu_add_heading(menu, "Left out");
    for (int i = 0; i < shelf->damaged_count; i++)
        menu_add(menu, (Row){label("Unusable file %d…", i + 1), .pick = pick_damaged, .id = i});
}

static void fill(App *app, Menu *menu) {
    const Table *table = table_shown(app);
    menu->title = table ? label("Records: %s", name_of(&table->key).text) : label("Records");
    if (!table) {
        menu_add_paragraph(menu,
                           "Nothing here yet. Finish a run, and it becomes your first record.");
        add_damaged(&app->browsing.shelf, menu);
        return;
    }
    Label place = label("%d of %d", app->browsing.table + 1, app->browsing.shelf.table_count);
    menu_add(menu, (Row){label("Table"), place, .adjust = change_table});
    if (!table_is_standard(&table->key))
        menu_add_paragraph(menu, label("With %s", table_label(&table->key).text).text);
    for (int i = 0; i < table->best_count; i++)
        add_record(menu, label("%d.  %s", i + 1, label_score(&table->best[i]).text),
                   &table->best[i], i);
    if (table->day_count > 0) menu_add_heading(menu, "Best of each day");
    for (int i = 0; i < table->day_count && i < MOST_DAYS; i++)
        add_record(menu, label_score(&table->days[i]), &table->days[i], table->best_count + i);
    menu_add(menu, (Row){label("Erase this table…"), .pick = ask_to_erase});
    add_damaged(&app->browsing.shelf, menu);
}

static void draw_progress(App *app, const Pen *pen, Area area, int id) {
    (void)id;
    progress_draw(&app->browsing.progress, pen, area);
}

void records_page_open(App *app) {
    static const Page page = {.width = 380, .fill = fill, .draw_aside = draw_progress};
    load(app);
    if (app->browsing.shelf.damaged_count > 0)
        notice_warn(&app->notice, &app->browsing.shelf.damaged->cause);
    menu_push(app, &page);
}
