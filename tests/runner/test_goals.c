/* Every goal is met by real play, and none by doing nothing. */
#include "support/test.h"

#include "dino/pursuit.h"
#include "dino/words.h"
#include "games/runner/goals/deeds.h"
#include "games/runner/goals/runner_hints.h"
#include "games/runner/set_pieces/trial.h"

#include <stdlib.h>
#include <string.h>

#define BOOK (&RUNNER_GOAL_BOOK)

/* DINO_GOAL_SEEDS=N tries every goal on N courses, and names those that were missed on some. */
static int seeds = 4;
static bool surveys;

typedef struct Player {
    Run run;
    Deeds deeds;
    int64_t full_hold_ms;
} Player;

/* Which advice a player follows and how early, and a flourish that they begin with. */
typedef struct Style {
    Way way;
    int early_ms;
    int jump_ms;
    bool drops;
    int whim; /* unless 0, it shifts and shortens each jump in a way of its own */
} Style;

static const Runner *runner_of(const Player *player) {
    return (const Runner *)player->run.state;
}

/* Goals are a promise about the constants by which they can be earned. */
static void begin(Player *player, uint64_t seed) {
    Replay replay = {.setup = test_setup("runner", "journey", seed)};
    if (!run_earns_progress(&replay)) skip();
    *player = (Player){0};
    run_start(&player->run, &replay.setup);
    player->full_hold_ms = way_full_hold_ms(&runner_of(player)->tuning);
}

static void hold(Player *player, Actions keys) {
    Events events = run_step(&player->run, (Input){.held = keys});
    runner_listen(&player->deeds, player->run.state, events);
}

static void follow(Player *player, Way way, int early_ms) {
    const World *world = &runner_of(player)->world;
    hold(player, way_keys(way, world->course.obstacles, world->course.count,
                          world->pace.ms + early_ms, player->full_hold_ms));
}

static void follow_whim(Player *player, int whim) {
    const World *world = &runner_of(player)->world;
    Actions keys = 0;
    for (int i = 0; i < world->course.count; i++) {
        Obstacle each = world->course.obstacles[i];
        Advice *advice = &each.advice;
        uint64_t dice = HASH_ALL(HASH_START, whim, advice->press_ms);
        if (has_action(advice->keys, ACTION_JUMP)) {
            advice->press_ms += (int32_t)(dice % 241) - 120;
            advice->release_ms = advice->press_ms + 20 + (int32_t)((dice >> 16) % 400);
        }
        keys |= way_keys(WAY_CAREFUL, &each, 1, world->pace.ms, player->full_hold_ms);
    }
    hold(player, keys);
}

static bool is_calm(const Player *player) {
    const Runner *runner = runner_of(player);
    return runner->dino.pose == POSE_RUN && player->run.input.held == 0 &&
           course_is_calm(&runner->world.course, &runner->tuning, &runner->world.pace);
}

/* Plays on to a calm moment that is at least half a second away. */
static void play_passage(Player *player, Style style) {
    const int least_ms = 500;
    int64_t start_ms = player->run.ms;
    for (int ms = 0; ms < style.jump_ms; ms++)
        hold(player, ACTION_BIT(ACTION_JUMP));
    while (style.drops && runner_of(player)->dino.pose == POSE_JUMP)
        hold(player, ACTION_BIT(ACTION_DUCK));
    while (!player->run.over && (player->run.ms < start_ms + least_ms || !is_calm(player)))
        if (style.whim)
            follow_whim(player, style.whim);
        else
            follow(player, style.way, style.early_ms);
}

static bool has_met(const Player *player, const Goal *goal) {
    return player->deeds.counts[goal->deed] >= goal->target;
}

/* Where a player who is after this goal gives up: at the end of the land after the goal's. */
static bool is_too_late(const Player *player, const Goal *goal) {
    return player->run.over || player->deeds.counts[DEED_CROSSINGS] >= goal->land + 2;
}

static int64_t nearness(const Player *player, const Goal *goal) {
    const int64_t *counts = player->deeds.counts;
    /* A magnet would bring many eggs. */
    int deed = goal->deed % DEED_COUNT;
    if (deed == DEED_EGGLESS_LANDS || deed == DEED_UNAIDED_LANDS)
        return -counts[DEED_EGGS] - 100 * counts[DEED_POWER_UPS];
    if (goal->deed == DEED_GLIDES) return counts[DEED_GLIDES] + counts[DEED_POWER_UPS];
    return counts[goal->deed];
}

static void try_passage(const Player *player, Style style, const Goal *goal, Player *best) {
    static Player trial;
    trial = *player;
    play_passage(&trial, style);
    if (best->run.over || (!trial.run.over && nearness(&trial, goal) > nearness(best, goal)))
        *best = trial;
}

