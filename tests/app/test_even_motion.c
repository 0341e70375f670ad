/* The ground as it is drawn, frame by frame, on modelled displays. */
#include "support/paced.h"
#include "support/party_user.h"
#include "support/plain_jump.h"

#include "sprites/bounce.h"
#include "sprites/dragon.h"
#include "sprites/pong.h"
#include "sprites/runner.h"

#include <math.h>
#include <string.h>

#define STEADY \
    "--mode classic --seed 1 --set runner.clear_time=60000 --set runner.pace_gain=0" PLAIN_JUMP

enum { TRACKS_MAX = 2 };

static struct {
    int lefts[TRACKS_MAX], count;
    int64_t scrolled;
} track;

static bool is_picture(const DrawCommand *command, Sprite sprite) {
    return command->sprite.sheet == sprite.sheet && command->sprite.x == sprite.x &&
           command->sprite.y == sprite.y;
}

/* The piece of track of which most is in view was there in the last frame too, further right. */
static int64_t draw(double ahead_ms) {
    app_set_moment(user.app, ahead_ms);
    const DrawList *list = user_look();
    int lefts[TRACKS_MAX], count = 0, left = 0, widest = 0, step = INT32_MAX;
    const DrawCommand *first = NULL;
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++) {
        if (!is_picture(each, SPRITE_TRACK)) continue;
        if (!first) first = each;
        if (each->y != first->y || count == TRACKS_MAX) break; /* the next pane of a party */
        lefts[count++] = (int)each->x;
        if (each->visible.w > widest) widest = each->visible.w, left = (int)each->x;
    }
    assert_true(count > 0);
    for (int i = 0; i < track.count; i++)
        if (track.lefts[i] >= left) step = (int)min_of(step, track.lefts[i] - left);
    memcpy(track.lefts, lefts, sizeof lefts);
    track.count = count;
    return track.scrolled += step == INT32_MAX ? 0 : step;
}

static void tick(void) {
    user_wait(1);
}

static Paced watch(DisplaySpec spec, DisplayClaim claim, bool in_browser) {
    Paced paced = paced_new(spec, claim, 1);
    paced.tick = tick;
    paced.draw = draw;
    paced.in_browser = in_browser;
    paced_run(&paced, 2000);
    return paced;
}

static void assert_even(Paced paced) {
    Seen seen = paced_run(&paced, 1000);
    if (seen.longest_step > 0 && seen.longest_step - seen.shortest_step <= 1) return;
    print_error("steps of %d to %d pixels at %g Hz\n", seen.shortest_step, seen.longest_step,
                paced.display.spec.hz);
    fail();
}

/* With vsync, by the timer, and in a browser. The largest window shows a flaw the soonest. */
static void assert_even_everywhere(void (*open)(void), Rect window) {
    for (int rate = 0; rate < COUNT_OF(MODELLED_HZ); rate++) {
        double hz = MODELLED_HZ[rate];
        open();
        user.window = window;
        assert_even(watch(paced_spec(QUEUES, hz), paced_claim(hz, true), false));
        assert_even(watch(paced_spec(NEVER_BLOCKS, hz), paced_claim(hz, false), false));
        assert_even(watch(paced_spec(NEVER_BLOCKS, hz), (DisplayClaim){0}, true));
    }
}

static const Rect LARGE = {0, 0, 3840, 2160};

static void play_alone(void) {
    user_open("runner " STEADY);
    user_play(1);
}

TEST(in_solo_play_at_any_size) {
    assert_even_everywhere(play_alone, (Rect){0, 0, 1200, 360});
    assert_even_everywhere(play_alone, (Rect){0, 0, 1366, 768});
    assert_even_everywhere(play_alone, LARGE);
}

static void play_slowly(void) {
    user_open("runner " STEADY);
    user.app->preferences.settings.game_speed = 70;
    user_play(1);
}

TEST(at_a_slower_game_speed) {
    assert_even_everywhere(play_slowly, LARGE);
}

static void record_a_run(void) {
    play_alone();
    user_wait(20000);
    user_close();
    user_shell("cp dino-runner/last.replay run.replay");
}

static void watch_as_played(void) {
    user_open("replay run.replay");
}

static void watch_slowly(void) {
    watch_as_played();
    user_tap(KEY_DOWN);
}

static void watch_quickly(void) {
    watch_as_played();
    user_tap(KEY_UP);
}

TEST(in_the_viewer_at_any_speed) {
    record_a_run();
    assert_even_everywhere(watch_as_played, LARGE);
    assert_even_everywhere(watch_slowly, LARGE);
    assert_even_everywhere(watch_quickly, LARGE);
}

static void begin_a_party(void) {
    user_open("party " STEADY);
    user_tap(KEY_W);
    user_tap(KEY_UP);
    user_tap(KEY_ENTER);
    user_wait_for_party(PARTY_RUNNING);
}

TEST(in_a_party) {
    assert_even_everywhere(begin_a_party, LARGE);
}

static void race(void) {
    user_open("race run.replay");
    user_play(1);
}

