/* Which table a run belongs to. Stored files hold these hashes, so they never change. */
#include "dino/summary.h"

#include "seal.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *game, *mode;
    uint64_t rules;
} released[] = {
#include "released_rules.def"
};

static uint64_t named_value_hash(const char *name, int64_t value) {
    return hash_add(hash_add(hash_add_word(HASH_START, name), value), 0);
}

/* A term of a sum, so that order does not count and a value of 0 is as good as absent. */
static uint64_t term(const char *name, int64_t value) {
    return value == 0 ? 0 : named_value_hash(name, value);
}

uint64_t rules_hash(const Setup *setup) {
    uint64_t sum = 0;
    for (int i = 0; i < setup->game->constant_count; i++) {
        const Constant *constant = &setup->game->constants[i];
        int64_t thousandths = constant_to_thousandths(constant, setup->tuning.values[i]);
        if (!constant_is_neutral(setup->game->constants, &setup->tuning, i))
            sum += named_value_hash(constant->name, thousandths);
    }
    return sum;
}

static uint64_t assists_hash(Assists assists) {
    return term("slowdown", assists.slowdown) + term("sound_cues", assists.sound_cues) +
           term("workbench", assists.workbench) + term("rehearsed", assists.rehearsed);
}

TableKey table_key(const Setup *setup, Assists assists, const char *division) {
    TableKey key = {
        .game = setup->game, .mode = setup->mode, .rules = rules_hash(setup), .assists = assists};
    snprintf(key.division, sizeof key.division, "%s", division ? division : "");
    return key;
}

uint64_t table_hash(const TableKey *key) {
    uint64_t hash = hash_add_word(hash_add_word(HASH_START, key->game->name), key->mode->name);
    hash = hash_add(hash_add_word(hash, key->division), (int64_t)key->rules);
    return hash_add(hash, (int64_t)assists_hash(key->assists));
}

static bool is_release_of(int row, const Game *game, const Mode *mode) {
    return strcmp(released[row].game, game->name) == 0 &&
           strcmp(released[row].mode, mode->name) == 0;
}

bool mode_has_released_rules(const Game *game, const Mode *mode) {
    for (int i = 0; i < COUNT_OF(released); i++)
        if (is_release_of(i, game, mode)) return true;
    return false;
}

bool table_has_released_rules(const TableKey *key) {
    for (int i = 0; i < COUNT_OF(released); i++)
        if (released[i].rules == key->rules && is_release_of(i, key->game, key->mode)) return true;
    return false;
}

bool table_is_standard(const TableKey *key) {
    return table_has_released_rules(key) && assists_hash(key->assists) == 0;
}

Message table_label(const TableKey *key) {
    if (table_is_standard(key)) return (Message){"standard"};
    const Assists *assists = &key->assists;
    Message rules = message("changed constants %06x, ", (unsigned)(key->rules >> 40));
    Message speed = message("%d %% speed, ", 100 - assists->slowdown);
    Message label = message(
        "%s%s%s%s%s", table_has_released_rules(key) ? "" : rules.text,
        assists->slowdown ? speed.text : "", assists->sound_cues ? "sound cues, " : "",
        assists->workbench ? "workbench, " : "", assists->rehearsed ? "a known course, " : "");
    label.text[strlen(label.text) - strlen(", ")] = '\0';
    return label;
}

Summary replay_summary(const Replay *replay) {
    return (Summary){.table = table_key(&replay->setup, replay->assists, replay->result.division),
                     .seed = replay->setup.seed,
                     .bot = replay->bot,
                     .date_s = replay->date_s,
                     .result = replay->result};
}

uint64_t summary_seal(const Summary *summary) {
    const Result *result = &summary->result;
    uint64_t seal = hash_add_word(table_hash(&summary->table), result->detail);
    return HASH_ALL(seal, (int64_t)summary->seed, summary->bot, summary->date_s, result->ms,
                    result->score, result->over, (int64_t)result->checksum);
}
