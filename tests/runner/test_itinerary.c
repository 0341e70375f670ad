/* The journey's course as a whole, and all that plays it. test_fairness.c has the search. */
#include "games/runner/set_pieces/itinerary.h"
#include "games/runner/set_pieces/trial.h"
#include "play.h"
#include "support/released.h"

static Run run;
static Runner *const runner = (Runner *)run.state;
static const Course *const course = &((Runner *)run.state)->world.course;

static int64_t round_ms(void) {
    const RunnerTuning *tuning = &runner->tuning;
    return LAND_COUNT * tuning->land_time + tuning->finale_time + tuning->haven_time;
}

static void start_with(uint64_t seed, const char *name, const char *value) {
    Setup setup = test_setup("runner", "journey", seed);
    test_set(&setup, name, value);
    run_start(&run, &setup);
}

static const Obstacle *obstacle_at_dino(void) {
    for (int i = 0; i < course->count; i++)
        if (is_level_with(course->obstacles[i].box, runner->dino.box)) return &course->obstacles[i];
    return NULL;
}

TEST(the_bot_goes_round_twice_and_takes_every_line_of_eggs_without_a_shield) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        start_with(seed, "power_up_every", "0");
        while (run.ms < 2 * round_ms()) {
            assert_false(has_event(test_autoplay(&run, 50), EVENT_HURT));
            for (int i = 0; i < course->pickup_count; i++)
                assert_true(course->pickups[i].taken_ms > 0 || course->pickups[i].box.x > 0);
        }
        assert_true(runner->rewards.full_lines > 50);
    }
}

TEST(the_careful_way_takes_no_egg_and_no_power_up) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        start_with(seed, "egg_chance", "100");
        int64_t hold_ms = way_full_hold_ms(&runner->tuning);
        while (run.ms < 2 * round_ms()) {
            Actions keys = way_keys(WAY_CAREFUL, course->obstacles, course->count, run.ms, hold_ms);
            Events events = test_hold(&run, keys, 1);
            assert_false(has_event(events, EVENT_HURT));
            assert_false(has_event(events, RUNNER_EGG) || has_event(events, RUNNER_POWER_UP));
        }
    }
}

/* Plays a piece alone, with every key of a way `late_ms` late. */
static Trial play_alone(const Layout *layout, const Pace *pace, Way way, int64_t late_ms) {
    Trial trial;
    trial_start(&trial, &runner->tuning, pace, layout->obstacles, layout->count, pace->ms, 0);
    trial.way = way;
    trial.late_ms = late_ms;
    trial.eggs = layout->eggs;
    trial.egg_count = layout->egg_count;
    trial_run(&trial, layout->ready_ms + 1000);
    return trial;
}

/* How far a way's keys can be off, early or late, before the dino is hit. */
static int64_t margin_ms(const Layout *layout, const Pace *pace, Way way) {
    int64_t ms = 0;
    while (ms < 300 && !play_alone(layout, pace, way, ms).hit &&
           !play_alone(layout, pace, way, -ms).hit)
        ms += 20;
    return ms;
}

TEST(the_way_to_any_eggs_forgives_less_than_the_careful_way) {
    Setup setup = released_setup("runner", "journey", 1);
    run_start(&run, &setup);
    Rng rng = rng_new(1, 0);
    for (const Piece *piece = PIECES; piece < PIECES + PIECE_COUNT; piece++) {
        Pace pace = pace_after(runner->world.pace, itinerary_from_ms(piece, &runner->tuning));
        Demand demand = {pace.ms + 2500, .window_ms = 200, .rest_ms = 200, .eggs = true};
        int lines = 0;
        for (int draw = 0; draw < 12; draw++) {
            Layout layout;
            if (!piece_lay(piece, &runner->tuning, &pace, demand, &rng, &layout) ||
                layout.egg_count == 0)
                continue;
            lines++;
            assert_int_equal(play_alone(&layout, &pace, WAY_BOLD, 0).eggs_taken,
                             (1 << layout.egg_count) - 1);
            int64_t bold_ms = margin_ms(&layout, &pace, WAY_BOLD);
            int64_t careful_ms = margin_ms(&layout, &pace, WAY_CAREFUL);
            if (bold_ms >= careful_ms)
                fail_msg("%s: %d ms against %d", piece->name, (int)bold_ms, (int)careful_ms);
        }
        const char *const with_eggs = "cacti_from springs_from spring_pits_from terraces_from";
        if (lines == 0 && strstr(with_eggs, piece->name)) fail_msg("%s has no eggs", piece->name);
    }
}

