/* The table in which the run stands, and the best that it has to beat there. */
#include "session_parts.h"

/* Any help that a run has had, however briefly, keeps it apart in the records. */
Assists session_assists(const Session *session) {
    Assists assists = session->replay.assists;
    assists.slowdown = (int)max_of(assists.slowdown, session->help.slowdown);
    assists.sound_cues |= session->help.sound_cues && session->setup.game->cue;
    assists.workbench |= session->help.workbench;
    return assists;
}

TableKey session_table(const Session *session) {
    return table_key(&session->setup, session_assists(session),
                     run_standing(&session->run).division);
}

bool session_is_on_the_days_course(const Session *session) {
    const Setup *setup = &session->setup;
    return setup->mode->daily && setup->seed == (uint64_t)os_day_of(session->replay.date_s);
}

static int day_of_course(const Session *session) {
    return session_is_on_the_days_course(session) ? (int)session->setup.seed : 0;
}

Summary session_read_best(Session *session) {
    Summary best = {0};
    TableKey table = session_table(session);
    records_recall(&session->records, &table, day_of_course(session), &best);
    return best;
}

Summary session_known_best(Session *session, TableKey table) {
    Summary best = {0};
    records_remember(&session->records, &table, day_of_course(session), &best);
    return best;
}

void session_recall_best(Session *session) {
    session->best = session_read_best(session).result.score;
}

void session_set_help(Session *session, Assists help) {
    const Assists *old = &session->help;
    bool changed = help.slowdown != old->slowdown || help.sound_cues != old->sound_cues ||
                   help.workbench != old->workbench;
    session->help = help;
    if (changed && !session->run.over) session_recall_best(session);
}
