/* What waits for a run where the start screen does not: the title, and a panel of the keys. */
#include "../widgets/rival.h"
#include "play_panels.h"

#include <inttypes.h>
#include <math.h>

static Label invitation(const Play *play, Area screen) {
    const char *how = play_is_by_touch(play, screen) ? "Tap"
                      : play->devices->by_pad        ? "Press any button"
                                                     : "Press any key";
    const char *what = play->session->racing ? "Race" : play->session->setup.mode->title;
    Label full = label("%s  ·  %s to start", what, how);
    return text_width(full.text) > screen.w - 2 * PADDING ? label("%s to start", how) : full;
}

/* What a player could not tell from the picture, if anything. */
static Label prompt_note(const Play *play) {
    const Session *session = play->session;
    if (session->ghost.replay) return rival_score_label(&session->rival);
    if (session->has_seed) return label("Seed %" PRIu64, session->seed);
    return label("%s", session->saved_games.count > 0 ? "A saved game waits in the menu"
                                                      : play_tip(play));
}

void play_draw_prompt(const Play *play, const Pen *pen, Area screen) {
    const Game *game = play->session->setup.game;
    const Pursuit *pursuit = &play->session->pursuit;
    /* Beside the workbench it says the least, and leaves the guides in view. */
    bool is_brief = play->workbench->open;
    KeyHints hints = play_key_hints(play, screen, !is_brief);
    Label prompt = invitation(play, screen), note = is_brief ? (Label){""} : prompt_note(play);
    double width =
        fmax(text_width(prompt.text), draw_key_hints(NULL, 0, 0, hints.list, hints.count));
    width = fmax(fmax(width, text_width(note.text)),
                 draw_goals(NULL, (Area){0}, pursuit->goals, pursuit->goal_count));
    width = fmin(width + 2 * PADDING, screen.w);
    int inside = (int)width - PADDING;
    TextStyle plain = text_style(ROLE_TEXT, ALIGN_CENTRE);
    double middle = floor(screen.w / 2);
    double note_h = draw_paragraph(NULL, 0, 0, inside, plain, note.text) * TEXT_LEADING;
    double hints_h = draw_wrapped_key_hints(NULL, (Area){.w = inside}, &hints);
    double goals_h = pursuit->goal_count > 0 ? pursuit->goal_count * TEXT_LEADING + 4 : 0;
    if (is_brief || 18 + note_h + hints_h + goals_h > screen.h) goals_h = 0;
    double panel_h = 18 + note_h + hints_h + goals_h;

    /* With room to spare the title goes up and the panel down, and the player shows between. */
    bool roomy = widget_is_roomy(screen) || widget_is_narrow(screen);
    double zoom = widget_is_roomy(screen) ? 2 : 1;
    double title_h = zoom * GAME_TITLE_H + 4;
    bool has_title = !is_brief && panel_h + title_h < screen.h;
    double above = roomy ? floor(screen.h * 0.6) : title_h;
    Area all = widget_place(screen, width, fmin(panel_h + above, screen.h - 1));
    all.y = fmax(all.y, fmin(SCORE_H - 2, screen.h - all.h - 1));
    Pen title = pen_at(pen, middle, all.y, zoom);
    if (has_title) draw_game_title(game, &title);
    Area panel = {all.x, all.y + all.h - panel_h, all.w, panel_h};
    draw_panel(pen, panel);
    if (goals_h > 0) {
        draw_goals(pen, (Area){panel.x + PADDING, panel.y + 5, .w = width - 2 * PADDING},
                   pursuit->goals, pursuit->goal_count);
        draw_rect(pen, (Area){panel.x + 1, panel.y + goals_h + 1, width - 2, 1}, ROLE_PANEL_LIGHT);
        panel = (Area){panel.x, panel.y + goals_h, panel.w, panel.h - goals_h};
    }
    draw_text(pen, middle, panel.y + 5, text_style(ROLE_ACCENT, ALIGN_CENTRE), "%s", prompt.text);
    draw_paragraph(pen, middle, panel.y + 5 + TEXT_LEADING, inside, plain, note.text);
    draw_wrapped_key_hints(
        pen, (Area){middle - floor(inside / 2.0), panel.y + 16 + note_h, .w = inside}, &hints);
}
