/* Reads the arguments, and runs the command that they name. */
#include "commands.h"

#include "dino/words.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

#define EACH_FLAG(X)                                \
    X(FLAG_MODE, "mode", required_argument)         \
    X(FLAG_SEED, "seed", required_argument)         \
    X(FLAG_TUNING, "tuning", required_argument)     \
    X(FLAG_SET, "set", required_argument)           \
    X(FLAG_WINDOW, "window", required_argument)     \
    X(FLAG_FULLSCREEN, "fullscreen", no_argument)   \
    X(FLAG_MUTE, "mute", no_argument)               \
    X(FLAG_RENDERER, "renderer", required_argument) \
    X(FLAG_SKIN, "skin", required_argument)         \
    X(FLAG_AUTOPLAY, "autoplay", no_argument)       \
    X(FLAG_RECORD, "record", required_argument)     \
    X(FLAG_FROM, "from", required_argument)         \
    X(FLAG_TO, "to", required_argument)             \
    X(FLAG_SIZE, "size", required_argument)         \
    X(FLAG_FPS, "fps", required_argument)           \
    X(FLAG_THEME, "theme", required_argument)       \
    X(FLAG_NAME, "name", required_argument)         \
    X(FLAG_HELP, "help", no_argument)               \
    X(FLAG_VERSION, "version", no_argument)

#define FLAG_ENUMERATOR(flag, ...) flag,
typedef enum Flag { EACH_FLAG(FLAG_ENUMERATOR) FLAG_COUNT } Flag;

/* getopt_long returns 1 for a plain word, the letter for -h, and 256 plus a long option's Flag. */
enum { FOUND_WORD = 1, FOUND_FLAG = 256 };

#define FLAG_OPTION(flag, word, argument) {word, argument, NULL, FOUND_FLAG + (flag)},
static const struct option flags[FLAG_COUNT + 1] = {EACH_FLAG(FLAG_OPTION)};

#define BIT(flag) (1U << (flag))
#define RUN_FLAGS (BIT(FLAG_MODE) | BIT(FLAG_SEED) | BIT(FLAG_TUNING) | BIT(FLAG_SET))
#define WINDOW_FLAGS \
    (BIT(FLAG_WINDOW) | BIT(FLAG_FULLSCREEN) | BIT(FLAG_MUTE) | BIT(FLAG_RENDERER) | BIT(FLAG_SKIN))
#define CLIP_FLAGS                                                                      \
    (BIT(FLAG_FROM) | BIT(FLAG_TO) | BIT(FLAG_SIZE) | BIT(FLAG_FPS) | BIT(FLAG_THEME) | \
     BIT(FLAG_SKIN))

typedef struct Verb {
    const char *word; /* playing has none: it is what happens without one */
    enum {
        TAKES_NOTHING,
        TAKES_GAME,
        TAKES_FILE,
        TAKES_FILES,
        TAKES_FILES_AND_GIF,
        TAKES_FOLDER
    } operand;
    unsigned flags;
    LaunchKind launch;
    Outcome (*command)(const Options *options, Message *why);
} Verb;

static const Verb verbs[] = {
    {NULL, TAKES_GAME, RUN_FLAGS | WINDOW_FLAGS | BIT(FLAG_AUTOPLAY), LAUNCH_PLAY, command_launch},
    {"party", TAKES_NOTHING, RUN_FLAGS | WINDOW_FLAGS | BIT(FLAG_AUTOPLAY), LAUNCH_PARTY,
     command_launch},
    {"sim", TAKES_GAME, RUN_FLAGS | BIT(FLAG_RECORD), .command = command_sim},
    {"tuning", TAKES_GAME, RUN_FLAGS, .command = command_tuning},
    {"replay", TAKES_FILES, WINDOW_FLAGS, LAUNCH_REPLAY, command_launch},
    {"race", TAKES_FILE, WINDOW_FLAGS, LAUNCH_RACE, command_launch},
    {"verify", TAKES_FILE, .command = command_verify},
    {"clip", TAKES_FILES_AND_GIF, CLIP_FLAGS, LAUNCH_CLIP, command_launch},
    {"share", TAKES_FILE, BIT(FLAG_NAME), .command = command_share},
    {"scores", TAKES_GAME, .command = command_scores},
    {"skin", TAKES_FOLDER, 0, LAUNCH_WRITE_SKIN, command_launch},
    {"help", TAKES_NOTHING, .command = command_help},
};

