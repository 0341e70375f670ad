#include "constants.h"

#include "../replay_parts.h"

#include <string.h>

/* A row without a mode holds for all of them, unless a later row gives that mode its own. */
static const struct {
    const char *mode, *name;
    int64_t thousandths;
} frozen_rows[] = {
#include "frozen.def"
};

typedef struct Frozen {
    Tuning tuning;
    bool has[TUNING_MAX]; /* false for a constant that was added later */
} Frozen;

static Frozen frozen_for(const Setup *setup) {
    const Game *game = setup->game;
    Frozen frozen = {0};
    for (int row = 0; row < COUNT_OF(frozen_rows); row++) {
        const char *mode = frozen_rows[row].mode;
        int i = game_find_constant(game, frozen_rows[row].name);
        if (i < 0 || (mode && strcmp(mode, setup->mode->name) != 0)) continue;
        frozen.has[i] = true;
        frozen.tuning.values[i] =
            constant_to_value(&game->constants[i], frozen_rows[row].thousandths);
    }
    return frozen;
}

uint64_t tag_of(const char *name) {
    return hash_add_word(HASH_START, name) >> (64 - TAG_BITS);
}

bool code_mode(Coder *coder, Setup *setup, Message *why) {
    const Game *game = setup->game;
    uint64_t tag = code_bits(coder, TAG_BITS, setup->mode ? tag_of(setup->mode->name) : 0);
    for (setup->mode = game->modes; setup->mode < game->modes + game->mode_count; setup->mode++)
        if (tag_of(setup->mode->name) == tag) return true;
    return refuse(why, "the code is from a newer version: this one lacks its mode");
}

/* One that has no say in this run is left out, so that a version which lacks it can read on. */
static bool is_a_difference(const Setup *setup, const Frozen *frozen, int i) {
    const Constant *constants = setup->game->constants;
    if (!frozen->has[i]) return !constant_is_neutral(constants, &setup->tuning, i);
    return setup->tuning.values[i] != frozen->tuning.values[i] &&
           !constant_is_switched_off(&constants[i], &setup->tuning);
}

/* A value as it is written in config.h: its sign, its whole part and any thousandths. */
static int64_t code_value(Coder *coder, NumberTallies *tallies, int64_t thousandths) {
    bool negative = code_bits(coder, 1, thousandths < 0);
    uint64_t size = (uint64_t)(thousandths < 0 ? -thousandths : thousandths);
    uint64_t whole = code_number(coder, tallies, size / THOUSAND), part = size % THOUSAND;
    part = code_bits(coder, 1, part > 0) ? code_bits(coder, 10, part) : 0;
    /* Too large for any range, but small enough to compute with. */
    int64_t value = (int64_t)((whole > INT32_MAX ? INT32_MAX : whole) * THOUSAND + part);
    return negative ? -value : value;
}

void write_constants(Coder *coder, const Setup *setup) {
    const Frozen frozen = frozen_for(setup);
    NumberTallies tallies = {0};
    for (int i = 0; i < setup->game->constant_count; i++) {
        const Constant *constant = &setup->game->constants[i];
        if (!is_a_difference(setup, &frozen, i)) continue;
        code_bits(coder, 1, true);
        code_bits(coder, TAG_BITS, tag_of(constant->name));
        code_value(coder, &tallies, constant_to_thousandths(constant, setup->tuning.values[i]));
    }
    code_bits(coder, 1, false);
}

static int find_tagged(const Game *game, uint64_t tag) {
    for (int i = 0; i < game->constant_count; i++)
        if (tag_of(game->constants[i].name) == tag) return i;
    return -1;
}

bool read_constants(Coder *coder, Setup *setup, Message *why) {
    const Game *game = setup->game;
    Frozen known = frozen_for(setup);
    NumberTallies tallies = {0};
    for (int count = 0; code_bits(coder, 1, 0); count++) {
        int i = find_tagged(game, code_bits(coder, TAG_BITS, 0));
        if (i < 0 || count == game->constant_count)
            return refuse(why, "the code is from a newer version: this one lacks a constant of it");
        Decimal value = decimal_format(code_value(coder, &tallies, 0));
        if (!constant_parse(&game->constants[i], value.text, &known.tuning.values[i], why))
            return refuse(why, "the code cannot be played: %s", why->text);
        known.has[i] = true;
    }
    setup->tuning = known.tuning;
    for (int i = 0; i < game->constant_count; i++)
        if (!known.has[i] && !constant_set_missing(game->constants, &setup->tuning, i, why))
            return false;
    return game_check(game, &setup->tuning, why) ||
           refuse(why, "the code cannot be played: %s", why->text);
}
