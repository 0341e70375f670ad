#include "sim.h"

#include <stdlib.h>

/* Drops what has been recorded since `now.past`. */
static void record_from_now(Sim *sim) {
    if (!sim->recording) return;
    sim->replay.change_count = sim->replay.check_count = 0;
    replay_resume(&sim->replay, &sim->now.run);
}

static void reset(Sim *sim, uint64_t seed) {
    branch_share(&sim->now.past, NULL);
    sim->now.seed = seed;
    sim->now.pointer_x = sim->now.pointer_y = 0;
    sim->setup.seed = seed;
    run_start(&sim->now.run, &sim->setup);
    record_from_now(sim);
}

void sim_start(Sim *sim, const RunOptions *run_options, const Setup *setup, bool recording) {
    *sim = (Sim){.run_options = run_options, .setup = *setup, .recording = recording};
    if (recording) replay_start(&sim->replay, setup);
    reset(sim, setup->seed);
}

void sim_free(Sim *sim) {
    replay_free(&sim->replay);
    branch_share(&sim->now.past, NULL);
    for (int i = 0; i < SIM_SLOT_COUNT; i++) {
        if (sim->slots[i]) branch_share(&sim->slots[i]->past, NULL);
        free(sim->slots[i]);
    }
}

static bool play(Sim *sim, const SimLine *line, Message *why) {
    Snapshot *now = &sim->now;
    Run *run = &now->run;
    if (line->has_pointer) {
        now->pointer_x = line->input.pointer_x;
        now->pointer_y = line->input.pointer_y;
    }
    Input input = {line->input.held, now->pointer_x, now->pointer_y};
    for (int64_t left_ms = line->ms; left_ms > 0 && !run->over; left_ms--) {
        if (line->verb == SIM_AUTO) input = run_bot(run);
        if (sim->recording && !input_equal(input, run->input) &&
            branch_change_count(now->past) + sim->replay.change_count == REPLAY_MAX_CHANGES)
            return refuse(why, "a replay holds up to %d changes of input", REPLAY_MAX_CHANGES);
        run_step(run, input);
        if (sim->recording) replay_record(&sim->replay, run);
    }
    return true;
}

static void copy_snapshot(Snapshot *to, const Snapshot *from) {
    branch_share(&to->past, from->past);
    *to = *from;
}

static bool save(Sim *sim, int slot, Message *why) {
    if (!sim->slots[slot]) sim->slots[slot] = calloc(1, sizeof(Snapshot));
    if (!sim->slots[slot]) return refuse(why, "out of memory");
    if (!branch_extend(&sim->now.past, &sim->replay, why)) return false;
    copy_snapshot(sim->slots[slot], &sim->now);
    return true;
}

static bool load(Sim *sim, int slot, Message *why) {
    if (!sim->slots[slot]) return refuse(why, "nothing has been saved in slot %d", slot);
    copy_snapshot(&sim->now, sim->slots[slot]);
    record_from_now(sim);
    return true;
}

bool sim_obey(Sim *sim, char *text, Message *why) {
    SimLine line;
    if (!sim_line_parse(text, sim->setup.game, &line, why)) return false;
    switch (line.verb) {
    case SIM_SAVE: return save(sim, (int)line.slot, why);
    case SIM_LOAD: return load(sim, (int)line.slot, why);
    case SIM_RESET:
        reset(sim, line.has_seed ? line.seed : run_options_seed(sim->run_options));
        return true;
    default: return play(sim, &line, why);
    }
}

bool sim_write_replay(Sim *sim, const char *path, Message *why) {
    Replay *replay = &sim->replay;
    if (!branch_prepend(sim->now.past, replay, why)) return false;
    branch_share(&sim->now.past, NULL);
    replay->setup.seed = sim->now.seed;
    replay->bot = true; /* a script is not a player either */
    replay_stop(replay, &sim->now.run);
    return replay_write(replay, path, why);
}