TEST(the_window_narrows_evenly_through_a_land_to_that_of_the_next) {
    Setup setup = test_setup("runner", "journey", 1);
    test_set(&setup, "jungle_window", "200");
    test_set(&setup, "ice_window", "120");
    RunnerTuning tuning = runner_tuning(&setup.tuning);
    for (int quarter = 0; quarter <= 4; quarter++) {
        Place place = journey_place(&tuning, tuning.land_time * (4 + quarter) / 4);
        assert_int_equal(itinerary_window_ms(&tuning, place), 200 - 20 * quarter);
    }
}

/* On slow ground a spring sets the dino down short of what stands behind it. */
TEST(a_piece_is_over_only_once_the_dino_has_got_past_all_of_it) {
    start_with(1, "start_speed", "5");
    const Pace *pace = &runner->world.pace;
    Rng rng = rng_new(1, 0);
    int laid = 0;
    for (const Piece *piece = PIECES; piece < PIECES + PIECE_COUNT; piece++) {
        Layout layout;
        Demand demand = {.ready_ms = 25000, .window_ms = 200, .rest_ms = 200};
        if (!piece_lay(piece, &runner->tuning, pace, demand, &rng, &layout)) continue;
        laid++;
        Trial trial = play_alone(&layout, pace, WAY_CAREFUL, 0);
        if (!trial_run(&trial, layout.ready_ms + 10000))
            fail_msg("%s ends in a crash", piece->name);
    }
    assert_true(laid > 0);
}

TEST(a_row_of_tumbleweeds_stays_together) {
    Setup setup = released_setup("runner", "journey", 1);
    run_start(&run, &setup);
    int pairs = 0;
    while (run.ms < runner->tuning.land_time && !run.over) {
        test_autoplay(&run, 100);
        for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
             each++) {
            if (each->kind != OBSTACLE_TUMBLEWEED || each->followers == 0) continue;
            assert_int_equal(each[1].box.x, each->box.x + each->box.w);
            pairs++;
        }
    }
    assert_true(pairs > 0);
}

TEST(every_piece_and_kind_comes_and_something_new_at_least_every_40_s) {
    start_mode(&run, "journey", 4);
    uint64_t pieces = 0, kinds = 0;
    int64_t new_ms = 0, first_met_ms = 0;
    while (run.ms < round_ms() - runner->tuning.haven_time) {
        assert_false(has_event(test_autoplay(&run, 1), EVENT_HURT));
        const Obstacle *met = obstacle_at_dino();
        if (met) kinds |= UINT64_C(1) << met->kind;
        if (met && first_met_ms == 0) first_met_ms = run.ms;
        if (course->spawned_ms == run.ms && !(pieces >> course->last_piece & 1)) {
            pieces |= UINT64_C(1) << course->last_piece;
            new_ms = run.ms;
        }
        assert_true(run.ms - new_ms <= 40000);
    }
    assert_in_range(first_met_ms, 1, 2500);
    for (int i = 0; i < PIECE_COUNT; i++)
        assert_int_equal(pieces >> i & 1, piece_from(&PIECES[i], &runner->tuning) > 0);
    for (ObstacleKind kind = 0; kind <= OBSTACLE_METEORITE; kind++)
        assert_true(kinds >> kind & 1);
}

TEST(nothing_is_met_near_a_border_or_in_the_haven_and_each_chapter_is_announced) {
    for (uint64_t seed = 5; seed <= 7; seed++) {
        start_mode(&run, "journey", seed);
        int counts[EVENT_MAX] = {0};
        while (run.ms < round_ms() + 5000) {
            Events events = test_autoplay(&run, 1);
            assert_false(run.over);
            for (int event = 0; events && event < EVENT_MAX; event++)
                counts[event] += has_event(events, event);
            const Obstacle *met = obstacle_at_dino();
            if (!met) continue;
            Place place = journey_place(&runner->tuning, run.ms);
            assert_int_equal(met->land, place.land);
            assert_int_not_equal(place.chapter, CHAPTER_HAVEN);
            assert_in_range(place.ms, run.ms == place.ms ? 0 : 1500, place.length_ms - 1500);
        }
        assert_int_equal(counts[RUNNER_NEW_LAND], LAND_COUNT);
        assert_int_equal(counts[RUNNER_FINALE], 1);
        assert_int_equal(counts[RUNNER_ARRIVED], 1);
        assert_true(counts[RUNNER_SPRUNG] > 0 && counts[RUNNER_WARNING] > 0);
        assert_int_equal(counts[RUNNER_WARNING], counts[RUNNER_IMPACT]);
    }
}

