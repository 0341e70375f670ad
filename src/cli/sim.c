#include "sim.h"

#include <stdlib.h>

static Setup seeded_setup(const Sim *sim) {
    Setup setup = sim->setup;
    setup.seed = sim->now.seed;
    return setup;
}

static void reset(Sim *sim, uint64_t seed) {
    trail_share(&sim->now.trail, NULL);
    sim->now.seed = seed;
    sim->now.pointer_x = sim->now.pointer_y = 0;
    Setup setup = seeded_setup(sim);
    run_start(&sim->now.run, &setup);
}

void sim_start(Sim *sim, const RunOptions *run_options, const Setup *setup, bool recording) {
    *sim = (Sim){.run_options = run_options, .setup = *setup, .recording = recording};
    reset(sim, setup->seed);
}

void sim_free(Sim *sim) {
    trail_share(&sim->now.trail, NULL);
    for (int i = 0; i < SIM_SLOT_COUNT; i++) {
        if (sim->slots[i]) trail_share(&sim->slots[i]->trail, NULL);
        free(sim->slots[i]);
    }
}

static bool play(Sim *sim, const SimLine *line, Message *why) {
    Moment *now = &sim->now;
    Run *run = &now->run;
    if (line->has_pointer) {
        now->pointer_x = line->input.pointer_x;
        now->pointer_y = line->input.pointer_y;
    }
    Input input = {line->input.held, now->pointer_x, now->pointer_y};
    for (uint64_t left_ms = line->ms; left_ms > 0 && !run->over; left_ms--) {
        if (line->verb == SIM_AUTO) input = run_bot(run);
        if (sim->recording && !input_equal(input, run->input) &&
            !trail_extend(&now->trail, run->ms, input, why))
            return false;
        run_step(run, input);
    }
    return true;
}

static void copy_moment(Moment *to, const Moment *from) {
    trail_share(&to->trail, from->trail);
    *to = *from;
}

static bool save(Sim *sim, int slot, Message *why) {
    if (!sim->slots[slot]) sim->slots[slot] = calloc(1, sizeof(Moment));
    if (!sim->slots[slot]) return refuse(why, "out of memory");
    copy_moment(sim->slots[slot], &sim->now);
    return true;
}

static bool load(Sim *sim, int slot, Message *why) {
    if (!sim->slots[slot]) return refuse(why, "nothing has been saved in slot %d", slot);
    copy_moment(&sim->now, sim->slots[slot]);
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

bool sim_write_replay(const Sim *sim, const char *path, Message *why) {
    Setup setup = seeded_setup(sim);
    return trail_write(sim->now.trail, &setup, sim->now.run.ms, path, why);
}
