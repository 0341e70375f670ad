#include "gif.h"

#include "colours.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

/* Pixels of one swatch, side by side in a row. */
typedef struct Span {
    uint16_t length, swatch;
} Span;

typedef struct Edges {
    int left, top, right, bottom;
} Edges;

struct Gif {
    ClipFormat format;
    GifFileType *file;
    Bytes bytes;
    size_t room;
    bool failed;
    uint32_t *canvas, *previous;

    /* The frame at hand is surveyed into spans, gets its colours, and is compressed. */
    enum { SURVEYING, CHOOSING, COMPRESSING } phase;
    int y;
    int ignored_bits;
    Colours colours;
    Span *spans, *next_span; /* they fill each row from the first that has changed */
    Edges changed;
    GifPixelType line[CLIP_MAX_W];
};

static int append(GifFileType *file, const GifByteType *data, int size) {
    Gif *gif = file->UserData;
    if (!gif->failed && gif->bytes.size + (size_t)size > gif->room) {
        gif->room += gif->room / 2;
        char *grown = realloc(gif->bytes.data, gif->room);
        gif->failed = !grown;
        if (grown) gif->bytes.data = grown;
    }
    if (gif->failed) return 0;
    memcpy(gif->bytes.data + gif->bytes.size, data, (size_t)size);
    gif->bytes.size += (size_t)size;
    return size;
}

static void check(Gif *gif, int status) {
    gif->failed |= status != GIF_OK;
}

static void begin_survey(Gif *gif, int ignored_bits) {
    gif->phase = SURVEYING;
    gif->y = 0;
    gif->ignored_bits = ignored_bits;
    colours_begin(&gif->colours, ignored_bits);
    gif->next_span = gif->spans;
    gif->changed = (Edges){.left = gif->format.size.w};
}

static void put_header(Gif *gif) {
    static const GifByteType for_ever[] = {1, 0, 0};
    EGifSetGifVersion(gif->file, true);
    check(gif, EGifPutScreenDesc(gif->file, gif->format.size.w, gif->format.size.h, 8, 0, NULL));
    check(gif, EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE));
    check(gif, EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0"));
    check(gif, EGifPutExtensionBlock(gif->file, sizeof for_ever, for_ever));
    check(gif, EGifPutExtensionTrailer(gif->file));
}

Gif *gif_open(ClipFormat format) {
    Gif *gif = calloc(1, sizeof *gif);
    if (!gif) return NULL;
    size_t pixel_count = (size_t)format.size.w * (size_t)format.size.h;
    gif->format = format;
    gif->room = CLIP_SHARED_BYTES; /* so that no step in a game has to move the file */
    gif->bytes.data = malloc(gif->room);
    gif->canvas = malloc(pixel_count * sizeof *gif->canvas);
    gif->previous = malloc(pixel_count * sizeof *gif->previous);
    gif->spans = malloc(pixel_count * sizeof *gif->spans);
    bool has_room = gif->bytes.data && gif->canvas && gif->previous && gif->spans;
    gif->file = has_room ? EGifOpen(gif, append, &(int){0}) : NULL;
    if (!gif->file) {
        free(gif_close(gif).data);
        return NULL;
    }
    /* No colour has the top bits set, so all of the first frame differs from this. */
    memset(gif->previous, 0xff, pixel_count * sizeof *gif->previous);
    put_header(gif);
    begin_survey(gif, 0);
    return gif;
}

uint32_t *gif_canvas(Gif *gif) {
    return gif->canvas;
}

size_t gif_size(const Gif *gif) {
    return gif->bytes.size;
}

/* A run of one colour is left clear only if none of it has changed: cutting it up would compress
 * worse. False if the frame has too many colours to count. */
