/* What the panels over the game share. They are drawn in text pixels. */
#pragma once

#include "state.h"
#include "widgets.h"

enum { PADDING = 6, SCORE_H = 17 };

/* The first `most` keys or buttons of an action, for the device in the player's hands. */
Label play_how_to(const App *app, Action action, int most);
Tip play_menu_tip(const App *app);

void play_draw_prompt(const App *app, const Pen *pen, Area screen);
void play_draw_result(const App *app, const Pen *pen, Area screen);
