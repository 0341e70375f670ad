#include "dino/pixels.h"

#include "dino/text.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(INK_OWN + SUBJECT_COUNT <= 256, "an ink is one byte");

static const uint32_t SOLID = 0xff000000, WHITE = 0xffffffff;

/* A hash table from a solid colour to its ink. */
enum { TABLE_BITS = 9, TABLE_SIZE = 1 << TABLE_BITS };

typedef struct InkTable {
    uint32_t colours[TABLE_SIZE];
    uint8_t inks[TABLE_SIZE];
} InkTable;

/* Where the colour is, or else the free place where it would go. */
static uint32_t place_of(const InkTable *table, uint32_t colour) {
    uint32_t place = colour * 0x9e3779b1 >> (32 - TABLE_BITS);
    while (table->colours[place] != colour && table->colours[place] != 0)
        place = (place + 1) % TABLE_SIZE;
    return place;
}

Pixels *pixels_new(int w, int h) {
    Pixels *pixels = calloc(1, sizeof *pixels + (size_t)w * (size_t)h);
    if (pixels) *pixels = (Pixels){.w = w, .h = h, .inks = (uint8_t *)(pixels + 1)};
    return pixels;
}

void pixels_free(Pixels *pixels) {
    if (pixels) free(pixels->own);
    free(pixels);
}

/* What is quite clear may have any colour in a file. */
static uint32_t seen(uint32_t colour) {
    return colour & SOLID ? colour : 0;
}

typedef struct Counts {
    int in_roles, own;
    int white; /* of those in roles */
} Counts;

static void put_row(Pixels *pixels, int at, const uint32_t *row, int w, const InkTable *table,
                    Subject subject, Counts *counts) {
    uint8_t *inks = &pixels->inks[at];
    for (int x = w - 1; x >= 0;) {
        uint32_t raw = row[x];
        uint32_t colour = seen(raw);
        uint8_t ink = colour ? table->inks[place_of(table, colour)] : INK_CLEAR;
        bool own = colour && ink == INK_CLEAR;
        if (own) ink = (uint8_t)(INK_OWN + subject);
        int length = 0;
        do {
            inks[x--] = ink;
            length++;
        } while (x >= 0 && row[x] == raw);
        if (colour) *(own ? &counts->own : &counts->in_roles) += length;
        if (colour == WHITE && !own) counts->white += length;
    }
}

static Counts put_inks(Pixels *pixels, int corner, Colours colours, const InkTable *table,
                       Subject subject) {
    Counts counts = {0};
    for (int y = 0; y < colours.h; y++)
        put_row(pixels, corner + y * pixels->w, colours.argb + y * colours.stride, colours.w, table,
                subject, &counts);
    return counts;
}

static void keep_own_colours(Pixels *pixels, int corner, Colours colours) {
    if (!pixels->own) pixels->own = calloc((size_t)pixels->w * pixels->h, sizeof *pixels->own);
    for (int y = 0; y < colours.h; y++) {
        int at = corner + y * pixels->w;
        if (pixels->own)
            memcpy(&pixels->own[at], colours.argb + y * colours.stride,
                   (size_t)colours.w * sizeof *pixels->own);
        else
            memset(&pixels->inks[at], INK_CLEAR, (size_t)colours.w);
    }
}

void pixels_put(Pixels *pixels, int x, int y, Colours colours, const Sheet *sheet,
                Subject subject) {
    InkTable table = {0};
    for (int ink = 1; ink <= sheet->swatch_count; ink++) {
        Swatch swatch = sheet->swatches[ink - 1];
        uint32_t place = place_of(&table, SOLID | swatch.rgb);
        table.colours[place] = SOLID | swatch.rgb;
        table.inks[place] = (uint8_t)ink;
        pixels->roles[ink] = (uint16_t)swatch.role;
    }
    pixels->role_count = sheet->swatch_count;
    int corner = y * pixels->w + x;
    Counts counts = put_inks(pixels, corner, colours, &table, subject);
    bool is_figure = subject == SUBJECT_PLAYER || subject == SUBJECT_HAZARD;
    int on_purpose = counts.in_roles - (is_figure ? counts.white : 0);
    if (counts.in_roles > 0 && on_purpose < max_of(counts.own, 1))
        counts = put_inks(pixels, corner, colours, &(InkTable){0}, subject);
    if (counts.own > 0) keep_own_colours(pixels, corner, colours);
}

/* Sprite by sprite, so that a whole sheet need not be in memory at four bytes a pixel. */
static bool put_sprites(Pixels *pixels, const Sheet *sheet, SpriteReader *read, void *image,
                        Message *why) {
    const Album *album = sheet->album;
    for (const Picture *each = album->pictures; each < album->pictures + album->picture_count;
         each++)
        for (const Sprite *frame = each->frames; frame < each->frames + each->frame_count;
             frame++) {
            if (frame->sheet != sheet) continue;
            if (frame->x + frame->w > pixels->w || frame->y + frame->h > pixels->h)
                return refuse(why, "it is too small to hold %s; run scripts/assets", each->name);
            read(pixels, image, *frame, each->subject);
        }
    return true;
}

Pixels *pixels_of_sheet(const Sheet *sheet, int w, int h, SpriteReader *read, void *image,
                        Message *why) {
    Pixels *pixels = pixels_new(w, h);
    if (pixels ? put_sprites(pixels, sheet, read, image, why) : refuse(why, "out of memory"))
        return pixels;
    pixels_free(pixels);
    return NULL;
}

enum { INK_GLYPH = INK_CLEAR + 1 };

Pixels *pixels_new_glyph_sheet(void) {
    Pixels *pixels = pixels_new(GLYPH_COUNT * GLYPH_CELL_W, 2 * GLYPH_CELL_H);
    if (!pixels) return NULL;
    pixels->roles[INK_GLYPH] = (uint16_t)GLYPH_SHEET.swatches->role;
    pixels->role_count = 1;
    return pixels;
}

void pixels_put_glyph_dot(Pixels *pixels, int glyph, int x, int y) {
    if (x >= GLYPH_CELL_W - 2 || y >= GLYPH_CELL_H - 2) return;
    uint8_t *dot = &pixels->inks[(1 + y) * pixels->w + glyph * GLYPH_CELL_W + 1 + x];
    *dot = INK_GLYPH;
    for (int dy = -1; dy <= 1; dy++)
        memset(&dot[(GLYPH_CELL_H + dy) * pixels->w - 1], INK_GLYPH, 3);
}

bool pixels_are_the_same(const Pixels *pixels, Art art) {
    for (int i = 0; i < pixels->w * pixels->h; i++) {
        int at = (art.source.y + i / pixels->w) * art.pixels->w + art.source.x + i % pixels->w;
        if (pixels->inks[i] != art.pixels->inks[at]) return false;
        if (pixels->inks[i] >= INK_OWN && pixels->own[i] != art.pixels->own[at]) return false;
    }
    return true;
}
