/* The record tables, one at a time, beside the plot of that table's history. */
#include "pages.h"

#include "dino/run_code.h"

#include <inttypes.h>

/* Rows of records are numbered from 0, through a table's best runs and then its days. */
enum {
    TABLE = -1,
    ASK_TO_ERASE = -2,
    ERASE = -3,
    ERASE_FILE = -4,
    DOWNLOAD = -5,
    MOST_DAYS = 120,
    FIRST_FILE = 1000
};

static const Table *table_shown(const RecordsPage *page) {
    return page->table < page->records.table_count ? &page->records.tables[page->table] : NULL;
}

static void show_table(RecordsPage *page, int index) {
    Message why;
    page->table = index;
    page->plot = (HistoryPlot){0};
    const Table *table = table_shown(page);
    page->reads_history = table && history_reading_start(&page->reading, &table->key, &why);
    if (table && !page->reads_history) notice_warn(page->notice, why.text);
}

/* Years of play leave thousands of files, so the plot follows the table. */
static bool read_history(void *state, Requests *requests) {
    RecordsPage *page = state;
    Message why;
    if (!page->reads_history) return false;
    Work work = history_reading_step(&page->reading, &why);
    if (work == WORK_LEFT) return true;
    if (work == WORK_FAILED) notice_warn(page->notice, why.text);
    page->plot = history_plot_of(&page->reading.history);
    history_reading_free(&page->reading);
    page->reads_history = false;
    requests->answer = true;
    return true;
}

static int nearness(const TableKey *key, const TableKey *wanted) {
    return (key->game == wanted->game) + (key->mode == wanted->mode) +
           (table_hash(key) == table_hash(wanted));
}

/* Opens at the table nearest to the one in which the run at hand would stand. */
static void load(RecordsPage *page) {
    RecordTables *records = &page->records;
    Message why;
    record_tables_free(records);
    if (!records_list(&page->session->records, NULL, MOST_DAYS, records, &why))
        notice_warn(page->notice, why.text);
    TableKey wanted = session_table(page->session);
    int nearest = 0;
    for (int i = 1; i < records->table_count; i++)
        if (nearness(&records->tables[i].key, &wanted) >
            nearness(&records->tables[nearest].key, &wanted))
            nearest = i;
    show_table(page, nearest);
}

/* One record */

static void fill_record(const void *state, Rows *rows) {
    const Summary *record = ((const RecordsPage *)state)->record;
    rows->title = label("%s on %s", label_score(record).text, label_date(record).text);
    rows_add_pick(rows, GO_WATCH, "Watch it");
    if (record->table.game->draw_ghost) rows_add_pick(rows, GO_RACE, "Race its ghost");
    if (!os_abilities().open_folders) rows_add_pick(rows, DOWNLOAD, "Download its replay");
    if (game_has_run_codes(record->table.game)) rows_add_pick(rows, GO_SHARE, "Copy challenge");
    rows_add(rows, (Row){.title = label("Seed"), .value = label("%" PRIu64, record->seed)});
}

static Transition act_on_record(void *state, Choice choice) {
    RecordsPage *page = state;
    Message why;
    if (!records_path(&page->session->records, page->record, &page->path, &why))
        notice_warn(page->notice, why.text);
    else if (choice.id == DOWNLOAD)
        os_hand_over(&page->path);
    else
        return (Transition){(Destination)choice.id, .text = page->path.text};
    return go(STAY);
}

static const Page RECORD_PAGE = {.width = 190, .fill = fill_record, .act = act_on_record};

/* A table */

static Label name_of(const TableKey *key) {
    return label("%s · %s%s%s", key->game->title, key->mode->title, key->division[0] ? " · " : "",
                 key->division);
}

static void add_table(const RecordsPage *page, const Table *table, Rows *rows) {
    int count = page->records.table_count;
    if (count > 1)
        rows_add(rows, (Row){ROW_ADJUST, TABLE, label("Table"),
                             .value = label("%d of %d", page->table + 1, count)});
    if (!table_is_standard(&table->key))
        rows_add_paragraph(rows, label("With %s", table_label(&table->key).text).text);
    for (int i = 0; i < table->best_count; i++)
        rows_add(rows,
                 (Row){ROW_PICK, i, label("%d.  %s", i + 1, label_score(&table->best[i]).text),
                       .value = label_when(&table->best[i])});
    if (table->day_count > 0) rows_add_heading(rows, "Best of each day");
    for (int i = 0; i < table->day_count; i++)
        rows_add(rows, (Row){ROW_PICK, table->best_count + i, label_score(&table->days[i]),
                             .value = label_when(&table->days[i])});
    rows_add_pick(rows, ASK_TO_ERASE, "Erase this table…");
}

static void fill(const void *state, Rows *rows) {
    const RecordsPage *page = state;
    const Table *table = table_shown(page);
    rows->title = table ? label("Records: %s", name_of(&table->key).text) : label("Records");
    if (table)
        add_table(page, table, rows);
    else
        rows_add_paragraph(rows,
                           "Nothing here yet. Finish a run, and it becomes your first record.");
    if (page->records.damaged_count > 0) rows_add_heading(rows, "Left out");
    for (int i = 0; i < page->records.damaged_count; i++)
        rows_add_pick(rows, FIRST_FILE + i, label("Unusable file %d…", i + 1).text);
}

static Transition erase(RecordsPage *page, const Table *table_or_null) {
    Message why;
    if (table_or_null ? !records_erase(&page->session->records, &table_or_null->key, &why)
                      : !data_file_remove(page->unusable, &why))
        notice_warn(page->notice, why.text);
    session_recall_best(page->session);
    load(page);
    return go(STAY);
}

static Transition act(void *state, Choice choice) {
    RecordsPage *page = state;
    const Table *table = table_shown(page);
    int id = choice.id;
    if (id >= FIRST_FILE) {
        const DamagedFile *file = &page->records.damaged[id - FIRST_FILE];
        page->unusable = file->name;
        return question_about_file(&page->question, &file->cause, ERASE_FILE);
    }
    switch (id) {
    case TABLE:
        show_table(page, cycle(page->table, choice.step, page->records.table_count));
        return go(STAY);
    case ASK_TO_ERASE:
        page->question =
            (Question){label("Erase %s?", name_of(&table->key).text),
                       message("This table's records, replays and history will be gone for good."),
                       "Keep them",
                       "Erase them",
                       {GO_ANSWER, .number = ERASE}};
        return go_to_page(&QUESTION_PAGE, &page->question);
    case ERASE: return erase(page, table);
    case ERASE_FILE: return erase(page, NULL);
    default:
        page->record =
            id < table->best_count ? &table->best[id] : &table->days[id - table->best_count];
        return go_to_page(&RECORD_PAGE, page);
    }
}

static int open_page(void *state) {
    RecordsPage *page = state;
    load(page);
    if (page->records.damaged_count > 0)
        notice_warn(page->notice, page->records.damaged->cause.text);
    return -1;
}

static void draw_plot(const void *state, const Pen *pen, Area area) {
    history_plot_draw(&((const RecordsPage *)state)->plot, pen, area);
}

const Page RECORDS_PAGE = {.width = 380,
                           .fill = fill,
                           .act = act,
                           .open = open_page,
                           .work = read_history,
                           .draw_aside = draw_plot};
