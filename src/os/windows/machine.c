/* The clock, memory and the graphics device. */
#include "win32.h"

#include <time.h>

/* Unlocking pages that were never locked is Windows' way to take them out of memory. */
void os_put_away(const unsigned char *start, const unsigned char *end) {
    VirtualUnlock((void *)start, (size_t)(end - start));
}

int64_t os_now_ns(void) {
    const int64_t second_ns = 1000000000;
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    /* In two parts, since the whole count in nanoseconds would overflow within an hour. */
    return count.QuadPart / rate.QuadPart * second_ns +
           count.QuadPart % rate.QuadPart * second_ns / rate.QuadPart;
}

int64_t os_date_s(void) {
    return time(NULL);
}

int os_day_of(int64_t date_s) {
    struct tm utc;
    if (gmtime_s(&utc, &(time_t){date_s}) != 0) return 0;
    return (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
}

uint64_t os_random(void) {
    return HASH_ALL(HASH_START, time(NULL), os_now_ns(), GetCurrentProcessId());
}

/* Windows 10 always has Direct3D, with a quick renderer of its own where there is no device. */
bool os_has_gpu(void) {
    return true;
}
