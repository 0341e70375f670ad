/* A game is a table of functions over one state struct that holds no pointers.
 *
 * One rule carries the design: a run is decided by its game, tuning, seed and timed inputs, and by
 * nothing else. So rules use whole numbers only, read no clock, and report events instead of
 * playing or drawing. Snapshots, replays, ghosts and bots all follow from it. */
#pragma once

#include "dino/control.h"
#include "dino/input.h"
#include "dino/json.h"
#include "dino/sound.h"
#include "dino/stage.h"
#include "dino/tuning.h"

enum { GAME_MAX = 16, GAME_STATE_MAX = 28672, BOT_MEMORY_MAX = 1024 };

/* One player's input in one tick. */
typedef struct Command {
    Actions held;
    Actions pressed; /* held now, and not in the tick before */
    Fixed pointer_x, pointer_y;
} Command;

/* What happened in a tick, one bit each. A game numbers its own events from EVENT_FIRST_OWN. */
typedef uint32_t Events;
#define EVENT_BIT(event) ((Events)1 << (event))
enum { EVENT_OVER, EVENT_HURT /* the pad rumbles */, EVENT_FIRST_OWN, EVENT_MAX = 32 };

typedef struct Mode {
    const char *name; /* as typed after --mode */
    const char *title;
    const char *summary;  /* a sentence of up to 80 characters, for the menu */
    const Sprite *emblem; /* gives it a card on the start screen; or NULL */
    const Override *overrides;
    int override_count;
    Actions unused; /* actions of the game that do nothing in this mode */
    bool daily;     /* the seed is the UTC date, as the number YYYYMMDD */
    bool unranked;  /* it sets no records */
} Mode;

/* A row on the pause screen. Picking a choice taps its action, first + N. */
typedef struct Option {
    const char *name; /* in settings.ini */
    const char *title;
    Action first;
    int choice_count;
    int (*chosen)(const void *state);
} Option;

static inline Actions option_actions(const Option *option) {
    return (ACTION_BIT(option->choice_count) - 1) << option->first;
}

/* `set` with this choice in place of the option's others. */
static inline Actions option_choose(const Option *option, Actions set, int choice) {
    return (set & ~option_actions(option)) | ACTION_BIT(option->first + choice);
}

/* How a run stands, for the result panel and the records. A higher score is better. */
typedef struct Standing {
    int64_t score;
    const char *division; /* a word that splits the mode's records, such as a level; or NULL */
    const char *headline; /* for the result panel, such as "You win"; NULL for "Game over" */
    char detail[24];      /* shown in place of the score where that says too little: "11 - 7" */
} Standing;

/* What follows from a tuning, as lines that each end in a newline. */
typedef struct Findings {
    char text[4096];
} Findings;

PRINTF_LIKE(2) void findings_add(Findings *findings, const char *format, ...);

/* Constants whose values contradict each other. */
typedef struct Conflict {
    int count;        /* 0 if there are none */
    int constants[4]; /* their indices */
    Message why;
} Conflict;

#define NO_CONFLICT ((Conflict){0})
#define CONFLICT(text, ...) ((Conflict){COUNT_OF(((int[]){__VA_ARGS__})), {__VA_ARGS__}, {text}})

/* Something that people think in, and that constants follow from: see quantity.h. */
typedef struct Quantity {
    const char *title; /* for a row of a panel */
    Constant form;     /* its name, meaning, unit and range */
    int64_t grain;     /* in thousandths: it is read to the nearest multiple of this */
    int64_t (*measure)(const Tuning *tuning);
    const int *followers; /* the indices of the constants that setting it changes */
    int follower_count;
} Quantity;

enum { QUANTITY_MAX = 4 };

/* A look for the player, which changes no rule. */
typedef struct Outfit {
    const char *title;
    const Sprite *picture;
} Outfit;

