#include "view.h"

#include "../scenery/scenery.h"

#include <math.h>

static const double SMALLEST_SCALE = 1.0 / 3;
enum { CLEAR_ROWS = 3 /* at the top of the jumping dino's picture */, MOST_MARGIN = 9 };

/* From the dino's feet to the top of all that is drawn of it, in art pixels. */
static double dino_extent(const RunnerTuning *tuning, const Stage *stage) {
    int rows = dino_shape(POSE_JUMP)->h;
    int above = tuning->glide_speed > 0 ? PARACHUTE_ABOVE : -CLEAR_ROWS;
    return stage_length(stage, tuning->dino_height) * (rows + above) / rows;
}

static View fitted_to(Fixed height, const Runner *runner, const Stage *stage) {
    View view = {*stage, false, height, height, height};
    Area window = pen_area(&stage->art);
    double reach = stage_length(stage, height);
    double extent = dino_extent(&runner->tuning, stage);
    double room = GROUND_Y - window.y;
    double spare_earth = fmax(window.y + window.h - stage_length(stage, stage->field.h), 0) -
                         stage->look.covered_bottom * stage->hud.zoom / stage->art.zoom;
    if (reach + extent <= room && spare_earth >= 0) return view;
    view.widened = true;

    /* The margin grows from nothing, so that the view changes smoothly as a constant is turned. */
    extent += fmin(fmax(reach + extent - room, 0) / 4, MOST_MARGIN);
    room -= fmin(stage->look.covered_top * stage->hud.zoom / stage->art.zoom, room / 4);
    double lowered = fmin(fmax(reach + extent - room, 0), spare_earth);
    room += lowered;
    double scale = fmax(fmin(room / (reach + extent), 1), SMALLEST_SCALE);

    double middle = stage_length(stage, stage->field.w) / 2;
    Pen *art = &view.stage.art;
    *art = pen_at(art, middle * (1 - scale), lowered + GROUND_Y * (1 - scale), scale);
    art->x = round(art->x);
    art->y = round(art->y);

    if (scale > SMALLEST_SCALE) return view;
    view.ceiling = llround((room / scale - extent) / stage->art_per_unit * UNIT);
    view.true_until = view.ceiling * 2 / 3;
    return view;
}

/* A third above the reach holds a spring's throw. What goes higher is squeezed into the top of the
 * sky, where there is nothing to meet. */
static View held_still(const Runner *runner, const Stage *stage) {
    View view = fitted_to(runner->reach * 4 / 3, runner, stage);
    double room = GROUND_Y - pen_area(&view.stage.art).y - dino_extent(&runner->tuning, stage) -
                  stage->look.covered_top * stage->hud.zoom / view.stage.art.zoom;
    view.ceiling = max_of(view.ceiling, llround(room / stage->art_per_unit * UNIT));
    view.true_until = view.ceiling - min_of(view.ceiling / 3, runner->reach / 8);
    view.reach = max_of(view.ceiling, runner->reach) * 4;
    return view;
}

static bool holds_still(const Runner *runner, const Stage *stage) {
    return stage->look.reduced_motion && is_journey(&runner->tuning);
}

View view_at_rest(const Runner *runner, const Stage *stage) {
    return holds_still(runner, stage) ? held_still(runner, stage)
                                      : fitted_to(runner->reach, runner, stage);
}

/* The left end of the course stays put, so the dino hardly moves across. */
View view_new(const Runner *runner, const Stage *stage) {
    View resting = view_at_rest(runner, stage);
    if (runner->dino.box.y <= runner->reach || holds_still(runner, stage)) return resting;
    View drawn_back = fitted_to(runner->dino.box.y, runner, stage);
    drawn_back.stage.art.x = resting.stage.art.x;
    return drawn_back;
}

/* A hyperbola that leaves the true height without a kink, and meets the ceiling at the reach. */
Fixed view_height(const View *view, Fixed y) {
    if (y <= view->true_until || view->ceiling >= view->reach) return y;
    double over = (double)(min_of(y, view->reach) - view->true_until);
    double squeeze = 1 / (double)(view->ceiling - view->true_until) -
                     1 / (double)(view->reach - view->true_until);
    return view->true_until + llround(over / (1 + over * squeeze));
}
