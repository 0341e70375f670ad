/* The linker sends the game's calls here (--wrap in tests/CMakeLists.txt). */
#include "test.h"

int64_t test_date_s = NOON_S;
_Atomic int64_t test_random_count;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
int64_t __wrap_os_date_s(void);
uint64_t __wrap_os_random(void);

int64_t __wrap_os_date_s(void) {
    return test_date_s;
}

uint64_t __wrap_os_random(void) {
    return hash_add(hash_add(HASH_START, ++test_random_count), 0);
}
/* NOLINTEND(bugprone-reserved-identifier) */
