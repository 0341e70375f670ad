/* A match for two to four: several runs of one seed, stepped together. The last one running takes
 * the round, and three rounds take the match. It knows no screen and no device, and stores nothing.
 *
 * Each run is whole and its own, so nobody can take another's eggs or shield. Those who fall within
 * PARTY_TIE_MS of the last have fallen together, mostly on one obstacle. Of them the round goes to
 * the one who had the highest score as the first fell, and if that is shared, to nobody. */
#pragma once

#include "dino/party_kit.h"
#include "dino/run.h"

enum {
    PARTY_ROUNDS_TO_WIN = 3,
    PARTY_TIE_MS = 250,
    PARTY_BOTS_ALONE_MS = 600000, /* after so long without a person, a round is a draw */
    NOBODY = -1                   /* in place of a seat */
};

typedef enum Driver {
    DRIVER_NONE, /* the seat is empty */
    DRIVER_EASY_BOT,
    DRIVER_MEDIUM_BOT,
    DRIVER_HARD_BOT,
    DRIVER_PERSON
} Driver;

typedef struct Racer {
    Driver driver;
    int wins;
    Run run;
    Events events; /* of the last step */
    Rng errors;    /* a bot's */
    bool fallen;
    int64_t scores_at_fall[PARTY_MAX]; /* everyone's */
} Racer;

/* It starts zeroed. Set a racer's driver at any time; all else is only to be read. */
typedef struct Party {
    Setup setup; /* of this round; its game has a PartyKit */
    Rng seeds;
    Racer racers[PARTY_MAX];
    int round;         /* from 1 */
    int64_t ms;        /* of this round */
    int64_t person_ms; /* its last moment with a person running */
    bool round_over;
    int winner;        /* of a round that is over, or NOBODY */
    bool won_on_score; /* against others who fell with them */
} Party;

/* Whether a mode makes a match: a crash must end it, and each round needs a course of its own. */
bool party_suits(const Mode *mode);

int party_count(const Party *party);

/* It takes two, and one of them a person. */
bool party_can_start(const Party *party);

/* Before a match, each racer can try their keys on an empty course. */
void party_begin_warm_up(Party *party, const Setup *setup);
void party_step_warm_up(Party *party, const Input inputs[PARTY_MAX]);

/* Sets up the first round. Every course and every slip of a bot follows from the setup's seed. */
void party_begin_match(Party *party, const Setup *setup);

/* After a round: the next one, or after the last the first of a new match. */
void party_begin_round(Party *party);

/* One tick. Only people's inputs are read. */
void party_step(Party *party, const Input inputs[PARTY_MAX]);

static inline bool racer_is_running(const Racer *racer) {
    return racer->driver != DRIVER_NONE && !racer->fallen;
}

/* For how long the round has gone on with only bots running. */
static inline int64_t party_bots_alone_ms(const Party *party) {
    return party->ms - party->person_ms;
}

static inline bool party_match_over(const Party *party) {
    return party->round_over && party->winner != NOBODY &&
           party->racers[party->winner].wins == PARTY_ROUNDS_TO_WIN;
}
