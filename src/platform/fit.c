#include "fit.h"

#include "dino/draw_list.h"

static uint32_t colour_at(const SDL_Surface *colours, int x, int y) {
    uint32_t colour = ((const uint32_t *)colours->pixels)[y * colours->w + x];
    return colour >> 24 ? colour : 0;
}

/* To within the rounding of a resized picture. */
static bool has_proportions(const SDL_Surface *colours, Sprite box) {
    return SDL_abs(colours->w * box.h - colours->h * box.w) * 2 <= SDL_min(box.w, box.h) + 1 ||
           SDL_abs(colours->w * box.h - colours->h * box.w) * 100 <= colours->h * box.w;
}

/* A cut-out's margin often holds a faint haze, which counts as clear. */
static Rect part_to_use(const SDL_Surface *colours, Sprite box) {
    enum { FAINT = 16 };
    Rect whole = {0, 0, colours->w, colours->h};
    if (has_proportions(colours, box)) return whole;
    int left = whole.w, top = whole.h, right = 0, bottom = 0;
    for (int y = 0; y < whole.h; y++)
        for (int x = 0; x < whole.w; x++) {
            if (colour_at(colours, x, y) >> 24 < FAINT) continue;
            left = SDL_min(left, x);
            right = SDL_max(right, x + 1);
            top = SDL_min(top, y);
            bottom = y + 1;
        }
    return right > 0 ? (Rect){left, top, right - left, bottom - top} : (Rect){0, 0, 1, 1};
}

static bool refuse_row(int frame_count, Sprite box, Message *why) {
    return refuse(why, "it is a row of %d frames; give each a file of its own, of %dx%d pixels",
                  frame_count, box.w, box.h);
}

static bool is_clear_column(const SDL_Surface *colours, int x) {
    for (int y = 0; y < colours->h; y++)
        if (colour_at(colours, x, y)) return false;
    return true;
}

/* A longer row is past the limit of a stretch. */
bool fit_is_one_figure(const SDL_Surface *colours, Sprite box, Message *why) {
    Rect part = part_to_use(colours, box);
    if (part.w * box.h * 2 <= part.h * box.w * 3) return true;
    for (int count = 2; count <= FIT_STRETCH_MAX + 1; count++) {
        bool parted = colours->w % count == 0;
        for (int x = colours->w / count; parted && x < colours->w; x += colours->w / count)
            parted = x > part.x && x < part.x + part.w &&
                     (is_clear_column(colours, x) || is_clear_column(colours, x - 1));
        if (parted) return refuse_row(count, box, why);
    }
    return true;
}

bool fit_is_possible(const SDL_Surface *colours, Sprite box, int frame_count, Message *why) {
    if (frame_count > 1 && colours->w * box.h == colours->h * box.w * frame_count &&
        colours->h % box.h == 0)
        return refuse_row(frame_count, box, why);
    Rect part = part_to_use(colours, box);
    int across = part.w * box.h, down = part.h * box.w;
    bool hides_the_sprite = part.w == 1 && part.h == 1;
    bool trimmed = part.w < colours->w || part.h < colours->h;
    return hides_the_sprite || SDL_max(across, down) <= FIT_STRETCH_MAX * SDL_min(across, down) ||
           refuse(why,
                  "%s%dx%d pixels is too %s for a box of %dx%d; the limit is a %d-fold stretch",
                  trimmed ? "without its clear margins, " : "", part.w, part.h,
                  across > down ? "wide" : "tall", box.w, box.h, FIT_STRETCH_MAX);
}

/* Whether it is pixel art of the box's size, only magnified. */
static bool is_magnified(const SDL_Surface *colours, Sprite box) {
    int zoom = colours->w / box.w;
    if (colours->w != zoom * box.w || colours->h != zoom * box.h) return false;
    for (int y = 0; zoom > 1 && y < colours->h; y++)
        for (int x = 0; x < colours->w; x++)
            if (colour_at(colours, x, y) != colour_at(colours, x - x % zoom, y - y % zoom))
                return false;
    return true;
}

/* Weighted by alpha, so that clear pixels do not darken an edge. */
static uint32_t average(const SDL_Surface *colours, Rect block) {
    uint64_t alpha = 0, red = 0, green = 0, blue = 0;
    for (int y = block.y; y < block.y + block.h; y++)
        for (int x = block.x; x < block.x + block.w; x++) {
            uint64_t colour = colour_at(colours, x, y), weight = colour >> 24;
            alpha += weight;
            red += weight * (colour >> 16 & 0xff);
            green += weight * (colour >> 8 & 0xff);
            blue += weight * (colour & 0xff);
        }
    if (alpha == 0) return 0;
    return (uint32_t)(alpha / ((uint64_t)block.w * block.h) << 24 | red / alpha << 16 |
                      green / alpha << 8 | blue / alpha);
}

SDL_Surface *fit_to_box(const SDL_Surface *colours, Sprite box) {
    Rect part = part_to_use(colours, box);
    int detail = is_magnified(colours, box) ? 1 : FIT_DETAIL_MAX;
    int w = SDL_min(part.w, box.w * detail), h = SDL_min(part.h, box.h * detail);
    SDL_Surface *fitted = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; fitted && y < h; y++) {
        uint32_t *row = (uint32_t *)fitted->pixels + y * w;
        int top = y * part.h / h, bottom = (y + 1) * part.h / h;
        if (w == part.w && h == part.h) {
            SDL_memcpy(row, (uint32_t *)colours->pixels + (part.y + y) * colours->w + part.x,
                       (size_t)w * sizeof *row);
            continue;
        }
        for (int x = 0; x < w; x++) {
            int left = x * part.w / w, right = (x + 1) * part.w / w;
            row[x] =
                average(colours, (Rect){part.x + left, part.y + top, right - left, bottom - top});
        }
    }
    return fitted;
}
