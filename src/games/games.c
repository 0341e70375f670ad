/* The list of games, and what searches it. A new game is a folder and a row here. */
#include "dino/game.h"
#include "dino/words.h"

extern const Game RUNNER_GAME, DRAGON_GAME, PONG_GAME, BOUNCE_GAME;

const Game *const GAMES[] = {
    &RUNNER_GAME,
    &DRAGON_GAME,
    &PONG_GAME,
    &BOUNCE_GAME,
};
const int GAME_COUNT = COUNT_OF(GAMES);
_Static_assert(COUNT_OF(GAMES) <= GAME_MAX, "raise GAME_MAX");

const Game *game_find(const char *name) {
    for (int i = 0; i < GAME_COUNT; i++)
        if (same_word(GAMES[i]->name, name)) return GAMES[i];
    return NULL;
}

bool game_parse(const char *name, const Game **game, Message *why) {
    WordList names = {0};
    for (int i = 0; i < GAME_COUNT; i++)
        word_list_add(&names, GAMES[i]->name);
    int place = 0;
    if (!word_list_find(&names, "unknown game '%.40s'", name, &place, why)) return false;
    *game = GAMES[place];
    return true;
}

int game_index(const Game *game) {
    int index = 0;
    while (GAMES[index] != game)
        index++;
    return index;
}

int control_index(const ControlList *all, const Control *control) {
    for (int i = 0; i < all->count; i++)
        if (all->list[i] == control) return i;
    return -1;
}

/* Each frame and each event asks, so the list is made only once. */
const ControlList *controls_to_bind(void) {
    static ControlList all;
    if (all.count > 0) return &all;
    for (int i = 0; i < GAME_COUNT * ACTION_COUNT && all.count < CONTROL_MAX; i++) {
        const Control *control = GAMES[i / ACTION_COUNT]->controls[i % ACTION_COUNT];
        if (control && control_can_be_bound(control) && control_index(&all, control) < 0)
            all.list[all.count++] = control;
    }
    return &all;
}
