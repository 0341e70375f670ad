#include "sheets.h"

#include "dino/text.h"
#include "png.h"
#include "typeface.h"

typedef struct Decoded {
    const Sheet *sheet;
    Pixels *pixels;
    int idle_frames;
    struct Decoded *next;
} Decoded;

static Decoded *all_decoded;

static void put(Pixels *pixels, SDL_Surface *image, Sprite sprite, Subject subject) {
    SDL_Surface *colours = png_colours(image, (Rect){sprite.x, sprite.y, sprite.w, sprite.h});
    if (colours) pixels_put(pixels, sprite.x, sprite.y, colours, sprite.sheet, subject);
    SDL_FreeSurface(colours);
}

static Pixels *load_glyphs(void) {
    SDL_Surface *image = typeface_set_glyphs();
    Pixels *pixels = image ? pixels_new(image->w, image->h) : NULL;
    if (pixels)
        put(pixels, image, (Sprite){&GLYPH_SHEET, 0, 0, (int16_t)image->w, (int16_t)image->h},
            SUBJECT_LIGHT);
    SDL_FreeSurface(image);
    return pixels;
}

/* Sprite by sprite, so that a whole sheet is never in memory at four bytes a pixel. */
static bool put_sprites(Pixels *pixels, SDL_Surface *image, const Sheet *sheet, Message *why) {
    const Album *album = sheet->album;
    for (const Picture *each = album->pictures; each < album->pictures + album->picture_count;
         each++)
        for (const Sprite *frame = each->frames; frame < each->frames + each->frame_count;
             frame++) {
            if (frame->sheet != sheet) continue;
            if (frame->x + frame->w > image->w || frame->y + frame->h > image->h)
                return refuse(why, "it is too small to hold %s; run scripts/assets", each->name);
            put(pixels, image, *frame, each->subject);
        }
    return true;
}

static Pixels *load(const Sheet *sheet) {
    Message why = {"out of memory"};
    SDL_Surface *image = png_decode(sheet->png, &why);
    Pixels *pixels = image ? pixels_new(image->w, image->h) : NULL;
    if (!pixels || !put_sprites(pixels, image, sheet, &why)) {
        SDL_Log("a built-in PNG file of '%s': %s", sheet->album->name, why.text);
        pixels_free(pixels);
        pixels = NULL;
    }
    SDL_FreeSurface(image);
    return pixels;
}

const Pixels *sheets_get(const Sheet *sheet) {
    for (Decoded *each = all_decoded; each; each = each->next) {
        if (each->sheet != sheet) continue;
        each->idle_frames = 0;
        return each->pixels;
    }
    Decoded *added = SDL_malloc(sizeof *added);
    if (!added) return NULL;
    *added = (Decoded){sheet, sheet == &GLYPH_SHEET ? load_glyphs() : load(sheet), 0, all_decoded};
    all_decoded = added;
    return added->pixels;
}

bool sheets_drop_idle(void) {
    bool dropped = false;
    for (Decoded **link = &all_decoded; *link;) {
        Decoded *each = *link;
        if (each->sheet == &GLYPH_SHEET || ++each->idle_frames <= SHEET_IDLE_FRAMES) {
            link = &each->next;
            continue;
        }
        *link = each->next;
        pixels_free(each->pixels);
        SDL_free(each);
        dropped = true;
    }
    return dropped;
}

Art sheets_art(Sprite sprite) {
    return (Art){sheets_get(sprite.sheet), {sprite.x, sprite.y, sprite.w, sprite.h}};
}
