/* What the panel that ends a run says. */
#include "play_result.h"

#include "../widgets/confetti.h"
#include "../widgets/rival.h"

#include <inttypes.h>
#include <math.h>

/* What it says */

static Route route_of(const Session *session) {
    const GoalBook *book = session->setup.game->goal_book;
    return book ? book->route(session->run.state) : (Route){0};
}

static bool is_race(const Session *session) {
    return session->racing && !session->replay.bot;
}

static int64_t lead_over_rival(const Session *session) {
    return session->replay.result.score - session->rival.result.score;
}

/* A race is about the rival, whatever the records say. */
static bool is_a_success(const Session *session) {
    if (is_race(session)) return lead_over_rival(session) > 0;
    return session->new_best && !*session->replay.result.detail;
}

static Label headline(const Session *session, const Route *route) {
    if (is_race(session) && lead_over_rival(session) < 0)
        return label("%s wins", rival_name(&session->rival, "The ghost").text);
    if (is_race(session)) return label(is_a_success(session) ? "★ You win! ★" : "A draw");
    if (route->exists) {
        const char *ending = *route->ending ? route->ending : "Game over";
        return route->round > 0 ? label("%s in round %d", ending, route->round + 1)
                                : label("%s", ending);
    }
    if (is_a_success(session)) return label("★ New best! ★");
    const char *own = run_standing(&session->run).headline;
    return label("%s", own ? own : "Game over");
}

static Label verdict(const Session *session) {
    if (session->replay.bot) return label("The bot played");
    if (is_race(session)) {
        int64_t lead = lead_over_rival(session);
        Label rival = rival_name(&session->rival, "the ghost");
        if (lead == 0) return label("Level with %s", rival.text);
        return label("%" PRId64 " %s %s", imaxabs(lead), lead > 0 ? "ahead of" : "behind",
                     rival.text);
    }
    if (*session->replay.result.detail)
        return session->placing.rank > 0 ? label("No. %d in the records", session->placing.rank)
                                         : label("Not in the records");
    if (!session->new_best)
        return session->best > 0 ? label("Best %" PRId64, session->best) : label("No record yet");
    return session->best > 0 ? label("Up from %" PRId64, session->best) : label("A first record");
}

static Label seed_label(const Session *session) {
    return label("Seed %" PRIu64, session->setup.seed);
}

static Label if_it_fits(Label full, Label shorter, double width) {
    return text_width(full.text) <= width ? full : label_shortened(shorter, (int)width);
}

/* With what the headline leaves unsaid, if there is room. */
static Label full_verdict(const Session *session, const Route *route, double width) {
    Label plain = verdict(session), full = plain;
    if (!route->exists)
        full = label("%s  ·  %s", plain.text, seed_label(session).text);
    else if (is_a_success(session) && !is_race(session))
        full = label(session->best > 0 ? "★ New best!  %s" : "★ %s", plain.text);
    return if_it_fits(full, plain, width);
}

/* Names the table where that is not the standard one, lest its best pass for the real best. */
static Label table_note(const Session *session, double width) {
    TableKey key = replay_summary(&session->replay).table;
    if (session->replay.bot || session->setup.mode->unranked || table_is_standard(&key))
        return (Label){""};
    return if_it_fits(label("Ranked apart: %s", table_label(&key).text), label("Ranked apart"),
                      fmax(width, text_width("Ranked apart")));
}

/* The most telling of a new look, a table apart and the seed. */
static Label route_note(const Session *session, double width) {
    int unlocked = session->pursuit.unlocked;
    if (unlocked) {
        Label news = label("★ New look: %s", session->setup.game->outfits[unlocked].title);
        Label full = label("%s. Wear it from the menu.", news.text);
        return text_width(full.text) <= width ? full : news;
    }
    Label note = table_note(session, width);
    return *note.text ? note : seed_label(session);
}

/* Its parts. Each returns its height, and with no pen does nothing else. */

enum { ROUTE_PANEL_W = 236, ROW_HEAD_H = 21, CENTRED_HEAD_H = 44, SIDE_BY_SIDE_FROM_W = 210 };

/* The score at the left, and beside it what ended the run and how it ranks. */
static int draw_row_head(const Session *session, const Pen *pen, Area area, const Route *route) {
    if (!pen) return ROW_HEAD_H;
    Pen large = pen_at(pen, area.x, area.y + 5, 2);
    double room = area.w - PADDING -
                  2 * draw_text(&large, 0, 0, text_style(ROLE_ACCENT, ALIGN_LEFT), "%s",
                                result_text(&session->replay.result).text);
    double right = area.x + area.w;
    bool success = is_a_success(session), race = is_race(session);
    draw_text(pen, right, area.y + 4,
              text_style(success && race ? ROLE_ACCENT : ROLE_TEXT, ALIGN_RIGHT), "%s",
              label_shortened(headline(session, route), (int)room).text);
    draw_text(pen, right, area.y + 4 + TEXT_LEADING - 1,
              text_style(success && !race ? ROLE_ACCENT : ROLE_TEXT_DIM, ALIGN_RIGHT), "%s",
              full_verdict(session, route, room).text);
    return ROW_HEAD_H;
}