typedef struct Game {
    const char *name; /* as typed */
    const char *title;
    const char *help; /* how to play, in a short paragraph that names no keys */
    Box field;
    double art_per_unit;
    const Control *controls[ACTION_COUNT]; /* for each action that it reads */
    bool has_pointer;

    const Constant *constants;
    int constant_count;
    const Mode *modes; /* the first is the default */
    int mode_count;

    /* The rules. `state` is zeroed before start(). step() advances it by one millisecond. */
    void (*start)(void *state, const Tuning *tuning, uint64_t seed);
    Events (*step)(void *state, const Command players[PLAYER_MAX]);
    Standing (*standing)(const void *state);
    /* Hashes by name the fields that decide play, so that adding a field breaks no replay. */
    uint64_t (*checksum)(const void *state);
    /* Adds the game's own fields to a state line. */
    void (*describe)(const void *state, Json *json);
    /* Plays with a player's inputs. `memory` is the bot's own, and starts zeroed. */
    Input (*bot)(const void *state, void *memory);

    void (*draw)(const void *state, const Stage *stage);
    Sound sounds[EVENT_MAX]; /* for each event */
    Sound music, ambience;   /* loops during play, at the music and the effects volume */

    /* All that follows may be left out. */
    /* Up to `ticks` steps at once, of which only the first has the presses and only the last has
     * events. It sets `ticks` to how many it took, which is one or more. */
    Events (*advance)(void *state, const Command players[PLAYER_MAX], int64_t *ticks);
    /* In how many of the next `ticks` bot() would give the input that it has just given, which was
     * also that of the last tick. It is one or more, and the caller plays them without asking. */
    int64_t (*bot_holds)(const void *state, void *memory, Input input, int64_t ticks);
    /* Gives just what start() would with the same tuning, from any state, but sooner. */
    void (*restart)(void *state, uint64_t seed);
    /* A word for what has ended the run, for state lines; NULL while it goes on. */
    const char *(*ended_by)(const void *state);
    /* The work that the rules have done besides their ticks, in moves of some 50 ns. It is the same
     * on every machine, and bounds what a run code with odd constants may cost. */
    int64_t (*effort)(const void *state);
    const Sprite *logo; /* on the start screen, in place of the title */
    /* What the names of the keys do not tell, in one short line before a run; or "". */
    const char *(*tip)(const void *state);
    void (*draw_hud)(const void *state, const Stage *stage); /* in place of the plain score */
    /* Hitboxes and other aids, for the workbench. */
    void (*draw_guides)(const void *state, const Stage *stage);
    /* Another run's player, over this run's picture. A game that has it can be raced. */
    void (*draw_ghost)(const void *ghost, const void *state, const Stage *stage);
    /* Where the player is, so that the result can keep clear of it. */
    Box (*player_box)(const void *state);
    /* In place of `music`, for a game whose tune follows its state. */
    Music (*pick_music)(const void *state);
    /* What is heard for one of `sounds`, just after the tick of its event. */
    Sound (*vary_sound)(const void *state, Sound sound);
    /* The sound that tells a player who cannot see to act now. Called after each tick. */
    Sound (*cue)(const void *state);
    /* The held actions that a second key or finger may press again now, which lets go of them for
     * one tick. Never one that this would cut short, such as a jump on its way up. */
    Actions (*repressable)(const void *state);
    /* The direction in which a player goes toward the height of the mouse or a finger, if any. */
    Actions (*steer)(const void *state, int player, Fixed y);
    Conflict (*check)(const Tuning *tuning);
    /* Works out what a checked tuning leads to. Fails if that leaves nothing to play. */
    bool (*explain)(const Tuning *tuning, Findings *findings, Message *why);
    const Quantity *quantities;
    int quantity_count;
    /* Gives their followers the values, in range or not, that lead to these quantities. */
    void (*solve)(Tuning *tuning, const int64_t *quantities);
    const Asset *feels; /* tuning files to start from: see feel.h */
    int feel_count;
    const Outfit *outfits; /* the first is the usual one */
    int outfit_count;
    const Option *options;
    int option_count;
    const struct GoalBook *goal_book; /* see goals.h */
    const struct PartyKit *party_kit; /* see party_kit.h */
    const struct HerdKit *herd_kit;   /* see herd_kit.h */
} Game;

/* The first game is the one that opens by default. */
extern const Game *const GAMES[];
extern const int GAME_COUNT;

/* Lookups ignore letter case. They give NULL, or -1, for an unknown name. */
const Game *game_find(const char *name);
const Mode *game_find_mode(const Game *game, const char *name);
int game_find_constant(const Game *game, const char *name);

/* The same for a name that was typed. The message suggests the nearest. */
bool game_parse(const char *name, const Game **game, Message *why);
bool game_parse_mode(const Game *game, const char *name, const Mode **mode, Message *why);

/* The action that has this word, or -1. */
Action game_find_action(const Game *game, const char *name);

/* The actions that do something in a mode. */
Actions game_actions(const Game *game, const Mode *mode);

/* The game's own display, or else the plain score. */
void game_draw_hud(const Game *game, const void *state, const Stage *stage);

/* Its place in GAMES. */
int game_index(const Game *game);

/* config.h's values, with the mode's on top. */
Tuning game_tuning(const Game *game, const Mode *mode);

/* Fails if the values contradict each other. */
bool game_check(const Game *game, const Tuning *tuning, Message *why);
