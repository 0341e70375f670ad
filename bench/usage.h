/* What a game has cost so far, from /proc. */
#pragma once

#include <sys/types.h>

typedef struct Usage {
    double cpu_ms, pss_mb;
} Usage;

/* Every process in the game's session, and the time that the X server spends on its pictures. */
Usage usage_of(pid_t game, pid_t x_server);
