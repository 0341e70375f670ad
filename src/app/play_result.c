/* The panel that ends a run. */
#include "play_panels.h"

#include <inttypes.h>
#include <math.h>

/* Confetti bursts from behind the panel, and falls. */
static void draw_confetti(const Pen *pen, Area panel, int64_t age_ms) {
    static const Role colours[] = {ROLE_ACCENT, ROLE_TEXT, ROLE_WARNING};
    const int pieces = 48;
    const double golden_angle = 2.39996;
    double seconds = (double)age_ms / THOUSAND;
    Pen fading = pen_faded(pen, (int)(SETTLED_MS - RESULT_AFTER_MS - age_ms) / 2);
    for (int i = 0; i < pieces; i++) {
        double reach = (0.65 + 0.1 * (i % 6)) * panel.w * (1 - exp(-4 * seconds));
        double x = panel.x + panel.w / 2 + cos(i * golden_angle) * reach;
        double y =
            panel.y + panel.h / 3 + sin(i * golden_angle) * reach / 2 + 18 * seconds * seconds;
        draw_rect(&fading, (Area){floor(x), floor(y), 2 + i % 2, 3 - i % 2}, colours[i % 3]);
    }
}

static Label verdict(const Session *session, Standing standing) {
    if (session->replay.bot) return label("The bot played");
    if (session->racing) {
        int64_t lead = standing.score - session->rival.result.score;
        if (lead == 0) return label("Level with the ghost");
        return label(lead > 0 ? "%" PRId64 " ahead of the ghost" : "%" PRId64 " behind the ghost",
                     imaxabs(lead));
    }
    if (standing.detail[0] != '\0')
        return session->placing.rank > 0 ? label("No. %d in the records", session->placing.rank)
                                         : label("Not in the records");
    if (!session->new_best) return label("Best %" PRId64, session->best);
    return session->best > 0 ? label("Up from %" PRId64, session->best) : label("A first record");
}

/* Names the table where that is not the standard one, lest its best pass for the real best. */
static Label table_note(const Session *session, int width) {
    TableKey key = replay_summary(&session->replay).table;
    if (session->replay.bot || table_is_standard(&key)) return (Label){""};
    Label note = label("Ranked apart: %s", table_label(&key).text);
    return text_width(note.text) <= width ? note : label("Ranked apart");
}

static void cheer_from(const Play *play, const Pen *pen, Area panel) {
    if (!play->settings->reduced_motion)
        draw_confetti(pen, panel, min_of(play->phase_ms, SETTLED_MS) - RESULT_AFTER_MS);
}

static KeyHint again_hint(const Play *play) {
    return (KeyHint){label(play->devices->by_pad ? "A" : "Space"), "Again"};
}

/* A run along a route */

enum { ROUTE_PANEL_W = 236, HEAD_H = 21, FOOT_H = 13, AIRY_FROM_H = 120 };

/* The score at the left, and beside it what ended the run and how it ranks. */
static void draw_head(const Session *session, const Pen *pen, Area area, const Route *route) {
    Pen large = pen_at(pen, area.x, area.y + 5, 2);
    double room = area.w - PADDING -
                  2 * draw_text(&large, 0, 0, text_style(ROLE_ACCENT, ALIGN_LEFT), "%s",
                                result_text(&session->replay.result).text);
    Label ending = label("%s", *route->ending ? route->ending : "Game over");
    if (route->round > 0) ending = label("%s in round %d", ending.text, route->round + 1);
    Label rank = verdict(session, run_standing(&session->run));
    if (session->new_best) rank = label("★ New best!  %s", rank.text);
    if (text_width(rank.text) > room) rank = verdict(session, run_standing(&session->run));
    double right = area.x + area.w;
    draw_text(pen, right, area.y + 4, text_style(ROLE_TEXT, ALIGN_RIGHT), "%s", ending.text);
    draw_text(pen, right, area.y + 4 + TEXT_LEADING - 1,
              text_style(session->new_best ? ROLE_ACCENT : ROLE_TEXT_DIM, ALIGN_RIGHT), "%s",
              rank.text);
}

/* The keys, and beside them the most telling of a new look, a table apart and the seed. */
static void draw_foot(const Play *play, const Pen *pen, Area area) {
    const Session *session = play->session;
    int unlocked = session->pursuit.unlocked;
    KeyHint hints[] = {again_hint(play), play_menu_hint(play)};
    int room = (int)area.w - draw_key_hints(pen, area.x, area.y, hints, COUNT_OF(hints)) - PADDING;
    Label note = session->setup.mode->unranked ? (Label){""} : table_note(session, room);
    if (unlocked) note = label("★ New look: %s", session->setup.game->outfits[unlocked].title);
    if (!*note.text) note = label("Seed %" PRIu64, session->setup.seed);
    if (text_width(note.text) <= room)
        draw_text(pen, area.x + area.w, area.y + 2,
                  text_style(unlocked ? ROLE_ACCENT : ROLE_TEXT_DIM, ALIGN_RIGHT), "%s", note.text);
}

