#include "dino/party.h"

enum { STREAM_SEEDS = -1, STREAM_FIRST_BOT = -10 }; /* clear of those that games use */

static const Person BOTS[] = {[DRIVER_EASY_BOT] = {.reaction_ms = 400, .error_ms = 70},
                              [DRIVER_MEDIUM_BOT] = {.reaction_ms = 320, .error_ms = 40},
                              [DRIVER_HARD_BOT] = {.reaction_ms = 250, .error_ms = 30}};

bool party_suits(const Mode *mode) {
    return !mode->unranked && !mode->daily;
}

static int count_drivers(const Party *party, Driver driver) {
    int count = 0;
    for (int seat = 0; seat < PARTY_MAX; seat++)
        count += party->racers[seat].driver == driver;
    return count;
}

int party_count(const Party *party) {
    return PARTY_MAX - count_drivers(party, DRIVER_NONE);
}

bool party_can_start(const Party *party) {
    return party_count(party) >= 2 && count_drivers(party, DRIVER_PERSON) > 0;
}

static void line_up(Party *party) {
    party->ms = party->person_ms = 0;
    party->round_over = party->won_on_score = false;
    party->winner = NOBODY;
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        Racer *racer = &party->racers[seat];
        racer->fallen = false;
        racer->errors = rng_new(party->setup.seed, STREAM_FIRST_BOT + seat);
        run_start(&racer->run, &party->setup);
    }
}

void party_begin_warm_up(Party *party, const Setup *setup) {
    party->setup = *setup;
    setup->game->party_kit->clear_course(&party->setup.tuning);
    line_up(party);
}

void party_step_warm_up(Party *party, const Input inputs[PARTY_MAX]) {
    if (party->ms++ == WARM_UP_MS) line_up(party);
    for (int seat = 0; seat < PARTY_MAX; seat++)
        party->racers[seat].events = run_step(&party->racers[seat].run, inputs[seat]);
}

static void clear_wins(Party *party) {
    party->round = 0;
    for (int seat = 0; seat < PARTY_MAX; seat++)
        party->racers[seat].wins = 0;
}

void party_begin_match(Party *party, const Setup *setup) {
    party->setup = *setup;
    party->seeds = rng_new(setup->seed, STREAM_SEEDS);
    clear_wins(party);
    party_begin_round(party);
}

void party_begin_round(Party *party) {
    if (party_match_over(party)) clear_wins(party);
    party->round++;
    party->setup.seed = rng_next(&party->seeds);
    line_up(party);
}

static void end_round(Party *party, int winner) {
    party->round_over = true;
    party->winner = winner;
    if (winner != NOBODY) party->racers[winner].wins++;
}

/* A run's clock stops as it falls. */
static bool fell_just_now(const Party *party, const Racer *racer) {
    return racer->fallen && party->ms - racer->run.ms <= PARTY_TIE_MS;
}

/* Scores are compared at one moment, or else a few ticks more would decide after all. */
static int best_of_the_tie(const Party *party) {
    const Racer *first = NULL;
    for (const Racer *each = party->racers; each < party->racers + PARTY_MAX; each++)
        if (fell_just_now(party, each) && (!first || each->run.ms < first->run.ms)) first = each;
    int best = NOBODY;
    int64_t best_score = INT64_MIN;
    for (int seat = 0; first && seat < PARTY_MAX; seat++) {
        int64_t score = first->scores_at_fall[seat];
        if (!fell_just_now(party, &party->racers[seat]) || score < best_score) continue;
        best = score > best_score ? seat : NOBODY;
        best_score = score;
    }
    return best;
}

static void judge(Party *party) {
    int running = 0, last = NOBODY;
    bool could_tie = false;
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        const Racer *racer = &party->racers[seat];
        could_tie |= fell_just_now(party, racer);
        if (!racer_is_running(racer)) continue;
        running++;
        last = seat;
        if (racer->driver == DRIVER_PERSON) party->person_ms = party->ms;
    }
    if (running == 0) {
        end_round(party, best_of_the_tie(party));
        party->won_on_score = party->winner != NOBODY;
    } else if (running == 1 && !could_tie) {
        end_round(party, last);
    } else if (party_bots_alone_ms(party) >= PARTY_BOTS_ALONE_MS) {
        end_round(party, NOBODY);
    }
}

static Input bot_input(Racer *bot) {
    Run *run = &bot->run;
    return run->game->party_kit->play_as(run->state, run->bot_memory, BOTS[bot->driver],
                                         &bot->errors);
}

static void note_fall(const Party *party, Racer *racer) {
    racer->fallen = true;
    for (int seat = 0; seat < PARTY_MAX; seat++)
        racer->scores_at_fall[seat] = run_standing(&party->racers[seat].run).score;
}

void party_step(Party *party, const Input inputs[PARTY_MAX]) {
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        Racer *racer = &party->racers[seat];
        racer->events = 0;
        if (party->round_over || !racer_is_running(racer)) continue;
        racer->events =
            run_step(&racer->run, racer->driver == DRIVER_PERSON ? inputs[seat] : bot_input(racer));
    }
    if (party->round_over) return;
    party->ms++;
    /* A hurt counts too, since a tuning can turn on practice's going back. */
    for (Racer *racer = party->racers; racer < party->racers + PARTY_MAX; racer++)
        if (racer->events & (EVENT_BIT(EVENT_HURT) | EVENT_BIT(EVENT_OVER)))
            note_fall(party, racer);
    judge(party);
}