static bool survey_row(Gif *gif, int y) {
    int width = gif->format.size.w;
    const uint32_t *now = &gif->canvas[(ptrdiff_t)y * width],
                   *before = &gif->previous[(ptrdiff_t)y * width];
    Edges *changed = &gif->changed;
    if (memcmp(now, before, (size_t)width * sizeof *now) == 0) {
        if (changed->bottom > 0) *gif->next_span++ = (Span){(uint16_t)width, CLEAR};
        return true;
    }
    if (changed->bottom == 0) changed->top = y;
    changed->bottom = y + 1;
    for (int x = 0, end = 0; x < width; x = end) {
        uint32_t rgb = now[x], difference = 0;
        for (; end < width && now[end] == rgb; end++)
            difference |= before[end] ^ rgb;
        int swatch = difference ? colours_count(&gif->colours, rgb, end - x) : CLEAR;
        if (swatch < 0) return false;
        *gif->next_span++ = (Span){(uint16_t)(end - x), (uint16_t)swatch};
        if (swatch == CLEAR) continue;
        changed->left = (int)min_of(changed->left, x);
        changed->right = (int)max_of(changed->right, end);
    }
    return true;
}

static void survey(Gif *gif) {
    Size size = gif->format.size;
    for (int rows = gif_rows_per_step(size.w); rows > 0 && gif->y < size.h; rows--) {
        if (survey_row(gif, gif->y++)) continue;
        begin_survey(gif, gif->ignored_bits + 1);
        return;
    }
    if (gif->y == size.h) gif->phase = CHOOSING;
}

static void begin_image(Gif *gif) {
    if (gif->changed.bottom == 0) { /* one clear pixel keeps the time */
        gif->changed = (Edges){0, 0, 1, 1};
        gif->spans[0] = (Span){(uint16_t)gif->format.size.w, CLEAR};
    }
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){.DisposalMode = DISPOSE_DO_NOT,
                                               .DelayTime = gif->format.frame_ms / 10,
                                               .TransparentColor = CLEAR},
                       control);
    check(gif, EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control));

    GifColorType table[TABLE_SIZE] = {{0}};
    for (int i = 0; i < gif->colours.entry_count; i++) {
        uint32_t rgb = gif->colours.table[i];
        table[i] = (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
    int bits = GifBitSize(gif->colours.entry_count);
    Edges edges = gif->changed;
    check(gif, EGifPutImageDesc(gif->file, edges.left, edges.top, edges.right - edges.left,
                                edges.bottom - edges.top, false,
                                &(ColorMapObject){1 << bits, bits, false, table}));
    gif->phase = COMPRESSING;
    gif->y = edges.top;
    gif->next_span = gif->spans;
}

static void compress_row(Gif *gif) {
    for (int x = 0; x < gif->format.size.w; x += gif->next_span++->length)
        memset(&gif->line[x], gif->colours.swatches[gif->next_span->swatch].entry,
               gif->next_span->length);
    Edges edges = gif->changed;
    check(gif, EGifPutLine(gif->file, &gif->line[edges.left], edges.right - edges.left));
}

static bool compress(Gif *gif) {
    int rows = gif_rows_per_step(gif->format.size.w);
    for (; rows > 0 && gif->y < gif->changed.bottom; rows--, gif->y++)
        compress_row(gif);
    if (gif->y < gif->changed.bottom) return false;
    uint32_t *done = gif->canvas;
    gif->canvas = gif->previous;
    gif->previous = done;
    begin_survey(gif, 0);
    return true;
}

bool gif_step(Gif *gif) {
    if (gif->phase == COMPRESSING) return compress(gif);
    if (gif->phase == SURVEYING)
        survey(gif);
    else if (colours_choose(&gif->colours))
        begin_image(gif);
    return false;
}

Bytes gif_close(Gif *gif) {
    if (gif->file) check(gif, EGifCloseFile(gif->file, &(int){0}));
    Bytes bytes = gif->failed ? (Bytes){0} : gif->bytes;
    if (gif->failed) free(gif->bytes.data);
    free(gif->canvas);
    free(gif->previous);
    free(gif->spans);
    free(gif);
    return bytes;
}
