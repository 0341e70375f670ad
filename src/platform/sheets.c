#include "sheets.h"

#include "dino/os.h"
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

static void read_sprite(Pixels *pixels, void *image, Sprite sprite, Subject subject) {
    SDL_Surface *colours = png_colours(image, (Rect){sprite.x, sprite.y, sprite.w, sprite.h});
    if (colours)
        pixels_put(pixels, sprite.x, sprite.y, surface_colours(colours), sprite.sheet, subject);
    SDL_FreeSurface(colours);
}

static Pixels *load(const Sheet *sheet) {
    if (sheet == &GLYPH_SHEET) return typeface_set_glyphs();
    Message why;
    SDL_Surface *image = png_decode(sheet->png, &why);
    Pixels *pixels =
        image ? pixels_of_sheet(sheet, image->w, image->h, read_sprite, image, &why) : NULL;
    if (!pixels) SDL_Log("a built-in PNG file of '%s': %s", sheet->album->name, why.text);
    SDL_FreeSurface(image);
    os_put_away(sheet->png.start, sheet->png.end);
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
    *added = (Decoded){sheet, load(sheet), 0, all_decoded};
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
