/* A round: each run in its pane, with whose it is and who is out. */
#include "party_parts.h"

#include <math.h>

enum { DIM_AFTER_MS = 350, DIM_MS = 300, NEWS_MS = 1500, GO_MS = 500, STAMP_MS = 140 };
enum { TAG_W = BADGE_SIZE + PIPS_W + 7, TAG_H = BADGE_SIZE + 2, LOW_PANE_H = 80 };

/* One racer's part of the window. */
typedef struct Pane {
    int seat;
    const Racer *racer;
    int64_t fallen_ms; /* real time since the fall */
    Stage stage;
    Pen pen;   /* for lettering, from its top left corner */
    Area area; /* in that pen's pixels */
} Pane;

static Pane pane_new(const PartyScreen *screen, int seat, const Pen *window, Rect rect) {
    const Racer *racer = &screen->party.racers[seat];
    Pane pane = {seat, racer,
                 .fallen_ms = racer->fallen ? screen->ms - screen->seats[seat].changed_ms : 0};
    Look look = {.waiting = screen->party.ms == 0, .still_ms = pane.fallen_ms};
    if (look.waiting) look.still_ms = screen->phase_ms;
    Pen clipped = *window;
    clipped.clip = rect;
    pane.stage = party_stage(screen, seat, &clipped, look);
    /* The window's letters are the larger, and are used where they leave the course in view. */
    Pen large = pen_at(&clipped, rect.x, rect.y, world_scale_ui_zoom(window->clip));
    pane.pen = pen_area(&large).h >= LOW_PANE_H ? large : pane.stage.hud;
    pane.area = pen_area(&pane.pen);
    return pane;
}

/* On the ground under the dino's feet; or where that is too thin, in the sky. */
static void draw_tag(const Pane *pane) {
    Stage stage = pane->stage;
    stage.hud = pane->pen;
    Area field = stage_hud_field(&stage);
    Area tag = {field.x + 2, floor(fmin(field.y + field.h - 2, pane->area.h - TAG_H + 1)), TAG_W,
                TAG_H};
    if (pane->area.h < LOW_PANE_H) tag = (Area){floor(pane->area.w) - TAG_W, 0, TAG_W, TAG_H};
    draw_rounded(&pane->pen, tag, ROLE_PANEL);
    draw_badge(&pane->pen, tag.x + 1, tag.y + 1, pane->seat);
    draw_pips(&pane->pen, tag.x + BADGE_SIZE + 4, tag.y + 3, pane->racer->wins);
}

/* The pane goes dark, and a stamp comes down on it. */
static void draw_fall(const PartyScreen *screen, const Pane *pane) {
    int64_t ms = pane->fallen_ms - DIM_AFTER_MS;
    if (ms < 0) return;
    Pen veil = pen_faded(&pane->pen, (int)min_of(ms, DIM_MS) * OPAQUE * 5 / 8 / DIM_MS);
    draw_rect(&veil, pane->area, ROLE_PANEL);
    if (screen->party.round_over || party_skips(screen)) return;
    double zoom = pane->area.h < LOW_PANE_H ? 2 : 3;
    if (ms < STAMP_MS && !screen->settings->reduced_motion) zoom *= 2 - (double)ms / STAMP_MS;
    Pen large = pen_at(&pane->pen, floor(pane->area.w / 2), floor(pane->area.h / 2), zoom);
    draw_text(&large, 0, -4, (TextStyle){party_colour(pane->seat), ALIGN_CENTRE, ROLE_PANEL},
              "OUT");
}

/* Those who run on hear of a fall where they are looking, high above their course. */
static void draw_news(const PartyScreen *screen, const Pane *pane) {
    double y = pane->area.h < LOW_PANE_H ? 2 : 17;
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        if (!screen->party.racers[seat].fallen ||
            screen->ms - screen->seats[seat].changed_ms >= NEWS_MS)
            continue;
        draw_plate(&pane->pen, pane->area.w / 2, y, party_colour(seat), ROLE_PANEL,
                   label("%d is out!", seat + 1).text);
        y += KEY_HINT_H + 1;
    }
}

/* Beside the dino, so that each finds their own before the round begins. */
static void draw_introduction(const PartyScreen *screen, const Pane *pane) {
    Driver driver = pane->racer->driver;
    KeyHint hints[2];
    int count = driver == DRIVER_PERSON ? party_key_hints(screen, pane->seat, hints) : 0;
    Label name = count ? party_name(screen, pane->seat) : label("%s bot", party_bot_title(driver));
    bool named = count == 0 || pane->area.h >= LOW_PANE_H;
    double w = fmax(draw_key_hints(NULL, 0, 0, hints, count), text_width(name.text)) + 8;
    double h = 4 + (named ? KEY_HINT_H : 0) + (count ? KEY_HINT_H + named : 0);
    Area panel = {floor((pane->area.w - w) / 2) + 8, floor((pane->area.h - h) / 2), w, h};
    draw_panel(&pane->pen, panel);
    if (named)
        draw_text(&pane->pen, panel.x + floor(w / 2), panel.y + 4,
                  text_style(party_colour(pane->seat), ALIGN_CENTRE), "%s", name.text);
    draw_key_hints(&pane->pen, panel.x + 4, panel.y + h - KEY_HINT_H - 2, hints, count);
}

