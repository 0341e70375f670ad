/* Someone at the app, without a window: they press keys, wait, look and listen. */
#pragma once

#include "app/app_state.h"
#include "screen.h"
#include "test.h"

typedef struct User {
    App *app;
    Rect window;
    Requests asked;         /* after the last event or tick */
    int heard[SOUND_COUNT]; /* how often, since the app was opened */
    int rumbles;
    bool leaves_no_idle_time;                  /* so the test calls app_work() itself */
    void (*make_clip)(const ClipOrder *order); /* gets each that the app asks for; or NULL */
    char clipboard[4096];
} User;

extern User user;

/* A test that begins with no files, in a throw-away home, and whose app is closed afterwards. */
#define USER_TEST(test) cmocka_unit_test_setup_teardown(test, user_arrive, user_leave)
int user_arrive(void **cmocka_state);
int user_leave(void **cmocka_state);

/* A path in that home, which is also the working folder. The game's files are in "dino-runner". */
void user_write(const char *path, const char *text);
const char *user_read(const char *path);

/* Closes the app if it is open, and opens it with these arguments, which spaces separate. */
PRINTF_LIKE(1) void user_open(const char *format, ...);
void user_close(void);

/* Makes writes fail past that many bytes of a file, until it is called with DISK_HAS_ROOM. */
enum { DISK_HAS_ROOM = -1 };
void user_limit_disk(int bytes);

/* How many files match a pattern, and the path of the first, valid until the next call. */
int user_count_files(const char *pattern);
const char *user_find_file(const char *pattern);

/* Runs a command of the shell in the home. */
PRINTF_LIKE(1) void user_shell(const char *format, ...);

/* A runner with nothing in its way for a minute, and one that soon meets a cactus. */
#define CLEAR_RUNNER "runner --seed 1 --set runner.clear_time=60000"
#define SHORT_RUNNER "runner --mode classic --seed 1"

void user_send(DeviceEvent event);
void user_wait(int64_t ms);
void user_key(Key key, bool down);
void user_tap(Key key);
void user_click(Click click, int x, int y);

/* Starts a run and lets it play for `ms`; and waits until it is over and the result shows. */
void user_play(int64_t ms);
void user_lose(void);
void user_wait_out_countdown(void);

/* For `ms` of a runner that is under way, presses the keys that the bot would. */
void user_play_by_hand(int64_t ms);

/* Moves down the open page to the row whose title begins so. */
void user_select(const char *title);

/* Opens the menu if it is closed, and picks each row of a path such as "Controls/Jump". */
void user_pick(const char *path);

/* Goes to the start screen unless it is there, and clicks the card with this title. */
void user_take_card(const char *title);

const DrawList *user_look(void);
bool user_sees(const char *text);

/* The open page, its selected row, and the run at hand. */
const MenuLayout *user_menu(void);
const Row *user_row(void);
const Run *user_run(void);

#define ACTION(name) test_action(user_run()->game, name)

#define assert_sees(text)      \
    (user_sees(text) ? (void)0 \
                     : (print_error("No '%s' in: %s\n", text, screen_text(user_look())), fail()))
