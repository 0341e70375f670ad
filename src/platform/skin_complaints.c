#include "skin_complaints.h"

#include "dino/words.h"

enum { WAITING_MAX = 16, REMEMBERED_MAX = 256 };

static struct {
    Message waiting[WAITING_MAX];
    int count, taken, left_out;
    int listing, count_before_listing;
    uint64_t told[REMEMBERED_MAX]; /* a ring of hashes */
    int told_count;
} complaints;

static bool was_told(uint64_t hash) {
    for (int i = 0; i < min_of(complaints.told_count, REMEMBERED_MAX); i++)
        if (complaints.told[i] == hash) return true;
    return false;
}

void skin_complain(uint64_t stamp, Message complaint) {
    uint64_t told = hash_text(stamp, complaint.text), counted = hash_add(told, complaints.listing);
    if (was_told(told) || was_told(counted)) return;
    bool has_room = complaints.count < WAITING_MAX;
    complaints.told[complaints.told_count++ % REMEMBERED_MAX] = has_room ? told : counted;
    if (has_room)
        complaints.waiting[complaints.count++] = complaint;
    else
        complaints.left_out++;
}

bool skin_complaints_take(Message *complaint) {
    if (complaints.taken == complaints.count) {
        int more = complaints.left_out;
        complaints.left_out = 0;
        if (more > 0)
            *complaint = message("%d more file%s: mend those above to hear of the rest", more,
                                 more > 1 ? "s" : "");
        return more > 0;
    }
    *complaint = complaints.waiting[complaints.taken++];
    if (complaints.taken == complaints.count) complaints.taken = complaints.count = 0;
    return true;
}

void skin_complaints_begin_listing(void) {
    complaints.listing++;
    complaints.count_before_listing = complaints.count;
}

void skin_complaints_take_back_listing(void) {
    complaints.count = complaints.count_before_listing;
    complaints.left_out = 0;
}

void skin_complaints_forget(void) {
    complaints.count = complaints.taken = complaints.left_out = complaints.told_count = 0;
}
