#include "trail.h"

#include <stdlib.h>

struct Trail {
    Trail *before;
    Input input;
    int32_t ms;
    int32_t length;
    int32_t owners;
};

static int32_t length_of(const Trail *trail) {
    return trail ? trail->length : 0;
}

bool trail_extend(Trail **trail, int64_t ms, Input input, Message *why) {
    if (length_of(*trail) == REPLAY_MAX_CHANGES)
        return refuse(why, "a replay holds up to %d changes of input", REPLAY_MAX_CHANGES);
    Trail *newest = malloc(sizeof *newest);
    if (!newest) return refuse(why, "out of memory");
    *newest = (Trail){*trail, input, (int32_t)ms, length_of(*trail) + 1, .owners = 1};
    *trail = newest;
    return true;
}

void trail_share(Trail **to, Trail *from) {
    if (from) from->owners++;
    for (Trail *old = *to, *before = NULL; old && --old->owners == 0; old = before) {
        before = old->before;
        free(old);
    }
    *to = from;
}

static void record_until(Replay *replay, Run *run, Input input, int64_t end_ms) {
    while (run->ms < end_ms && !run->over) {
        run_step(run, input);
        replay_record(replay, run);
    }
}

bool trail_write(const Trail *trail, const Setup *setup, int64_t end_ms, const char *path,
                 Message *why) {
    const int32_t length = length_of(trail);
    const Trail **oldest_first = calloc((size_t)length + 1, sizeof(const Trail *));
    if (!oldest_first) return refuse(why, "%s: out of memory", path);
    for (; trail; trail = trail->before)
        oldest_first[trail->length - 1] = trail;

    Run run;
    Replay replay = {0};
    Input input = {0};
    run_start(&run, setup);
    replay_start(&replay, setup);
    replay.bot = true; /* a script is not a player either */
    for (const Trail **change = oldest_first; *change; change++) {
        record_until(&replay, &run, input, (*change)->ms);
        input = (*change)->input;
    }
    record_until(&replay, &run, input, end_ms);
    replay_stop(&replay, &run);

    bool written = replay_write(&replay, path, why);
    replay_free(&replay);
    free(oldest_first);
    return written;
}
