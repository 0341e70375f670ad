#include "dino/world_scale.h"

#include <math.h>

WorldScale world_scale_fit(Box field, Rect window) {
    double w = (double)field.w / UNIT;
    double h = (double)field.h / UNIT;
    double pixels_per_unit = fmin(fmax(window.w, 1) / w, fmax(window.h, 1) / h);
    return (WorldScale){.field = field,
                        .pixels_per_unit = pixels_per_unit,
                        .left = window.x + round((window.w - w * pixels_per_unit) / 2),
                        .top = window.y + round((window.h - h * pixels_per_unit) / 2)};
}

static Fixed to_length(const WorldScale *scale, double pixels) {
    return llround(pixels / scale->pixels_per_unit * 10) * (UNIT / 10);
}

void world_scale_point(const WorldScale *scale, int x, int y, Fixed *field_x, Fixed *field_y) {
    Box field = scale->field;
    *field_x = field.x + clamp(to_length(scale, x - scale->left), 0, field.w);
    *field_y = field.y + field.h - clamp(to_length(scale, y - scale->top), 0, field.h);
}

int world_scale_ui_zoom(Rect window) {
    /* Letters double as soon as the menus fit. They grow further only while there is room to spare,
     * so that a large window shows more. */
    enum { UI_ROOMY_W = 400, UI_ROOMY_H = 120 };
    int roomy = (int)min_of(window.w / UI_ROOMY_W, window.h / UI_ROOMY_H);
    int largest = (int)min_of(window.w / UI_MIN_W, window.h / UI_MIN_H);
    int upright = (int)min_of(window.w / UI_NARROW_W, window.h / UI_NARROW_H);
    return (int)max_of(max_of(1, upright), max_of(roomy, min_of(largest, 2)));
}
