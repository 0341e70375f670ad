#include "dino/skin.h"

#include "skin_charts.h"
#include "skin_complaints.h"
#include "skin_folder.h"
#include "skin_pictures.h"

#include <stdio.h>
#include <string.h>

/* Shorter than the longest sleep of the loop, so that an idle game looks each time it wakes. */
static const int64_t LOOK_EVERY_NS = 400000000;

static Path in_use;
static int64_t looked_ns;

static bool has_changed(int64_t now_ns) {
    if (!*in_use.text || now_ns - looked_ns < LOOK_EVERY_NS) return false;
    looked_ns = now_ns;
    return skin_folder_has_changed();
}

void skin_follow(const char *folder, int64_t now_ns) {
    if (strcmp(folder, in_use.text) != 0 || has_changed(now_ns)) {
        snprintf(in_use.text, sizeof in_use.text, "%s", folder);
        looked_ns = now_ns;
        skin_folder_list(folder);
        skin_pictures_match();
        skin_charts_match();
        skin_folder_check_use();
    }
    if (skin_has_work()) skin_pictures_read_ahead();
}

bool skin_has_work(void) {
    return skin_pictures_are_unread();
}

bool skin_take_complaint(Message *complaint) {
    return skin_complaints_take(complaint);
}
