/* What becomes of a run that ends or is left. */
#include "session_parts.h"

bool session_has_save(const Session *session) {
    return session->continued || session->backed_up;
}

/* Another window may have gone on from it in the meantime. */
void session_mark_continued(Session *session) {
    if (!session_has_save(session) || session->played) return;
    session->replay.assists.rehearsed |= saved_game_was_continued(&session->saved.summary);
    saved_game_mark_continued(&session->records, &session->saved.summary);
}

const FileName *session_replaced_save(const Session *session) {
    bool replaces = session_has_save(session) && session->replay.bot == session->saved.summary.bot;
    return replaces ? &session->saved.name : NULL;
}

static void take_placing(Session *session, Placing placing) {
    session->placing = placing;
    session->new_best =
        (placing.rank == 1 || placing.best_of_day) && session->replay.result.score > session->best;
}

bool session_check_placing(Session *session) {
    if (!session->is_placed_from_memory) return false;
    session->is_placed_from_memory = false;
    Summary run = replay_summary(&session->replay);
    take_placing(session, records_place_anew(&session->records, &run, &session->best));
    return true;
}

void session_finish(Session *session) {
    Replay *replay = &session->replay;
    replay_stop(replay, &session->run);
    session->best = session_known_best(session, replay_summary(replay).table).result.score;
    take_placing(session,
                 records_finish(&session->records, replay, session_replaced_save(session)));
    session->is_placed_from_memory = records_may_rank(replay);
    pursuit_settle(&session->pursuit, &session->records);
    if (session_replaced_save(session) && session->saved_games.count > 0)
        session->saved_games.count--;
    session->under_way = session->played = session->continued = session->backed_up = false;
}

/* A run on a known course may have shown the player what follows a saved game. */
void session_mark_passed_saves(Session *session) {
    if (session->replay.assists.rehearsed && session->run.ms > 0)
        saved_games_mark_passed(&session->records, &session->setup, session->run.ms);
}

void session_leave(Session *session) {
    if (session->backed_up) {
        session_mark_continued(session); /* so it ranks only once */
        session->played = true;
    }
    session_mark_passed_saves(session);
    if (session->played && (session->continued || session->to_be_saved)) {
        replay_stop(&session->replay, &session->run);
        saved_game_queue(&session->records, &session->replay, session_replaced_save(session));
    } else if (session->played) {
        session_finish(session);
    }
    pursuit_settle(&session->pursuit, &session->records);
    session->played = session->continued = session->backed_up = false;
}
