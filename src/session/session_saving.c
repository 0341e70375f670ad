/* Putting the run away when the player or the system asks for that. */
#include "session_parts.h"

static bool write_save(Session *session, Message *why) {
    FileName name;
    replay_stop(&session->replay, &session->run);
    if (!saved_game_write(&session->records, &session->replay, session_replaced_save(session),
                          &name, why))
        return false;
    session->saved = (SavedGame){name, true, replay_summary(&session->replay)};
    session->played = false;
    return true;
}

bool session_back_up(Session *session, Message *why) {
    pursuit_settle(&session->pursuit, &session->records);
    if (session->played) {
        if (!write_save(session, why)) return false;
        session->backed_up = !session->continued;
        session_find_saved_games(session);
    }
    return records_flush(&session->records, why);
}

bool session_save(Session *session, Message *why) {
    session->to_be_saved = true;
    if ((session->played || !session_has_save(session)) && !write_save(session, why)) return false;
    session->backed_up = false;
    session_restart(session);
    return true;
}

void session_end(Session *session) {
    session_mark_continued(session); /* so it ranks only once */
    if (session->played || session_has_save(session)) session_finish(session);
    session_restart(session);
}

bool session_flush(Session *session, Message *why) {
    session_restart(session);
    return records_flush(&session->records, why) && tuner_flush(&session->tuner, why);
}
