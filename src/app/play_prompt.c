/* The start screen: the title, and a panel that names the keys. */
#include "play_panels.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_HINTS = 5 };

Label play_how_to(const Play *play, Action action, int most) {
    Actions in_use = controls_in_use(&play->session->setup);
    Bindings bindings = controls_effective(&play->settings->bindings, in_use);
    if (play->devices->by_pad) return label_buttons(&bindings, action, most, " or ");
    return label_keys(play->devices, &bindings, action, most, " or ");
}

/* A key for each of two actions, such as "W S". */
static Label keys_of(const Play *play, Action first, Action second) {
    return label("%s %s", play_how_to(play, first, 1).text, play_how_to(play, second, 1).text);
}

static Label how_to_move(const Play *play, Actions in_use) {
    if (play->devices->by_pad) return label("Stick");
    if (!has_action(in_use, ACTION_LEFT)) return keys_of(play, ACTION_UP, ACTION_DOWN);
    return label("%s %s%s", keys_of(play, ACTION_UP, ACTION_LEFT).text,
                 keys_of(play, ACTION_DOWN, ACTION_RIGHT).text,
                 has_action(in_use, ACTION_GRAB) ? " / Mouse" : "");
}

static int list_hints(const Play *play, KeyHint *hints) {
    static const Action single[] = {ACTION_JUMP, ACTION_DUCK, ACTION_FIRE};
    Actions in_use = controls_in_use(&play->session->setup);
    bool two_players = has_action(in_use, ACTION_UP2) && !play->devices->by_pad;
    int count = 0;
    if (has_action(in_use, ACTION_UP))
        hints[count++] = (KeyHint){how_to_move(play, in_use), two_players ? "Player 1" : "Move"};
    if (two_players)
        hints[count++] = (KeyHint){keys_of(play, ACTION_UP2, ACTION_DOWN2), "Player 2"};
    for (int i = 0; i < COUNT_OF(single) && count < MOST_HINTS - 1; i++)
        if (has_action(in_use, single[i]))
            hints[count++] = (KeyHint){play_how_to(play, single[i], 1), label_action(single[i])};
    hints[count++] = play_menu_hint(play);
    return count;
}

static void draw_title(const Game *game, const Pen *pen) {
    if (game->logo)
        draw_sprite(pen, *game->logo, -floor(game->logo->w / 2.0), 0);
    else
        draw_text(pen, 0, 1, (TextStyle){ROLE_ACCENT, ALIGN_CENTRE, ROLE_PANEL}, "%s", game->title);
}

/* What a player could not tell from the picture, if anything. */
static Label prompt_note(const Session *session) {
    if (session->ghost.replay)
        return label("The ghost scored %" PRId64, session->rival.result.score);
    return label("%s", session->saved_games.count > 0 ? "A saved game waits in the menu" : "");
}

void play_draw_prompt(const Play *play, const Pen *pen, Area screen) {
    const Game *game = play->session->setup.game;
    KeyHint hints[MOST_HINTS];
    int count = list_hints(play, hints);
    while (count > 1 && draw_key_hints(NULL, 0, 0, hints, count) > screen.w - PADDING)
        count--;
    Label prompt = label("%s  ·  Press any %s to start",
                         play->session->racing ? "Race" : play->session->setup.mode->title,
                         play->devices->by_pad ? "button" : "key");
    if (text_width(prompt.text) > screen.w - PADDING) prompt = label("Press a key");
    Label note = prompt_note(play->session);
    double width = fmax(text_width(prompt.text), draw_key_hints(NULL, 0, 0, hints, count));
    width = fmax(width, text_width(note.text)) + 2 * PADDING;
    double middle = floor(screen.w / 2);
    double panel_h = 31 + (note.text[0] ? TEXT_LEADING : 0);

    /* With room to spare the title goes up and the panel down, and the player shows between. */
    bool roomy = widget_is_roomy(screen);
    double zoom = (roomy ? 2 : 1) * (game->logo ? 1 : 2);
    double title_h = zoom * (game->logo ? game->logo->h : TEXT_HEIGHT + TEXT_BELOW) + 4;
    Area all = widget_place(screen, width, panel_h + (roomy ? floor(screen.h * 0.6) : title_h));
    all.y = fmax(all.y, fmin(SCORE_H - 2, screen.h - all.h - 1));
    Pen title = pen_at(pen, middle, all.y, zoom);
    if (!play->workbench->open) draw_title(game, &title);
    Area panel = {all.x, all.y + all.h - panel_h, all.w, panel_h};
    draw_panel(pen, panel);
    draw_text(pen, middle, panel.y + 5, text_style(ROLE_ACCENT, ALIGN_CENTRE), "%s", prompt.text);
    draw_text(pen, middle, panel.y + 5 + TEXT_LEADING, text_style(ROLE_TEXT, ALIGN_CENTRE), "%s",
              note.text);
    draw_key_hints_centred(pen, middle, panel.y + panel_h - 15, hints, count);
}
