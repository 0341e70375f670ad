/* A seeded player who mashes every device through every screen. It is meant for the sanitizers.
 *
 *     DINO_RANDOM_SECONDS=1800   go on for that long, instead of for a few sessions
 *     DINO_RANDOM_SEED=N         begin with session N, as printed before a failure */
#include "support/user.h"

#include "dino/rng.h"
#include "platform/painter.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

enum { SESSIONS = 8, MOVES_PER_SESSION = 1500, LARGEST_W = 3840, LARGEST_H = 2160, FINGERS = 3 };

static Rng rng;
static bool partying; /* this session goes back to a party whenever it has left one */
static struct { long moves, ticks, frames, replays, party_rounds; } total;

static int below(int count) {
    return (int)rng_between(&rng, 0, count - 1);
}

#define ANY_OF(array) ((array)[below(COUNT_OF(array))])

static void launch(void) {
    static const char *const options[] = {"", "", "--autoplay", "--window 600x180 --mute",
                                          "--tuning tuning.ini"};
    const Game *game = GAMES[below(2) * below(GAME_COUNT)];
    const Mode *mode = &game->modes[below(game->mode_count)];
    user_write("tuning.ini", "");
    if (partying) {
        user_open("party --seed %d %s", below(1000), ANY_OF(options));
        return;
    }
    user_open("%s --mode %s --seed %d %s", game->name, mode->name, below(1000), ANY_OF(options));
}

static void press_any_key(void) {
    DeviceEvent event = {.kind = DEVICE_KEY, .key = (Key)below(KEY_COUNT)};
    event.down = below(2);
    event.repeat = event.down && below(4) == 0;
    event.alt = below(8) == 0;
    event.shift = below(4) == 0;
    user_send(event);
}

/* Chance alone would seldom get far into the menus. */
static void press_telling_key(void) {
    static const Key keys[] = {KEY_DOWN,  KEY_DOWN,  KEY_DOWN,  KEY_UP,    KEY_LEFT,   KEY_RIGHT,
                               KEY_ENTER, KEY_ENTER, KEY_ENTER, KEY_SPACE, KEY_ESCAPE, KEY_P,
                               KEY_F1,    KEY_R,     KEY_END,   KEY_W};
    Key key = ANY_OF(keys);
    for (int taps = key == KEY_DOWN ? below(12) : 0; taps > 0; taps--)
        user_tap(key);
    user_key(key, true);
    if (below(8) > 0) user_key(key, false);
}

static void press_button(void) {
    DeviceEvent event = {.kind = DEVICE_BUTTON, .pad = below(PAD_MAX)};
    event.button = (Button)(1 + below(BUTTON_COUNT - 1));
    event.down = below(2);
    user_send(event);
}

/* A drag may leave the window. */
static void use_pointer(void) {
    static const DeviceEventKind kinds[] = {DEVICE_POINTER, DEVICE_CLICK, DEVICE_WHEEL};
    DeviceEvent event = {.kind = ANY_OF(kinds)};
    event.x = below(user.window.w + 40) - 20;
    event.y = event.kind == DEVICE_WHEEL ? below(11) - 5 : below(user.window.h + 40) - 20;
    event.click = (Click)below(CLICK_COUNT);
    event.finger = below(FINGERS);
    event.down = event.kind == DEVICE_CLICK && below(2);
    user_send(event);
}

/* A tiling window manager ignores the smallest size. */
static void resize(void) {
    static const Rect limits[] = {{.w = 40, .h = 40},         {.w = 700, .h = 200},
                                  {.w = 700, .h = 700},       {.w = 1300, .h = 800},
                                  {.w = 400, .h = LARGEST_H}, {.w = LARGEST_W, .h = LARGEST_H}};
    Rect limit = ANY_OF(limits);
    user.window.w = 1 + below(limit.w);
    user.window.h = 1 + below(limit.h);
    user_send((DeviceEvent){.kind = DEVICE_RESIZE, .x = user.window.w, .y = user.window.h});
    user_look();
}

static void edit_tuning_file(void) {
    const Game *game = user_run()->game;
    const Constant *constant = &game->constants[below(game->constant_count)];
    int64_t thousandths = rng_between(&rng, constant->low, constant->high);
    if (UNIT_IS_WHOLE(constant->unit)) thousandths -= thousandths % THOUSAND;
    Label text =
        label("[%s]\n%s = %s\n", game->name, constant->name, decimal_format(thousandths).text);
    if (below(4) == 0) text = label("nonsense");
    /* A file's date is coarse, so the game could miss an edit that closely follows another. */
    for (uint64_t before = os_stamp("tuning.ini"); os_stamp("tuning.ini") == before;)
        user_write("tuning.ini", text.text);
}

static void let_go_of_everything(void) {
    for (Key key = 0; key < KEY_COUNT; key++)
        user_key(key, false);
    for (int pad = 0; pad < PAD_MAX; pad++)
        for (Button button = BUTTON_A; button < BUTTON_COUNT; button++)
            user_send((DeviceEvent){.kind = DEVICE_BUTTON, .pad = pad, .button = button});
    for (Click click = 0; click < CLICK_COUNT; click++)
        for (int finger = 0; finger < FINGERS; finger++)
            user_send((DeviceEvent){.kind = DEVICE_CLICK, .click = click, .finger = finger});
    assert_int_equal(user.app->play.controls.latch.down, 0);
    assert_int_equal(user.app->menu.held, BUTTON_NONE);
    for (int seat = 0; seat < PARTY_MAX && user.app->party.open; seat++)
        assert_int_equal(user.app->party.seats[seat].controls.latch.down, 0);
}