/* Tries each passage in each style, and keeps the best that it survives. */
static bool strive_for(const Goal *goal, uint64_t seed) {
    static const Style styles[] = {
        {.way = WAY_BOLD}, {.jump_ms = 30}, {.jump_ms = 600}, {.jump_ms = 200, .drops = true}};
    const int most_ms = 140, step_ms = 20, whims = 100;
    static Player player, best;
    begin(&player, seed);
    /* What comes before a goal's land bears on it only through a power-up that is still held. */
    int64_t from_ms = (goal->deed / DEED_COUNT - 1) * runner_of(&player)->tuning.land_time;
    while (!player.run.over && player.run.ms < from_ms - runner_of(&player)->tuning.magnet_time)
        play_passage(&player, (Style){.way = WAY_CAREFUL});
    while (!has_met(&player, goal) && !is_too_late(&player, goal)) {
        best.run.over = true;
        try_passage(&player, (Style){.way = WAY_CAREFUL}, goal, &best);
        for (int i = 0; i < COUNT_OF(styles); i++)
            try_passage(&player, styles[i], goal, &best);
        for (int ms = step_ms; ms <= most_ms; ms += step_ms) {
            try_passage(&player, (Style){WAY_CAREFUL, .early_ms = ms}, goal, &best);
            try_passage(&player, (Style){WAY_CAREFUL, .early_ms = -ms}, goal, &best);
        }
        for (int whim = 1; whim <= whims && nearness(&best, goal) < nearness(&player, goal); whim++)
            try_passage(&player, (Style){.whim = whim}, goal, &best);
        player = best;
    }
    return has_met(&player, goal);
}

/* Marks the goals that following one kind of advice meets in good time. */
static void play_plainly(Way way, uint64_t seed, bool *met) {
    static Player player;
    begin(&player, seed);
    while (!is_too_late(&player, &BOOK->goals[BOOK->goal_count - 1])) {
        int64_t crossings = player.deeds.counts[DEED_CROSSINGS];
        play_passage(&player, (Style){.way = way});
        for (int i = 0; i < BOOK->goal_count; i++)
            met[i] |= has_met(&player, &BOOK->goals[i]) && crossings < BOOK->goals[i].land + 2;
    }
}

TEST(each_goal_is_met_by_real_play_in_its_land_or_the_next) {
    enum { MOST_GOALS = 100 };
    int courses[MOST_GOALS] = {0}, unmet = BOOK->goal_count;
    assert_true(BOOK->goal_count <= MOST_GOALS);
    for (int seed = 1; seed <= seeds && (unmet > 0 || surveys); seed++) {
        bool met[MOST_GOALS] = {0};
        play_plainly(WAY_CAREFUL, (uint64_t)seed, met);
        play_plainly(WAY_BOLD, (uint64_t)seed, met);
        for (int i = 0; i < BOOK->goal_count; i++)
            if ((courses[i] == 0 || surveys) &&
                (met[i] || strive_for(&BOOK->goals[i], (uint64_t)seed)))
                unmet -= courses[i]++ == 0;
    }
    for (int i = 0; i < BOOK->goal_count; i++)
        if (courses[i] == 0 || (surveys && courses[i] < seeds))
            print_message("%s: met on %d of %d courses\n", BOOK->goals[i].name, courses[i], seeds);
    assert_int_equal(unmet, 0);
}

TEST(a_player_who_does_nothing_meets_none) {
    static Player player;
    for (uint64_t seed = 1; seed <= 50; seed++) {
        begin(&player, seed);
        while (!player.run.over)
            hold(&player, 0);
        for (const Goal *goal = BOOK->goals; goal < BOOK->goals + BOOK->goal_count; goal++)
            if (has_met(&player, goal)) fail_msg("%s is met by default", goal->name);
    }
}

TEST(a_land_counts_as_crossed_without_eggs_or_power_ups_only_if_it_was) {
    static Player player;
    for (Way way = WAY_CAREFUL; way <= WAY_BOLD; way++) {
        for (begin(&player, 1); player.deeds.counts[DEED_CROSSINGS] <= LAND_CAVES;) {
            /* Both feast in the desert, which must not count against a later land. */
            bool feasts = player.deeds.counts[DEED_CROSSINGS] == 0;
            play_passage(&player, (Style){.way = feasts ? WAY_BOLD : way});
            assert_false(player.run.over);
        }
        const int64_t *counts = player.deeds.counts;
        assert_int_equal(counts[DEED_IN(LAND_ICE, DEED_EGGLESS_LANDS)], way == WAY_CAREFUL);
        assert_int_equal(counts[DEED_IN(LAND_CAVES, DEED_UNAIDED_LANDS)], way == WAY_CAREFUL);
    }
}

