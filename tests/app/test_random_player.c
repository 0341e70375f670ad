/* A seeded player who mashes every device through every screen. It is meant for the sanitizers.
 *
 *     DINO_RANDOM_SECONDS=1800   go on for that long, instead of until all has been seen
 *     DINO_RANDOM_SEED=N         begin with session N, as printed before a failure */
#include "sights.h"
#include "support/skin_files.h"

#include "app/play/play_home.h"
#include "dino/clip.h"
#include "dino/paint.h"
#include "dino/rng.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

enum { SESSIONS = 8, MOST_SESSIONS_TO_SEE_ALL = 200, MOVES_PER_SESSION = 1500 };
enum { LARGEST_W = 3840, LARGEST_H = 2160, FINGERS = 3 };

static Rng rng;
static bool partying; /* this session goes back to a party whenever it has left one */
static struct { long moves, ticks, frames, replays; } total;

static int below(int count) {
    return (int)rng_between(&rng, 0, count - 1);
}

#define ANY_OF(array) ((array)[below(COUNT_OF(array))])

/* What a session begins with */

/* The bot plays so long, and then nobody does. */
static void record(const char *path, const char *mode, int64_t bot_ms) {
    static Run run;
    Setup setup = test_setup("runner", mode, 1);
    Replay replay = {0};
    run_start(&run, &setup);
    for (replay_start(&replay, &setup); !run.over && run.ms < bot_ms + 20000;
         replay_record(&replay, &run))
        run_step(&run, run.ms < bot_ms ? run_bot(&run) : (Input){0});
    replay_stop(&replay, &run);
    assert_true(replay_write(&replay, path, &(Message){{0}}));
    replay_free(&replay);
}

static void write_files_for_all_sessions(void) {
    record("first.replay", "journey", 0);
    record("second.replay", "journey", 10000);
    record("long.replay", "journey", 180000);
    assert_true(skin_export("skin", &(Exported){0}, &(Message){{0}}));
}

/* Goals, looks and lands that chance would never earn. */
static void give_progress(void) {
    const Game *game = game_find("runner");
    const GoalBook *book = game->goal_book;
    Progress progress = {0};
    for (int i = below(book->goal_count + 1) - 1; i >= 0; i--)
        goal_note(&progress, game, &book->goals[i], book->goals[i].target);
    land_note(&progress, game, below(book->land_count));
    int outfit = below(game->outfit_count);
    if (outfit_is_unlocked(&progress, game, outfit)) outfit_wear(&progress, game, outfit, NOON_S);
    assert_true(progress_write(&progress, &(Message){{0}}));
    progress_free(&progress);
}

static void save_two_games(void) {
    for (int i = 1; i <= 2; i++) {
        user_open("runner --mode journey");
        user_play(INT64_C(300) * i);
        assert_true(session_save(&user.app->session, &(Message){{0}}));
    }
}

static void launch(void) {
    static const char *const options[] = {"", "--skin skin", "--autoplay",
                                          "--window 600x180 --mute", "--tuning tuning.ini"};
    static const char *const commands[] = {"", "", "--skin skin", "race second.replay",
                                           "replay first.replay second.replay long.replay"};
    const Game *game = GAMES[below(2) * below(GAME_COUNT)];
    const Mode *mode = &game->modes[below(game->mode_count)];
    const char *option = ANY_OF(options);
    int seed = below(1000);
    user_write("tuning.ini", "");
    if (partying)
        user_open("party --seed %d %s", seed, option);
    else if (below(2))
        user_open("%s --mode %s --seed %d %s", game->name, mode->name, seed, option);
    else
        user_open("%s", ANY_OF(commands));
}

/* What main.c does for the app */

static void make_part_of_clip(const ClipOrder *order) {
    Message why;
    Bytes gif;
    Clip *clip = clip_open(order, &why);
    assert_non_null(clip);
    for (int steps = below(200); steps > 0 && clip_step(clip); steps--) {
    }
    if (clip_close(clip, &gif, &why)) free(gif.data);
    note("a clip", true);
}

static void paint(const DrawList *list) {
    static uint32_t pixels[LARGEST_W * LARGEST_H];
    for (int turns = below(20); turns >= 0; turns--)
        skin_turn(user.asked.skin);
    paint_rows(pixels, list, 0, list->height);
    total.frames++;
    for (Message complaint; skin_take_complaint(&complaint);)
        user_send((DeviceEvent){.kind = DEVICE_BAD_SKIN, .text = complaint.text});
}

