#include "gallery.h"

#include "../widgets/widgets.h"

#include <math.h>

enum { ROWS_A_SHELF = 4, LOOK_W = 31 };

static int shelf_count(const Game *game, int width) {
    return (game->outfit_count * LOOK_W - 1) / (int)max_of(width, LOOK_W) + 1;
}

static int looks_to_a_shelf(const Game *game, int width) {
    return (game->outfit_count - 1) / shelf_count(game, width) + 1;
}

int gallery_row_count(const Game *game, int width) {
    return ROWS_A_SHELF * shelf_count(game, width);
}

static void draw_look(const Pen *pen, Area cell, Sprite sprite, bool worn, bool locked) {
    Pen faint = pen_faded(pen, locked ? OPAQUE / 4 : OPAQUE);
    if (worn) draw_rounded(pen, cell, ROLE_ACCENT);
    draw_rounded(&faint, worn ? (Area){cell.x + 1, cell.y + 1, cell.w - 2, cell.h - 2} : cell,
                 ROLE_PANEL_LIGHT);
    draw_sprite(&faint, sprite, cell.x + floor((cell.w - sprite.w) / 2),
                cell.y + cell.h - ROW_H - sprite.h + 2);
}

/* Under a look that is locked stands the number of goals that it takes. */
void gallery_draw_row(const Pursuit *pursuit, const Pen *pen, Area row, int slice) {
    const Game *game = pursuit->game;
    Pen clipped = pen_clipped(pen, row);
    int across = looks_to_a_shelf(game, (int)row.w), first = slice / ROWS_A_SHELF * across;
    double step = floor((row.w + 1) / across);
    slice %= ROWS_A_SHELF;
    Area cell = {row.x + floor((row.w + 1 - step * across) / 2), row.y - slice * ROW_H, step - 1,
                 ROWS_A_SHELF * ROW_H};
    int met = goals_met(&pursuit->progress, game);
    for (int outfit = first; outfit < min_of(first + across, game->outfit_count); outfit++) {
        int needed = game->goal_book->unlocks[outfit].goals;
        bool worn = outfit == pursuit->outfit, locked = met < needed;
        draw_look(&clipped, cell, *game->outfits[outfit].picture, worn, locked);
        if (slice == ROWS_A_SHELF - 1 && (locked || worn))
            draw_text(pen, cell.x + floor(cell.w / 2), row.y + 2,
                      text_style(locked ? ROLE_TEXT_DIM : ROLE_ACCENT, ALIGN_CENTRE), "%s",
                      locked ? label("%d", needed).text : "✓");
        cell.x += step;
    }
}

int gallery_look_at(const Game *game, int slice, Choice click) {
    int across = looks_to_a_shelf(game, click.width);
    int place = (int)clamp((int64_t)(click.position * across), 0, across - 1);
    return (int)min_of(slice / ROWS_A_SHELF * across + place, game->outfit_count - 1);
}
