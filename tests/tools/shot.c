/* Saves a picture of a game without a window, for looking at art. */
#include "dino/settings.h"
#include "dino/skin.h"
#include "platform/painter.h"
#include "platform/skin_charts.h"
#include "support/test.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: shot GAME MODE WIDTH HEIGHT FILE.png [WORD...]\n"
    "Words, in the order in which they happen:\n"
    "  seed=N  CONSTANT=VALUE       restart with another seed or constant\n"
    "  auto=MS  wait=MS  ACTION=MS  let the bot play, hold nothing, or hold an action\n"
    "  still=MS  best=N  theme=0..3  daylight=0..2  reduced=1  guides=1  ghost=MS\n"
    "  outfit=N  skin=FOLDER\n";

static Setup setup;
static Run run, ghost;
static DrawList list;
static Look look;
static Theme theme;
static bool guides;

static bool play(const char *word, long value) {
    Action action = game_find_action(run.game, word);
    if (action >= 0) return test_hold(&run, ACTION_BIT(action), value), true;
    if (strcmp(word, "auto") == 0) return test_autoplay(&run, value), true;
    if (strcmp(word, "wait") == 0) return test_hold(&run, 0, value), true;
    if (strcmp(word, "ghost") != 0) return false;
    run_start(&ghost, &setup);
    return test_autoplay(&ghost, value), true;
}

static void obey(const char *word, const char *text) {
    long value = strtol(text, NULL, 10);
    if (play(word, value)) return;
    if (strcmp(word, "still") == 0) {
        look.still_ms = value;
    } else if (strcmp(word, "skin") == 0) {
        skin_follow(text, 0);
    } else if (strcmp(word, "best") == 0) {
        look.best = value;
    } else if (strcmp(word, "outfit") == 0) {
        look.outfit = (int)clamp(value, 0, max_of(run.game->outfit_count - 1, 0));
    } else if (strcmp(word, "theme") == 0) {
        theme = (Theme)(value % THEME_COUNT);
    } else if (strcmp(word, "daylight") == 0) {
        look.daylight = (Daylight)value;
    } else if (strcmp(word, "reduced") == 0) {
        look.reduced_motion = value;
    } else if (strcmp(word, "guides") == 0) {
        guides = look.timing_marks = value;
    } else {
        if (strcmp(word, "seed") == 0)
            setup.seed = (uint64_t)value;
        else
            test_set(&setup, word, text);
        run_start(&run, &setup);
    }
}

static void draw(int width, int height) {
    const Game *game = run.game;
    Pen pen = draw_list_begin(&list, width, height, theme);
    look.waiting = run.ms == 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        look.key_labels[action] =
            game->controls[action] && control_can_be_bound(game->controls[action])
                ? key_name(game->controls[action]->binding.keys[0])
                : "";
    Stage stage = stage_new(&pen, game->field, game->art_per_unit, look);
    game->draw(run.state, &stage);
    if (ghost.game && game->draw_ghost) game->draw_ghost(ghost.state, run.state, &stage);
    if (guides && game->draw_guides) game->draw_guides(run.state, &stage);
    game_draw_hud(game, run.state, &stage);
}

int main(int argc, char **argv) {
    if (argc < 6) return fputs(usage, stderr), 2;
    setup = test_setup(argv[1], argv[2], 1);
    run_start(&run, &setup);
    for (int i = 6; i < argc; i++) {
        char *equals = strchr(argv[i], '=');
        if (!equals) return fputs(usage, stderr), 2;
        *equals = '\0';
        obey(argv[i], equals + 1);
    }
    draw((int)strtol(argv[3], NULL, 10), (int)strtol(argv[4], NULL, 10));

    Palette palette;
    skin_palette_fill(&palette, theme, list.darkness);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, list.width, list.height, 32, SDL_PIXELFORMAT_RGB888);
    painter_paint((Canvas){picture->pixels, picture->pitch / 4}, &list, &palette,
                  (Rect){0, 0, list.width, list.height});
    for (Message complaint; skin_take_complaint(&complaint);)
        puts(complaint.text);
    int status = IMG_SavePNG(picture, argv[5]);
    SDL_FreeSurface(picture);
    return status != 0;
}
