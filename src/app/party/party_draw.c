/* A round: each run in its pane, with whose it is and who is out. */
#include "party_parts.h"

#include <math.h>

enum { DIM_AFTER_MS = 350, DIM_MS = 300, NEWS_MS = 1500, GO_MS = 500, STAMP_MS = 140 };
enum { TAG_W = BADGE_SIZE + WINS_W + 7, TAG_H = BADGE_SIZE + 2, SCORE_W = 42, LOW_PANE_H = 80 };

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

static Area field_of(const Pane *pane) {
    Stage stage = pane->stage;
    stage.hud = pane->pen;
    return stage_hud_field(&stage);
}

static bool has_room_for_hud(const Pane *pane) {
    return pen_area(&pane->stage.hud).w >= UI_MIN_W;
}

/* On the ground under the dino's feet; or where that is too thin, in the sky beside the score. */
static void draw_tag(const Pane *pane) {
    Area field = field_of(pane);
    Area tag = {field.x + 2, field.y + field.h, TAG_W, TAG_H};
    if (tag.y + TAG_H > pane->area.h) {
        bool beside = has_room_for_hud(pane);
        double score_w = beside ? ceil(SCORE_W * pane->stage.hud.zoom / pane->pen.zoom) : 0;
        tag = (Area){floor(pane->area.w) - score_w - TAG_W, beside ? 2 : 0, TAG_W, TAG_H};
    }
    draw_rounded(&pane->pen, tag, ROLE_PANEL);
    draw_badge(&pane->pen, tag.x + 1, tag.y + 1, pane->seat);
    draw_wins(&pane->pen, tag.x + BADGE_SIZE + 4, tag.y + 3, pane->racer->wins);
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

/* A large word that lands on its place like a stamp. */
static void draw_stamp(const PartyScreen *screen, const Pen *pen, Area place, int64_t age_ms,
                       Role role, const char *word) {
    double zoom = place.h < 30 ? 2 : 3;
    if (age_ms < STAMP_MS && !screen->settings->reduced_motion)
        zoom *= 1.5 - (double)age_ms / STAMP_MS / 2;
    Pen large = pen_at(pen, floor(place.x + place.w / 2), floor(place.y + place.h / 2), zoom);
    TextStyle style = {role, ALIGN_LEFT, ROLE_PANEL};
    draw_text(&large, text_width(word) / -2.0, TEXT_HEIGHT / -2.0, style, "%s", word);
}

/* Beside the dino: whose it is, and what they press. */
static void draw_introduction(const PartyScreen *screen, const Pane *pane) {
    Driver driver = pane->racer->driver;
    KeyHint hints[2];
    int count = driver == DRIVER_PERSON ? party_key_hints(screen, pane->seat, hints) : 0;
    Label name = count ? party_name(screen, pane->seat) : label("%s bot", party_bot_title(driver));
    if (screen->seats[pane->seat].hands.kind == HANDS_PAD) name = label("%s, on a pad", name.text);
    Area field = field_of(pane);
    Area panel = {field.x + floor(field.w * 0.16), 0,
                  fmax(draw_key_hints(NULL, 0, 0, hints, count), text_width(name.text)) + 8,
                  count ? 27 : 15};
    panel.y = floor(fmax(field.y + (field.h - panel.h) * 0.4, TAG_H + 2));
    draw_panel(&pane->pen, panel);
    draw_text(&pane->pen, panel.x + 4, panel.y + 4,
              text_style(party_colour(pane->seat), ALIGN_LEFT), "%s", name.text);
    draw_key_hints(&pane->pen, panel.x + 4, panel.y + 13, hints, count);
}

/* The pane goes dark, once the crash has been seen. */
static void draw_fall(const PartyScreen *screen, const Pane *pane) {
    int64_t ms = pane->fallen_ms - DIM_AFTER_MS;
    if (ms < 0) return;
    Pen veil = pen_faded(&pane->pen, (int)min_of(ms, DIM_MS) * OPAQUE * 5 / 8 / DIM_MS);
    draw_rect(&veil, pane->area, ROLE_PANEL);
    if (!screen->covered && screen->phase != PARTY_COUNT_IN)
        draw_stamp(screen, &pane->pen, pane->area, ms, party_colour(pane->seat), "OUT");
}

static void draw_pane(const PartyScreen *screen, const Pane *pane) {
    const Run *run = &pane->racer->run;
    run->game->draw(run->state, &pane->stage);
    bool shows_words = !screen->covered && !screen->party.round_over;
    if (shows_words && has_room_for_hud(pane) && !pane->stage.look.waiting)
        game_draw_hud(run->game, run->state, &pane->stage);
    if (pane->racer->fallen) draw_fall(screen, pane);
    draw_frame(&pane->pen, pane->area, 1, party_colour(pane->seat));
    draw_tag(pane);
    if (!shows_words || pane->racer->fallen) return;
    /* After a pause there is no introduction, since it could hide what is coming. */
    if (screen->party.ms == 0)
        draw_introduction(screen, pane);
    else if (screen->party.ms < GO_MS && screen->phase == PARTY_RUNNING)
        draw_stamp(screen, &pane->pen, (Area){0, 0, pane->area.w, pane->area.h * 0.6},
                   screen->party.ms, party_colour(pane->seat), "GO!");
    else
        draw_news(screen, pane);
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

/* In the middle, where panes meet; or with a single column, at the right of the second pane. */
static void draw_count(const PartyScreen *screen, const Pen *window, bool one_column) {
    Pen pen = widget_pen(window);
    Area all = widget_screen(window->clip), panel = {.w = 29, .h = 31};
    double x = one_column ? fmin(all.w * 0.88, all.w - panel.w / 2 - 2) : all.w / 2;
    double y = one_column ? 1.5 * all.h / party_count(&screen->party) : all.h / 2;
    panel.x = floor(x - panel.w / 2);
    panel.y = floor(y - panel.h / 2);
    int64_t left = max_of(PARTY_COUNT_FROM - screen->phase_ms / PARTY_COUNT_MS, 1);
    draw_panel(&pen, panel);
    draw_stamp(screen, &pen, panel, screen->phase_ms % PARTY_COUNT_MS, ROLE_ACCENT,
               label("%d", (int)left).text);
}

static void draw_panes(const PartyScreen *screen, const Pen *window) {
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
    if (screen->covered) return;
    if (panes.spare.w > 0) draw_spare(screen, window, panes.spare);
    if (screen->phase == PARTY_COUNT_IN) draw_count(screen, window, panes.columns == 1);
}

void party_screen_draw(const PartyScreen *screen, const Pen *window) {
    if (screen->phase == PARTY_JOINING) {
        party_draw_joining(screen, window);
        return;
    }
    draw_rect(window, pen_area(window), ROLE_PANEL);
    bool board = party_is_fast_forwarding(screen) ||
                 (screen->party.round_over && screen->phase_ms >= PARTY_BOARD_AFTER_MS);
    if (board)
        party_draw_board(screen, window);
    else
        draw_panes(screen, window);
    if (screen->phase == PARTY_MATCH_OVER || !party_has_pointer(screen)) return;
    /* Smaller than in play, since it lies in the first pane, whose dino is smaller too. */
    Pen corner = pen_at(window, 0, 0, max_of(world_scale_ui_zoom(window->clip) * 2 / 3, 1));
    draw_menu_button(&corner);
}
