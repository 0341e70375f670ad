/* Measures a game from outside, through the X server, as a player meets it. It starts the command,
 * takes the steps in order, and prints one "name value" line for each figure. */
#include "latency.h"
#include "usage.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char help[] =
    "usage: probe X_SERVER_PID STEP... -- COMMAND...\n"
    "  start=MS   watch the launch for that long, time the first frame, and give focus\n"
    "  wait=MS    key=NAME\n"
    "  rest=MS, play=MS   measure CPU, memory and frames for that long\n"
    "  resize=N   time that many resizes\n"
    "  latency    time jumps\n";

enum { MAX_SAMPLES = 4096, SAME_FRAME_MS = 2 };

static pid_t game, x_server;
static Grab screen;

/* Zero on a blank window, also on Chromium's, which leaves the screen's last column bare. */
static int count_edges(void) {
    const uint32_t *rgb = grab_take(&screen);
    int edges = 0;
    for (const uint32_t *row = rgb; row < rgb + screen.pixels; row += screen.width)
        for (int x = 1; x < screen.width - 1; x++)
            edges += is_edge(row[x], row[x - 1]);
    return edges;
}

/* The first frame is the first to hold about as much detail as the picture settles on. */
static bool report_start(double launched_ms, double span_ms) {
    static double times_ms[MAX_SAMPLES];
    static int edges[MAX_SAMPLES];
    double end_ms = launched_ms + span_ms;
    int count = 0;
    while (count < MAX_SAMPLES && now_ms() < end_ms && screen_wait_for_drawing(end_ms)) {
        times_ms[count] = now_ms() - launched_ms;
        edges[count++] = count_edges();
        sleep_ms(1);
    }
    int settled = count_edges();
    for (int i = 0; settled > 0 && i < count; i++)
        if (edges[i] * 2 >= settled && edges[i] <= settled * 2) {
            printf("first_frame_ms %.1f\n", times_ms[i]);
            screen_focus_window();
            return true;
        }
    return false;
}

static void report_load(const char *name, double span_ms) {
    Usage before = usage_of(game, x_server);
    screen_wait_for_drawing(0);
    double start_ms = now_ms();
    double last_ms = 0;
    double longest_ms = 0;
    int frames = 0;
    while (now_ms() < start_ms + span_ms && screen_wait_for_drawing(start_ms + span_ms)) {
        double gap_ms = now_ms() - last_ms;
        last_ms += gap_ms;
        if (gap_ms > SAME_FRAME_MS && frames++ > 0 && gap_ms > longest_ms) longest_ms = gap_ms;
    }
    double took_ms = now_ms() - start_ms;
    Usage after = usage_of(game, x_server);
    printf("%s_cpu_percent %.2f\n", name, (after.cpu_ms - before.cpu_ms) / took_ms * 100);
    printf("%s_frames_per_s %.1f\n", name, frames / took_ms * 1000);
    printf("%s_longest_gap_ms %.1f\n", name, longest_ms);
    printf("%s_memory_mb %.1f\n", name, after.pss_mb);
}

static void report_resizes(int count) {
    Usage before = usage_of(game, x_server);
    for (int i = 1; i <= count; i++) {
        screen_resize_window(screen.width - i, screen.pixels / screen.width - i);
        sleep_ms(30);
    }
    printf("resize_cpu_ms %.1f\n", (usage_of(game, x_server).cpu_ms - before.cpu_ms) / count);
}

static bool take_step(char *step, double launched_ms) {
    const char *name = strsep(&step, "=");
    if (!step) return strcmp(name, "latency") == 0 && latency_report(&screen);
    double number = strtod(step, NULL);
    if (strcmp(name, "start") == 0) return report_start(launched_ms, number);
    if (strcmp(name, "wait") == 0)
        sleep_ms(number);
    else if (strcmp(name, "key") == 0)
        screen_tap(step);
    else if (strcmp(name, "resize") == 0)
        report_resizes((int)number);
    else
        report_load(name, number);
    return true;
}

int main(int argc, char **argv) {
    int dashes = 2;
    while (dashes < argc && strcmp(argv[dashes], "--") != 0)
        dashes++;
    if (dashes + 1 >= argc) return fputs(help, stderr), 2;
    if (!screen_open()) return fputs("probe: no X server with DAMAGE\n", stderr), 2;
    x_server = (pid_t)strtol(argv[1], NULL, 10);
    grab_open(&screen, 1);
    screen_wait_for_drawing(0);

    double launched_ms = now_ms();
    game = fork();
    if (game < 0) return perror("probe"), 1;
    if (game == 0) {
        setsid();
        dup2(STDERR_FILENO, STDOUT_FILENO);
        execvp(argv[dashes + 1], &argv[dashes + 1]);
        _exit(127);
    }
    int step = 2;
    while (step < dashes && take_step(argv[step], launched_ms))
        step++;
    if (step < dashes) fprintf(stderr, "probe: the step %s saw nothing to measure\n", argv[step]);
    kill(-game, SIGTERM);
    sleep_ms(200);
    kill(-game, SIGKILL);
    waitpid(game, NULL, 0);
    return step < dashes;
}
