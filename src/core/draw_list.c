#include "dino/draw_list.h"

#include <math.h>

/* The window pixel at which an edge falls. Far-off edges are pulled in so that they fit an int. */
static int snap(double edge) {
    const double far = 1e8;
    edge = edge < -far ? -far : edge > far ? far : edge;
    return (int)(edge + far + 0.5) - (int)far;
}

static Rect window_rect(const Pen *pen, Area area) {
    int left = snap(pen->x + area.x * pen->zoom);
    int top = snap(pen->y + area.y * pen->zoom);
    return (Rect){left, top, snap(pen->x + (area.x + area.w) * pen->zoom) - left,
                  snap(pen->y + (area.y + area.h) * pen->zoom) - top};
}

static void add(const Pen *pen, DrawCommand command, Rect covered) {
    DrawList *list = pen->list;
    command.visible = rect_intersect(covered, pen->clip);
    command.opacity = pen->opacity;
    if (command.visible.w > 0 && command.opacity > 0 && list->count < DRAW_LIST_MAX)
        list->commands[list->count++] = command;
}

/* A sprite starts on a whole window pixel and has a whole width, so that its columns keep their
 * widths as it scrolls and never shimmer. Its rows stay on the pen's grid. */
static void add_sprite(const Pen *pen, Sprite sprite, int left, Area area, Role role) {
    Rect covered = window_rect(pen, area);
    covered.x = left;
    covered.w = snap(area.w * pen->zoom);
    DrawCommand command = {.sprite = sprite,
                           .x = (float)covered.x,
                           .y = (float)(pen->y + area.y * pen->zoom),
                           .w = (float)covered.w,
                           .h = (float)(area.h * pen->zoom),
                           .role = role};
    add(pen, command, covered);
}

Rect rect_intersect(Rect a, Rect b) {
    int left = (int)max_of(a.x, b.x);
    int top = (int)max_of(a.y, b.y);
    int w = (int)min_of(a.x + a.w, b.x + b.w) - left;
    int h = (int)min_of(a.y + a.h, b.y + b.h) - top;
    return w > 0 && h > 0 ? (Rect){left, top, w, h} : (Rect){0};
}

Pen draw_list_begin(DrawList *list, int width, int height, Theme theme) {
    list->width = width;
    list->height = height;
    list->theme = theme;
    list->darkness = DARKNESS_DAY;
    list->count = 0;
    return (Pen){.list = list, .zoom = 1, .clip = {0, 0, width, height}, .opacity = OPAQUE};
}

Pen pen_at(const Pen *pen, double x, double y, double zoom) {
    Pen moved = *pen;
    moved.x += x * pen->zoom;
    moved.y += y * pen->zoom;
    moved.zoom *= zoom;
    return moved;
}

Pen pen_clipped(const Pen *pen, Area area) {
    Pen clipped = *pen;
    clipped.clip = rect_intersect(pen->clip, window_rect(pen, area));
    return clipped;
}

Pen pen_faded(const Pen *pen, int opacity) {
    Pen faded = *pen;
    faded.opacity = pen->opacity * (int)clamp(opacity, 0, OPAQUE) / OPAQUE;
    return faded;
}

Area pen_area(const Pen *pen) {
    return (Area){(pen->clip.x - pen->x) / pen->zoom, (pen->clip.y - pen->y) / pen->zoom,
                  pen->clip.w / pen->zoom, pen->clip.h / pen->zoom};
}

void draw_rect(const Pen *pen, Area area, Role role) {
    add(pen, (DrawCommand){.role = role}, window_rect(pen, area));
}

void draw_rounded(const Pen *pen, Area area, Role role) {
    draw_rect(pen, (Area){area.x + 1, area.y, area.w - 2, 1}, role);
    draw_rect(pen, (Area){area.x, area.y + 1, area.w, area.h - 2}, role);
    draw_rect(pen, (Area){area.x + 1, area.y + area.h - 1, area.w - 2, 1}, role);
}

void draw_frame(const Pen *pen, Area area, double thickness, Role role) {
    double side = area.h - 2 * thickness;
    draw_rect(pen, (Area){area.x, area.y, area.w, thickness}, role);
    draw_rect(pen, (Area){area.x, area.y + area.h - thickness, area.w, thickness}, role);
    draw_rect(pen, (Area){area.x, area.y + thickness, thickness, side}, role);
    draw_rect(pen, (Area){area.x + area.w - thickness, area.y + thickness, thickness, side}, role);
}

void draw_sprite(const Pen *pen, Sprite sprite, double x, double y) {
    draw_sprite_in(pen, sprite, (Area){x, y, sprite.w, sprite.h}, ROLE_NONE);
}

void draw_sprite_in(const Pen *pen, Sprite sprite, Area area, Role role) {
    add_sprite(pen, sprite, snap(pen->x + area.x * pen->zoom), area, role);
}

void draw_strip(const Pen *pen, Sprite sprite, double scroll, double y) {
    int width = snap(sprite.w * pen->zoom);
    if (width < 1) return;
    int left = snap(pen->x - fmod(scroll, sprite.w) / sprite.w * width);
    while (left > pen->clip.x)
        left -= width;
    for (; left < pen->clip.x + pen->clip.w; left += width)
        add_sprite(pen, sprite, left, (Area){0, y, sprite.w, sprite.h}, ROLE_NONE);
}