/* Both ways, since the bot takes the bold one. */
TEST(a_key_is_needed_only_once_its_obstacle_and_any_warning_have_been_in_view) {
    start_mode(&run, "journey", 8);
    int keys = 0;
    while (run.ms < 2 * round_ms()) {
        test_autoplay(&run, 1);
        assert_false(run.over);
        for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
             each++) {
            Advice first = each->advice.keys && each->advice.press_ms < each->bold.press_ms
                               ? each->advice
                               : each->bold;
            int64_t need_ms = first.press_ms - runner->tuning.fair_window / 2;
            if (!first.keys || run.ms != need_ms - runner->tuning.reaction_time) continue;
            keys++;
            const Obstacle *last = each + each->followers;
            Fixed x = obstacle_landing_x(last, run.ms);
            Nature nature = obstacle_nature(last);
            bool is_long = nature == NATURE_BLOCK || nature == NATURE_DECK ||
                           nature == NATURE_CEILING; /* the end needs a key of its own, or none */
            assert_true(x + (is_long ? UNIT : last->box.w) <= RUNNER_FIELD_W);
            assert_true(last->warned_ms <= run.ms);
        }
    }
    assert_true(keys > 300);
}

TEST(nothing_appears_within_the_field_and_no_pickup_lies_above_it) {
    start_mode(&run, "journey", 9);
    for (int count = 0, pickups = 0; run.ms < round_ms() && !run.over;) {
        test_autoplay(&run, 1);
        for (int i = count; i < course->count; i++)
            assert_true(course->obstacles[i].box.x >= RUNNER_FIELD_W);
        Fixed top = max_of(RUNNER_FIELD_Y + RUNNER_FIELD_H,
                           runner->reach + runner->tuning.dino_height - UNIT);
        for (int i = pickups; i < course->pickup_count; i++) {
            Box box = course->pickups[i].box;
            assert_true(box.x >= RUNNER_FIELD_W && box.y + box.h <= top);
        }
        count = course->count;
        pickups = course->pickup_count;
    }
}

TEST(the_second_round_has_more_keys_and_narrower_windows) {
    start_mode(&run, "journey", 10);
    int64_t keys[2] = {0}, windows_ms[2] = {0};
    while (run.ms < 2 * round_ms() && !run.over) {
        int round = run.ms >= round_ms();
        test_autoplay(&run, 1);
        for (int i = 0; i < course->count; i++) {
            Advice advice = course->obstacles[i].advice;
            if (advice.press_ms != run.ms) continue;
            keys[round]++;
            windows_ms[round] += advice.window_ms;
        }
    }
    assert_true(keys[1] > keys[0]);
    assert_true(windows_ms[1] * keys[0] < windows_ms[0] * keys[1]);
}

/* So a later release can add a piece, and stored journeys play as they did. */
TEST(a_piece_that_is_off_draws_no_random_number) {
    start_with(11, "pits_from", "0");
    test_autoplay(&run, runner->tuning.land_time / 2);
    Course off = *course;
    start_with(11, "pits_from", "6"); /* on, but never in the desert */
    test_autoplay(&run, runner->tuning.land_time / 2);
    assert_int_equal(off.kinds.state, course->kinds.state);
    assert_int_equal(off.free_ms, course->free_ms);
    start_with(11, "pits_from", "1");
    test_autoplay(&run, runner->tuning.land_time / 2);
    assert_int_not_equal(off.free_ms, course->free_ms);
}

TEST(the_course_is_the_same_whatever_the_dino_takes) {
    start_mode(&run, "journey", 12);
    Pace pace = runner->world.pace;
    Course alone = *course;
    test_autoplay(&run, round_ms() - 20000);
    while (pace.ms < run.ms) {
        pace = pace_after(pace, 1);
        course_step(&alone, &runner->tuning, &pace);
    }
    assert_true(runner->rewards.eggs > 0);
    assert_int_equal(alone.kinds.state, course->kinds.state);
    assert_int_equal(alone.free_ms, course->free_ms);
    assert_int_equal(alone.pickup_count, course->pickup_count);
}

/* The bot takes over after each crash, from wherever practice has put it. */
TEST(practice_starts_in_any_land_and_goes_back_to_where_the_way_is_open) {
    for (Land land = 0; land < LAND_COUNT; land++) {
        Setup setup = test_setup("runner", "journey", land);
        test_set(&setup, "rewind_time", "2000");
        test_set(&setup, "power_up_every", "0");
        test_set(&setup, "first_land", (char[]){(char)('0' + land), 0});
        run_start(&run, &setup);
        const Pace *pace = &runner->world.pace;
        assert_int_equal(pace->ms, land * runner->tuning.land_time);
        assert_int_equal(pace->speed, runner->tuning.start_speed + pace->gain * pace->ms);
        while (course->count == 0)
            test_hold(&run, 0, 1);
        const Piece *first = &PIECES[course->last_piece];
        assert_int_equal(itinerary_from_ms(first, &runner->tuning),
                         land * runner->tuning.land_time);
        for (int crashes = 0; crashes < 12; crashes++) {
            while (!has_event(test_hold(&run, 0, 1), EVENT_HURT))
                assert_true(run.ms < 400000);
            assert_true(pace->ms >= land * runner->tuning.land_time);
            assert_false(has_event(test_autoplay(&run, 4000 + 77 * crashes), EVENT_HURT));
        }
    }
}

