/* Reads the constants, inputs and checksums that lie between a replay's two ends. */
#include "replay_parts.h"

#include "dino/words.h"

#include <stdlib.h>
#include <string.h>

enum { BYTES_A_STEP = 32 << 10 };

static bool take_constant(ReplayReading *reading, const char *key, char *value, Message *why) {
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

static bool take_thousandths(Line *rest, int64_t *thousandths) {
    bool negative = *rest->start == '-';
    rest->start += negative;
    if (!integer_take(rest, 0, INT32_MAX, thousandths)) return false;
    *thousandths *= THOUSAND;
    if (*rest->start == '.')
        for (int worth = 100; *++rest->start >= '0' && *rest->start <= '9' && worth > 0;
             worth /= 10)
            *thousandths += (int64_t)worth * (*rest->start - '0');
    if (negative) *thousandths = -*thousandths;
    return true;
}

/* Takes moves off the text for as long as nothing is odd about them. Most of a long file is these,
 * and take_move() is left to find the words for the rest. */
static void take_plain_moves(Replay *replay, char **text, Message *why) {
    Line rest = {*text, *text + strlen(*text)};
    for (Change change = last_change(replay); rest.start < rest.end;) {
        int64_t wait_ms = 0, x = 0, y = 0;
        if (!integer_take(&rest, 1, replay->result.ms - 1 - change.ms, &wait_ms) ||
            *rest.start++ != ':' || !take_thousandths(&rest, &x) || *rest.start++ != ',' ||
            !take_thousandths(&rest, &y) || (rest.start < rest.end && *rest.start++ != ' '))
            return;
        x += change.pointer_x;
        y += change.pointer_y;
        change = (Change){change.ms + (int32_t)wait_ms, change.held, (int32_t)x, (int32_t)y};
        if (llabs(x) > POINTER_LIMIT || llabs(y) > POINTER_LIMIT ||
            !replay_add_change(replay, change, why))
            return;
        *text += rest.start - *text;
    }
}

static bool take_inputs(ReplayReading *reading, const char *key, char *value, Message *why) {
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
    for (; word; word = word_take(&value)) {
        if (!take_move(replay, word, why)) return false;
        take_plain_moves(replay, &value, why);
    }
    return true;
}

static bool take_checksums(ReplayReading *reading, const char *key, char *value, Message *why) {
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
    bool (*take)(ReplayReading *reading, const char *key, char *value, Message *why);
} sections[] = {{"replay", NULL},
                {"constants", take_constant},
                {"inputs", take_inputs},
                {"checksums", take_checksums},
                {"end", NULL}};

static bool take_line(void *context, const IniLine *line, Message *why) {
    ReplayReading *reading = context;
    while (!same_word(line->section, sections[reading->section].name))
        if (++reading->section == COUNT_OF(sections))
            return refuse(why, "[%s] does not belong here", line->section);
    reading->ended = reading->section == COUNT_OF(sections) - 1;
    char value[INI_LINE_MAX + 1];
    memcpy(value, line->value, strlen(line->value) + 1);
    return !sections[reading->section].take ||
           sections[reading->section].take(reading, line->key, value, why);
}

static bool check_constants(const ReplayReading *reading, Message *why) {
    Setup *setup = &reading->replay->setup;
    const Game *game = setup->game;
    for (int i = 0; i < game->constant_count; i++)
        if (!reading->given[i] && !constant_set_missing(game->constants, &setup->tuning, i, why))
            return false;
    return game_check(game, &setup->tuning, why);
}

/* Each `:` stands for a move or a line, and so does an `=` unless it is that of pointer=. The loop
 * has a fixed length so that the compiler takes many bytes at once. */
static int64_t count_marks(const char *at, const char *end) {
    enum { BLOCK = 128 };
    int64_t count = 0;
    for (; end - at >= BLOCK; at += BLOCK) {
        unsigned char in_block = 0;
        for (int i = 0; i < BLOCK; i++)
            in_block += (at[i] == ':') | ((at[i] == '=') & ((at[i - 1] | ' ') != 'r'));
        count += in_block;
    }
    for (; at < end; at++)
        count += *at == ':' || (*at == '=' && (at[-1] | ' ') != 'r');
    return count;
}

static const char *find_or_end(const char *at, const char *end, char mark) {
    const char *found = memchr(at, mark, (size_t)(end - at));
    return found ? found : end;
}

/* Counting is far quicker than reading, so a file with too many is refused at once. */
static bool check_change_count(const ReplayReading *reading, Message *why) {
    const char *end = reading->text + reading->size;
    if (reading->size < REPLAY_MAX_CHANGES) return true;
    const char *at = find_heading(reading->text, end, "inputs");
    const char *next = at ? find_heading(at, end, "checksums") : NULL;
    int64_t count = 0;
    for (const char *hash = at, *semicolon = at; next && at < next;) {
        if (hash <= at) hash = find_or_end(at, next, '#');
        if (semicolon <= at) semicolon = find_or_end(at, next, ';');
        Lines comment = {.at = hash < semicolon ? hash : semicolon, .end = next};
        count += count_marks(at, comment.at);
        at = line_take(&comment).end;
    }
    return count <= REPLAY_MAX_CHANGES ||
           refuse(why, "%s: a replay holds at most %d changes of input", reading->name,
                  REPLAY_MAX_CHANGES);
}

bool replay_reading_start(ReplayReading *reading, Replay *replay, const char *name,
                          const char *text, size_t size, Message *why) {
    replay_free(replay);
    *reading = (ReplayReading){replay, name, text, size, .seal = HASH_START};
    if (!ends_parse(&reading->ends, name, text, size, text, size, why) ||
        !check_change_count(reading, why))
        return false;
    const Summary *summary = &reading->ends.summary;
    *replay = (Replay){
        .setup = {.game = summary->table.game, .mode = summary->table.mode, .seed = summary->seed},
        .assists = summary->table.assists,
        .bot = summary->bot,
        .date_s = summary->date_s,
        .result = summary->result};
    return true;
}

Work replay_reading_step(ReplayReading *reading, Message *why) {
    Replay *replay = reading->replay;
    const Lines *lines = &reading->place.lines;
    int sealed = replay->change_count;
    IniReader reader = {take_line, reading, REPLAY_MAX_SIZE, .finished = &reading->ended};
    IniResult result = ini_file_parse_on(reading->name, reading->text, reading->size, &reader,
                                         &reading->place, BYTES_A_STEP, why);
    reading->seal = replay_seal_changes(replay, reading->seal, sealed, replay->change_count);
    if (result == INI_GOOD && !reading->ended && lines->at < lines->end) return WORK_LEFT;
    if (!reading->ended ||
        !(check_constants(reading, why) || refuse(why, "%s: %s", reading->name, why->text))) {
        replay_free(replay);
        return WORK_FAILED;
    }
    const Ends *ends = &reading->ends;
    replay->edited = summary_seal(&ends->summary) != ends->head_seal ||
                     rules_hash(&replay->setup) != ends->summary.table.rules ||
                     replay_seal_checks(replay, reading->seal) != ends->body_seal;
    return WORK_DONE;
}

bool replay_parse(Replay *replay, const char *name, const char *text, size_t size, Message *why) {
    ReplayReading reading;
    Work work =
        replay_reading_start(&reading, replay, name, text, size, why) ? WORK_LEFT : WORK_FAILED;
    while (work == WORK_LEFT)
        work = replay_reading_step(&reading, why);
    return work == WORK_DONE;
}

bool replay_read(Replay *replay, const char *path, Message *why) {
    Bytes bytes;
    if (!os_read(path, REPLAY_MAX_SIZE, &bytes, why)) return false;
    bool good = replay_parse(replay, path, bytes.data, bytes.size, why);
    free(bytes.data);
    return good;
}

bool replay_is_unedited(const Replay *replay, const char *path, Message *why) {
    return !replay->edited ||
           refuse(why, "%s: the file was edited: it does not match its seals", path);
}

bool summary_read_whole(Summary *summary, const char *path, Message *why) {
    Replay replay = {0};
    bool whole = replay_read(&replay, path, why) && replay_is_unedited(&replay, path, why);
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
