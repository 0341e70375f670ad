#include "goal_widgets.h"

#include <inttypes.h>
#include <math.h>

enum { BOX_ROOM = 11, COUNT_GAP = 8 };

Label label_goal_count(const Goal *goal, int64_t count) {
    if (goal->target == 1) return (Label){""};
    return label("%" PRId64 "/%d", min_of(count, goal->target), goal->target);
}

void draw_share(const Pen *pen, Area area, double share) {
    Pen faint = pen_faded(pen, OPAQUE / 4);
    draw_rect(&faint, area, ROLE_TEXT_DIM);
    area.w = floor(area.w * fmin(share, 1));
    draw_rect(pen, area, ROLE_ACCENT);
}

/* The box fills from below as the goal comes nearer. */
static void draw_box(const Pen *pen, double x, double y, double share) {
    const int inside = TEXT_HEIGHT - 2;
    double filled = floor(inside * share);
    draw_frame(pen, (Area){x, y, TEXT_HEIGHT, TEXT_HEIGHT}, 1, ROLE_TEXT_DIM);
    draw_rect(pen, (Area){x + 1, y + 1 + inside - filled, inside, filled}, ROLE_ACCENT);
}

int draw_goal(const Pen *pen, double x, double y, double width, const Goal *goal, int64_t count) {
    bool met = count >= goal->target;
    Label figures = met ? (Label){""} : label_goal_count(goal, count);
    if (pen) {
        TextStyle style = text_style(met ? ROLE_ACCENT : ROLE_TEXT, ALIGN_LEFT);
        if (met)
            draw_text(pen, x, y, style, "✓");
        else
            draw_box(pen, x, y, (double)count / goal->target);
        /* Where it is tight the count gives way first, since the box shows it too. */
        int room = (int)width - BOX_ROOM;
        draw_text(pen, x + BOX_ROOM, y, style, "%s",
                  label_shortened(label("%s", goal->title), room).text);
        if (text_width(goal->title) + COUNT_GAP + text_width(figures.text) <= room)
            draw_text(pen, x + width, y, text_style(ROLE_TEXT_DIM, ALIGN_RIGHT), "%s",
                      figures.text);
    }
    return BOX_ROOM + text_width(goal->title) +
           (*figures.text ? COUNT_GAP + text_width(figures.text) : 0);
}

int draw_goals(const Pen *pen, Area area, const SetGoal *goals, int count) {
    int width = 0;
    for (int i = 0; i < count; i++)
        width = (int)max_of(width, draw_goal(pen, area.x, area.y + i * TEXT_LEADING, area.w,
                                             goals[i].goal, goals[i].best));
    return width;
}
