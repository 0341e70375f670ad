/* How a goal and a look are shown, on the play screen and on their page. In text pixels. */
#pragma once

#include "dino/pursuit.h"
#include "widgets.h"

/* Its box, title and count, in one line of `width`. Returns the width that it needs; with no pen,
 * only that. */
int draw_goal(const Pen *pen, double x, double y, double width, const Goal *goal, int64_t count);

/* A line for each, with the best that an earlier run made of it. Returns the widest's width. */
int draw_goals(const Pen *pen, Area area, const SetGoal *goals, int count);

/* Such as "2/5"; nothing for a goal that is done at one stroke. */
Label label_goal_count(const Goal *goal, int64_t count);

/* A thin bar, filled from the left. */
void draw_share(const Pen *pen, Area area, double share);
