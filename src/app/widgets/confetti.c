#include "confetti.h"

#include <math.h>

void draw_confetti(const Pen *pen, Area source, Role colour, int64_t age_ms) {
    const Role colours[] = {colour, ROLE_TEXT, ROLE_WARNING};
    const int pieces = 48;
    const double golden_angle = 2.39996;
    if (age_ms >= CONFETTI_MS) return;
    double seconds = (double)age_ms / THOUSAND;
    Pen fading = pen_faded(pen, (int)(CONFETTI_MS - age_ms) / 2);
    for (int i = 0; i < pieces; i++) {
        double reach = (0.65 + 0.1 * (i % 6)) * source.w * (1 - exp(-4 * seconds));
        double x = source.x + source.w / 2 + cos(i * golden_angle) * reach;
        double y =
            source.y + source.h / 3 + sin(i * golden_angle) * reach / 2 + 18 * seconds * seconds;
        draw_rect(&fading, (Area){floor(x), floor(y), 2 + i % 2, 3 - i % 2}, colours[i % 3]);
    }
}
