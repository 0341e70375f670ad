/* What the files of the session share. Each calls only those above it here. */
#pragma once

#include "dino/session.h"

/* session_best.c */

Assists session_assists(const Session *session);
bool session_is_on_the_days_course(const Session *session);

/* On the day's course, the best of that day. Its score is 0 if there is none. */
Summary session_read_best(Session *session);

/* The same from memory, unless the run has moved to another table. */
Summary session_known_best(Session *session, TableKey table);

/* session_leaving.c */

bool session_has_save(const Session *session);
void session_mark_continued(Session *session);

/* The saved game whose place this run takes, or NULL. The bot does not use up a player's. */
const FileName *session_replaced_save(const Session *session);

void session_finish(Session *session);
void session_mark_passed_saves(Session *session);
void session_leave(Session *session);

/* session_starting.c */

void session_start(Session *session, const Setup *setup, bool course_is_known);
void session_check_playable(Session *session);
