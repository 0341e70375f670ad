/* Every mode of every game, beside a picture of the built-in bot playing it. */
#include "../widgets.h"
#include "pages.h"

#include "dino/saved_game.h"

enum { MODES_PER_GAME = 100, PREVIEW_MS = 7300, PREVIEW_MS_PER_MODE = 4100 };

static const Game *game_of(int id) {
    return GAMES[id / MODES_PER_GAME];
}

static const Mode *mode_of(int id) {
    return &game_of(id)->modes[id % MODES_PER_GAME];
}

static void pick(App *app, int id) {
    runs_choose(app, game_of(id), mode_of(id));
    menu_close(app);
}

static void fill(App *app, Menu *menu) {
    menu->title = label("Games");
    uint64_t saved = app->preview.saved;
    for (int game = 0; game < GAME_COUNT; game++) {
        menu_add_heading(menu, GAMES[game]->title);
        for (int i = 0; i < GAMES[game]->mode_count; i++, saved >>= 1) {
            const Mode *mode = &GAMES[game]->modes[i];
            Label marks = label("%s%s", saved & 1 ? "saved game" : "",
                                mode == app->play.setup.mode ? " ✓" : "");
            menu_add(menu, (Row){label("%s", mode->title), marks, mode->summary, pick,
                                 .id = game * MODES_PER_GAME + i});
        }
    }
}

static void play_preview(Preview *preview, int id) {
    Setup setup = setup_new(game_of(id), mode_of(id), (uint64_t)id);
    int ms = PREVIEW_MS + id % MODES_PER_GAME * PREVIEW_MS_PER_MODE;
    preview->mode = setup.mode;
    run_start(&preview->run, &setup);
    while (preview->run.ms < ms && !preview->run.over)
        run_step(&preview->run, run_bot(&preview->run));
}

static void draw_preview(App *app, const Pen *pen, Area area, int id) {
    const Game *game = game_of(id);
    if (app->preview.mode != mode_of(id)) play_preview(&app->preview, id);

    Area inside = {area.x + 1, area.y + 2, area.w - 2, area.h - 4};
    Pen picture = pen_clipped(pen, inside);
    if (picture.clip.w == 0) return;
    Pen window = {pen->list, .zoom = 1, .clip = picture.clip, .opacity = OPAQUE};
    Stage stage = app_stage(app, &window, game, (Look){0});
    int darkness = pen->list->darkness; /* the run behind the menu decides that */
    game->draw(app->preview.run.state, &stage);
    pen->list->darkness = darkness;
    draw_frame(pen, (Area){area.x, area.y + 1, area.w, area.h - 2}, 1, ROLE_PANEL_LIGHT);
}

static uint64_t find_saved_games(Records *records) {
    uint64_t saved = 0;
    uint64_t bit = 1;
    for (int game = 0; game < GAME_COUNT; game++)
        for (int i = 0; i < GAMES[game]->mode_count; i++, bit <<= 1) {
            SavedGames found;
            saved_games_list(records, GAMES[game], &GAMES[game]->modes[i], &found);
            if (found.count > 0) saved |= bit;
        }
    return saved;
}

void games_page_open(App *app) {
    static const Page page = {.width = 380, .fill = fill, .draw_aside = draw_preview};
    const Setup *setup = &app->play.setup;
    app->preview.saved = find_saved_games(&app->records);
    menu_push(app, &page);
    menu_select(app,
                game_index(setup->game) * MODES_PER_GAME + (int)(setup->mode - setup->game->modes));
}