/* The arguments sorted by kind, since what one means can depend on a later one. */
typedef struct Arguments {
    /* A command and its operands. They take the place of the part of argv that has been read. */
    char **words;
    int word_count;
    const char *values[FLAG_COUNT]; /* "" for a flag that takes none; NULL if not given */
} Arguments;

static void take_word(Arguments *arguments, char *word) {
    arguments->words[arguments->word_count++] = word;
}

static const char *word_at(const Arguments *arguments, int place) {
    return place < arguments->word_count ? arguments->words[place] : NULL;
}

static bool take_flag(Arguments *arguments, Flag flag, RunOptions *run_options, Message *why) {
    bool has_value = flags[flag].has_arg == required_argument;
    if (has_value && *optarg == '\0' && flag != FLAG_NAME)
        return refuse(why, "--%s needs a value", flags[flag].name);
    if (flag == FLAG_TUNING && arguments->values[flag])
        return refuse(why, "--tuning is given twice; a run takes one file, and any more by --set");
    arguments->values[flag] = has_value ? optarg : "";
    if (flag != FLAG_SET) return true;
    if (run_options->set_count == RUN_OPTIONS_MAX_SETS)
        return refuse(why, "--set is given more than %d times; use --tuning", RUN_OPTIONS_MAX_SETS);
    run_options->sets[run_options->set_count++] = optarg;
    return true;
}

static bool refuse_flag(const char *argument, Message *why) {
    if (optopt >= FOUND_FLAG) {
        const struct option *flag = &flags[optopt - FOUND_FLAG];
        return refuse(why, flag->has_arg ? "--%s needs a value" : "--%s takes no value",
                      flag->name);
    }
    char name[64];
    const char *start = argument + strspn(argument, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    WordList names = {0};
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        word_list_add(&names, flags[flag].name);
    const char *nearest = word_list_nearest(&names, name);
    if (!nearest) return refuse(why, "unknown option '%.40s'; see --help", argument);
    return refuse(why, "unknown option '%.40s'; did you mean '--%s'?", argument, nearest);
}

static bool sort_arguments(int argc, char **argv, Arguments *arguments, RunOptions *run_options,
                           Message *why) {
    optind = 0; /* makes getopt_long start afresh */
    for (int next = 1;; next = optind) {
        /* "-" keeps the words in their order, and ":" leaves the messages to us. */
        int found = getopt_long(argc, argv, "-:h", flags, NULL);
        if (found == -1) break;
        if (found == 'h') found = FOUND_FLAG + FLAG_HELP;
        if (found == FOUND_WORD)
            take_word(arguments, optarg);
        else if (found < FOUND_FLAG)
            return refuse_flag(argv[next], why);
        else if (!take_flag(arguments, (Flag)(found - FOUND_FLAG), run_options, why))
            return false;
    }
    for (int i = optind; i < argc; i++) /* those after "--" */
        take_word(arguments, argv[i]);
    return true;
}

/* The first word is a command, or the name of a game to play. */
static bool find_verb(const char *word, const Verb **verb, Message *why) {
    WordList words = {0};
    for (int i = 0; i < COUNT_OF(verbs); i++)
        word_list_add(&words, verbs[i].word);
    for (int i = 0; i < GAME_COUNT; i++)
        word_list_add(&words, GAMES[i]->name);
    int place = 0;
    if (word && !word_list_find(&words, "unknown command or game '%.40s'", word, &place, why))
        return false;
    *verb = &verbs[place < COUNT_OF(verbs) ? place : 0];
    return true;
}

static bool read_files(const Arguments *arguments, const Verb *verb, Launch *launch, Message *why) {
    ReplayNames *names = &launch->replays;
    *names = (ReplayNames){(const char *const *)arguments->words + 1, arguments->word_count - 1};
    if (verb->operand == TAKES_FILES_AND_GIF) {
        if (names->count < 2 || !*names->words[names->count - 1])
            return refuse(why, "clip needs a replay file and a GIF to write");
        launch->clip.path = names->words[--names->count];
    }
    if (names->count == 0) return refuse(why, "%s needs a replay file or a run code", verb->word);
    return names->count <= HERD_MAX ||
           refuse(why, "a herd has at most %d replays, and this one has %d", HERD_MAX,
                  names->count);
}

static bool read_operand(const Arguments *arguments, const Verb *verb, Options *options,
                         Message *why) {
    if (verb->operand == TAKES_NOTHING) return true;
    if (verb->operand == TAKES_FILES || verb->operand == TAKES_FILES_AND_GIF)
        return read_files(arguments, verb, &options->launch, why);
    int first = verb->word != NULL;
    const char *operand = word_at(arguments, first), *extra = word_at(arguments, first + 1);
    if (extra) return refuse(why, "'%.40s' is one word too many; see --help", extra);
    if (verb->operand == TAKES_FILE) {
        options->launch.replays = (ReplayNames){(const char *const *)arguments->words + first, 1};
        return operand || refuse(why, "%s needs a replay file or a run code", verb->word);
    }
    if (verb->operand == TAKES_FOLDER) {
        options->launch.skin = operand;
        return (operand && *operand) || refuse(why, "%s needs a folder to write in", verb->word);
    }
    options->game_named = operand != NULL;
    return !operand || game_parse(operand, &options->launch.run_options.game, why);
}

static bool check_flags_apply(const Arguments *arguments, const Verb *verb, Message *why) {
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        if (!arguments->values[flag] || verb->flags & BIT(flag)) continue;
        const char *name = flags[flag].name;
        return verb->word
                   ? refuse(why, "--%s does not apply to %s; see --help", name, verb->word)
                   : refuse(why, "--%s does not apply to play in a window; see --help", name);
    }
    return true;
}

