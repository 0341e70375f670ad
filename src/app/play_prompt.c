/* The start screen: the title, and a panel that names the keys. */
#include "play_draw.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_TIPS = 5 };

/* A key for each of two actions, such as "W S". */
static Label keys_of(const App *app, Action first, Action second) {
    return label("%s %s", play_how_to(app, first, 1).text, play_how_to(app, second, 1).text);
}

static Label how_to_move(const App *app, Actions in_use) {
    if (app->by_pad) return label("Stick");
    if (!has_action(in_use, ACTION_LEFT)) return keys_of(app, ACTION_UP, ACTION_DOWN);
    return label("%s %s%s", keys_of(app, ACTION_UP, ACTION_LEFT).text,
                 keys_of(app, ACTION_DOWN, ACTION_RIGHT).text,
                 has_action(in_use, ACTION_GRAB) ? " / Mouse" : "");
}

static int list_tips(const App *app, Tip *tips) {
    static const Action single[] = {ACTION_JUMP, ACTION_DUCK, ACTION_FIRE};
    Actions in_use = controls_in_use(&app->play.setup);
    bool two_players = has_action(in_use, ACTION_UP2) && !app->by_pad;
    int count = 0;
    if (has_action(in_use, ACTION_UP))
        tips[count++] = (Tip){how_to_move(app, in_use), two_players ? "Player 1" : "Move"};
    if (two_players) tips[count++] = (Tip){keys_of(app, ACTION_UP2, ACTION_DOWN2), "Player 2"};
    for (int i = 0; i < COUNT_OF(single) && count < MOST_TIPS - 1; i++)
        if (has_action(in_use, single[i]))
            tips[count++] = (Tip){play_how_to(app, single[i], 1), label_action(single[i])};
    tips[count++] = play_menu_tip(app);
    return count;
}

static void draw_title(const Game *game, const Pen *pen) {
    if (game->logo)
        draw_sprite(pen, *game->logo, -floor(game->logo->w / 2.0), 0);
    else
        draw_text(pen, 0, 1, (TextStyle){ROLE_ACCENT, ALIGN_CENTRE, ROLE_PANEL}, "%s", game->title);
}

/* What a player could not tell from the picture, if anything. */
static Label prompt_note(const Play *play) {
    if (play->ghost.replay) return label("The ghost scored %" PRId64, play->rival.result.score);
    return label("%s", play->saved_games.count > 0 ? "A saved game waits in the menu" : "");
}

void play_draw_prompt(const App *app, const Pen *pen, Area screen) {
    const Play *play = &app->play;
    const Game *game = play->setup.game;
    Tip tips[MOST_TIPS];
    int count = list_tips(app, tips);
    while (count > 1 && draw_tips(NULL, 0, 0, tips, count) > screen.w - PADDING)
        count--;
    Label prompt =
        label("%s  ·  Press any %s to start", play->racing ? "Race" : play->setup.mode->title,
              app->by_pad ? "button" : "key");
    if (text_width(prompt.text) > screen.w - PADDING) prompt = label("Press a key");
    Label note = prompt_note(play);
    double width = fmax(text_width(prompt.text), draw_tips(NULL, 0, 0, tips, count));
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
    if (!app->workbench.open) draw_title(game, &title);
    Area panel = {all.x, all.y + all.h - panel_h, all.w, panel_h};
    draw_panel(pen, panel);
    draw_text(pen, middle, panel.y + 5, ink(ROLE_ACCENT, ALIGN_CENTRE), "%s", prompt.text);
    draw_text(pen, middle, panel.y + 5 + TEXT_LEADING, ink(ROLE_TEXT, ALIGN_CENTRE), "%s",
              note.text);
    draw_tips_centred(pen, middle, panel.y + panel_h - 15, tips, count);
}
