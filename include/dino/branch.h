/* The past of a recording that can go back and take another way, as that of `sim` does. Moments
 * share what they have in common, so keeping one and going back to it take no longer as the
 * recording grows. A branch that nothing leads back to is freed. NULL is the start of a run. */
#pragma once

#include "dino/replay.h"

typedef struct Branch Branch;

/* Moves what `replay` has recorded to the end of the branch. Recording can go on. */
bool branch_extend(Branch **branch, Replay *replay, Message *why);

/* Makes `*to` a second way to `from`, and lets go of what it led to before. */
void branch_share(Branch **to, Branch *from);

/* Joins the parts that only one way leads through, since a part of a few changes takes several
 * times their memory. Call it now and then. */
void branch_tidy(Branch *branch);

int branch_change_count(const Branch *branch);

/* Puts all that the branch holds before what `replay` has recorded. */
bool branch_prepend(const Branch *branch, Replay *replay, Message *why);
