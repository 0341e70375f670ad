#include "dino/branch.h"

#include "replay_parts.h"

#include <stdlib.h>
#include <string.h>

/* The counts run from the start of the run. Its own checks follow its own changes in memory. */
struct Branch {
    Branch *before;
    int owners, change_count, check_count;
    Change changes[];
};

static const Branch START = {0};

static const Branch *or_start(const Branch *branch) {
    return branch ? branch : &START;
}

int branch_change_count(const Branch *branch) {
    return or_start(branch)->change_count;
}

bool branch_extend(Branch **branch, Replay *replay, Message *why) {
    size_t changes = replay->change_count * sizeof(Change),
           checks = replay->check_count * sizeof(uint32_t);
    if (changes + checks == 0) return true;
    Branch *end = malloc(sizeof *end + changes + checks);
    if (!end) return refuse(why, "out of memory");
    *end = (Branch){*branch, 1, or_start(*branch)->change_count + replay->change_count,
                    or_start(*branch)->check_count + replay->check_count};
    memcpy(end->changes, replay->changes, changes);
    memcpy(end->changes + replay->change_count, replay->checks, checks);
    replay->change_count = replay->check_count = 0;
    *branch = end;
    return true;
}

void branch_share(Branch **to, Branch *from) {
    if (from) from->owners++;
    for (Branch *old = *to, *before = NULL; old && --old->owners == 0; old = before) {
        before = old->before;
        free(old);
    }
    *to = from;
}

bool branch_prepend(const Branch *branch, Replay *replay, Message *why) {
    int changes = or_start(branch)->change_count, checks = or_start(branch)->check_count;
    if (!replay_reserve(replay, changes + replay->change_count, checks + replay->check_count))
        return refuse(why, "out of memory");
    memmove(replay->changes + changes, replay->changes, replay->change_count * sizeof(Change));
    memmove(replay->checks + checks, replay->checks, replay->check_count * sizeof(uint32_t));
    replay->change_count += changes;
    replay->check_count += checks;
    for (; branch; branch = branch->before) {
        const Branch *before = or_start(branch->before);
        changes = branch->change_count - before->change_count;
        memcpy(replay->changes + before->change_count, branch->changes, changes * sizeof(Change));
        memcpy(replay->checks + before->check_count, branch->changes + changes,
               (branch->check_count - before->check_count) * sizeof(uint32_t));
    }
    return true;
}
