/* Beginning the run again under other constants. */
#include "session_parts.h"

#include <string.h>

/* A run that a change of constants cuts shorter than this was only a try. */
enum { SHORTEST_TUNED_RUN_MS = 10000 };

static void retune(Session *session, const Tuning *tuning) {
    bool was_seen = session->under_way || session->run.over;
    /* A table for each nudge of a constant would bury the real ones. */
    TableKey table = session_table(session);
    if (session_has_save(session) || session->to_be_saved || table_has_released_rules(&table) ||
        session->run.ms >= SHORTEST_TUNED_RUN_MS)
        session_leave(session);
    else
        session_mark_passed_saves(session);
    session->racing = false;
    session->chosen = session->setup;
    session->chosen.tuning = *tuning;
    session_start(session, &session->chosen, was_seen || session->replay.assists.rehearsed);
    session->retuned = true;
    session_check_playable(session);
}

void session_edit(Session *session, const Tuning *tuning) {
    Tuning before = session->setup.tuning;
    if (memcmp(&before, tuning, sizeof before) == 0) return;
    retune(session, tuning);
    tuner_edit(&session->tuner, &before, &session->setup);
}

void session_undo_edits(Session *session) {
    Tuning untouched = game_tuning(session->setup.game, session->setup.mode);
    session_edit(session, &untouched);
    tuner_reset(&session->tuner, session->setup.game);
}

void session_flip_edits(Session *session) {
    Setup setup = session->setup;
    if (tuner_showing(&session->tuner, &setup) != SHOWING_UNEDITED &&
        tuner_flip(&session->tuner, &setup, &session->problem))
        retune(session, &setup.tuning);
}

bool session_reload(Session *session) {
    if (!tuner_file_changed(&session->tuner)) return false;
    Setup setup = session->setup;
    if (!tuner_reload(&session->tuner, &setup, &session->problem)) return false;
    retune(session, &setup.tuning);
    return true;
}
