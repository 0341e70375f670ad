/* For scripts/bench: the CPU time for which each thing that a player can ask for holds up the loop,
 * in a home such as long_past makes. It includes listing the next frame, but not painting it. Then
 * come the longest step of the work that this leaves for idle time, and all of that work. */
#include "support/user.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double began_ms;

static void report(const char *what) {
    user_look();
    double answered_ms = cpu_ms(), at_ms = answered_ms, longest_ms = 0;
    while (app_work(user.app, 0)) {
        longest_ms = fmax(longest_ms, cpu_ms() - at_ms);
        at_ms = cpu_ms();
    }
    printf("%s\t%.1f\t%.1f\t%.1f\n", what, answered_ms - began_ms, longest_ms, at_ms - answered_ms);
    os_work_settle(&user.app->session.records.worker);
    began_ms = cpu_ms();
}

static void time_page(const char *what, Destination page) {
    app_go_to(user.app, go(page));
    report(what);
    menu_close_all(&user.app->menu);
}

static void time_mode(const char *mode) {
    began_ms = cpu_ms();
    user_open("runner --mode %s", mode);
    report(message("%s: opening", mode).text);
    user_play(1);
    user_lose();
    report(message("%s: a run, to its result", mode).text);
    user_play(1);
    report(message("%s: the next run", mode).text);
    user_close();
}

int main(int argc, char **argv) {
    if (argc != 2) return fputs("usage: answer_times HOME\n", stderr), 2;
    setenv("HOME", argv[1], true);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    user.leaves_no_idle_time = true;
    user.window = (Rect){0, 0, 1200, 720};
    began_ms = cpu_ms();
    user_open("%s", "");
    user_wait(1);
    report("start screen");
    time_page("pause menu", GO_PAUSE);
    time_page("games and modes", GO_GAMES);
    time_page("goals and looks", GO_GOALS);
    time_page("Records", GO_RECORDS);
    time_page("Records again", GO_RECORDS);
    time_page("workbench", GO_WORKBENCH);
    time_page("party", GO_PARTY);
    user_close();
    time_mode("journey");
    time_mode("daily");
    return 0;
}
