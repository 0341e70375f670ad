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

void play_draw_result(const Play *play, const Pen *pen, Area screen) {
    Standing standing = run_standing(&play->session->run);
    bool has_detail = standing.detail[0] != '\0';
    Message score = result_text(&play->session->replay.result);
    Label facts = label("%s  ·  Seed %" PRIu64, verdict(play->session, standing).text,
                        play->session->setup.seed);
    KeyHint hints[] = {{label(play->devices->by_pad ? "A" : "Space"), "Again"},
                       play_menu_hint(play)};
    double width = fmax(text_width(facts.text), draw_key_hints(NULL, 0, 0, hints, COUNT_OF(hints)));
    Label table = table_note(play->session, (int)screen.w - 3 * PADDING);
    int note_h = table.text[0] ? TEXT_LEADING : 0;
    width = fmax(width, text_width(table.text));
    Area panel = widget_place(screen, width + 3 * PADDING, 61 + note_h);
    /* Beside the workbench it keeps clear of the guides. */
    panel.y = play->workbench->open ? screen.h - panel.h - 2 : fmax(panel.y, SCORE_H);
    double middle = floor(screen.w / 2);

    bool cheer = play->session->new_best && !has_detail;
    if (cheer && !play->settings->reduced_motion)
        draw_confetti(pen, panel, min_of(play->phase_ms, SETTLED_MS) - RESULT_AFTER_MS);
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
