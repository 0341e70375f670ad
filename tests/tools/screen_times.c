/* For scripts/bench: times the screens that read files, with a long history and a long replay. */
#include "app/app_state.h"
#include "platform/painter.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 100000, WIDTH = 1200, HEIGHT = 720, SEEKS = 100 };

static void show(App *app) {
    static DrawList list;
    static uint32_t pixels[HEIGHT][WIDTH];
    Palette palette;
    app_set_window(app, (Rect){0, 0, WIDTH, HEIGHT});
    app_draw(app, &list);
    palette_fill(&palette, list.theme, list.darkness);
    painter_paint((Canvas){&pixels[0][0], WIDTH}, &list, &palette, (Rect){0, 0, WIDTH, HEIGHT});
}

static void report(const char *what, int64_t began_ns, int times) {
    printf("%-40s %9.1f ms\n", what, (double)(os_now_ns() - began_ns) / 1e6 / times);
}

static App *timed_open(const char *what) {
    Launch launch = {.run_options = {.game = GAMES[0], .mode = &GAMES[0]->modes[0]}};
    Outcome outcome = OUTCOME_DONE;
    Message why;
    int64_t began_ns = os_now_ns();
    App *app = app_open(&launch, &outcome, &why);
    assert_non_null(app);
    show(app);
    if (what) report(what, began_ns, 1);
    return app;
}

/* A full table of real runs, and then a history that goes on and on. */
static void fill_history(App *app) {
    Message why;
    for (int i = 0; i < RECORDS_KEPT; i++) {
        session_restart(&app->session);
        while (!app->session.run.over)
            session_step(&app->session, (Input){0});
    }
    Summary run = replay_summary(&app->session.replay);
    assert_true(os_work_wait(&app->session.records.worker, &why));
    for (int i = 0; i < RUNS; i++)
        assert_true(history_append(&run, 1, false, &why));
}

int main(int argc, char **argv) {
    if (argc != 3) return fputs("usage: screen_times EMPTY_HOME LONG_REPLAY\n", stderr), 2;
    setenv("HOME", argv[1], true);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    Message why;
    app_close(timed_open(NULL), &why); /* sheets are decoded once, and not in either figure */
    App *app = timed_open("start screen, no history");
    fill_history(app);
    app_close(app, &why);
    app = timed_open("start screen, after 100,000 runs");

    int64_t began_ns = os_now_ns();
    menu_push(&app->menu, &RECORDS_PAGE, &app->records_page);
    show(app);
    report("Records screen, after 100,000 runs", began_ns, 1);

    began_ns = os_now_ns();
    app_handle_event(app, &(DeviceEvent){.kind = DEVICE_DROP, .text = argv[2]});
    show(app);
    report("first picture of the long replay", began_ns, 1);
    app_work(app, INT64_MAX);
    assert_true(app->viewer.open);
    show(app);
    report("open the long replay", began_ns, 1);

    began_ns = os_now_ns();
    for (int i = 0; i < SEEKS; i++) {
        playback_seek(&app->viewer.playback,
                      app->viewer.replay.result.ms * (i * 37 % SEEKS) / SEEKS + i);
        show(app);
    }
    report("seek in it, and paint", began_ns, SEEKS);
    return !app_close(app, &why);
}