TEST(a_hop_a_full_jump_and_a_drop_each_count_as_that_alone) {
    static const struct {
        Style style;
        Deed deed;
    } flights[] = {{{.jump_ms = 30}, DEED_HOPS},
                   {{.jump_ms = 450}, DEED_FULL_JUMPS},
                   {{.jump_ms = 100, .drops = true}, DEED_DROPS}};
    static Player player;
    for (int i = 0; i < COUNT_OF(flights); i++) {
        begin(&player, 1);
        play_passage(&player, flights[i].style);
        for (int other = 0; other < COUNT_OF(flights); other++)
            assert_int_equal(player.deeds.counts[flights[other].deed], other == i);
    }
}

/* How long before its key the hint for a kind comes, if it comes now. */
static int64_t lead_ms(const World *world, ObstacleKind kind) {
    int64_t lead = INT64_MAX;
    for (int i = 0; i < world->course.count; i++) {
        const Obstacle *each = &world->course.obstacles[i];
        bool is_new = each->kind == kind && each->box.x > RUNNER_FIELD_W / 2;
        /* Birds at other heights have hints of their own. */
        if (kind == OBSTACLE_BIRD) is_new &= each->advice.keys == ACTION_BIT(ACTION_DUCK);
        if (is_new && each->advice.keys)
            lead = min_of(lead, each->advice.press_ms - world->pace.ms);
    }
    return lead;
}

TEST(each_kind_has_a_hint_that_comes_in_time_to_read_it) {
    static Player player;
    Hints ever = 0;
    int64_t least_ms = INT64_MAX;
    for (int seed = 1; seed <= seeds; seed++) {
        Hints seen = 0;
        for (begin(&player, (uint64_t)seed); player.deeds.counts[DEED_CROSSINGS] < LAND_COUNT;) {
            follow(&player, WAY_BOLD, 0);
            assert_false(player.run.over);
            Hints fresh = runner_hints_ahead(player.run.state) & ~seen;
            seen |= fresh;
            for (ObstacleKind kind = 0; fresh && kind < OBSTACLE_KIND_COUNT; kind++)
                if (fresh >> kind & 1)
                    least_ms = min_of(least_ms, lead_ms(&runner_of(&player)->world, kind));
        }
        ever |= seen;
    }
    if (surveys) print_message("the latest hint came %d ms before its key\n", (int)least_ms);
    assert_in_range(least_ms, HINT_READ_MS, HINT_SHOWN_MS);
    for (int hint = 0; hint < RUNNER_HINT_COUNT; hint++)
        if (RUNNER_HINTS[hint].name && !(ever >> hint & 1))
            fail_msg("the hint %s never comes", RUNNER_HINTS[hint].name);
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        if (obstacle_is_part(kind)) assert_non_null(RUNNER_HINTS[kind].name);
}

TEST(names_are_distinct_and_lands_and_looks_come_in_order) {
    assert_true(BOOK->goal_count >= 40);
    for (const Goal *goal = BOOK->goals; goal < BOOK->goals + BOOK->goal_count; goal++) {
        assert_int_equal(strspn(goal->name, "abcdefghijklmnopqrstuvwxyz0123456789_"),
                         strlen(goal->name));
        for (const Goal *earlier = BOOK->goals; earlier < goal; earlier++) {
            assert_string_not_equal(earlier->name, goal->name);
            assert_true(earlier->land <= goal->land);
        }
    }
    const Game *game = game_find("runner");
    for (int outfit = 1; outfit < game->outfit_count; outfit++) {
        assert_true(same_word(BOOK->unlocks[outfit].name, game->outfits[outfit].title));
        assert_in_range(BOOK->unlocks[outfit].goals, BOOK->unlocks[outfit - 1].goals + 1,
                        BOOK->goal_count);
    }
}

int main(void) {
    const char *asked = getenv("DINO_GOAL_SEEDS");
    surveys = asked != NULL;
    if (asked) seeds = (int)strtol(asked, NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_goal_is_met_by_real_play_in_its_land_or_the_next),
        cmocka_unit_test(a_player_who_does_nothing_meets_none),
        cmocka_unit_test(a_land_counts_as_crossed_without_eggs_or_power_ups_only_if_it_was),
        cmocka_unit_test(a_hop_a_full_jump_and_a_drop_each_count_as_that_alone),
        cmocka_unit_test(each_kind_has_a_hint_that_comes_in_time_to_read_it),
        cmocka_unit_test(names_are_distinct_and_lands_and_looks_come_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
