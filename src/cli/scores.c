/* `scores`: the record tables. */
#include "commands.h"

#include "dino/records.h"

#include <inttypes.h>
#include <stdio.h>

static void print_record(Records *records, const char *place, const Summary *record) {
    Message score = result_text(&record->result);
    int seconds = (int)(record->result.ms / THOUSAND), day = os_day_of(record->date_s);
    Path path;
    bool found = records_path(records, record, &path, &(Message){{0}});
    printf("%4s %9s %3d:%02d:%02d  %04d-%02d-%02d %9" PRIu64 "  %s\n", place, score.text,
           seconds / 3600, seconds / 60 % 60, seconds % 60, day / 10000, day / 100 % 100, day % 100,
           record->seed, found ? path.text : "");
}

static void print_table(Records *records, const Table *table) {
    const TableKey *key = &table->key;
    printf("%s, %s%s%s (%s)\n", key->game->name, key->mode->name, *key->division ? ", " : "",
           key->division, table_label(key).text);
    printf("%4s %9s %9s  %-10s %9s  %s\n", "", "score", "time", "date", "seed", "replay");
    for (int i = 0; i < table->best_count; i++)
        print_record(records, decimal_format((i + 1) * THOUSAND).text, &table->best[i]);
    for (int i = 0; i < table->day_count; i++)
        print_record(records, "day", &table->days[i]);
}

Outcome command_scores(const Options *options, Message *why) {
    Records records = {0};
    RecordTables all = {0};
    const Game *game = options->game_named ? options->launch.run_options.game : NULL;
    bool listed = records_list(&records, game, ALL_DAYS, &all, why);
    if (listed && all.table_count == 0) puts("No records yet.");
    for (int i = 0; i < all.table_count; i++) {
        if (i > 0) putchar('\n');
        print_table(&records, &all.tables[i]);
    }
    for (int i = 0; listed && i < all.damaged_count; i++)
        fprintf(stderr, "dino-runner: left out %s\n", all.damaged[i].cause.text);
    record_tables_free(&all);
    records_close(&records, &(Message){{0}});
    return listed ? OUTCOME_DONE : OUTCOME_BAD_INPUT;
}