static bool read_mode(const char *name, RunOptions *run_options, Message *why) {
    const Game *game = run_options->game;
    run_options->mode = game->modes;
    return !name || game_parse_mode(game, name, &run_options->mode, why) ||
           refuse(why, "%s: %s", game->name, why->text);
}

static bool read_renderer(const char *name, RendererKind *renderer, Message *why) {
    const WordList names = {{"auto", "gpu", "software"}, RENDERER_SOFTWARE + 1};
    int place = RENDERER_AUTO;
    if (name && !word_list_find(&names, "unknown renderer '%.40s'", name, &place, why))
        return false;
    *renderer = (RendererKind)place;
    return true;
}

static bool read_values(const char *const values[FLAG_COUNT], Options *options, Message *why) {
    Launch *launch = &options->launch;
    options->record_path = values[FLAG_RECORD];
    launch->clip = (ClipWords){launch->clip.path, values[FLAG_FROM], values[FLAG_TO],
                               values[FLAG_SIZE], values[FLAG_FPS],  values[FLAG_THEME]};
    options->name = values[FLAG_NAME];
    launch->fullscreen = values[FLAG_FULLSCREEN] != NULL;
    launch->mute = values[FLAG_MUTE] != NULL;
    if (values[FLAG_SKIN]) launch->skin = values[FLAG_SKIN];
    launch->autoplay = values[FLAG_AUTOPLAY] != NULL;
    launch->run_options.tuning_path = values[FLAG_TUNING];
    launch->run_options.has_seed = values[FLAG_SEED] != NULL;
    if (values[FLAG_SEED] && !seed_parse(values[FLAG_SEED], &launch->run_options.seed, why))
        return refuse(why, "--seed: %s", why->text);
    if (values[FLAG_WINDOW] && !window_size_parse(values[FLAG_WINDOW], &launch->window, why))
        return refuse(why, "--window: %s", why->text);
    return read_mode(values[FLAG_MODE], &launch->run_options, why) &&
           read_renderer(values[FLAG_RENDERER], &launch->renderer, why);
}

static bool is_bare(const Arguments *arguments) {
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (arguments->values[flag] && !(WINDOW_FLAGS & BIT(flag))) return false;
    return arguments->word_count == 0;
}

bool options_parse(int argc, char **argv, Options *options, Message *why) {
    *options = (Options){.launch.run_options.game = GAMES[0]};
    Arguments arguments = {.words = argv + 1};
    if (!sort_arguments(argc, argv, &arguments, &options->launch.run_options, why)) return false;
    if (arguments.values[FLAG_HELP] || arguments.values[FLAG_VERSION]) {
        options->command = arguments.values[FLAG_HELP] ? command_help : command_version;
        return true;
    }
    const Verb *verb = NULL;
    if (!find_verb(word_at(&arguments, 0), &verb, why)) return false;
    options->command = verb->command;
    options->launch.kind = verb->launch;
    options->launch.is_bare = is_bare(&arguments);
    return read_operand(&arguments, verb, options, why) &&
           check_flags_apply(&arguments, verb, why) && read_values(arguments.values, options, why);
}

Outcome cli_run(int argc, char **argv, Launch *launch, Message *why) {
    Options options;
    if (!options_parse(argc, argv, &options, why)) return OUTCOME_BAD_INPUT;
    Outcome outcome = options.command(&options, why);
    *launch = options.launch;
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (written || outcome != OUTCOME_DONE) return outcome;
    refuse(why, "cannot write to standard output: %s", strerror(errno));
    return OUTCOME_FAILED;
}