static void look(void) {
    const DrawList *list = user_look();
    assert_in_range(list->count, 1, DRAW_LIST_MAX - 1);
    assert_true(user.app->menu.depth < MENU_MAX_DEPTH);
    /* In a mere sliver of a window, text wraps at each letter. */
    if (user.app->menu.depth > 0 && user.window.w >= UI_NARROW_W)
        assert_true(user_menu()->rows.count < MENU_MAX_ROWS);
    note_sights();
    if (below(10) == 0) paint(list);
}

/* Moves */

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
    static const char *const drops[] = {"dino-runner/last.replay",
                                        "dino-runner/last.replay",
                                        "long.replay",
                                        "skin",
                                        "tuning.ini",
                                        "dino-runner",
                                        "\xff\xe2\x82 missing"};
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
    if (partying && !held_up && below(4) == 0) ms += 5000; /* or few rounds would end */
    user_wait(ms);
    total.ticks += ms;
    if (held_up) assert_int_equal(party->party.ms, party_ms);
    /* A reload starts the run again, and a choice made before the start is its first tick. */
    int64_t choices_ms = user.app->play.phase == PHASE_WAITING ? 1 : 0;
    if (held_up) assert_in_range(user_run()->ms, 0, max_of(before_ms, choices_ms));
}

/* Some rows deep into the menu, or into one of the start screen's cards. */
static void explore(void) {
    bool among_cards = start_is_up(&user.app->start) && below(4) > 0;
    if (!menu_is_modal(&user.app->menu) && !among_cards) user_tap(KEY_P);
    for (int picks = below(4); picks >= 0 && !user.asked.quit; picks--) {
        int rows = user.app->menu.depth > 0 ? user_menu()->rows.count : CARDS_MAX;
        for (int taps = below(rows + 1); taps > 0; taps--)
            user_tap(user.app->menu.depth > 0 ? KEY_DOWN : KEY_RIGHT);
        user_tap(KEY_ENTER);
        look();
    }
}

static bool shows_a_result(const App *app) {
    return app->party.open ? app->party.phase == PARTY_MATCH_OVER : shows_a_runs_result(&app->play);
}

/* Waits for the end of the run or the match, and tries one of the keys that a result offers. */
static void play_to_the_end(void) {
    static const Key keys[] = {KEY_C, KEY_V, KEY_TAB, PLAY_HOME_KEY};
    user_send((DeviceEvent){.kind = DEVICE_FOCUS, .down = true});
    for (int taps = 0;
         taps < MENU_MAX_DEPTH && (user.app->viewer.open || menu_is_modal(&user.app->menu));
         taps++) {
        user_wait(500);
        user_tap(KEY_ESCAPE);
    }
    user_tap(partying ? KEY_ENTER : KEY_SPACE);
    for (int seconds = partying ? 90 : 15; seconds > 0 && !shows_a_result(user.app); seconds--) {
        user_wait(THOUSAND);
        total.ticks += THOUSAND;
    }
    look();
    user_send(
        (DeviceEvent){.kind = DEVICE_KEY, .key = ANY_OF(keys), .down = true, .ctrl = below(2)});
    let_go_of_everything();
    look();
}

static void close_with_a_full_disk(void) {
    user_limit_disk(0);
    user_send((DeviceEvent){.kind = DEVICE_CLOSE});
    user_limit_disk(DISK_HAS_ROOM);
    look();
}

/* What takes long, or leaves where the player was. */
static void change_scene(void) {
    switch (below(16)) {
    case 0: play_to_the_end(); break;
    case 1:
    case 2:
        launch();
        user_wait(100);
        explore();
        break;
    case 3: close_with_a_full_disk(); break;
    case 4: user.leaves_no_idle_time = below(2); break; /* so a page of progress stays up */
    default: explore();
    }
}

/* Sessions */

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
                                          change_scene,
                                          disturb};
    fprintf(stderr, "Session %ld\n", seed);
    rng = rng_new((uint64_t)seed, 0);
    partying = seed % 4 == 3;
    user_arrive(NULL);
    user.make_clip = make_part_of_clip;
    test_random_count = 0;
    skin_turn("");
    if (below(4) > 0) give_progress();
    if (below(4) > 0) save_two_games();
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
    write_files_for_all_sessions();
    note("a clip", false);
    while (sessions < SESSIONS || os_now_ns() < end_ns ||
           (sight_missed() && sessions < MOST_SESSIONS_TO_SEE_ALL))
        play_session(first + sessions++);
    print_message(
        "%ld sessions, %ld moves, %ld s of ticks, %ld frames painted, %ld replays verified\n",
        sessions, total.moves, total.ticks / THOUSAND, total.frames, total.replays);
    print_sights();
    if (sight_missed()) fail_msg("never in view: %s", sight_missed());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(nothing_that_a_player_does_breaks_the_app_or_its_files)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
