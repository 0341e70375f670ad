/* The renderer abstraction. Games and menus describe a frame as a list of rectangles and sprites,
 * back to front, and platform/ shows it. Drawing is data: it allocates nothing and needs no SDL.
 * Unlike the rules, it may use floats. */
#pragma once

#include "dino/asset.h"

/* Window pixels, from the top left. */
typedef struct Rect {
    int x, y, w, h;
} Rect;

/* A pen's pixels, from its origin, y downward. */
typedef struct Area {
    double x, y, w, h;
} Area;

enum { OPAQUE = 256 };

typedef struct DrawCommand {
    Sprite sprite;    /* without a sheet, the command fills its rectangle */
    float x, y, w, h; /* where the whole sprite lands, in window pixels */
    Rect visible;     /* the part that is drawn */
    Role role;        /* of a rectangle; for a sprite, unless ROLE_NONE, of all its pixels */
    int opacity;
} DrawCommand;

enum { DRAW_LIST_MAX = 6144 };

typedef struct DrawList {
    int width, height;
    Theme theme;
    int darkness; /* a game with nights sets this as it draws */
    int count;
    DrawCommand commands[DRAW_LIST_MAX];
} DrawList;

/* Where and how to draw. It is a value: copy it to move, zoom, clip or fade a part of a picture. */
typedef struct Pen {
    DrawList *list;
    double x, y; /* the origin, in window pixels */
    double zoom; /* window pixels to one of the pen's */
    Rect clip;
    int opacity;
} Pen;

Rect rect_intersect(Rect a, Rect b);

/* Empties the list, and returns a pen in window pixels. A frame must cover the whole window. */
Pen draw_list_begin(DrawList *list, int width, int height, Theme theme);

/* A pen whose origin is at (x, y) of `pen`, and whose pixels are `zoom` times as large. */
Pen pen_at(const Pen *pen, double x, double y, double zoom);
Pen pen_clipped(const Pen *pen, Area area);
Pen pen_faded(const Pen *pen, int opacity);

/* All that the pen can reach, in its own pixels. */
Area pen_area(const Pen *pen);

void draw_rect(const Pen *pen, Area area, Role role);

/* Without its four corner pixels. */
void draw_rounded(const Pen *pen, Area area, Role role);

/* A border of the given thickness just inside `area`. */
void draw_frame(const Pen *pen, Area area, double thickness, Role role);

/* (x, y) is the top left corner. Positions between the pen's pixels are kept to a window pixel,
 * which makes slow movement smooth. Keep y whole for wide scenery: it is quicker to paint. */
void draw_sprite(const Pen *pen, Sprite sprite, double x, double y);

/* Stretched over `area`, and as a silhouette unless `role` is ROLE_NONE. */
void draw_sprite_in(const Pen *pen, Sprite sprite, Area area, Role role);

/* Repeats a sprite without a seam across all the pen's area, moved `scroll` pixels to the left. */
void draw_strip(const Pen *pen, Sprite sprite, double scroll, double y);
