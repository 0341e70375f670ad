/* The panels over the game. They are drawn in text pixels. */
#pragma once

#include "../widgets/goal_widgets.h"
#include "play.h"

enum { PADDING = 6, SCORE_H = 17, ROUTE_H = 27 };

static inline KeyHint play_menu_hint(const Play *play) {
    return (KeyHint){label(play->devices->by_pad ? "Start" : "Esc"), "Menu"};
}

/* The first `most` keys or buttons of an action, for the device in the player's hands. */
Label play_how_to(const Play *play, const Binding *binding, int most);

/* The key, button, click or touch for the first of these actions. */
Label play_press_for(const Play *play, Actions keys);
bool play_is_by_touch(const Play *play, Area screen);

KeyHints play_key_hints(const Play *play, Area screen, bool with_menu);
const char *play_tip(const Play *play);

void play_draw_touch_areas(const Play *play, const Pen *pen, Area screen);
void play_draw_prompt(const Play *play, const Pen *pen, Area screen);
void play_draw_news(const Play *play, const Pen *pen, Area screen);

/* Returns the height that it took, from `top` down. */
double play_draw_lessons(const Play *play, const Pen *pen, Area screen, double top);
void play_draw_route(const Play *play, const Pen *pen, Area area, const Route *route);