/* The ghost is the last dino that is drawn, and the only faint one. */
static float ghost_x(double ahead_ms) {
    draw(ahead_ms);
    const DrawList *list = user_look();
    const DrawCommand *ghost = NULL;
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++)
        for (int i = 0; i < COUNT_OF(SPRITE_DINO_RUN); i++)
            if (is_picture(each, SPRITE_DINO_RUN[i]) && each->opacity < OPAQUE) ghost = each;
    assert_non_null(ghost);
    return ghost ? ghost->x : 0;
}

TEST(beside_a_ghost_which_keeps_its_place_and_then_stays_on_the_ground) {
    record_a_run();
    assert_even_everywhere(race, LARGE);
    assert_true(ghost_x(0) == ghost_x(2.5));

    while (!playback_is_done(&user.app->session.ghost))
        user_wait(1);
    user_wait(5);
    float before = ghost_x(0);
    int64_t scrolled = track.scrolled;
    float moved = before - ghost_x(5);
    assert_true(moved > 0);
    assert_float_equal(moved, track.scrolled - scrolled, 1);
}

static bool is_as_high(const DrawList *a, const DrawList *b, Sprite sprite) {
    const DrawCommand *found[2] = {NULL, NULL};
    for (int i = 0; i < a->count; i++)
        if (is_picture(&a->commands[i], sprite)) found[0] = &a->commands[i];
    for (int i = 0; i < b->count; i++)
        if (is_picture(&b->commands[i], sprite)) found[1] = &b->commands[i];
    return found[0] && found[1] && found[0]->y == found[1]->y;
}

TEST(a_jump_shows_in_a_frame_whose_scenery_is_of_an_earlier_moment) {
    static DrawList at_the_tick;
    play_alone();
    user_wait(100);
    user_key(KEY_SPACE, true);
    user_wait(10);
    at_the_tick = *user_look();
    app_set_moment(user.app, -12);
    assert_true(is_as_high(&at_the_tick, user_look(), SPRITE_DINO_JUMP));
    app_set_moment(user.app, 5);
    assert_false(is_as_high(&at_the_tick, user_look(), SPRITE_DINO_JUMP));
}

/* The x of the last of these pictures that is drawn. */
static float x_of(const Sprite *pictures, int count, double ahead_ms) {
    app_set_moment(user.app, ahead_ms);
    const DrawList *list = user_look();
    float x = NAN;
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++)
        for (int i = 0; i < count; i++)
            if (is_picture(each, pictures[i])) x = each->x;
    return x;
}

/* All but a few frames, in which the thing turns, comes or goes. */
static void assert_foreseen(const char *arguments, const Sprite *pictures, int count) {
    user_open("%s --seed 1 --autoplay", arguments);
    user.window = LARGE;
    int moved = 0, foreseen = 0;
    for (int frame = 0; frame < 500; frame++) {
        user_wait(30);
        float now = x_of(pictures, count, 0), ahead = x_of(pictures, count, 8);
        user_wait(8);
        float then = x_of(pictures, count, 0);
        if (!(fabsf(then - now) > 1)) continue;
        moved++;
        foreseen += fabsf(then - ahead) <= 1;
    }
    assert_true(moved > 20);
    assert_in_range(foreseen, moved * 9 / 10, moved);
}

TEST(what_flies_is_drawn_where_the_rules_will_have_it) {
    assert_foreseen("runner --mode endless", SPRITE_SMALL_CACTUS, COUNT_OF(SPRITE_SMALL_CACTUS));
    assert_foreseen("pong", &SPRITE_PONG_BALL, 1);
    assert_foreseen("bounce", &SPRITE_BOUNCE_BALL, 1);
    assert_foreseen("dragon", SPRITE_DRAGON_DEMON, COUNT_OF(SPRITE_DRAGON_DEMON));
    assert_foreseen("dragon", SPRITE_DRAGON_FIREBALL, COUNT_OF(SPRITE_DRAGON_FIREBALL));
}

static void assert_stands_still(void) {
    draw(0);
    int64_t scrolled = track.scrolled;
    assert_int_equal(draw(9), scrolled);
}

TEST(what_stands_still_is_not_moved) {
    user_open(SHORT_RUNNER);
    assert_stands_still();
    user_play(100);
    user_tap(KEY_ESCAPE);
    assert_stands_still();
    user_tap(KEY_ESCAPE);
    assert_stands_still();
    user_wait_out_countdown();
    user_lose();
    assert_stands_still();
}

TEST(drawing_between_ticks_changes_no_run) {
    static Run before;
    user_open("runner --mode journey --seed 1 --autoplay");
    for (int frame = 0; frame < 2000; frame++) {
        user_wait(17);
        before = *user_run();
        app_set_moment(user.app, frame % 33 - 16.5);
        user_look();
        assert_memory_equal(&before, user_run(), sizeof before);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(in_solo_play_at_any_size),
        USER_TEST(at_a_slower_game_speed),
        USER_TEST(in_the_viewer_at_any_speed),
        USER_TEST(in_a_party),
        USER_TEST(beside_a_ghost_which_keeps_its_place_and_then_stays_on_the_ground),
        USER_TEST(a_jump_shows_in_a_frame_whose_scenery_is_of_an_earlier_moment),
        USER_TEST(what_flies_is_drawn_where_the_rules_will_have_it),
        USER_TEST(what_stands_still_is_not_moved),
        USER_TEST(drawing_between_ticks_changes_no_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
