#include "widgets.h"

#include "dino/world_scale.h"

#include <math.h>

Pen widget_pen(const Pen *window) {
    return pen_at(window, 0, 0, world_scale_ui_zoom(window->clip));
}

Area widget_screen(Rect window) {
    double zoom = world_scale_ui_zoom(window);
    return (Area){0, 0, floor(window.w / zoom), floor(window.h / zoom)};
}

bool widget_hit(Rect window, Area area, int x, int y) {
    double zoom = world_scale_ui_zoom(window);
    return x >= area.x * zoom && x < (area.x + area.w) * zoom && y >= area.y * zoom &&
           y < (area.y + area.h) * zoom;
}

bool widget_is_roomy(Area screen) {
    return screen.h >= 180 && screen.w >= UI_MIN_W;
}

Area widget_place(Area screen, double width, double height) {
    return (Area){floor((screen.w - width) / 2), fmax(floor((screen.h - height) * 0.38), 1), width,
                  height};
}

void draw_panel(const Pen *pen, Area area) {
    Pen shadow = pen_faded(pen, OPAQUE / 3);
    draw_rounded(&shadow, (Area){area.x + 1, area.y + area.h - 2, area.w - 2, 4}, ROLE_PANEL);
    draw_rounded(pen, area, ROLE_PANEL_LIGHT);
    draw_rounded(pen, (Area){area.x + 1, area.y + 1, area.w - 2, area.h - 2}, ROLE_PANEL);
}

int draw_key_hints(const Pen *pen, double x, double y, const KeyHint *hints, int count) {
    const int padding = 3;
    const int gap = 9;
    int width = 0;
    for (const KeyHint *hint = hints; hint < hints + count; hint++) {
        int cap = text_width(hint->key.text) + 2 * padding;
        if (pen) {
            draw_rounded(pen, (Area){x + width, y, cap, KEY_HINT_H}, ROLE_PANEL_LIGHT);
            draw_text(pen, x + width + padding, y + 2, text_style(ROLE_TEXT, ALIGN_LEFT), "%s",
                      hint->key.text);
            draw_text(pen, x + width + cap + padding, y + 2, text_style(ROLE_TEXT_DIM, ALIGN_LEFT),
                      "%s", hint->does);
        }
        width += cap + padding + text_width(hint->does) + gap;
    }
    return width - gap;
}

void draw_key_hints_centred(const Pen *pen, double x, double y, const KeyHint *hints, int count) {
    draw_key_hints(pen, x - floor(draw_key_hints(NULL, 0, 0, hints, count) / 2.0), y, hints, count);
}
