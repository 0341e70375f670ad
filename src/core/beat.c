#include "dino/beat.h"

#include "dino/step_clock.h"

#include <stdlib.h>

#define SHORTEST_PERIOD_NS (3 * TICK_NS / 2)

/* A display goes dark for longer than this as it changes its mode. */
#define SILENCE_NS (100 * TICK_NS)

/* A refresh in time takes one from the doubt. At MOST_DOUBT the beat is learnt anew. */
enum { MOST_WEIGHT = 256, DOUBT_PER_STRAY = 2, MOST_DOUBT = 10 };

static int ascending(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

/* 0 unless three quarters of the gaps are alike. The rest may hold missed refreshes. */
static int64_t common_period(int64_t gaps_ns[BEAT_GAPS]) {
    qsort(gaps_ns, BEAT_GAPS, sizeof *gaps_ns, ascending);
    int64_t median_ns = gaps_ns[BEAT_GAPS / 2], sum_ns = 0;
    int alike = 0, near = 0;
    for (int i = 0; i < BEAT_GAPS; i++) {
        int64_t off_ns = llabs(gaps_ns[i] - median_ns);
        alike += off_ns <= median_ns / 8;
        if (off_ns > median_ns / 4) continue;
        near++;
        sum_ns += gaps_ns[i];
    }
    return alike * 4 >= BEAT_GAPS * 3 && median_ns >= SHORTEST_PERIOD_NS ? sum_ns / near : 0;
}

static Heard learn(Beat *beat, int64_t now_ns) {
    if (beat->at_ns != 0) beat->gaps_ns[beat->gap_count++] = now_ns - beat->at_ns;
    beat->at_ns = now_ns;
    if (beat->gap_count < BEAT_GAPS) return HEARD_IN_TIME;
    int64_t period_ns = common_period(beat->gaps_ns);
    *beat = (Beat){period_ns, now_ns, .longest_ns = INT64_MAX, .weight = BEAT_GAPS};
    return period_ns != 0 ? HEARD_IN_TIME : HEARD_NO_BEAT;
}

/* Moves the estimate by the shares of the error that keep it the least-squares line through all the
 * refreshes heard. */
static void correct(Beat *beat) {
    int64_t n = beat->weight = (int)min_of(beat->weight + 1, MOST_WEIGHT);
    beat->at_ns += beat->error_ns * 2 * (2 * n - 1) / (n * (n + 1));
    beat->period_ns += beat->error_ns * 6 / (n * (n + 1));
    /* The more refreshes it rests on, the less a true period can exceed the estimate. */
    beat->longest_ns = min_of(beat->longest_ns, beat->period_ns + 3 * TICK_NS / n);
}

static Heard follow(Beat *beat, int64_t now_ns) {
    int64_t gap_ns = now_ns - beat->at_ns, tolerance_ns = max_of(beat->period_ns / 8, TICK_NS);
    int64_t periods = (gap_ns + beat->period_ns / 2) / beat->period_ns;
    /* After one late frame a variable refresh stays late, which counts only once. */
    int64_t behind_ns = beat->error_ns > tolerance_ns ? beat->error_ns : 0;
    bool late = gap_ns - behind_ns > beat->period_ns + tolerance_ns;
    beat->at_ns += periods * beat->period_ns;
    beat->error_ns = now_ns - beat->at_ns;
    if (periods == 1 && llabs(beat->error_ns) <= tolerance_ns) {
        correct(beat);
        beat->doubt -= beat->doubt > 0;
    } else {
        beat->doubt += DOUBT_PER_STRAY;
    }
    /* A variable refresh waits for a late frame, so lateness would pass for an ever slower beat. */
    bool dragged = beat->period_ns > beat->longest_ns;
    if (dragged || beat->doubt >= MOST_DOUBT || gap_ns > SILENCE_NS)
        *beat = (Beat){.at_ns = now_ns};
    return late || dragged ? HEARD_LATE : HEARD_IN_TIME;
}

Heard beat_hear(Beat *beat, int64_t now_ns) {
    return beat->period_ns != 0 ? follow(beat, now_ns) : learn(beat, now_ns);
}

void beat_skip(Beat *beat) {
    beat->at_ns = beat->period_ns != 0 ? beat->at_ns + beat->period_ns : 0;
}
