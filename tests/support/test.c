#include "test.h"

Setup test_setup(const char *game, const char *mode, uint64_t seed) {
    const Game *found = game_find(game);
    assert_non_null(found);
    const Mode *found_mode = game_find_mode(found, mode);
    assert_non_null(found_mode);
    return setup_new(found, found_mode, seed);
}

Actions test_action(const Game *game, const char *name) {
    Action action = game_find_action(game, name);
    if (action < 0) fail_msg("%s has no action %s", game->name, name);
    return action < 0 ? 0 : ACTION_BIT(action);
}

void test_set(Setup *setup, const char *name, const char *value) {
    Message why;
    int index = game_find_constant(setup->game, name);
    if (index < 0) fail_msg("no constant %s", name);
    if (!constant_parse(&setup->game->constants[index], value, &setup->tuning.values[index], &why))
        fail_msg("%s", why.text);
}

Events test_hold(Run *run, Actions held, int64_t ms) {
    Events events = 0;
    Input input = run->input;
    input.held = held;
    for (; ms > 0; ms--)
        events |= run_step(run, input);
    return events;
}

Events test_autoplay(Run *run, int64_t ms) {
    Events events = 0;
    for (; ms > 0 && !run->over; ms--)
        events |= run_step(run, run_bot(run));
    return events;
}
