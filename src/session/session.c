/* Opening and closing a session, and playing its run. */
#include "session_parts.h"

void session_begin(Session *session) {
    if (session->run.over) session_restart(session);
    if (!session->under_way) session_keep_current(session);
    session->under_way = true;
}

Events session_step(Session *session, Input input) {
    Replay *replay = &session->replay;
    session_mark_continued(session);
    session->played = true;
    replay->assists = session_assists(session);
    replay->bot |= session->bot_plays;
    if (session->bot_plays) input = run_bot(&session->run);
    bool has_chosen = session->taps != 0;
    input.held |= session->taps;
    session->taps = 0;

    Events events = run_step(&session->run, input);
    replay_record(replay, &session->run);
    pursuit_listen(&session->pursuit, &session->records, replay, &session->run, events);
    if (session->ghost.replay) playback_step(&session->ghost);
    /* A choice can lead to another table, which is read now and not as the run ends. */
    if (has_chosen) session_known_best(session, session_table(session));
    if (session->run.over || replay->change_count >= SESSION_MAX_CHANGES) {
        session_finish(session);
        session->run.over = true;
    }
    return events;
}

bool session_open(Session *session, const RunOptions *options, Message *why) {
    records_open(&session->records);
    return tuner_open(&session->tuner, options, why) &&
           (session_choose(session, options->game, options->mode) ||
            refuse(why, "%s", session->problem.text));
}

bool session_open_for_show(Session *session, const RunOptions *options, Message *why) {
    if (options->tuning_path || options->set_count > 0) return session_open(session, options, why);
    session->is_only_for_show = true;
    session->chosen = session->setup = setup_new(options->game, options->mode, options->seed);
    session->pursuit.game = options->game;
    run_start(&session->run, &session->setup);
    replay_start(&session->replay, &session->setup);
    return tuner_open(&session->tuner, options, why);
}

void session_finish_opening(Session *session) {
    if (!session->is_only_for_show) return;
    session->is_only_for_show = false;
    records_open(&session->records);
    session_choose(session, session->setup.game, session->setup.mode);
}

bool session_close(Session *session, Message *why) {
    session_leave(session);
    replay_free(&session->replay);
    replay_free(&session->rival);
    progress_free(&session->pursuit.progress);
    bool saved = tuner_close(&session->tuner, why);
    return records_close(&session->records, why) && saved;
}
