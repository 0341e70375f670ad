/* Every call to the operating system. A port replaces src/os/posix.c and nothing else. */
#pragma once

#include "dino/base.h"

/* A steady clock that keeps counting while the machine is suspended. */
int64_t os_now_ns(void);

/* Whether a graphics device is there, found without loading any driver. */
bool os_has_gpu(void);
