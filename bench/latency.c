#include "latency.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { JUMPS = 21, MOVED_PIXELS = 60, GIVE_UP_MS = 120000, ANSWER_WITHIN_MS = 200 };

/* The running dino's outline: sharp horizontal edges that stay put while the world scrolls. */
typedef struct Outline {
    Grab left;
    struct Point {
        int at;
        uint32_t rgb;
    } * points;
    int count;
} Outline;

static bool picture_moves(Grab *screen) {
    size_t size = (size_t)screen->pixels * sizeof(uint32_t);
    uint32_t *before = malloc(size);
    memcpy(before, grab_take(screen), size);
    sleep_ms(60);
    const uint32_t *after = grab_take(screen);
    int changed = 0;
    for (int i = 0; i < screen->pixels; i++)
        changed += before[i] != after[i];
    free(before);
    return changed > 20;
}

static void find_outline(Outline *outline) {
    int width = outline->left.width;
    const uint32_t *rgb = grab_take(&outline->left);
    outline->count = 0;
    for (int i = width; i < outline->left.pixels - width; i++)
        if (is_edge(rgb[i], rgb[i - width]) || is_edge(rgb[i], rgb[i + width]))
            outline->points[outline->count++] = (struct Point){i, rgb[i]};
    for (int look = 0; look < 14; look++) {
        sleep_ms(23);
        rgb = grab_take(&outline->left);
        int kept = 0;
        for (const struct Point *point = outline->points; point < outline->points + outline->count;
             point++)
            if (rgb[point->at] == point->rgb) outline->points[kept++] = *point;
        outline->count = kept;
    }
}

static int points_lost(Outline *outline) {
    const uint32_t *rgb = grab_take(&outline->left);
    int lost = 0;
    for (int i = 0; i < outline->count; i++)
        lost += rgb[outline->points[i].at] != outline->points[i].rgb;
    return lost;
}

/* Returns a negative time if the jump could not be timed. */
static double time_jump(Outline *outline) {
    find_outline(outline);
    sleep_ms(drand48() * 17);
    if (points_lost(outline) >= MOVED_PIXELS / 4) return -1;
    screen_wait_for_drawing(0);
    double pressed_ms = now_ms();
    double deadline_ms = pressed_ms + ANSWER_WITHIN_MS;
    double seen_ms = -1;
    screen_key("space", true);
    while (seen_ms < 0 && now_ms() < deadline_ms && screen_wait_for_drawing(deadline_ms)) {
        double drawn_ms = now_ms();
        if (points_lost(outline) >= MOVED_PIXELS) seen_ms = drawn_ms;
    }
    sleep_ms(40);
    screen_key("space", false);
    return seen_ms - pressed_ms;
}

static int ascending(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

bool latency_report(Grab *screen) {
    Outline outline = {0};
    grab_open(&outline.left, 4);
    outline.points = calloc((size_t)outline.left.pixels, sizeof *outline.points);
    double times_ms[JUMPS];
    int count = 0;
    for (double give_up_ms = now_ms() + GIVE_UP_MS; count < JUMPS && now_ms() < give_up_ms;) {
        if (!picture_moves(screen)) { /* the run is over */
            sleep_ms(1300);
            screen_tap("space");
            sleep_ms(800);
            continue;
        }
        double took_ms = time_jump(&outline);
        if (took_ms < 0) continue;
        if (picture_moves(screen)) times_ms[count++] = took_ms;
        sleep_ms(650);
    }
    free(outline.points);
    if (count < JUMPS / 2) return false;
    qsort(times_ms, (size_t)count, sizeof *times_ms, ascending);
    printf("latency_median_ms %.1f\nlatency_p90_ms %.1f\n", times_ms[count / 2],
           times_ms[count * 9 / 10]);
    return true;
}