/* It presses cue_lead after each cue, and lets go at the cue for that or after a while. */
TEST(a_player_who_hears_only_the_cues_arrives) {
    start_mode(&run, "journey", 13);
    static Sound heard[1000];
    Actions held = 0;
    for (int64_t pressed_ms = 0; run.ms < round_ms();) {
        Sound due = heard[run.ms % COUNT_OF(heard)];
        heard[run.ms % COUNT_OF(heard)] = SOUND_NONE;
        if (due == SOUND_CUE_RELEASE || (held == JUMP && run.ms == pressed_ms + 450)) held = 0;
        if (due == SOUND_CUE_JUMP || due == SOUND_CUE_DUCK) {
            held = due == SOUND_CUE_JUMP ? JUMP : DUCK;
            pressed_ms = run.ms;
        }
        Events events = test_hold(&run, held, 1);
        assert_false(has_event(events, EVENT_HURT) || has_event(events, RUNNER_SHIELD_BROKE));
        heard[(run.ms + runner->tuning.cue_lead) % COUNT_OF(heard)] = runner_cue(runner);
    }
}

static const char *state_line(void) {
    static Json json;
    json.length = 0;
    runner_describe(runner, &json);
    json.text[json.length] = 0;
    return json.text;
}

TEST(only_a_journey_has_its_fields_in_the_state_line) {
    const char *const fields[] = {"\"land\":\"desert\"", "\"multiplier\":1", "\"pickups\":[",
                                  "\"coyote_ms\":",      "\"buffer_ms\":",   "\"shield_ms\":"};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        start_mode(&run, "journey", 1);
        assert_non_null(strstr(state_line(), fields[i]));
        start_mode(&run, "endless", 1);
        assert_null(strstr(state_line(), fields[i]));
    }
    start_with(1, "first_land", "4");
    const char *const later[] = {"\"kind\":\"geyser\",\"landing_x\":", "\"kind\":\"egg\""};
    for (int i = 0; i < COUNT_OF(later); i++)
        while (!strstr(state_line(), later[i]))
            assert_true(!has_event(test_autoplay(&run, 100), EVENT_HURT) && run.ms < 60000);
}

TEST(tuning_names_the_pieces_that_a_jump_rules_out) {
    Setup setup = test_setup("runner", "journey", 1);
    static Findings findings;
    Message why;
    assert_true(runner_explain(&setup.tuning, &findings, &why));
    assert_null(strstr(findings.text, "not there"));
    test_set(&setup, "release_gravity", "1");
    assert_true(runner_explain(&setup.tuning, &findings, &why));
    assert_non_null(strstr(findings.text, "roofs_from: not there"));
    test_set(&setup, "land_time", "3000");
    assert_false(runner_explain(&setup.tuning, &findings, &why));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_goes_round_twice_and_takes_every_line_of_eggs_without_a_shield),
        cmocka_unit_test(the_careful_way_takes_no_egg_and_no_power_up),
        cmocka_unit_test(the_way_to_any_eggs_forgives_less_than_the_careful_way),
        cmocka_unit_test(the_window_narrows_evenly_through_a_land_to_that_of_the_next),
        cmocka_unit_test(a_piece_is_over_only_once_the_dino_has_got_past_all_of_it),
        cmocka_unit_test(a_row_of_tumbleweeds_stays_together),
        cmocka_unit_test(every_piece_and_kind_comes_and_something_new_at_least_every_40_s),
        cmocka_unit_test(
            nothing_is_met_near_a_border_or_in_the_haven_and_each_chapter_is_announced),
        cmocka_unit_test(a_key_is_needed_only_once_its_obstacle_and_any_warning_have_been_in_view),
        cmocka_unit_test(nothing_appears_within_the_field_and_no_pickup_lies_above_it),
        cmocka_unit_test(the_second_round_has_more_keys_and_narrower_windows),
        cmocka_unit_test(a_piece_that_is_off_draws_no_random_number),
        cmocka_unit_test(the_course_is_the_same_whatever_the_dino_takes),
        cmocka_unit_test(practice_starts_in_any_land_and_goes_back_to_where_the_way_is_open),
        cmocka_unit_test(a_player_who_hears_only_the_cues_arrives),
        cmocka_unit_test(only_a_journey_has_its_fields_in_the_state_line),
        cmocka_unit_test(tuning_names_the_pieces_that_a_jump_rules_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
