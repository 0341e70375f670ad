#include "dino/input.h"

bool input_equal(Input a, Input b) {
    return a.held == b.held && a.pointer_x == b.pointer_x && a.pointer_y == b.pointer_y;
}

void latch_set(Latch *latch, Actions down) {
    latch->pressed |= down & ~latch->down;
    latch->released |= latch->taken & ~down;
    latch->down = down;
}

void latch_repress(Latch *latch, Actions actions) {
    latch->pressed |= actions;
    latch->released |= actions & latch->taken;
}

bool latch_is_waiting(const Latch *latch) {
    return latch->pressed != 0;
}

Actions latch_take(Latch *latch) {
    /* An action let go and pressed again between two ticks is up for one tick, then down. */
    latch->taken = (latch->down | latch->pressed) & ~latch->released;
    latch->pressed &= latch->released;
    latch->released = latch->taken & ~latch->down;
    return latch->taken;
}
