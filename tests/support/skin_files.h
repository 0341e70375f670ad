/* A skin in a throw-away folder, and a clock for skin_follow() that only the test moves. */
#pragma once

#include "dino/skin.h"
#include "test.h"
#include "typed_file.h"

#include <sys/stat.h>

static Path skin_path;

/* One turn of the loop, a second after the last. */
static inline void skin_turn(const char *folder) {
    static int64_t now_ns;
    skin_follow(folder, now_ns += 1000000000);
}

/* File dates move in steps. Once they have moved, the next change is sure to show in them. */
static inline void skin_let_dates_move(void) {
    type_file("probe", "");
    for (uint64_t before = os_stamp(typed_path("probe")); os_stamp(typed_path("probe")) == before;)
        chmod(typed_path("probe"), 0600);
}

static inline void skin_settle(void) {
    skin_turn(skin_path.text);
    do
        skin_turn(skin_path.text);
    while (skin_has_work());
    skin_let_dates_move();
}

static inline int skin_reset(__attribute__((unused)) void **state) {
    typed_folder_make();
    skin_turn("");
    snprintf(skin_path.text, sizeof skin_path.text, "%s", typed_path("skin"));
    typed_folder_remove(skin_path.text);
    return mkdir(skin_path.text, 0700) + mkdir(typed_path("skin/inside"), 0700);
}

#define SKIN_TEST(name) cmocka_unit_test_setup(name, skin_reset)

/* All that has been said since the last call, a line each. */
static inline const char *skin_complaints(void) {
    static char text[1 << 15];
    char *end = text;
    *end = '\0';
    for (Message complaint; skin_take_complaint(&complaint);)
        end = stpcpy(stpcpy(end, complaint.text), "\n");
    return text;
}

#define assert_complaint(part)                \
    do {                                      \
        const char *said = skin_complaints(); \
        assert_holds(said, part);             \
    } while (0)
