/* Every mode of every game, beside a picture of the built-in bot playing it. */
#include "pages.h"

enum { MODES_PER_GAME = 100, PREVIEW_MS = 7300, PREVIEW_MS_PER_MODE = 4100 };

static const Game *game_of(int id) {
    return GAMES[id / MODES_PER_GAME];
}

static const Mode *mode_of(int id) {
    return &game_of(id)->modes[id % MODES_PER_GAME];
}

static void fill(const void *state, Rows *rows) {
    const GamesPage *page = state;
    rows->title = label("Games and modes");
    uint64_t saved = page->saved;
    for (int game = 0; game < GAME_COUNT; game++) {
        rows_add_heading(rows, GAMES[game]->title);
        for (int i = 0; i < GAMES[game]->mode_count; i++, saved >>= 1) {
            const Mode *mode = &GAMES[game]->modes[i];
            Label marks = label("%s%s", saved & 1 ? "saved game" : "",
                                mode == page->session->setup.mode ? " ✓" : "");
            rows_add(rows, (Row){ROW_PICK, game * MODES_PER_GAME + i, label("%s", mode->title),
                                 marks, .hint = mode->summary});
        }
    }
}

static Transition act(void *state, Choice choice) {
    session_choose(((GamesPage *)state)->session, game_of(choice.id), mode_of(choice.id));
    return go(GO_PLAY);
}

static void play_preview(void *state, int id) {
    GamesPage *page = state;
    if (page->previewed == mode_of(id)) return;
    page->previewed = mode_of(id);
    Setup setup = setup_new(game_of(id), mode_of(id), (uint64_t)id);
    int ms = PREVIEW_MS + id % MODES_PER_GAME * PREVIEW_MS_PER_MODE;
    run_start(&page->preview, &setup);
    while (page->preview.ms < ms && !page->preview.over)
        run_step(&page->preview, run_bot(&page->preview));
}

static void draw_preview(const void *state, const Pen *pen, Area area) {
    const GamesPage *page = state;
    Area inside = {area.x + 1, area.y + 2, area.w - 2, area.h - 4};
    Pen picture = pen_clipped(pen, inside);
    if (picture.clip.w == 0) return;
    Pen window = {pen->list, .zoom = 1, .clip = picture.clip, .opacity = OPAQUE};
    Look look = {.outfit = outfit_worn(&page->session->pursuit.progress, page->preview.game)};
    Stage stage = game_stage(page->preview.game, &window, page->settings, look);
    int darkness = pen->list->darkness; /* the run behind the menu decides that */
    page->preview.game->draw(page->preview.state, &stage);
    pen->list->darkness = darkness;
    draw_frame(pen, (Area){area.x, area.y + 1, area.w, area.h - 2}, 1, ROLE_PANEL_LIGHT);
}

static int open_page(void *state) {
    GamesPage *page = state;
    uint64_t bit = 1;
    page->saved = 0;
    SavedGames found;
    saved_games_list(&page->session->records, NULL, NULL, &found);
    for (int game = 0; game < GAME_COUNT; game++)
        for (int i = 0; i < GAMES[game]->mode_count; i++, bit <<= 1)
            if (found.modes[game] >> i & 1) page->saved |= bit;
    const Setup *setup = &page->session->setup;
    return game_index(setup->game) * MODES_PER_GAME + (int)(setup->mode - setup->game->modes);
}

const Page GAMES_PAGE = {.width = 380,
                         .fill = fill,
                         .act = act,
                         .open = open_page,
                         .select = play_preview,
                         .draw_aside = draw_preview};