/* In a low window only the goals that were met are listed, so that the crash stays in view. */
static void draw_route_result(const Play *play, const Pen *pen, Area screen, const Route *route) {
    const Pursuit *pursuit = &play->session->pursuit;
    bool lists_all = widget_is_roomy(screen);
    bool is_low = screen.h < AIRY_FROM_H;
    int leading = is_low ? TEXT_LEADING - 1 : TEXT_LEADING, gap = is_low ? 0 : 3;
    int lines = lists_all ? pursuit->goal_count : pursuit->met_count;
    double height = HEAD_H + ROUTE_H + lines * leading + FOOT_H + 3 * gap + 1;
    Area panel = widget_place(screen, fmin(ROUTE_PANEL_W, screen.w), height);
    panel.y = fmax(
        fmin(play->workbench->open ? screen.h : fmax(panel.y, SCORE_H), screen.h - height - 1), 0);
    if (play->session->new_best || pursuit->unlocked) cheer_from(play, pen, panel);
    draw_panel(pen, panel);

    Area area = {panel.x + PADDING, panel.y, .w = panel.w - 2 * PADDING};
    draw_head(play->session, pen, area, route);
    area.y += HEAD_H + gap;
    play_draw_route(play, pen, area, route);
    area.y += ROUTE_H + gap;
    for (const SetGoal *set = pursuit->goals; set < pursuit->goals + pursuit->goal_count; set++) {
        if (!lists_all && !set->met_ms) continue;
        draw_goal(pen, area.x, area.y + 1, area.w, set->goal, pursuit_count(pursuit, set->goal));
        area.y += leading;
    }
    area.y += gap;
    draw_foot(play, pen, area);
}

/* Any other run */

static void draw_plain_result(const Play *play, const Pen *pen, Area screen) {
    Standing standing = run_standing(&play->session->run);
    bool has_detail = standing.detail[0] != '\0';
    Message score = result_text(&play->session->replay.result);
    Label facts = label("%s  ·  Seed %" PRIu64, verdict(play->session, standing).text,
                        play->session->setup.seed);
    KeyHint hints[] = {again_hint(play), play_menu_hint(play)};
    double width = fmax(text_width(facts.text), draw_key_hints(NULL, 0, 0, hints, COUNT_OF(hints)));
    Label table = table_note(play->session, (int)screen.w - 3 * PADDING);
    int note_h = table.text[0] ? TEXT_LEADING : 0;
    width = fmax(width, text_width(table.text));
    Area panel = widget_place(screen, width + 3 * PADDING, 61 + note_h);
    /* Beside the workbench it keeps clear of the guides. */
    panel.y = play->workbench->open ? screen.h - panel.h - 2 : fmax(panel.y, SCORE_H);
    double middle = floor(screen.w / 2);

    bool cheer = play->session->new_best && !has_detail;
    if (cheer) cheer_from(play, pen, panel);
    draw_panel(pen, panel);
    const char *headline = standing.headline ? standing.headline : "Game over";
    draw_text(pen, middle, panel.y + 5, text_style(cheer ? ROLE_ACCENT : ROLE_TEXT, ALIGN_CENTRE),
              "%s", cheer ? "★ New best! ★" : headline);
    Pen large = pen_at(pen, middle, panel.y + 16, 2);
    draw_text(&large, 0, 0, text_style(ROLE_ACCENT, ALIGN_CENTRE), "%s", score.text);
    draw_text(pen, middle, panel.y + 34, text_style(ROLE_TEXT_DIM, ALIGN_CENTRE), "%s", facts.text);
    draw_text(pen, middle, panel.y + 44, text_style(ROLE_TEXT_DIM, ALIGN_CENTRE), "%s", table.text);
    draw_key_hints_centred(pen, middle, panel.y + 46 + note_h, hints, COUNT_OF(hints));
}

void play_draw_result(const Play *play, const Pen *pen, Area screen) {
    const GoalBook *book = play->session->setup.game->goal_book;
    Route route = book ? book->route(play->session->run.state) : (Route){0};
    if (route.exists)
        draw_route_result(play, pen, screen, &route);
    else
        draw_plain_result(play, pen, screen);
}
