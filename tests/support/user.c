#include "user.h"

#include "dino/launch.h"
#include "typed_file.h"

#include <glob.h>
#include <signal.h>
#include <sys/resource.h>

User user;

int user_arrive(void **cmocka_state) {
    (void)cmocka_state;
    typed_folder_make();
    typed_folder_remove(typed_path("dino-runner"));
    user = (User){.window = {0, 0, 1200, 720}};
    test_date_s = NOON_S;
    return chdir(typed_folder);
}

int user_leave(void **cmocka_state) {
    (void)cmocka_state;
    Message why;
    user_limit_disk(DISK_HAS_ROOM);
    if (user.app) app_close(user.app, &why);
    user.app = NULL;
    return 0;
}

void user_write(const char *path, const char *text) {
    type_file(path, text);
}

const char *user_read(const char *path) {
    return typed_text(path);
}

void user_limit_disk(int bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes == DISK_HAS_ROOM ? limit.rlim_max : (rlim_t)bytes;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static int match(const char *pattern, Path *first) {
    if (user.app) os_work_settle(&user.app->session.records.worker);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    int count = (int)found.gl_pathc;
    snprintf(first->text, sizeof first->text, "%s", count > 0 ? found.gl_pathv[0] : "");
    globfree(&found);
    return count;
}

int user_count_files(const char *pattern) {
    return match(pattern, &(Path){{0}});
}

const char *user_find_file(const char *pattern) {
    static Path path;
    if (match(pattern, &path) == 0) fail_msg("no file matches %s", pattern);
    return path.text;
}

void user_shell(const char *format, ...) {
    char command[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    if (user.app) os_work_settle(&user.app->session.records.worker);
    if (system(command) != 0) fail_msg("failed: %s", command);
}

static void take_requests(void) {
    while (!user.leaves_no_idle_time && app_work(user.app, 0)) {
    }
    user.asked = app_take_requests(user.app);
    user.rumbles += user.asked.rumble != 0;
    for (int i = 0; i < user.asked.sound_count; i++)
        user.heard[user.asked.sounds[i]]++;
    if (user.asked.clip && user.make_clip) user.make_clip(user.asked.clip);
    if (user.asked.clipboard)
        snprintf(user.clipboard, sizeof user.clipboard, "%s", user.asked.clipboard);
}

static void listen(void) {
    for (take_requests(); user.asked.paste; take_requests())
        app_handle_event(user.app, &(DeviceEvent){.kind = DEVICE_PASTE, .text = user.clipboard});
}

void user_open(const char *format, ...) {
    /* The app keeps pointers into both, as into the arguments of main(). */
    static char line[512], *words[32] = {"dino-runner"};
    if (user.app) user_close();
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    int count = 1;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    words[count] = NULL;

    Launch launch;
    Message why;
    Outcome outcome = cli_run(count, words, &launch, &why);
    user = (User){.app = outcome == OUTCOME_LAUNCH ? app_open(&launch, &outcome, &why) : NULL,
                  .window = user.window,
                  .make_clip = user.make_clip,
                  .leaves_no_idle_time = user.leaves_no_idle_time};
    if (!user.app) fail_msg("%s", why.text);
    user_look();
    listen();
    /* As a window does after its first frame. The start screen's tests look before that. */
    if (!launch.is_bare) user_send((DeviceEvent){.kind = DEVICE_EXPOSED});
}

void user_close(void) {
    Message why;
    bool saved = app_close(user.app, &why);
    user.app = NULL;
    if (!saved) fail_msg("%s", why.text);
}

void user_send(DeviceEvent event) {
    app_handle_event(user.app, &event);
    listen();
}

void user_wait(int64_t ms) {
    for (; ms > 0; ms--) {
        app_tick(user.app);
        listen();
    }
}

void user_key(Key key, bool down) {
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = key, .down = down});
}

void user_tap(Key key) {
    user_key(key, true);
    user_key(key, false);
}

void user_click(Click click, int x, int y) {
    user_send((DeviceEvent){.kind = DEVICE_POINTER, .x = x, .y = y});
    user_send((DeviceEvent){.kind = DEVICE_CLICK, .click = click, .down = true, .x = x, .y = y});
    user_send((DeviceEvent){.kind = DEVICE_CLICK, .click = click, .x = x, .y = y});
}

void user_play(int64_t ms) {
    user_tap(KEY_SPACE);
    user_wait(ms);
}

void user_play_by_hand(int64_t ms) {
    static int64_t memory[BOT_MEMORY_MAX / sizeof(int64_t)];
    const Key keys[] = {KEY_SPACE, KEY_DOWN};
    const Run *run = user_run();
    if (run->ms == 0) memset(memory, 0, sizeof memory);
    for (; ms > 0 && !run->over; ms--) {
        Actions held = run->game->bot(run->state, memory).held;
        for (Action action = 0; action < COUNT_OF(keys); action++)
            if (has_action(held ^ run->input.held, action))
                user_key(keys[action], has_action(held, action));
        user_wait(1);
    }
}

void user_lose(void) {
    for (int ms = 0; !user_run()->over; ms++) {
        if (ms == 600000) fail_msg("the run does not end");
        user_wait(1);
    }
    user_wait(RESULT_AFTER_MS + 1);
}

void user_wait_out_countdown(void) {
    assert_int_equal(user.app->play.phase, PHASE_COUNTDOWN);
    user_wait(COUNTDOWN_FROM * COUNT_MS + 1);
    assert_int_equal(user.app->play.phase, PHASE_RUNNING);
}

void user_select(const char *title) {
    for (int presses = 0; strncmp(user_row()->title.text, title, strlen(title)) != 0; presses++) {
        if (presses > MENU_MAX_ROWS)
            fail_msg("no row '%s' in %s", title, user_menu()->rows.title.text);
        user_tap(KEY_DOWN);
    }
}

void user_pick(const char *path) {
    if (user.app->menu.depth == 0) user_tap(KEY_ESCAPE);
    Label titles = label("%s", path);
    for (char *title = strtok(titles.text, "/"); title; title = strtok(NULL, "/")) {
        user_select(title);
        user_tap(KEY_ENTER);
    }
}

void user_take_card(const char *title) {
    if (!start_is_up(&user.app->start)) user_pick("Start screen");
    user_look();
    StartCards cards;
    start_list_cards(&user.app->start, &cards);
    int card = 0, zoom = world_scale_ui_zoom(user.window);
    while (strcmp(cards.list[card].title.text, title) != 0)
        if (++card == cards.count) fail_msg("no card '%s'", title);
    Area area = start_lay_out(&user.app->start, &cards, widget_screen(user.window)).cards[card];
    user_click(CLICK_LEFT, (int)(area.x + area.w / 2) * zoom, (int)(area.y + area.h / 2) * zoom);
}

const DrawList *user_look(void) {
    static DrawList list;
    app_set_window(user.app, user.window);
    app_draw(user.app, &list);
    return &list;
}

bool user_sees(const char *text) {
    return strstr(screen_text(user_look()), text) != NULL;
}

const MenuLayout *user_menu(void) {
    static MenuLayout layout;
    assert_true(user.app->menu.depth > 0);
    menu_lay_out(&user.app->menu, &layout);
    return &layout;
}

const Row *user_row(void) {
    const MenuLayout *layout = user_menu();
    return &layout->rows.list[layout->level.selected];
}

const Run *user_run(void) {
    return &user.app->session.run;
}
