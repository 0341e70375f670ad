/* Of a desktop. A web page asks the browser, since its time_t ends in 2038. */
#include "dino/os.h"

#include <time.h>

int os_local_day_of(int64_t date_s) {
    const struct tm *day = localtime(&(time_t){date_s});
    return day ? (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday : 0;
}
