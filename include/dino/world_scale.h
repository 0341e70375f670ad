/* Fits a game's field into a window: as large as the limiting side allows, and centred. */
#pragma once

#include "dino/collision.h"
#include "dino/draw_list.h"

typedef struct WorldScale {
    Box field;
    double pixels_per_unit;
    double left, top; /* the field's corner, in whole window pixels */
} WorldScale;

WorldScale world_scale_fit(Box field, Rect window);

/* The point of the field under a window pixel, to a tenth of a unit and kept inside the field. */
void world_scale_point(const WorldScale *scale, int x, int y, Fixed *field_x, Fixed *field_y);

/* The whole number of window pixels to a pixel of text and menus. It leaves them at least
 * UI_MIN_W x UI_MIN_H of their own pixels, in any window that has as many; or in an upright one,
 * such as a phone, UI_NARROW_W x UI_NARROW_H. */
enum { UI_MIN_W = 300, UI_MIN_H = 90, UI_NARROW_W = 180, UI_NARROW_H = 330 };
int world_scale_ui_zoom(Rect window);
