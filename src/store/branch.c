#include "dino/branch.h"

#include "array.h"
#include "replay_parts.h"

#include <string.h>

/* It holds what came after `before`, but its counts run from the start of the run. */
struct Branch {
    Branch *before;
    Change *changes;
    uint32_t *checks;
    int owners, change_count, check_count, change_capacity, check_capacity;
};

static const Branch START = {0};

static const Branch *or_start(const Branch *branch) {
    return branch ? branch : &START;
}

int branch_change_count(const Branch *branch) {
    return or_start(branch)->change_count;
}

static int own_changes(const Branch *branch) {
    return branch->change_count - or_start(branch->before)->change_count;
}

static int own_checks(const Branch *branch) {
    return branch->check_count - or_start(branch->before)->check_count;
}

/* memcpy() may not be given NULL, even for no bytes. */
static void copy(void *to, int place, const void *from, int count, size_t size) {
    if (count > 0) memcpy((char *)to + (size_t)place * size, from, (size_t)count * size);
}

static bool append(Branch *to, const Change *changes, int change_count, const uint32_t *checks,
                   int check_count) {
    int had_changes = own_changes(to), had_checks = own_checks(to);
    if (!array_reserve(&to->changes, &to->change_capacity, had_changes + change_count,
                       sizeof *changes) ||
        !array_reserve(&to->checks, &to->check_capacity, had_checks + check_count, sizeof *checks))
        return false;
    copy(to->changes, had_changes, changes, change_count, sizeof *changes);
    copy(to->checks, had_checks, checks, check_count, sizeof *checks);
    to->change_count += change_count;
    to->check_count += check_count;
    return true;
}

static void free_one(Branch *branch) {
    if (!branch) return;
    free(branch->changes);
    free(branch->checks);
    free(branch);
}

bool branch_extend(Branch **branch, Replay *replay, Message *why) {
    if (replay->change_count + replay->check_count == 0) return true;
    Branch *end = malloc(sizeof *end);
    if (end)
        *end = (Branch){.before = *branch,
                        .owners = 1,
                        .change_count = or_start(*branch)->change_count,
                        .check_count = or_start(*branch)->check_count};
    if (!end ||
        !append(end, replay->changes, replay->change_count, replay->checks, replay->check_count)) {
        free_one(end);
        return refuse(why, "out of memory");
    }
    replay->change_count = replay->check_count = 0;
    *branch = end;
    return true;
}

/* The later part stays where it is, as others point to it. It takes the earlier one's arrays, which
 * are the longer as a rule, so only its own are copied. */
static bool join_to_the_one_before(Branch *branch) {
    Branch *before = branch->before, later = *branch;
    if (!before || before->owners > 1 ||
        !append(before, later.changes, own_changes(branch), later.checks, own_checks(branch)))
        return false;
    *branch = *before;
    branch->owners = later.owners;
    *before = later;
    free_one(before);
    return true;
}

void branch_tidy(Branch *branch) {
    while (branch)
        if (!join_to_the_one_before(branch)) branch = branch->before;
}

void branch_share(Branch **to, Branch *from) {
    if (from) from->owners++;
    for (Branch *old = *to, *before = NULL; old && --old->owners == 0; old = before) {
        before = old->before;
        free_one(old);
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
        copy(replay->changes, before->change_count, branch->changes, own_changes(branch),
             sizeof(Change));
        copy(replay->checks, before->check_count, branch->checks, own_checks(branch),
             sizeof(uint32_t));
    }
    return true;
}
