/* Learns when a display refreshes from the times at which it is seen to, which are a little off.
 * The rate that a system reports is rounded at best, and tells nothing of the phase. */
#pragma once

#include "dino/base.h"

enum { BEAT_GAPS = 12 };

/* Zeroed, it knows nothing. */
typedef struct Beat {
    int64_t period_ns; /* 0 until it is known */
    int64_t at_ns;     /* the last refresh, or 0 */

    int64_t gaps_ns[BEAT_GAPS]; /* between the first refreshes */
    int gap_count;

    int64_t longest_ns; /* a period that grows beyond this was never the display's */
    int64_t error_ns;   /* how much later than expected the last refresh was heard */
    int weight;         /* how many refreshes the estimate stands on */
    int doubt;          /* grows with each that strays from the beat */
} Beat;

typedef enum Heard {
    HEARD_IN_TIME,
    HEARD_LATE,
    HEARD_NO_BEAT /* the first gaps were irregular, so it starts again */
} Heard;

Heard beat_hear(Beat *beat, int64_t now_ns);

/* Lets a refresh go by unheard. */
void beat_skip(Beat *beat);