static int draw_centred_head(const Session *session, const Pen *pen, Area area,
                             const Route *route) {
    if (!pen) return CENTRED_HEAD_H;
    double middle = area.x + floor(area.w / 2);
    bool success = is_a_success(session), in_headline = is_race(session) || !route->exists;
    draw_text(pen, middle, area.y + 5,
              text_style(success && in_headline ? ROLE_ACCENT : ROLE_TEXT, ALIGN_CENTRE), "%s",
              label_shortened(headline(session, route), (int)area.w).text);
    Pen large = pen_at(pen, middle, area.y + 16, 2);
    draw_text(&large, 0, 0, text_style(ROLE_ACCENT, ALIGN_CENTRE), "%s",
              result_text(&session->replay.result).text);
    draw_text(pen, middle, area.y + 34,
              text_style(success && !in_headline ? ROLE_ACCENT : ROLE_TEXT_DIM, ALIGN_CENTRE), "%s",
              full_verdict(session, route, area.w).text);
    return CENTRED_HEAD_H;
}

static int draw_plain_facts(const Session *session, const Pen *pen, Area area) {
    int height = draw_centred_head(session, pen, area, &(Route){0});
    Label note = table_note(session, area.w);
    if (pen)
        draw_text(pen, area.x + floor(area.w / 2), area.y + height,
                  text_style(ROLE_TEXT_DIM, ALIGN_CENTRE), "%s", note.text);
    return height + (*note.text ? TEXT_LEADING : 0) + 2;
}

/* As many lines as fit: every goal, or those that were met, or their number; and then the note,
 * which shares the last line if it must. */
static int draw_goals_and_note(const Session *session, const Pen *pen, Area area, int leading) {
    const Pursuit *pursuit = &session->pursuit;
    int room = (int)area.h / leading, lines = 0, taken_w = 0;
    bool lists_all = pursuit->goal_count < room;
    if (!lists_all && pursuit->met_count > 1 && pursuit->met_count >= room) {
        Label count = label("✓ %d goals met", pursuit->met_count);
        if (pen)
            draw_text(pen, area.x, area.y, text_style(ROLE_ACCENT, ALIGN_LEFT), "%s", count.text);
        lines = 1, taken_w = text_width(count.text);
    } else {
        for (int i = 0; i < pursuit->goal_count; i++) {
            const Goal *goal = pursuit->goals[i].goal;
            if (lists_all || pursuit->goals[i].met_ms)
                taken_w = draw_goal(pen, area.x, area.y + lines++ * leading, area.w, goal,
                                    pursuit_count(pursuit, goal));
        }
    }
    bool shares = lines > 0 && lines >= room;
    double width = shares ? area.w - taken_w - PADDING : area.w;
    lines += !shares;
    Label note = route_note(session, width);
    if (pen && text_width(note.text) <= width)
        draw_text(pen, area.x + (shares ? area.w : 0), area.y + (lines - 1) * leading,
                  text_style(pursuit->unlocked ? ROLE_ACCENT : ROLE_TEXT_DIM,
                             shares ? ALIGN_RIGHT : ALIGN_LEFT),
                  "%s", note.text);
    return lines * leading;
}

static int draw_route_facts(const Play *play, const Pen *pen, Area area, const Route *route) {
    enum { AIRY_FROM_H = 103 };
    bool airy = area.h >= AIRY_FROM_H;
    int gap = airy ? 3 : 0;
    int height = gap + (area.w >= SIDE_BY_SIDE_FROM_W || !airy ? draw_row_head : draw_centred_head)(
                           play->session, pen, area, route);
    if (pen) play_draw_route(play, pen, (Area){area.x, area.y + height, .w = area.w}, route);
    height += ROUTE_H + gap + 1;
    Area rest = {area.x, area.y + height, area.w, area.h - height - gap - 1};
    return height + draw_goals_and_note(play->session, pen, rest, TEXT_LEADING - !airy) + gap + 1;
}

/* `area.h` is the most that they may take. */
static int draw_facts(const Play *play, const Pen *pen, Area area) {
    Route route = route_of(play->session);
    area = (Area){area.x + PADDING, area.y, area.w - 2 * PADDING, area.h};
    return route.exists ? draw_route_facts(play, pen, area, &route)
                        : draw_plain_facts(play->session, pen, area);
}

double result_width(const Play *play) {
    const Session *session = play->session;
    Route route = route_of(session);
    if (route.exists) return ROUTE_PANEL_W;
    const int widest = ROUTE_PANEL_W - 3 * PADDING;
    return 3 * PADDING + fmax(text_width(full_verdict(session, &route, widest).text),
                              text_width(table_note(session, widest).text));
}

double result_height(const Play *play, double width, double most_h) {
    return draw_facts(play, NULL, (Area){0, 0, width, most_h});
}

/* The key on it is that of the device in the player's hands. */
static void draw_result_button(const Play *play, const Pen *pen, const ResultButton *button) {
    KeyHint hint = button->hint;
    hint.key = label_press(play->devices, hint.key.text, button->button);
    if (button_width(&hint) > button->area.w) hint.key = (Label){""};
    draw_button(pen, button->area, &hint, button->lit);
}

void play_draw_result(const Play *play, const Pen *pen, const ResultLayout *layout) {
    const Session *session = play->session;
    if ((is_a_success(session) || session->pursuit.unlocked) && !play->settings->reduced_motion)
        draw_confetti(pen, layout->panel, ROLE_ACCENT, play->phase_ms - RESULT_AFTER_MS);
    draw_panel(pen, layout->panel);
    if (layout->is_split) draw_panel(pen, layout->tray);
    draw_facts(play, pen, layout->facts);
    for (int i = 0; i < layout->button_count; i++)
        draw_result_button(play, pen, &layout->buttons[i]);
}
