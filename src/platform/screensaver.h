/* Keeps the display awake for someone who watches, or plays with a pad. */
#pragma once

#include <stdbool.h>

/* Called every turn of the loop. It never waits for the desktop. */
void screensaver_inhibit(bool inhibit);
