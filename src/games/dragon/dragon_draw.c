/* The action, as its boxes. */
#include "dragon.h"

void dragon_draw_guides(const void *state, const Stage *stage) {
    const Dragon *dragon = state;
    stage_outline(stage, dragon->flight.box, ROLE_GUIDE_SELF);
    for (int i = 0; i < dragon->fireballs.count; i++)
        stage_outline(stage, dragon->fireballs.items[i].box, ROLE_GUIDE_SELF);
    for (int i = 0; i < dragon->enemy_count; i++)
        stage_outline(stage, dragon->enemies[i].box, ROLE_GUIDE_OTHER);
    for (int i = 0; i < dragon->bolts.count; i++)
        stage_outline(stage, dragon->bolts.items[i].box, ROLE_GUIDE_OTHER);
}

void dragon_draw(const void *state, const Stage *stage) {
    draw_rect(&stage->art, pen_area(&stage->art), ROLE_PANEL);
    dragon_draw_guides(state, stage);
}

void dragon_draw_hud(const void *state, const Stage *stage) {
    const Dragon *dragon = state;
    draw_text(&stage->hud, 4, 4, (TextStyle){.role = ROLE_TEXT}, "%lld", (long long)dragon->score);
}
