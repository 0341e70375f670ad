/* Between rounds, and after the match: the racers on pedestals that rise with their stars. */
#include "party_parts.h"

#include "../widgets/confetti.h"

#include <math.h>

enum { HOP_MS = 520, RISE_MS = 350, PORTRAIT_W = 26, PORTRAIT_H = 34 };
enum { PEDESTAL_H = BADGE_SIZE + 5, PEDESTAL_MOST_W = 70, LOW_BOARD_H = 100 };

typedef struct Board {
    const PartyScreen *screen;
    Pen pen;
    Area area;  /* above the buttons */
    int winner; /* or NOBODY */
    int64_t ms; /* since it came up */
    double floor_y, scale, step_h;
} Board;

static double along(const Board *board, int64_t length_ms) {
    if (board->screen->settings->reduced_motion) return 1;
    return fmin((double)board->ms / (double)length_ms, 1);
}

/* Returns the height that it takes. */
static double draw_headline(const Board *board, const Pen *pen) {
    const Party *party = &board->screen->party;
    Label name = party_name(board->screen, (int)max_of(board->winner, 0));
    Label headline = label("%s wins!", name.text), detail = label("Round %d", party->round);
    if (party_match_over(party)) {
        detail = label("Champion, after %d rounds", party->round);
    } else if (!party->round_over) {
        headline = label("▶▶ %s", label_duration(party->ms).text);
        detail = label("The bots run it out");
    } else if (board->winner == NOBODY) {
        headline = label("A draw!");
        detail = label("Nobody gets a star");
    } else {
        headline = label("★ for %s", name.text);
    }
    if (party->won_on_score) detail = label("Fell together: score decides");
    double zoom = board->area.h < LOW_BOARD_H ? 1 : 2, x = floor(board->area.w / 2);
    double y = board->area.y + (board->area.h < 160 ? 3 : 10);
    Role role = board->winner == NOBODY ? ROLE_TEXT : party_colour(board->winner);
    Pen large = pen_at(pen, x, y, zoom);
    draw_text(&large, 0, 0, (TextStyle){role, ALIGN_CENTRE, ROLE_PANEL}, "%s", headline.text);
    y += zoom * TEXT_LEADING;
    draw_text(pen, x, y, (TextStyle){ROLE_TEXT_DIM, ALIGN_CENTRE, ROLE_PANEL}, "%s", detail.text);
    return y + TEXT_LEADING - board->area.y;
}

/* A cone of light from above, which widens as it comes on. */
static void draw_spotlight(const Board *board, double x, double width) {
    Pen light = pen_faded(&board->pen, (int)(OPAQUE / 7.0 * along(board, RISE_MS)));
    for (int y = 0; y < board->floor_y; y += 4) {
        double half = round(width * (0.2 + 0.45 * y / board->floor_y));
        draw_rect(&light, (Area){x - half, y, 2 * half, fmin(4, board->floor_y - y)},
                  party_colour(board->winner));
    }
}

static void draw_racer(const Board *board, int seat, double x, double width) {
    const Racer *racer = &board->screen->party.racers[seat];
    bool won = seat == board->winner;
    double risen = won ? along(board, RISE_MS) : 1;
    double top = board->floor_y - PEDESTAL_H - round((racer->wins - 1 + risen) * board->step_h);
    Area pedestal = {x - floor(width / 2) + 2, top, width - 4, board->floor_y - top};
    draw_rect(&board->pen, pedestal, ROLE_PANEL_LIGHT);
    draw_rect(&board->pen, (Area){pedestal.x, top, pedestal.w, 2}, party_colour(seat));
    double left = x - floor((BADGE_SIZE + 3 + WINS_W) / 2.0);
    draw_badge(&board->pen, left, top + 4, seat);
    draw_wins(&board->pen, left + BADGE_SIZE + 3, top + 6, racer->wins - (risen < 1));

    bool hops = won || (!board->screen->party.round_over && !racer->fallen);
    double scale = board->scale;
    double hop = hops ? round(5 * scale * party_hop(board->screen, board->screen->ms, HOP_MS)) : 0;
    Sprite dino = party_portrait(board->screen, seat);
    Pen pen = pen_faded(&board->pen, hops || board->screen->party.round_over ? OPAQUE : OPAQUE / 3);
    draw_sprite_in(&pen, dino,
                   (Area){x - floor(PORTRAIT_W * scale / 2), top - hop - dino.h * scale,
                          dino.w * scale, dino.h * scale},
                   ROLE_NONE);
}

/* One burst follows another, from behind the champion. */
static void celebrate(const Board *board, double x) {
    if (board->screen->settings->reduced_motion) return;
    double width = fmin(board->area.w * 0.6, board->area.h);
    draw_confetti(&board->pen, (Area){x - width / 2, board->area.y, width, board->area.h},
                  party_colour(board->winner), board->ms % CONFETTI_MS);
}

static Board board_new(const PartyScreen *screen, const Pen *window) {
    const Party *party = &screen->party;
    Board board = {screen, widget_pen(window), widget_screen(window->clip), party->winner,
                   .ms = screen->phase_ms - PARTY_BOARD_AFTER_MS};
    if (party_match_over(party)) board.area.h = party_button_area(window->clip, MATCH_AGAIN).y;
    double spare = fmax(board.area.h - 240, 0);
    board.area.y = floor(spare / 2);
    board.area.h -= spare;
    board.floor_y = board.area.y + board.area.h - (board.area.h < 160 ? 3 : 10);
    return board;
}

void party_draw_board(const PartyScreen *screen, const Pen *window) {
    const Party *party = &screen->party;
    Board board = board_new(screen, window);
    int count = party_count(party);
    double width = fmin(floor(board.area.w / count), PEDESTAL_MOST_W);
    Pen unseen = pen_faded(&board.pen, 0);
    double room = board.floor_y - board.area.y - draw_headline(&board, &unseen) - PEDESTAL_H;
    board.scale = room >= 110 && width >= 60 ? 2 : 1;
    board.step_h =
        floor(fmin(fmax(room - (PORTRAIT_H + 5) * board.scale, 0) / PARTY_ROUNDS_TO_WIN, 20));

    double xs[PARTY_MAX], x = floor((board.area.w - (count - 1) * width) / 2);
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        xs[seat] = x;
        if (party->racers[seat].driver != DRIVER_NONE) x += width;
    }
    if (board.winner != NOBODY) draw_spotlight(&board, xs[board.winner], width);
    draw_rect(&board.pen, (Area){0, board.floor_y, board.area.w + 1, 1}, ROLE_PANEL_LIGHT);
    if (party_match_over(party)) celebrate(&board, xs[board.winner]);
    for (int seat = 0; seat < PARTY_MAX; seat++)
        if (party->racers[seat].driver != DRIVER_NONE) draw_racer(&board, seat, xs[seat], width);
    draw_headline(&board, &board.pen);

    KeyHint buttons[] = {
        [MATCH_LEAVE] = {label_press(screen->devices, "Esc", BUTTON_BACK), "Leave"},
        [MATCH_PLAYERS] = {label_press(screen->devices, "Tab", BUTTON_Y), "Players"},
        [MATCH_AGAIN] = {label("%s", screen->devices->by_touch ? "" : "Jump"), "Rematch"}};
    if (party_match_over(party) && screen->phase_ms >= PARTY_REMATCH_AFTER_MS)
        party_draw_buttons(window, buttons, true);
}
