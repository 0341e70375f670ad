/* Reads the constants, inputs and checksums that lie between a replay's two ends. */
#include "replay_parts.h"

#include "dino/words.h"

#include <stdlib.h>
#include <string.h>

typedef struct Reading {
    Replay *replay;
    int section; /* in `sections`, which must come in order */
    bool ended;  /* reading stops here, since a mail signature may follow */
    bool given[TUNING_MAX];
} Reading;

static bool take_constant(Reading *reading, const char *key, char *value, Message *why) {
    Setup *setup = &reading->replay->setup;
    int index = game_find_constant(setup->game, key);
    if (index < 0)
        return same_word(value, "0") ||
               refuse(why,
                      "unknown constant '%.40s': the replay is damaged or from a newer version",
                      key);
    if (reading->given[index]) return refuse(why, "%s is given twice", key);
    reading->given[index] = true;
    return constant_parse(&setup->game->constants[index], value, &setup->tuning.values[index], why);
}

static bool move_along(int32_t *place, const char *text, Message *why) {
    int64_t distance = 0;
    if (!decimal_parse(text, &distance, why)) return false;
    if (llabs(*place + distance) > POINTER_LIMIT)
        return refuse(why, "the pointer is more than %d units away", REPLAY_MAX_POINTER);
    *place = (int32_t)(*place + distance);
    return true;
}

static bool move_pointer(Change *change, char *pair, Message *why) {
    const char *second = word_split(pair, ',');
    if (!second) return refuse(why, "'%.40s' is not a pair such as 400,300", pair);
    return move_along(&change->pointer_x, pair, why) && move_along(&change->pointer_y, second, why);
}

/* An action's name, or pointer=X,Y. */
static bool take_held(const Game *game, Change *change, char *word, Message *why) {
    char *place = word_split(word, '=');
    if (place && same_word(word, "pointer")) {
        change->pointer_x = change->pointer_y = 0;
        return move_pointer(change, place, why);
    }
    Action action = place ? -1 : game_find_action(game, word);
    if (action >= 0) change->held |= ACTION_BIT(action);
    return action >= 0 ||
           refuse(why, "unknown action '%.40s': the replay is damaged or from a newer version",
                  word);
}

static Change last_change(const Replay *replay) {
    return replay->change_count ? replay->changes[replay->change_count - 1] : (Change){.ms = -1};
}

/* WAIT:DX,DY */
static bool take_move(Replay *replay, char *word, Message *why) {
    Change change = last_change(replay);
    char *pair = word_split(word, ':');
    int64_t wait_ms = 0;
    if (!pair) return refuse(why, "'%.40s' is not a move such as 8:1.5,-2", word);
    if (!integer_parse(word, 1, replay->result.ms - 1 - change.ms, &wait_ms, why)) return false;
    change.ms += (int32_t)wait_ms;
    return move_pointer(&change, pair, why) && replay_add_change(replay, change, why);
}

static bool take_inputs(Reading *reading, const char *key, char *value, Message *why) {
    Replay *replay = reading->replay;
    Change change = last_change(replay);
    int64_t ms = 0;
    if (!integer_parse(key, change.ms + 1, replay->result.ms - 1, &ms, why))
        return refuse(why, "inputs go in order, within the run: %s", why->text);
    change.ms = (int32_t)ms;
    change.held = 0;
    char *word = word_take(&value);
    for (; word && !strchr(word, ':'); word = word_take(&value))
        if (!take_held(replay->setup.game, &change, word, why)) return false;
    if (!replay_add_change(replay, change, why)) return false;
    for (; word; word = word_take(&value))
        if (!take_move(replay, word, why)) return false;
    return true;
}

static bool take_checksums(Reading *reading, const char *key, char *value, Message *why) {
    Replay *replay = reading->replay;
    int64_t due_ms = (replay->check_count + INT64_C(1)) * REPLAY_CHECK_MS, ms = 0;
    if (!integer_parse(key, due_ms, due_ms, &ms, why))
        return refuse(why, "expected the checksum for %d ms", (int)due_ms);
    for (const char *word; (word = word_take(&value));) {
        uint64_t check = 0;
        if (replay->check_count == CHECKS_MAX) return refuse(why, "there are too many checksums");
        if (!parse_hex(word, 8, &check, why) || !replay_add_check(replay, (uint32_t)check, why))
            return false;
    }
    return true;
}

static const struct {
    const char *name;
    bool (*take)(Reading *reading, const char *key, char *value, Message *why);
} sections[] = {{"replay", NULL},
                {"constants", take_constant},
                {"inputs", take_inputs},
                {"checksums", take_checksums},
                {"end", NULL}};

static bool take_line(void *context, const IniLine *line, Message *why) {
    Reading *reading = context;
    while (!same_word(line->section, sections[reading->section].name))
        if (++reading->section == COUNT_OF(sections))
            return refuse(why, "[%s] does not belong here", line->section);
    reading->ended = reading->section == COUNT_OF(sections) - 1;
    char value[INI_LINE_MAX + 1];
    memcpy(value, line->value, strlen(line->value) + 1);
    return !sections[reading->section].take ||
           sections[reading->section].take(reading, line->key, value, why);
}

static bool check_constants(const Reading *reading, Message *why) {
    Setup *setup = &reading->replay->setup;
    const Game *game = setup->game;
    for (int i = 0; i < game->constant_count; i++)
        if (!reading->given[i] && !constant_set_missing(game->constants, &setup->tuning, i, why))
            return false;
    return game_check(game, &setup->tuning, why);
}

bool replay_parse(Replay *replay, const char *name, const char *text, size_t size, Message *why) {
    replay_free(replay);
    Ends ends;
    if (!ends_parse(&ends, name, text, size, text, size, why)) return false;
    const Summary *summary = &ends.summary;
    *replay = (Replay){
        .setup = {.game = summary->table.game, .mode = summary->table.mode, .seed = summary->seed},
        .assists = summary->table.assists,
        .bot = summary->bot,
        .date_s = summary->date_s,
        .result = summary->result};

    Reading reading = {.replay = replay};
    IniReader reader = {take_line, &reading, REPLAY_MAX_SIZE, .finished = &reading.ended};
    ini_file_parse(name, text, size, &reader, why);
    if (!reading.ended ||
        !(check_constants(&reading, why) || refuse(why, "%s: %s", name, why->text))) {
        replay_free(replay);
        return false;
    }
    replay->edited = summary_seal(summary) != ends.head_seal ||
                     rules_hash(&replay->setup) != summary->table.rules ||
                     replay_body_seal(replay) != ends.body_seal;
    return true;
}

bool replay_read(Replay *replay, const char *path, Message *why) {
    Bytes bytes;
    if (!os_read(path, REPLAY_MAX_SIZE, &bytes, why)) return false;
    bool good = replay_parse(replay, path, bytes.data, bytes.size, why);
    free(bytes.data);
    return good;
}

bool summary_read_whole(Summary *summary, const char *path, Message *why) {
    Replay replay = {0};
    bool whole = replay_read(&replay, path, why) &&
                 (!replay.edited ||
                  refuse(why, "%s: the file was edited: it does not match its seals", path));
    if (whole) *summary = replay_summary(&replay);
    replay_free(&replay);
    return whole;
}

/* Comments or a signature can push the two ends out of reach. */
bool summary_read(Summary *summary, const char *path, Message *why) {
    Ends ends;
    if (!ends_read(&ends, path, why) || summary_seal(&ends.summary) != ends.head_seal)
        return summary_read_whole(summary, path, why);
    *summary = ends.summary;
    return true;
}
