/* The track on the result panel: the lands in a row, and the player where the run ended. */
#include "play_panels.h"

#include <math.h>

enum { FLAG_ROOM = 9, LINE_Y = 13, NAME_ROOM = 36 };

static void draw_flag(const Pen *pen, double x, double y, Role role) {
    draw_rect(pen, (Area){x, y - 10, 1, 13}, role);
    for (int square = 0; square < 9; square += 2) {
        int column = square % 3, row = square / 3;
        draw_rect(pen, (Area){x + 1 + 2 * column, y - 10 + 2 * row, 2, 2}, role);
    }
    Pen faint = pen_faded(pen, OPAQUE / 4);
    draw_rect(&faint, (Area){x + 1, y - 10, 6, 6}, role);
}

void play_draw_route(const Play *play, const Pen *pen, Area area, const Route *route) {
    const Game *game = play->session->setup.game;
    const GoalBook *book = game->goal_book;
    double step = floor((area.w - FLAG_ROOM) / book->land_count), y = area.y + LINE_Y;
    for (int land = 0; land < book->land_count; land++) {
        double x = area.x + land * step, share = fmax(route->lands - land, 0);
        bool is_here = land == (int)fmin(route->lands, book->land_count - 1);
        draw_share(pen, (Area){x, y, step - 2, 3}, share);
        if (is_here || step >= NAME_ROOM)
            draw_text(pen, x + floor(step / 2) - 1, y + 5,
                      text_style(is_here ? ROLE_TEXT : ROLE_TEXT_DIM, ALIGN_CENTRE), "%s",
                      book->land_title(land));
    }
    draw_flag(pen, area.x + book->land_count * step, y, route->round > 0 ? ROLE_ACCENT : ROLE_TEXT);

    Sprite player = *game->outfits[play->session->pursuit.outfit].picture;
    double height = player.h / 2.0, width = player.w / 2.0;
    double x = fmax(area.x + floor(route->lands * step - width * 0.6), area.x - 2);
    draw_sprite_in(pen, player, (Area){x, y - height, width, height}, ROLE_NONE);
}