static void draw_count(const PartyScreen *screen, const Pane *pane) {
    bool counts = screen->phase == PARTY_COUNT_IN;
    if (!counts && (screen->phase != PARTY_RUNNING || screen->party.ms >= GO_MS)) return;
    int64_t ms = counts ? screen->phase_ms % PARTY_COUNT_MS : screen->party.ms;
    bool introduces = screen->party.ms == 0;
    double zoom = pane->area.h < LOW_PANE_H ? 2 : 3;
    if (ms < STAMP_MS && !screen->settings->reduced_motion) zoom *= 1.5 - (double)ms / STAMP_MS / 2;
    if (introduces) draw_introduction(screen, pane);
    Pen large = pen_at(&pane->pen, floor(introduces ? pane->area.w - 14 : pane->area.w / 2),
                       floor(pane->area.h * (introduces ? 0.5 : 0.3)), zoom);
    Label count = label("%d", (int)max_of(PARTY_COUNT_FROM - screen->phase_ms / PARTY_COUNT_MS, 1));
    draw_text(&large, 0, -3.5, (TextStyle){ROLE_TEXT, ALIGN_CENTRE, ROLE_PANEL}, "%s",
              counts ? count.text : "GO!");
}

static void draw_pane(const PartyScreen *screen, const Pane *pane) {
    const Run *run = &pane->racer->run;
    run->game->draw(run->state, &pane->stage);
    bool shows_words = !screen->covered && !screen->party.round_over && !party_skips(screen);
    if (shows_words && pen_area(&pane->stage.hud).w >= UI_MIN_W && !pane->stage.look.waiting)
        game_draw_hud(run->game, run->state, &pane->stage);
    if (pane->racer->fallen) draw_fall(screen, pane);
    draw_frame(&pane->pen, pane->area, 1, party_colour(pane->seat));
    draw_tag(pane);
    if (!shows_words || pane->racer->fallen) return;
    draw_news(screen, pane);
    draw_count(screen, pane);
}

static void draw_spare(const PartyScreen *screen, const Pen *window, Rect rect) {
    Pen clipped = *window;
    clipped.clip = rect;
    int centre_x = rect.x + rect.w / 2, centre_y = rect.y + rect.h / 2;
    Pen pen = pen_at(&clipped, centre_x, centre_y, world_scale_ui_zoom(window->clip));
    Pen large = pen_at(&pen, 0, -14, 2);
    draw_text(&large, 0, 0, text_style(ROLE_ACCENT, ALIGN_CENTRE), "Round %d", screen->party.round);
    draw_text(&pen, 0, 6, text_style(ROLE_TEXT_DIM, ALIGN_CENTRE), "Three ★ take the match");
}

static void draw_pause_button(const Pen *pen) {
    Area button = PARTY_PAUSE_BUTTON;
    draw_rounded(pen, button, ROLE_PANEL);
    for (int bar = 0; bar < 2; bar++)
        draw_rect(pen, (Area){button.x + 2 + 3 * bar, button.y + 2, 2, button.h - 4},
                  ROLE_TEXT_DIM);
}

void party_screen_draw(const PartyScreen *screen, const Pen *window) {
    if (screen->phase == PARTY_JOINING) {
        party_draw_joining(screen, window);
        return;
    }
    draw_rect(window, pen_area(window), ROLE_PANEL);
    bool board = party_skips(screen) ||
                 (screen->party.round_over && screen->phase_ms >= PARTY_BOARD_AFTER_MS);
    if (board) {
        party_draw_board(screen, window);
    } else {
        Panes panes = party_lay_out_panes(&screen->party, window->clip);
        int darkness = DARKNESS_DAY;
        for (int seat = 0; seat < PARTY_MAX; seat++) {
            if (panes.of[seat].w == 0 || panes.of[seat].h == 0) continue;
            Pane pane = pane_new(screen, seat, window, panes.of[seat]);
            draw_pane(screen, &pane);
            /* A frame has one light, which must be that of those who still run. */
            if (pane.racer->run.ms == screen->party.ms) darkness = window->list->darkness;
        }
        window->list->darkness = darkness;
        if (panes.spare.w > 0 && !screen->covered) draw_spare(screen, window, panes.spare);
    }
    Pen pen = widget_pen(window);
    if (screen->phase != PARTY_MATCH_OVER && party_has_pointer(screen)) draw_pause_button(&pen);
}
