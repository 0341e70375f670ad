/* Reads constants in, from a tuning file and from --set. tuning_file.c writes them out. */
#include "dino/launch.h"

#include "dino/ini_file.h"
#include "dino/named_values.h"
#include "dino/os.h"
#include "dino/quantity.h"
#include "dino/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TUNING_FILE_MAX_SIZE = 1 << 20 };

/* Where a constant was last given. All zero: nowhere. */
typedef struct Origin {
    int line;
    int set; /* counted from 1 */
} Origin;

typedef struct Draft {
    Setup setup;
    /* For each game: its constants, and after them its quantities. */
    Origin (*origins)[NAMED_MAX];
    int64_t quantities[QUANTITY_MAX]; /* as given */
} Draft;

static bool assign(Draft *draft, const char *game_name, const char *name, const char *text,
                   Origin origin, Message *why) {
    const Game *game = NULL;
    int index = 0;
    int64_t value = 0;
    if (!game_parse(game_name, &game, why) || !named_parse(game, name, text, &index, &value, why))
        return false;
    Origin *earlier = &draft->origins[game_index(game)][index];
    if (origin.line && earlier->line)
        return refuse(why, "%s is given twice, first on line %d", name, earlier->line);
    *earlier = origin;
    if (game != draft->setup.game) return true;
    if (index < game->constant_count)
        draft->setup.tuning.values[index] = value;
    else
        draft->quantities[index - game->constant_count] = value;
    return true;
}

static bool take_line(void *context, const IniLine *line, Message *why) {
    Draft *draft = context;
    if (*line->section == '\0')
        return refuse(why, "'%.40s' is outside any section; put a line such as [%s] above it",
                      line->key, draft->setup.game->name);
    return assign(draft, line->section, line->key, line->value, (Origin){.line = line->number},
                  why);
}

static bool take_set(Draft *draft, const char *set, int number, Message *why) {
    char copy[INI_LINE_MAX + 1];
    if ((size_t)snprintf(copy, sizeof copy, "%s", set) >= sizeof copy)
        return refuse(why, "it is longer than %d bytes", INI_LINE_MAX);
    if (!spaces_are_plain(copy, why)) return false;
    char *value = word_split(copy, '='), *name = word_split(copy, '.');
    if (!value || !name) {
        const Game *game = draft->setup.game;
        return refuse(why, "write GAME.NAME=VALUE, as in %s.%s=%s", game->name,
                      game->constants->name, decimal_format(game->constants->initial).text);
    }
    return assign(draft, word_trim(copy), word_trim(name), word_trim(value),
                  (Origin){.set = number}, why);
}

static bool refuse_at(const RunOptions *options, Origin origin, Message *why) {
    if (origin.set) return refuse(why, "--set %.80s: %s", options->sets[origin.set - 1], why->text);
    if (origin.line) return refuse(why, "%s:%d: %s", options->tuning_path, origin.line, why->text);
    return refuse(why, "config.h: %s", why->text);
}

static bool is_later(Origin a, Origin b) {
    return a.set != b.set ? a.set > b.set : a.line > b.line;
}

/* A conflict lies with the last changed of the constants at fault, or failing that
 * with the last one changed. A file may restate a hundred that it leaves as they were. */
static Origin blame(const Draft *draft, const Conflict *conflict) {
    const Game *game = draft->setup.game;
    const Tuning standard = game_tuning(game, draft->setup.mode);
    Origin at_fault = {0}, changed = {0};
    for (int i = 0; i < game->constant_count; i++) {
        if (draft->setup.tuning.values[i] == standard.values[i]) continue;
        Origin origin = draft->origins[game_index(game)][i];
        if (is_later(origin, changed)) changed = origin;
        for (int k = 0; k < conflict->count; k++)
            if (conflict->constants[k] == i && is_later(origin, at_fault)) at_fault = origin;
    }
    return at_fault.line || at_fault.set ? at_fault : changed;
}

typedef enum Source { FROM_FILE, FROM_SETS } Source;

static bool is_from(Origin origin, Source source) {
    return source == FROM_FILE ? origin.line > 0 : origin.set > 0;
}

static bool check_followers(const RunOptions *options, const Draft *draft, int index, Source source,
                            Message *why) {
    const Game *game = draft->setup.game;
    const Origin *origins = draft->origins[game_index(game)];
    const Quantity *quantity = &game->quantities[index];
    for (int i = 0; i < quantity->follower_count; i++) {
        Origin own = origins[game->constant_count + index], other = origins[quantity->followers[i]];
        if (!is_from(other, source)) continue;
        named_refuse_both(game, index, quantity->followers[i], why);
        return refuse_at(options, is_later(own, other) ? own : other, why);
    }
    return true;
}

/* The quantities of a source are set after all its constants, so that order does not matter. */
static bool set_quantities(const RunOptions *options, Draft *draft, Source source, Message *why) {
    const Game *game = draft->setup.game;
    int64_t values[QUANTITY_MAX] = {0};
    Origin last = {0};
    for (int i = 0; i < game->quantity_count; i++) {
        Origin origin = draft->origins[game_index(game)][game->constant_count + i];
        values[i] = quantity_read(game, &draft->setup.tuning, i);
        if (!is_from(origin, source)) continue;
        if (!check_followers(options, draft, i, source, why)) return false;
        values[i] = draft->quantities[i];
        if (is_later(origin, last)) last = origin;
    }
    return quantity_set_all(game, &draft->setup.tuning, values, why) ||
           refuse_at(options, last, why);
}

static bool read_file(const RunOptions *options, Draft *draft, Message *why) {
    IniReader reader = {.handle = take_line, .context = draft, .max_size = TUNING_FILE_MAX_SIZE};
    const Asset *text = options->tuning_text;
    if (!text) return ini_file_read(options->tuning_path, &reader, why) == INI_GOOD;
    return ini_file_parse(options->tuning_path, (const char *)text->start,
                          (size_t)(text->end - text->start), &reader, why) == INI_GOOD;
}

static bool follow(const RunOptions *options, Draft *draft, Message *why) {
    if (options->tuning_path &&
        !(read_file(options, draft, why) && set_quantities(options, draft, FROM_FILE, why)))
        return false;
    for (int number = 1; number <= options->set_count; number++)
        if (!take_set(draft, options->sets[number - 1], number, why))
            return refuse_at(options, (Origin){.set = number}, why);
    if (!set_quantities(options, draft, FROM_SETS, why)) return false;
    Conflict conflict =
        options->game->check ? options->game->check(&draft->setup.tuning) : NO_CONFLICT;
    if (conflict.count == 0) return true;
    *why = conflict.why;
    return refuse_at(options, blame(draft, &conflict), why);
}

uint64_t run_options_seed(const RunOptions *options) {
    if (options->has_seed) return options->seed;
    if (options->mode->daily) return (uint64_t)os_day_of(os_date_s());
    return 100000 + os_random() % 900000; /* six digits, which can be read out to a friend */
}

bool run_options_setup(const RunOptions *options, Setup *setup, Message *why) {
    Draft draft = {.setup = setup_new(options->game, options->mode, run_options_seed(options)),
                   .origins = calloc((size_t)GAME_COUNT, sizeof *draft.origins)};
    bool good = draft.origins ? follow(options, &draft, why) : refuse(why, "out of memory");
    free(draft.origins);
    if (good) *setup = draft.setup;
    return good;
}
