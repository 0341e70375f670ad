/* Keeps the dino in the picture however high it jumps, with the ground and the obstacles.
 *
 * The view follows from the tuning and the window alone, so no ordinary jump moves it. If the
 * highest jump does not fit, the ground goes down as far as the window has earth to spare. Then all
 * is drawn smaller, down to a third. Beyond that, the top of the sky stands for ever more height.
 * A bar at the bottom of the window takes from the spare earth, and may push the ground up.
 *
 * Only a spring or raised ground takes the dino above its reach. The view then draws back in the
 * same way, which keeps the floor and its pits in sight. It is back in place by the time that the
 * dino has come down to the top of an ordinary jump. Under reduced motion a journey's view never
 * moves, and leaves more room above from the start.
 */
#pragma once

#include "../runner.h"

typedef struct View {
    Stage stage;
    bool widened;     /* it shows more sky than the stage that it was made from */
    Fixed true_until; /* the dino is drawn at its true height up to here */
    Fixed ceiling;    /* and its reach is drawn here */
    Fixed reach;
} View;

View view_new(const Runner *runner, const Stage *stage);

/* As it is while the dino is within its reach. */
View view_at_rest(const Runner *runner, const Stage *stage);

/* The height at which to draw a dino that is at `y`. */
Fixed view_height(const View *view, Fixed y);

static inline Box view_box(const View *view, Box dino) {
    dino.y = view_height(view, dino.y);
    return dino;
}
