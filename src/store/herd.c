/* A herd that has been opened. */
#include "herd_parts.h"

#include <stdlib.h>

Herd *herd_share(Herd *herd) {
    if (herd) herd->owners++;
    return herd;
}

void herd_release(Herd *herd) {
    if (!herd || --herd->owners > 0) return;
    for (int i = 0; i < herd->count; i++)
        free(herd->trails[i].prints);
    free(herd);
}

Followers herd_followers(const Herd *herd) {
    return (Followers){herd->trails, herd->count, herd->leader_name.text};
}

void herd_keep_behind(Playback *earlier, const Playback *leader) {
    if (!earlier->replay) playback_start(earlier, leader->replay);
    earlier->snapshots = leader->snapshots;
    const Run *run = &leader->run;
    playback_seek(earlier, run->ms - run->game->herd_kit->lag_ms(run->state));
    earlier->snapshots = NULL;
}

void herd_draw(const Herd *herd, const Run *leader, const Run *earlier, const Stage *stage) {
    const Game *game = leader->game;
    if (herd) {
        game->herd_kit->draw(leader->state, earlier->state, herd_followers(herd), stage);
    } else {
        game->draw(leader->state, stage);
        game_draw_hud(game, leader->state, stage);
    }
}
