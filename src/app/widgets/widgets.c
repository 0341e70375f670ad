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

bool widget_is_narrow(Area screen) {
    return screen.w < UI_MIN_W && screen.h >= UI_NARROW_H;
}

Area widget_for_finger(Area area) {
    double w = fmax(area.w, FINGER_SIZE), h = fmax(area.h, FINGER_SIZE);
    return (Area){area.x - floor((w - area.w) / 2), area.y - floor((h - area.h) / 2), w, h};
}

Area widget_place(Area screen, double width, double height) {
    return (Area){floor((screen.w - width) / 2), fmax(floor((screen.h - height) * 0.38), 1), width,
                  height};
}

double widget_text_y(Area area) {
    return area.y + floor((area.h - TEXT_HEIGHT) / 2);
}

void draw_panel(const Pen *pen, Area area) {
    Pen shadow = pen_faded(pen, OPAQUE / 3);
    draw_rounded(&shadow, (Area){area.x + 1, area.y + area.h - 2, area.w - 2, 4}, ROLE_PANEL);
    draw_rounded(pen, area, ROLE_PANEL_LIGHT);
    draw_rounded(pen, (Area){area.x + 1, area.y + 1, area.w - 2, area.h - 2}, ROLE_PANEL);
}

enum { CAP_PADDING = 3, BUTTON_PADDING = 5 };

static int cap_width(const KeyHint *hint) {
    return *hint->key.text ? text_width(hint->key.text) + 2 * CAP_PADDING : 0;
}

int button_width(const KeyHint *button) {
    return cap_width(button) + text_width(button->does) + 2 * BUTTON_PADDING;
}

void draw_button(const Pen *pen, Area area, const KeyHint *button, bool lit) {
    int cap = cap_width(button);
    double x = area.x + floor((area.w - button_width(button)) / 2);
    double y = widget_text_y(area);
    draw_rounded(pen, area, lit ? ROLE_ACCENT : ROLE_PANEL_LIGHT);
    if (cap > 0) {
        draw_rounded(pen, (Area){x + 2, y - 2, cap, KEY_HINT_H}, ROLE_PANEL);
        draw_text(pen, x + 2 + CAP_PADDING, y, text_style(ROLE_TEXT, ALIGN_LEFT), "%s",
                  button->key.text);
    }
    draw_text(pen, x + cap + BUTTON_PADDING, y,
              text_style(lit ? ROLE_PANEL : ROLE_TEXT, ALIGN_LEFT), "%s", button->does);
}

void draw_menu_button(const Pen *pen) {
    Area button = {3, CORNER_BUTTON_Y, 14, KEY_HINT_H};
    draw_rounded(pen, button, ROLE_PANEL);
    for (int bar = 0; bar < 3; bar++)
        draw_rect(pen, (Area){button.x + 3, button.y + 2 + 3 * bar, button.w - 6, 1},
                  ROLE_TEXT_DIM);
}

bool is_press_for_menu(const DeviceEvent *press, Rect window) {
    if (press->kind == DEVICE_KEY) return press->key == KEY_ESCAPE || press->key == KEY_P;
    if (press->kind == DEVICE_BUTTON) return press->button == BUTTON_START;
    return press->click != CLICK_RIGHT && widget_hit(window, MENU_BUTTON, press->x, press->y);
}

void draw_game_title(const Game *game, const Pen *pen) {
    Pen large = pen_at(pen, 0, 2, 2);
    if (game->logo)
        draw_sprite(pen, *game->logo, -floor(game->logo->w / 2.0), 0);
    else
        draw_text(&large, 0, 0, (TextStyle){ROLE_ACCENT, ALIGN_CENTRE, ROLE_PANEL}, "%s",
                  game->title);
}

int draw_key_hints(const Pen *pen, double x, double y, const KeyHint *hints, int count) {
    const int padding = CAP_PADDING;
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

int draw_wrapped_key_hints(const Pen *pen, Area area, const KeyHints *hints) {
    int height = 0;
    for (int first = 0, count = 0; first < hints->count; first += count) {
        const KeyHint *line = &hints->list[first];
        count = hints->count - first;
        while (count > 1 && draw_key_hints(NULL, 0, 0, line, count) > area.w)
            count--;
        if (pen)
            draw_key_hints_centred(pen, area.x + floor(area.w / 2), area.y + height, line, count);
        height += KEY_HINT_H + 2;
    }
    return height;
}
