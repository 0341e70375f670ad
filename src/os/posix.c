#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "dino/os.h"

#include <glob.h>
#include <time.h>

int64_t os_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

bool os_has_gpu(void) {
    glob_t found;
    bool any = glob("/dev/{dri/renderD*,nvidiactl,dxg}", GLOB_BRACE, NULL, &found) == 0;
    globfree(&found);
    return any;
}
