#include "usage.h"

#include <dirent.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The number after `key` on the first line that begins with it, or 0. */
static double number_in(const char *path, const char *key) {
    char line[256];
    double number = 0;
    FILE *file = fopen(path, "r");
    if (!file) return 0;
    while (number == 0 && fgets(line, sizeof line, file))
        if (strncmp(line, key, strlen(key)) == 0) number = strtod(line + strlen(key), NULL);
    fclose(file);
    return number;
}

static double cpu_ms(pid_t process) {
    char pattern[64];
    glob_t threads;
    double ns = 0;
    snprintf(pattern, sizeof pattern, "/proc/%d/task/*/schedstat", process);
    if (glob(pattern, 0, NULL, &threads) != 0) return 0;
    for (size_t i = 0; i < threads.gl_pathc; i++)
        ns += number_in(threads.gl_pathv[i], "");
    globfree(&threads);
    return ns / 1e6;
}

static double pss_mb(pid_t process) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/smaps_rollup", process);
    return number_in(path, "Pss:") / 1024;
}

Usage usage_of(pid_t game, pid_t x_server) {
    Usage usage = {.cpu_ms = cpu_ms(x_server)};
    DIR *proc = opendir("/proc");
    if (!proc) return usage;
    for (const struct dirent *entry; (entry = readdir(proc));) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process <= 0 || getsid(process) != game) continue;
        usage.cpu_ms += cpu_ms(process);
        usage.pss_mb += pss_mb(process);
    }
    closedir(proc);
    return usage;
}
