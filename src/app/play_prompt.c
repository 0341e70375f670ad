/* The start screen: the title, and a panel that names the keys. */
#include "play_panels.h"
#include "rival.h"

#include <math.h>

enum { MOST_HINTS = 5 };

Label play_how_to(const Play *play, const Binding *binding, int most) {
    return play->devices->by_pad ? label_buttons(binding, most, " or ")
                                 : label_keys(play->devices, binding, most, " or ");
}

/* A key for each direction in which a player steers, such as "W A S D"; or nothing. */
static Label steering_keys(const Play *play, const ActionMap *map, int player, Actions *named) {
    static const Control *const directions[] = {&CONTROL_UP, &CONTROL_LEFT, &CONTROL_DOWN,
                                                &CONTROL_RIGHT};
    Label keys = {""};
    for (int i = 0; i < COUNT_OF(directions); i++) {
        Action own = game_find_action(play->session->setup.game, directions[i]->name);
        Action action = ACTION_OF(player, own);
        if (own < 0 || !has_action(map->in_use, action)) continue;
        keys = label(*keys.text ? "%s %s" : "%s%s", keys.text,
                     play_how_to(play, &map->bindings[action], 1).text);
        *named |= ACTION_BIT(action);
    }
    return keys;
}

static int list_hints(const Play *play, KeyHint *hints) {
    const Game *game = play->session->setup.game;
    ActionMap map = play_action_map(play);
    Actions named = 0;
    Label first = steering_keys(play, &map, 0, &named),
          second = steering_keys(play, &map, 1, &named);
    bool by_pad = play->devices->by_pad, two_players = *second.text && !by_pad;
    int count = 0;
    if (*first.text)
        hints[count++] = (KeyHint){
            by_pad ? label("Stick") : label(game->has_pointer ? "%s / Mouse" : "%s", first.text),
            two_players ? "Player 1" : "Move"};
    if (two_players) hints[count++] = (KeyHint){second, "Player 2"};
    for (Action action = 0; action < ACTION_COUNT && count < MOST_HINTS - 1; action++)
        if (has_action(map.in_use & ~named, action) && control_can_be_bound(game->controls[action]))
            hints[count++] = (KeyHint){play_how_to(play, &map.bindings[action], 1),
                                       game->controls[action]->title};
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
    if (session->ghost.replay) return rival_score_label(&session->rival);
    return label("%s", session->saved_games.count > 0 ? "A saved game waits in the menu" : "");
}

/* Each with the best that an earlier run made of it. With no pen, this gives only their width. */
static int draw_goals(const Pursuit *pursuit, const Pen *pen, Area area) {
    int width = 0;
    for (int i = 0; i < pursuit->goal_count; i++)
        width = (int)max_of(width, draw_goal(pen, area.x, area.y + i * TEXT_LEADING, area.w,
                                             pursuit->goals[i].goal, pursuit->goals[i].best));
    return width;
}

void play_draw_prompt(const Play *play, const Pen *pen, Area screen) {
    const Game *game = play->session->setup.game;
    KeyHint hints[MOST_HINTS];
    int count = list_hints(play, hints);
    while (count > 1 && draw_key_hints(NULL, 0, 0, hints, count) > screen.w - PADDING)
        count--;
    Label prompt =
        label("%s  ·  %s", play->session->racing ? "Race" : play->session->setup.mode->title,
              play->devices->by_pad ? "Press any button to start" : "Press any key to start");
    if (text_width(prompt.text) > screen.w - PADDING) prompt = label("Press a key");
    Label note = prompt_note(play->session);
    double width = fmax(text_width(prompt.text), draw_key_hints(NULL, 0, 0, hints, count));
    const Pursuit *pursuit = &play->session->pursuit;
    width = fmax(fmax(width, text_width(note.text)), draw_goals(pursuit, NULL, (Area){0}));
    width += 2 * PADDING;
    double middle = floor(screen.w / 2);
    double goals_h = pursuit->goal_count > 0 ? pursuit->goal_count * TEXT_LEADING + 4 : 0;
    double panel_h = 31 + (note.text[0] ? TEXT_LEADING : 0) + goals_h;

    /* With room to spare the title goes up and the panel down, and the player shows between. */
    bool roomy = widget_is_roomy(screen);
    double zoom = (roomy ? 2 : 1) * (game->logo ? 1 : 2);
    double title_h = zoom * (game->logo ? game->logo->h : TEXT_HEIGHT + TEXT_BELOW) + 4;
    bool has_title = !play->workbench->open && panel_h + title_h < screen.h;
    double above = roomy ? floor(screen.h * 0.6) : title_h;
    Area all = widget_place(screen, width, fmin(panel_h + above, screen.h - 1));
    all.y = fmax(all.y, fmin(SCORE_H - 2, screen.h - all.h - 1));
    Pen title = pen_at(pen, middle, all.y, zoom);
    if (has_title) draw_title(game, &title);
    Area panel = {all.x, all.y + all.h - panel_h, all.w, panel_h};
    draw_panel(pen, panel);
    if (goals_h > 0) {
        draw_goals(pursuit, pen, (Area){panel.x + PADDING, panel.y + 5, .w = width - 2 * PADDING});
        draw_rect(pen, (Area){panel.x + 1, panel.y + goals_h + 1, width - 2, 1}, ROLE_PANEL_LIGHT);
        panel = (Area){panel.x, panel.y + goals_h, panel.w, panel.h - goals_h};
    }
    draw_text(pen, middle, panel.y + 5, text_style(ROLE_ACCENT, ALIGN_CENTRE), "%s", prompt.text);
    draw_text(pen, middle, panel.y + 5 + TEXT_LEADING, text_style(ROLE_TEXT, ALIGN_CENTRE), "%s",
              note.text);
    draw_key_hints_centred(pen, middle, panel.y + panel.h - 15, hints, count);
}
