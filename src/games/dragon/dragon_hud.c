/* The lettering over the action: score, lives, wave, the boss's health and hints. */
#include "dragon.h"

#include "sprites/dragon.h"

#include <inttypes.h>
#include <math.h>

enum { MARGIN = 5, POINTS_MS = 800, NEWS_MS = 1500, HINT_KILLS = 3 };

/* The top left corner of the window is for the menu's button. */
enum { CORNER_SIZE = 20 };

/* The field in text pixels, with a pen at its top left corner. */
typedef struct Hud {
    Pen pen;
    double w, h;
} Hud;

static TextStyle rimmed(Role role, Align align) {
    return (TextStyle){role, align, ROLE_PANEL};
}

static void draw_score(const Dragon *dragon, const Hud *hud, int64_t best) {
    double right = hud->w - MARGIN;
    int width = draw_text(&hud->pen, right, MARGIN, rimmed(ROLE_TEXT, ALIGN_RIGHT), "%05" PRId64,
                          dragon->score);
    if (dragon_multiplier(dragon) > 1)
        draw_text(&hud->pen, right - width - MARGIN, MARGIN, rimmed(ROLE_ACCENT, ALIGN_RIGHT),
                  "×%" PRId64, dragon_multiplier(dragon));
    if (best > 0)
        draw_text(&hud->pen, right, MARGIN + TEXT_LEADING, rimmed(ROLE_TEXT_DIM, ALIGN_RIGHT),
                  "BEST %05" PRId64, best);
}

static void draw_lives_and_wave(const Dragon *dragon, const Hud *hud, double left) {
    /* With the last life they go, and the button for the start screen takes their place. */
    for (int i = 0; dragon->lives > 0 && i < dragon->tuning.lives; i++)
        draw_sprite(&hud->pen, i < dragon->lives ? SPRITE_DRAGON_HEART : SPRITE_DRAGON_HEART_LOST,
                    left - 1 + i * SPRITE_DRAGON_HEART.w, MARGIN - 2);
    if (dragon->tuning.wave_size > 0)
        draw_text(&hud->pen, left, MARGIN + TEXT_LEADING + 1, rimmed(ROLE_TEXT_DIM, ALIGN_LEFT),
                  "Wave %" PRId64, dragon->wave.number);
}

static void draw_boss_health(const Dragon *dragon, const Enemy *boss, const Hud *hud) {
    Area bar = {round(hud->w * 0.32), MARGIN + 1, round(hud->w * 0.36), 5};
    Area rim = {bar.x - 2, bar.y - 2, bar.w + 4, bar.h + 4};
    draw_rect(&hud->pen, rim, ROLE_PANEL);
    draw_frame(&hud->pen, rim, 1, ROLE_TEXT_DIM);
    bar.w = ceil(bar.w * boss->health / (double)dragon_breed(dragon, ENEMY_BOSS).health);
    draw_rect(&hud->pen, bar, dragon_boss_rages(dragon, boss) ? ROLE_DRAGON_RAGE : ROLE_ACCENT);
}

/* The points for each kill and gem float up from where they were won. */
static void draw_points(const Dragon *dragon, const Stage *stage, const Hud *hud) {
    double scale = stage->art.zoom / hud->pen.zoom;
    for (const Burst *burst = dragon->bursts; burst < dragon->bursts + BURST_MAX; burst++) {
        int64_t age_ms = dragon->ms + stage->look.still_ms - burst->at_ms;
        if (burst->points == 0 || age_ms >= POINTS_MS) continue;
        Point place = centre_of(burst->box);
        double risen = stage->look.reduced_motion ? 0 : 14.0 * (double)age_ms / POINTS_MS;
        draw_text(&hud->pen, fmin(stage_x(stage, place.x) * scale, hud->w - 16),
                  stage_y(stage, place.y) * scale - TEXT_HEIGHT - risen,
                  rimmed(burst->fiery ? ROLE_TEXT : ROLE_ACCENT, ALIGN_CENTRE), "+%d",
                  burst->points);
    }
}

/* During the calm before a wave. */
static void draw_banner(const Dragon *dragon, const Hud *hud) {
    int64_t left_ms = dragon->wave.next_ms - dragon->ms;
    if (dragon->wave.arrivals > 0 || dragon->tuning.wave_size == 0) return;
    Pen faded = pen_faded(&hud->pen, (int)clamp(left_ms, 0, OPAQUE));
    Pen pen = pen_at(&faded, round(hud->w / 2), round(hud->h / 4), 2);
    draw_text(&pen, 0, 0, rimmed(ROLE_ACCENT, ALIGN_CENTRE), "Wave %" PRId64, dragon->wave.number);
    if (!dragon_is_boss_wave(dragon)) return;
    Pen small = pen_at(&pen, 0, TEXT_LEADING + 1, 0.5);
    draw_text(&small, 0, 0, rimmed(ROLE_WARNING, ALIGN_CENTRE), "The demon king comes");
}

/* An escape happens behind the player's back, so it is spelled out. Otherwise the line names the
 * fire keys: always where nothing hurts, and elsewhere until the player has the knack. */
static void draw_hint(const Dragon *dragon, const Hud *hud, const Look *look) {
    const DragonTuning *t = &dragon->tuning;
    double x = round(hud->w / 2);
    double y = hud->h - MARGIN - TEXT_HEIGHT;
    bool at_the_keys = !look->waiting && *look->key_labels[ACTION_FIRE]; /* a replay has none */
    if (dragon->ms - dragon->escape_ms < NEWS_MS)
        draw_text(&hud->pen, x, y, rimmed(ROLE_WARNING, ALIGN_CENTRE), "One got past!");
    else if (at_the_keys && (t->lives == 0 || dragon->kills < HINT_KILLS))
        draw_text(&hud->pen, x, y, rimmed(ROLE_TEXT, ALIGN_CENTRE),
                  t->hold_to_fire ? "Hold %s to fire" : "Press %s to fire",
                  look->key_labels[ACTION_FIRE]);
}

void dragon_draw_hud(const void *state, const Stage *stage) {
    const Dragon *dragon = state;
    Area field = stage_hud_field(stage);
    Hud hud = {pen_at(&stage->hud, field.x, field.y, 1), field.w, field.h};
    const Enemy *boss = dragon_boss(dragon);
    draw_points(dragon, stage, &hud);
    draw_score(dragon, &hud, stage->look.best);
    draw_lives_and_wave(dragon, &hud,
                        field.y < CORNER_SIZE ? fmax(MARGIN, CORNER_SIZE - field.x) : MARGIN);
    if (boss) draw_boss_health(dragon, boss, &hud);
    if (!stage->look.waiting) draw_banner(dragon, &hud);
    if (!dragon_is_over(dragon)) draw_hint(dragon, &hud, &stage->look);
}
