#include "dino/saved_game.h"

#include "data_files.h"
#include "replay_parts.h"
#include "save_queue.h"

#include <stdlib.h>
#include <string.h>

static bool comes_before(const SavedGame *a, const SavedGame *b) {
    if (a->summary.date_s != b->summary.date_s) return a->summary.date_s > b->summary.date_s;
    return strcmp(a->name.text, b->name.text) < 0;
}

typedef struct Listing {
    const Records *records;
    SavedGames *list;
} Listing;

static void note_mode(SavedGames *list, const char *name) {
    for (int game = 0; game < GAME_COUNT; game++)
        for (int mode = 0; mode < GAMES[game]->mode_count; mode++)
            if (is_name_of_saved_game(name, GAMES[game], &GAMES[game]->modes[mode]))
                list->modes[game] |= 1U << mode;
}

static bool list_file(void *context, const char *name, const char *path, Message *why) {
    const Records *records = ((Listing *)context)->records;
    SavedGames *list = ((Listing *)context)->list;
    for (int i = 0; i < records->leaving_count; i++)
        if (strcmp(records->leaving[i].text, name) == 0) return true;
    note_mode(list, name);
    SavedGame found = {.name = message("%s", name)};
    found.readable = summary_read(&found.summary, path, why);
    int place = list->count;
    list->count = (int)min_of(list->count + 1, SAVED_GAMES_LISTED);
    for (; place > 0 && comes_before(&found, &list->games[place - 1]); place--)
        if (place < list->count) list->games[place] = list->games[place - 1];
    if (place < list->count) list->games[place] = found;
    return true;
}

void saved_games_list(Records *records, const Game *game, const Mode *mode, SavedGames *list) {
    if (records->writes_saved_game || records->leaving_count == RECORDS_LEAVING)
        os_work_settle(&records->worker);
    save_queue_catch_up(records);
    list->count = 0;
    memset(list->modes, 0, sizeof list->modes);
    os_list(FOLDER_DATA, saved_games_pattern(game, mode).text, list_file, &(Listing){records, list},
            &(Message){{0}});
}

bool saved_game_write(Records *records, const Replay *replay, const FileName *earlier,
                      FileName *name, Message *why) {
    Path path;
    *name = saved_game_new_name(&replay->setup);
    if (!os_make_folder(FOLDER_DATA, why) || !data_file_path(*name, &path, why) ||
        !replay_write(replay, path.text, why))
        return false;
    if (earlier) save_queue_add(records, NULL, (SaveSteps){.remove = *earlier});
    return true;
}

void saved_game_queue(Records *records, const Replay *replay, const FileName *earlier) {
    SaveSteps steps = {.write = saved_game_new_name(&replay->setup)};
    if (earlier) steps.remove = *earlier;
    save_queue_add(records, replay, steps);
    records->writes_saved_game = true;
}

bool saved_game_can_go_on(const Replay *saved, const Mode *mode, Message *why) {
    if (saved->is_from_code) return refuse(why, "this is not a replay");
    if (saved->setup.mode != mode) return refuse(why, "it is a run of another game or mode");
    return !saved->result.over || refuse(why, "the run is over already");
}

void saved_game_mark_continued(Records *records, const Summary *saved) {
    save_queue_add(records, NULL, (SaveSteps){.mark = continued_name(saved)});
}

bool saved_game_was_continued(const Summary *saved) {
    Path path;
    return data_file_path(continued_name(saved), &path, &(Message){{0}}) && os_exists(path.text);
}

static bool mark_if_passed(void *context, const char *name, const char *path, Message *why) {
    (void)name;
    const Summary *run = context;
    Summary saved;
    bool passed = summary_read(&saved, path, why) && saved.seed == run->seed &&
                  saved.result.ms < run->result.ms && !saved.table.mode->daily;
    return !passed || data_file_write(continued_name(&saved), &(Bytes){0}, why);
}

static bool mark_all_passed(void *data, Message *why) {
    Summary *run = data;
    bool marked = os_list(FOLDER_DATA, saved_games_pattern(run->table.game, NULL).text,
                          mark_if_passed, run, why);
    free(run);
    return marked;
}

void saved_games_mark_passed(Records *records, const Setup *setup, int64_t ms) {
    Summary *run = malloc(sizeof *run);
    if (!run) return;
    *run = (Summary){.table.game = setup->game, .seed = setup->seed, .result.ms = ms};
    os_work_in_steps(&records->worker, NULL, mark_all_passed, run);
}
