#include "opening.h"

#include "dino/pursuit.h"

#include <string.h>

void opening_close(Opening *opening) {
    if (opening->files) herd_opening_end(opening->files);
    loading_free(opening->code);
    playback_free(&opening->playback);
    replay_free(&opening->replay);
    herd_release(opening->herd);
    *opening = (Opening){0};
}

static void begin_files(Opening *opening, Destination purpose, ReplayNames names) {
    opening->purpose = purpose;
    opening->files =
        herd_opening_begin(names, &opening->herd, &opening->replay, &opening->playback);
    opening->outcome = OUTCOME_FAILED;
    opening->why = message("out of memory");
}

void opening_begin(Opening *opening, Destination purpose, ReplayNames names) {
    opening_close(opening);
    begin_files(opening, purpose, names);
}

void opening_begin_file(Opening *opening, Destination purpose, const char *path) {
    opening_close(opening);
    opening->name = strncat(opening->path.text, path, sizeof opening->path.text - 1);
    begin_files(opening, purpose, (ReplayNames){&opening->name, 1});
}

void opening_begin_code(Opening *opening, const char *text) {
    opening_close(opening);
    opening->purpose = GO_PASTE;
    opening->code = loading_begin_code(text, strlen(text), &opening->why);
    opening->outcome = OUTCOME_BAD_INPUT;
}

static bool step_code(Opening *opening) {
    Work work = loading_step(opening->code, &opening->replay, &opening->why);
    if (work == WORK_DONE) opening->outcome = OUTCOME_DONE;
    return work == WORK_LEFT;
}

static bool recalls_deeds(const Opening *opening) {
    return opening->purpose == GO_CONTINUE && opening->outcome == OUTCOME_DONE;
}

static bool step_files(Opening *opening) {
    if (herd_opening_step(opening->files, &opening->why) == WORK_LEFT) return true;
    opening->outcome = herd_opening_end(opening->files);
    opening->files = NULL;
    if (recalls_deeds(opening)) pursuit_recall_begin(&opening->playback);
    return recalls_deeds(opening);
}

bool opening_step(Opening *opening) {
    if (opening->code) return step_code(opening);
    if (opening->files) return step_files(opening);
    return recalls_deeds(opening) && pursuit_recall_step(&opening->playback, &opening->deeds);
}

/* The page */

static int percent_done(const Opening *opening) {
    if (opening->code) return loading_percent(opening->code);
    if (opening->files) return herd_opening_percent(opening->files);
    return (int)(100 * opening->playback.run.ms / max_of(opening->replay.result.ms, 1));
}

static void fill(const void *state, Rows *rows) {
    const Opening *opening = state;
    int percent = percent_done(opening);
    rows->title = label("Opening the %s", opening->code                     ? "challenge"
                                          : opening->purpose == GO_CONTINUE ? "saved game"
                                                                            : "replay");
    rows_add(rows, (Row){.title = label(opening->code || opening->files ? "Playing it through"
                                                                        : "Counting its goals"),
                         .value = label("%d %%", percent),
                         .gauge = true,
                         .percent = percent});
    rows_add_pick(rows, 0, "Cancel");
}

static Transition act(void *state, Choice choice) {
    (void)state, (void)choice;
    return go(GO_BACK);
}

const Page OPENING_PAGE = {.width = 180, .fill = fill, .act = act};
