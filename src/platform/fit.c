#include "fit.h"

static const uint32_t *row_of(const SDL_Surface *colours, int y) {
    return (const uint32_t *)colours->pixels + y * colours->w;
}

/* What is quite clear may have any colour in a file. */
static uint32_t seen(uint32_t colour) {
    return colour >> 24 ? colour : 0;
}

/* To within the rounding of a resized picture. */
static bool has_proportions(const SDL_Surface *colours, Sprite box) {
    return SDL_abs(colours->w * box.h - colours->h * box.w) * 2 <= SDL_min(box.w, box.h) + 1 ||
           SDL_abs(colours->w * box.h - colours->h * box.w) * 100 <= colours->h * box.w;
}

/* A cut-out's margin often holds a faint haze, which counts as clear. */
static bool is_drawn(uint32_t colour) {
    enum { FAINT = 16 };
    return colour >> 24 >= FAINT;
}

Cutout fit_cutout(const SDL_Surface *colours) {
    int left = colours->w, top = colours->h, right = 0, bottom = 0;
    for (int y = 0; y < colours->h; y++) {
        const uint32_t *row = row_of(colours, y);
        int first = 0, end = colours->w;
        while (first < end && !is_drawn(row[first]))
            first++;
        if (first == end) continue;
        while (!is_drawn(row[end - 1]))
            end--;
        left = SDL_min(left, first);
        right = SDL_max(right, end);
        top = SDL_min(top, y);
        bottom = y + 1;
    }
    return (Cutout){colours,
                    right > 0 ? (Rect){left, top, right - left, bottom - top} : (Rect){0, 0, 1, 1}};
}

static Rect part_to_use(Cutout cutout, Sprite box) {
    const SDL_Surface *colours = cutout.colours;
    return has_proportions(colours, box) ? (Rect){0, 0, colours->w, colours->h} : cutout.drawn;
}

static bool refuse_row(int frame_count, Sprite box, Message *why) {
    return refuse(why, "it is a row of %d frames; give each a file of its own, of %dx%d pixels",
                  frame_count, box.w, box.h);
}

static bool is_clear_column(const SDL_Surface *colours, int x) {
    for (int y = 0; y < colours->h; y++)
        if (seen(row_of(colours, y)[x])) return false;
    return true;
}

/* A longer row is past the limit of a stretch. */
bool fit_is_one_figure(Cutout cutout, Sprite box, Message *why) {
    const SDL_Surface *colours = cutout.colours;
    Rect part = part_to_use(cutout, box);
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

bool fit_is_possible(Cutout cutout, Sprite box, int frame_count, Message *why) {
    const SDL_Surface *colours = cutout.colours;
    if (frame_count > 1 && colours->w * box.h == colours->h * box.w * frame_count &&
        colours->h % box.h == 0)
        return refuse_row(frame_count, box, why);
    Rect part = part_to_use(cutout, box);
    int across = part.w * box.h, down = part.h * box.w;
    bool hides_the_sprite = part.w == 1 && part.h == 1;
    bool trimmed = part.w < colours->w || part.h < colours->h;
    return hides_the_sprite || SDL_max(across, down) <= FIT_STRETCH_MAX * SDL_min(across, down) ||
           refuse(why,
                  "%s%dx%d pixels is too %s for a box of %dx%d; the limit is a %d-fold stretch",
                  trimmed ? "without its clear margins, " : "", part.w, part.h,
                  across > down ? "wide" : "tall", box.w, box.h, FIT_STRETCH_MAX);
}

static bool is_magnified_row(const uint32_t *row, const uint32_t *model, int w, int zoom) {
    for (int left = 0; left < w; left += zoom)
        for (int x = left; x < left + zoom; x++)
            if (seen(row[x]) != seen(model[left])) return false;
    return true;
}

/* Whether it is pixel art of the box's size, only magnified. */
static bool is_magnified(const SDL_Surface *colours, Sprite box) {
    int zoom = colours->w / box.w;
    if (colours->w != zoom * box.w || colours->h != zoom * box.h) return false;
    for (int y = 0; zoom > 1 && y < colours->h; y++) {
        const uint32_t *row = row_of(colours, y), *model = row_of(colours, y - y % zoom);
        bool is_copy = row != model && SDL_memcmp(row, model, (size_t)colours->pitch) == 0;
        if (!is_copy && !is_magnified_row(row, model, colours->w, zoom)) return false;
    }
    return true;
}

/* Weighted by alpha, so that clear pixels do not darken an edge. */
static uint32_t average(const SDL_Surface *colours, Rect block) {
    uint64_t alpha = 0, red = 0, green = 0, blue = 0;
    for (int y = block.y; y < block.y + block.h; y++)
        for (int x = block.x; x < block.x + block.w; x++) {
            uint64_t colour = row_of(colours, y)[x], weight = colour >> 24;
            alpha += weight;
            red += weight * (colour >> 16 & 0xff);
            green += weight * (colour >> 8 & 0xff);
            blue += weight * (colour & 0xff);
        }
    if (alpha == 0) return 0;
    return (uint32_t)(alpha / ((uint64_t)block.w * block.h) << 24 | red / alpha << 16 |
                      green / alpha << 8 | blue / alpha);
}

SDL_Surface *fit_to_box(Cutout cutout, Sprite box) {
    const SDL_Surface *colours = cutout.colours;
    Rect part = part_to_use(cutout, box);
    int detail = is_magnified(colours, box) ? 1 : FIT_DETAIL_MAX;
    int w = SDL_min(part.w, box.w * detail), h = SDL_min(part.h, box.h * detail);
    bool needs_no_mixing = detail == 1 || (w == part.w && h == part.h);
    SDL_Surface *fitted = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; fitted && y < h; y++) {
        uint32_t *row = (uint32_t *)fitted->pixels + y * w;
        int top = y * part.h / h, bottom = (y + 1) * part.h / h;
        for (int x = 0, left = 0, right; x < w; x++, left = right) {
            right = (x + 1) * part.w / w;
            Rect block = {part.x + left, part.y + top, right - left, bottom - top};
            row[x] = needs_no_mixing ? row_of(colours, block.y)[block.x] : average(colours, block);
        }
    }
    return fitted;
}
