/* Times the moments at which the loop could wait for a run to be ranked or saved. It uses only
 * app.h, so that commands.sh can link it with release 1.0.0 too. Give it an empty home. */
#include "dino/app.h"
#include "dino/os.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { HOUR_MS = 3600000, RUNS = 3 };

static App *open_app(char *game) {
    Launch launch;
    Message why;
    Outcome outcome =
        cli_run(4, (char *[]){"dino-runner", game, "--mode", "classic", NULL}, &launch, &why);
    App *app = outcome == OUTCOME_LAUNCH ? app_open(&launch, &outcome, &why) : NULL;
    if (app) return app;
    fprintf(stderr, "%s\n", why.text);
    exit(1);
}

/* These give the nanoseconds that the app took. */

static int64_t tick(App *app) {
    int64_t began_ns = os_now_ns();
    app_tick(app);
    app_take_requests(app);
    return os_now_ns() - began_ns;
}

static int64_t tap(App *app, Key key) {
    int64_t began_ns = os_now_ns();
    app_handle_event(app, &(DeviceEvent){.kind = DEVICE_KEY, .key = key, .down = true});
    app_handle_event(app, &(DeviceEvent){.kind = DEVICE_KEY, .key = key});
    return os_now_ns() - began_ns;
}

static void report(const char *what, int64_t ns) {
    printf("%s\t%.2f\n", what, (double)ns / 1e6);
}

static void fly_for_an_hour(App *app) {
    tap(app, KEY_SPACE);
    for (int ms = 0; ms < HOUR_MS; ms++) {
        DeviceEvent move = {.kind = DEVICE_POINTER,
                            .x = (int)(200 + 150 * sin(ms / 400.0)),
                            .y = (int)(50 + 40 * sin(ms / 610.0))};
        if (ms % 8 == 0) app_handle_event(app, &move);
        app_tick(app);
    }
}

static void time_long_runs(void) {
    App *app = open_app("dragon");
    int64_t end_ns = 0, pause_ns = 0;
    for (int run = 0; run < RUNS; run++) {
        fly_for_an_hour(app);
        tap(app, KEY_ESCAPE);
        tap(app, KEY_DOWN);
        end_ns = max_of(end_ns, tap(app, KEY_ENTER)); /* New run */
        pause_ns = max_of(pause_ns, tap(app, KEY_ESCAPE));
        tap(app, KEY_ESCAPE);
    }
    report("ending an hour of Dragon", end_ns);
    report("pausing just after", pause_ns);
    app_close(app, &(Message){{0}});
}

/* An idle runner crashes within this time, and its longest tick is that one. */
static void time_crashes(void) {
    enum { CRASHES = 20, CRASHED_BY_MS = 8000 };
    App *app = open_app("runner");
    int64_t total_ns = 0;
    for (int run = 0; run < CRASHES; run++) {
        int64_t longest_ns = 0;
        tap(app, KEY_SPACE);
        tick(app);
        for (int ms = 0; ms < CRASHED_BY_MS; ms++)
            longest_ns = max_of(longest_ns, tick(app));
        total_ns += longest_ns;
    }
    report("the tick of a crash", total_ns / CRASHES);
    app_close(app, &(Message){{0}});
}

int main(void) {
    time_crashes();
    time_long_runs();
    return 0;
}
