/* The panels over the game. They are drawn in text pixels. */
#pragma once

#include "goal_widgets.h"
#include "play.h"

enum { PADDING = 6, SCORE_H = 17, ROUTE_H = 27 };

static inline KeyHint play_menu_hint(const Play *play) {
    return (KeyHint){label(play->devices->by_pad ? "Start" : "Esc"), "Menu"};
}

/* The first `most` keys or buttons of an action, for the device in the player's hands. */
Label play_how_to(const Play *play, const Binding *binding, int most);

void play_draw_prompt(const Play *play, const Pen *pen, Area screen);
void play_draw_news(const Play *play, const Pen *pen, Area screen);
void play_draw_route(const Play *play, const Pen *pen, Area area, const Route *route);
