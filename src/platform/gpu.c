#include "gpu.h"

#include "dino/span.h"
#include "painter.h"

/* A band is stretched if that saves uploading so many pixels. Thinner ones are not worth a quad. */
enum { WORTH_A_QUAD = 16384 };

/* A GPU finds a place in a texture to a 256th of a texel. Stretched much further than this, a row
 * could give its outermost pixels the colour of its neighbour. */
enum { STRETCH_MAX = 64 };

/* So many rows of the texture fill so many of the window. */
typedef struct Strip {
    int from, rows, height;
} Strip;

static struct {
    SDL_Texture *texture;
    SDL_Surface *pixels; /* as large as the window; the rows to upload are packed at its top */
    int row_count;
    Strip *strips; /* from the top of the window down */
    int strip_count;
} picture;

void gpu_drop_texture(void) {
    if (picture.texture) SDL_DestroyTexture(picture.texture);
    SDL_FreeSurface(picture.pixels);
    SDL_free(picture.strips);
    SDL_zero(picture);
}

/* Any other format than its own has SDL or the driver convert each pixel, which takes longer than
 * painting it. OpenGL's has red first, and Direct3D offers none that has. */
static Uint32 native_format(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    for (Uint32 i = 0; i < info.num_texture_formats; i++)
        if (info.texture_formats[i] == SDL_PIXELFORMAT_BGR888) return SDL_PIXELFORMAT_BGR888;
    return SDL_PIXELFORMAT_ARGB8888;
}

static bool make_room(SDL_Renderer *renderer, int w, int h) {
    if (picture.pixels && picture.pixels->w == w && picture.pixels->h == h) return true;
    gpu_drop_texture();
    Uint32 format = native_format(renderer);
    picture.texture = SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC, w, h);
    picture.strips = SDL_calloc((size_t)h, sizeof *picture.strips);
    if (!picture.texture || !picture.strips) return false;
    SDL_SetTextureBlendMode(picture.texture, SDL_BLENDMODE_NONE);
    SDL_SetTextureScaleMode(picture.texture, SDL_ScaleModeNearest);
    picture.pixels = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, format);
    return picture.pixels != NULL;
}

/* Adds the top row of a band to those to upload, so many times. */
static void pack(Canvas canvas, Rect band, int times) {
    Rect packed = {0, picture.row_count, band.w, times};
    span_export(canvas_row(canvas, packed.y), canvas_row(canvas, band.y), band.w,
                picture.pixels->format->format == SDL_PIXELFORMAT_BGR888);
    painter_copy_down(canvas, packed);
    picture.row_count += times;
}

/* Strips that are not stretched are joined, so thin bands share a quad. */
static void add_strip(int rows, int height) {
    Strip *next = &picture.strips[picture.strip_count];
    if (rows == height && next > picture.strips && next[-1].rows == next[-1].height) {
        next[-1].rows = next[-1].height += height;
        return;
    }
    *next = (Strip){picture.row_count, rows, height};
    picture.strip_count++;
}

static void add_band(Canvas canvas, Rect band) {
    bool stretched = (band.h - 1) * band.w >= WORTH_A_QUAD;
    if (!stretched) add_strip(band.h, band.h);
    for (int left = band.h; stretched && left > 0; left -= STRETCH_MAX)
        add_strip(1, SDL_min(left, STRETCH_MAX));
    pack(canvas, band, stretched ? 1 : band.h);
}

bool gpu_draw(SDL_Renderer *renderer, const DrawList *list, const Palette *palette) {
    int w = list->width;
    if (!make_room(renderer, w, list->height)) return false;
    Canvas canvas = {picture.pixels->pixels, picture.pixels->pitch / (int)sizeof(uint32_t)};
    picture.row_count = picture.strip_count = 0;
    painter_paint_bands(canvas, list, palette, (Rect){0, 0, w, list->height}, add_band);
    if (SDL_UpdateTexture(picture.texture, &(SDL_Rect){0, 0, w, picture.row_count}, canvas.pixels,
                          picture.pixels->pitch) != 0)
        return false;
    for (int i = 0, y = 0; i < picture.strip_count; y += picture.strips[i++].height) {
        Strip strip = picture.strips[i];
        SDL_RenderCopy(renderer, picture.texture, &(SDL_Rect){0, strip.from, w, strip.rows},
                       &(SDL_Rect){0, y, w, strip.height});
    }
    return true;
}
