#include "sim.h"

#include "dino/words.h"

#include <ctype.h>
#include <stdlib.h>

enum { SAVES_TO_A_TIDY = 64 };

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
    run_restart(&sim->now.run, &sim->setup, seed);
    record_from_now(sim);
}

void sim_start(Sim *sim, const RunOptions *run_options, const Setup *setup, bool recording) {
    *sim = (Sim){.run_options = run_options, .setup = *setup, .recording = recording};
    if (recording) replay_start(&sim->replay, setup);
    run_start(&sim->now.run, setup);
    reset(sim, setup->seed);
}

static void forget_the_past(Sim *sim) {
    branch_share(&sim->now.past, NULL);
    for (int i = 0; i < SIM_SLOT_COUNT; i++) {
        if (sim->slots[i]) branch_share(&sim->slots[i]->past, NULL);
        free(sim->slots[i]);
        sim->slots[i] = NULL;
    }
}

void sim_free(Sim *sim) {
    replay_free(&sim->replay);
    forget_the_past(sim);
}

/* What a line asks for after its milliseconds. */
typedef struct Hold {
    Input input;
    bool has_pointer, by_bot;
} Hold;

static bool parse_coordinate(const char *text, Fixed *value, Message *why) {
    int64_t thousandths = 0;
    if (!decimal_parse(text, &thousandths, why)) return refuse(why, "pointer: %s", why->text);
    if (llabs(thousandths) > (int64_t)REPLAY_MAX_POINTER * THOUSAND)
        return refuse(why, "pointer: %.40s is out of range; it goes from -%d to %d", text,
                      REPLAY_MAX_POINTER, REPLAY_MAX_POINTER);
    *value = thousandths * (UNIT / THOUSAND);
    return true;
}

static bool parse_pointer(char *place, Hold *hold, Message *why) {
    const char *second = place ? word_split(place, ',') : NULL;
    if (!second) return refuse(why, "write the pointer as pointer=X,Y with no spaces");
    hold->has_pointer = true;
    return parse_coordinate(place, &hold->input.pointer_x, why) &&
           parse_coordinate(second, &hold->input.pointer_y, why);
}

static bool parse_action(char *word, const Game *game, Hold *hold, Message *why) {
    WordList names; /* not zeroed, as this runs for most lines */
    names.count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (game->controls[action]) word_list_add(&names, game->controls[action]->name);
    const int place_of_auto = names.count;
    word_list_add(&names, "auto");
    word_list_add(&names, game->has_pointer ? "pointer" : NULL);

    char *value = word_split(word, '=');
    int place = 0;
    if (!word_list_find(&names, "unknown action '%.40s'", word, &place, why)) return false;
    if (place > place_of_auto) return parse_pointer(value, hold, why);
    if (value) return refuse(why, "%s takes no value", names.words[place]);
    if (place == place_of_auto)
        hold->by_bot = true;
    else
        hold->input.held |= ACTION_BIT(game_find_action(game, word));
    return true;
}

static bool play(Sim *sim, Hold hold, int64_t ms, Message *why) {
    Snapshot *now = &sim->now;
    Run *run = &now->run;
    for (int64_t end_ms = run->ms + ms; run->ms < end_ms && !run->over;) {
        int64_t held_ms = end_ms - run->ms;
        Input input = hold.by_bot ? run_bot_for(run, &held_ms) : hold.input;
        if (sim->recording && !input_equal(input, run->input) &&
            branch_change_count(now->past) + sim->replay.change_count == REPLAY_MAX_CHANGES)
            return refuse(why, "a replay holds up to %d changes of input", REPLAY_MAX_CHANGES);
        if (sim->recording)
            replay_record_hold(&sim->replay, run, input, held_ms);
        else
            run_hold(run, input, held_ms);
    }
    return true;
}

static bool obey_hold(Sim *sim, const char *time, char *rest, Message *why) {
    int64_t ms = 0;
    if (!integer_parse(time, 0, RUN_MAX_MS, &ms, why))
        return refuse(why, "milliseconds: %s", why->text);
    Hold hold = {.input = {0, sim->now.pointer_x, sim->now.pointer_y}};
    for (char *word; (word = word_take(&rest));)
        if (!parse_action(word, sim->setup.game, &hold, why)) return false;
    if (hold.by_bot && (hold.input.held || hold.has_pointer))
        return refuse(why, "auto chooses the actions itself, so no other may stand beside it");
    sim->now.pointer_x = hold.input.pointer_x;
    sim->now.pointer_y = hold.input.pointer_y;
    return play(sim, hold, ms, why);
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
    if (++sim->saves % SAVES_TO_A_TIDY == 0) branch_tidy(sim->now.past);
    return true;
}

static bool load(Sim *sim, int slot, Message *why) {
    if (!sim->slots[slot]) return refuse(why, "nothing has been saved in slot %d", slot);
    copy_snapshot(&sim->now, sim->slots[slot]);
    record_from_now(sim);
    return true;
}

static bool obey_command(Sim *sim, const char *word, char *rest, Message *why) {
    enum { SAVE, LOAD, RESET, COMMAND_COUNT };
    static const WordList commands = {{"save", "load", "reset"}, COMMAND_COUNT};
    int command = 0;
    if (!word_list_find(&commands, "unknown command '%.40s'", word, &command, why))
        return refuse(why, "%s (to play, start with the milliseconds: 100 auto)", why->text);
    const char *number = word_take(&rest), *extra = word_take(&rest);
    if (extra) return refuse(why, "'%.40s' is one word too many", extra);
    if (command == RESET) {
        uint64_t seed = 0;
        if (number && !seed_parse(number, &seed, why)) return refuse(why, "seed: %s", why->text);
        reset(sim, number ? seed : run_options_seed(sim->run_options));
        return true;
    }
    int64_t slot = 0;
    if (!number) return refuse(why, "%s needs a slot from 0 to %d", word, SIM_SLOT_COUNT - 1);
    if (!integer_parse(number, 0, SIM_SLOT_COUNT - 1, &slot, why))
        return refuse(why, "slot: %s", why->text);
    return command == SAVE ? save(sim, (int)slot, why) : load(sim, (int)slot, why);
}

bool sim_obey(Sim *sim, char *text, Message *why) {
    if (!spaces_are_plain(text, why)) return false;
    const char *first = word_take(&text);
    if (!first) return true;
    if (isalpha((unsigned char)*first)) return obey_command(sim, first, text, why);
    return obey_hold(sim, first, text, why);
}

bool sim_finish_replay(Sim *sim, Message *why) {
    Replay *replay = &sim->replay;
    if (!branch_prepend(sim->now.past, replay, why)) return false;
    forget_the_past(sim);
    replay->setup.seed = sim->now.seed;
    replay->bot = true; /* a script is not a player either */
    replay_stop(replay, &sim->now.run);
    return true;
}
