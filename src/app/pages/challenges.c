/* The way to challenges for those who have no Ctrl+V, and to seeds and the player's name. */
#include "../challenges.h"

enum { SEED = FIRST_OWN_ID, MODE, NAME };

static void fill(const void *state, Rows *rows) {
    const Challenges *challenges = state;
    PlayerName name = player_name_spelt(&challenges->preferences->settings.name);
    rows->title = label("Challenges");
    rows_add(rows, (Row){ROW_PICK, GO_PASTE, label("Paste a challenge"),
                         label("%s", rows->tall ? "" : "Ctrl+V"),
                         .hint = "Copy a friend's message, and race the ghost in it."});
    rows_add(rows, (Row){ROW_PICK, SEED, label("Type a seed"),
                         .hint = "The same number gives everyone the same course."});
    rows_add(rows, (Row){ROW_ADJUST, MODE, label("Mode for a seed"),
                         label("%s", challenges->session->setup.mode->title),
                         .hint = "A challenge brings its own mode."});
    rows_add(rows,
             (Row){ROW_PICK, NAME, label("Your name"), label("%s", *name.text ? name.text : "None"),
                   .hint = "It goes on the challenges that you copy."});
}

/* A daily mode has its own seed. */
static Transition step_mode(Session *session, int step) {
    const Game *game = session->setup.game;
    int index = (int)(session->setup.mode - game->modes);
    do {
        index = cycle(index, step, game->mode_count);
    } while (game->modes[index].daily);
    session_choose(session, game, &game->modes[index]);
    return go(STAY);
}

static Transition act(void *state, Choice choice) {
    switch (choice.id) {
    case SEED: return challenges_ask_seed(state);
    case MODE: return step_mode(((Challenges *)state)->session, choice.step);
    case NAME: return challenges_ask_name(state);
    default: return go((Destination)choice.id);
    }
}

const Page CHALLENGES_PAGE = {.width = 270, .fill = fill, .act = act};