/* Copies and pastes challenges, whole or spoilt, pastes seeds, and types. */
static void use_clipboard(void) {
    static const char *const texts[] = {"", "7", "Seed 20270102", "Zoë %s", "\xff\x1b語", " "};
    DeviceEvent key = {.kind = DEVICE_KEY, .key = below(2) ? KEY_C : KEY_V, .ctrl = true};
    switch (below(6)) {
    case 0: user_send((DeviceEvent){.kind = DEVICE_PASTE, .text = ANY_OF(texts)}); break;
    case 1: user_send((DeviceEvent){.kind = DEVICE_TEXT, .text = ANY_OF(texts)}); break;
    case 2: user.clipboard[below(200)] = (char)below(128); break;
    default:
        key.down = true;
        user_send(key);
        user_key(key.key, false);
    }
}

static void disturb(void) {
    static const char *const drops[] = {"dino-runner/last.replay", "dino-runner/last.replay",
                                        "tuning.ini", "dino-runner", "\xff\xe2\x82 missing"};
    static const char *const labels[] = {"", "Z", "Ц", "ß", "語", "€€€"};
    Key key = (Key)below(KEY_COUNT);
    if (partying && !user.app->party.open) launch();
    switch (below(10)) {
    case 0: user_send((DeviceEvent){.kind = DEVICE_FOCUS, .down = below(2)}); break;
    case 1: user_send((DeviceEvent){.kind = DEVICE_PAD_LOST, .pad = below(PAD_MAX)}); break;
    case 2:
        user_send((DeviceEvent){.kind = DEVICE_LAYOUT, .key = key, .text = ANY_OF(labels)});
        break;
    case 3: user_send((DeviceEvent){.kind = DEVICE_DROP, .text = ANY_OF(drops)}); break;
    case 4: app_pause(user.app); break;
    case 5: edit_tuning_file(); break;
    case 6: let_go_of_everything(); break;
    case 7: user_send((DeviceEvent){.kind = DEVICE_PAD_FOUND, .pad = below(PAD_MAX)}); break;
    default: resize();
    }
}

static void let_time_pass(void) {
    int ms = below(8) == 0 ? below(4000) : below(100);
    bool held_up = user.app->viewer.open || menu_is_modal(&user.app->menu);
    int64_t before_ms = user_run()->ms;
    const PartyScreen *party = &user.app->party;
    int64_t party_ms = party->party.ms;
    int round = party->party.round;
    if (partying && !held_up && below(4) == 0) ms += 5000; /* or few rounds would end */
    user_wait(ms);
    total.ticks += ms;
    total.party_rounds += party->party.round > round;
    if (held_up) assert_int_equal(party->party.ms, party_ms);
    /* A reload starts the run again, and a choice made before the start is its first tick. */
    int64_t choices_ms = user.app->play.phase == PHASE_WAITING ? 1 : 0;
    if (held_up) assert_in_range(user_run()->ms, 0, max_of(before_ms, choices_ms));
}

static void look(void) {
    static uint32_t pixels[LARGEST_W * LARGEST_H];
    const DrawList *list = user_look();
    assert_in_range(list->count, 1, DRAW_LIST_MAX - 1);
    if (below(10) > 0) return;
    Palette palette;
    palette_fill(&palette, list->theme, list->darkness);
    painter_paint((Canvas){pixels, list->width}, list, &palette, user.window);
    total.frames++;
}

/* Whatever was done, all that the game wrote reads back, and every replay is true. */
static void check_files(void) {
    static Run run;
    Settings settings;
    Message why;
    if (!settings_load(&settings, &why)) fail_msg("%s", why.text);
    glob_t found = {0};
    glob("dino-runner/*.replay", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++, total.replays++) {
        Replay replay = {0};
        if (!replay_read(&replay, found.gl_pathv[i], &why) || !replay_verify(&replay, &run, &why))
            fail_msg("%s: %s", found.gl_pathv[i], why.text);
        replay_free(&replay);
    }
    globfree(&found);
}

static void play_session(long seed) {
    static void (*const moves[])(void) = {press_telling_key,
                                          press_telling_key,
                                          press_telling_key,
                                          press_telling_key,
                                          press_telling_key,
                                          press_any_key,
                                          press_button,
                                          use_pointer,
                                          use_pointer,
                                          let_time_pass,
                                          let_time_pass,
                                          let_time_pass,
                                          look,
                                          look,
                                          use_clipboard,
                                          disturb};
    fprintf(stderr, "Session %ld\n", seed);
    rng = rng_new((uint64_t)seed, 0);
    partying = seed % 4 == 3;
    user_arrive(NULL);
    launch();
    for (int move = 0; move < MOVES_PER_SESSION; move++, total.moves++) {
        ANY_OF(moves)();
        /* Otherwise the disk's speed would steer the test. */
        os_work_settle(&user.app->session.records.worker);
        if (user.asked.quit) launch();
    }
    user_close();
    check_files();
}

static long from_environment(const char *name) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : 0;
}

TEST(nothing_that_a_player_does_breaks_the_app_or_its_files) {
    long first = from_environment("DINO_RANDOM_SEED");
    int64_t end_ns = os_now_ns() + from_environment("DINO_RANDOM_SECONDS") * INT64_C(1000000000);
    long sessions = 0;
    while (sessions < SESSIONS || os_now_ns() < end_ns)
        play_session(first + sessions++);
    print_message(
        "%ld sessions, %ld moves, %ld s of ticks, %ld frames painted, %ld replays verified, "
        "%ld rounds of a party\n",
        sessions, total.moves, total.ticks / THOUSAND, total.frames, total.replays,
        total.party_rounds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(nothing_that_a_player_does_breaks_the_app_or_its_files)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
