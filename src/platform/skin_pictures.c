#include "skin_pictures.h"

#include "fit.h"
#include "png.h"
#include "sheets.h"
#include "skin_folder.h"

#include <stdlib.h>

/* A file as fitted to one size of box. Sprites of that size share it. */
typedef struct Fitted {
    uint64_t key;
    Pixels *pixels; /* NULL if the file was refused */
    bool wanted;
    struct Fitted *next;
} Fitted;

/* A sprite for which the skin has a file. */
typedef struct Replaced {
    Sprite sprite;
    Subject subject;
    uint32_t album_bit;
    const SkinName *name;
    int frame;
    SkinFile *file;
    const Fitted *fitted; /* NULL until it is read */
    struct Replaced *next;
} Replaced;

enum { BUCKET_COUNT = 512 };

static struct {
    Replaced *buckets[BUCKET_COUNT];
    Fitted *fitted;
    uint32_t albums_drawn, albums_read;
    bool has_chart[CHART_COUNT];
    Shades charts[CHART_COUNT][COUNT_OF(CHARTS[0].roles)];
} skin;

static Replaced **bucket_of(Sprite sprite) {
    return &skin.buckets[(unsigned)(sprite.x * 31 + sprite.y) % BUCKET_COUNT];
}

static SDL_Surface *read_colours(SkinFile *file) {
    Bytes bytes;
    if (!skin_file_read(file, &bytes)) return NULL;
    Message why;
    const unsigned char *start = (unsigned char *)bytes.data;
    SDL_Surface *image = png_decode((Asset){start, start + bytes.size}, &why);
    free(bytes.data);
    if (!image) skin_file_complain(file, &why);
    SDL_Surface *colours = image ? png_colours(image, (Rect){0, 0, image->w, image->h}) : NULL;
    SDL_FreeSurface(image);
    return colours;
}

/* A file is judged by the picture that it is named after, even where it stands in for another. */
static Sprite namesake_of(const SkinFile *file) {
    const Picture *named = file->meaning.name->picture;
    return named->frames[clamp(file->meaning.frame, 0, named->frame_count - 1)];
}

static bool has_right_shape(const SkinFile *file, const SDL_Surface *colours) {
    const SkinName *name = file->meaning.name;
    Sprite box = namesake_of(file);
    int frames = file->meaning.frame == EVERY_FRAME ? name->frame_count : 1;
    Message why;
    if (fit_is_possible(colours, box, frames, &why) &&
        (name->picture->subject != SUBJECT_PLAYER || fit_is_one_figure(colours, box, &why)))
        return true;
    skin_file_complain(file, &why);
    return false;
}

static Pixels *read_pixels(const Replaced *replaced) {
    SDL_Surface *colours = read_colours(replaced->file);
    SDL_Surface *fitted = colours && has_right_shape(replaced->file, colours)
                              ? fit_to_box(colours, replaced->sprite)
                              : NULL;
    Pixels *pixels = fitted ? pixels_new(fitted->w, fitted->h) : NULL;
    if (pixels)
        pixels_put(pixels, 0, 0, surface_colours(fitted), replaced->sprite.sheet,
                   replaced->subject);
    SDL_FreeSurface(fitted);
    SDL_FreeSurface(colours);
    return pixels;
}

static bool is_edited(SkinFile *file) {
    SDL_Surface *colours = read_colours(file);
    if (!colours) return false;
    Sprite sprite = namesake_of(file);
    Art built_in = sheets_art(sprite);
    Pixels *pixels = colours->w == sprite.w && colours->h == sprite.h && built_in.pixels
                         ? pixels_new(sprite.w, sprite.h)
                         : NULL;
    if (pixels)
        pixels_put(pixels, 0, 0, surface_colours(colours), sprite.sheet,
                   file->meaning.name->picture->subject);
    bool same = pixels && pixels_are_the_same(pixels, built_in);
    pixels_free(pixels);
    SDL_FreeSurface(colours);
    return !same;
}

/* The files inside may be an export that nobody has touched, which must not displace a picture at
 * the top. One that has been edited does, if its name is closer. */
static SkinFile *choose_file(const Replaced *replaced) {
    SkinFile *top = replaced->file;
    if (top->inside) return top;
    SkinFile *inside = skin_folder_find_inside(replaced->name, replaced->frame);
    while (inside && !skin_meaning_is_closer(top->meaning, inside->meaning) && !is_edited(inside))
        inside = skin_folder_find_inside(inside->meaning.name->stand_in, replaced->frame);
    if (!inside || skin_meaning_is_closer(top->meaning, inside->meaning)) return top;
    if (skin_meaning_is_closer(inside->meaning, top->meaning)) return inside;
    skin_file_passed_over(inside, top);
    return top;
}

static const Pixels *pixels_of(Replaced *replaced) {
    if (replaced->fitted) return replaced->fitted->pixels;
    replaced->file = choose_file(replaced);
    uint64_t key = HASH_ALL(skin_file_watch(replaced->file), replaced->sprite.w, replaced->sprite.h,
                            replaced->subject, replaced->album_bit);
    Fitted *fitted = skin.fitted;
    while (fitted && fitted->key != key)
        fitted = fitted->next;
    if (!fitted) {
        fitted = SDL_malloc(sizeof *fitted);
        if (!fitted) return NULL;
        *fitted = (Fitted){.key = key, .pixels = read_pixels(replaced), .next = skin.fitted};
        skin.fitted = fitted;
    }
    fitted->wanted = true;
    replaced->fitted = fitted;
    return fitted->pixels;
}

void skin_pictures_read_ahead(void) {
    if (skin.albums_read == skin.albums_drawn) return;
    for (int i = 0; i < BUCKET_COUNT; i++)
        for (Replaced *each = skin.buckets[i]; each; each = each->next)
            if (each->album_bit & skin.albums_drawn) pixels_of(each);
    skin.albums_read = skin.albums_drawn;
}

Art skin_art(Sprite sprite) {
    for (Replaced *each = *bucket_of(sprite); each; each = each->next) {
        if (each->sprite.sheet != sprite.sheet || each->sprite.x != sprite.x ||
            each->sprite.y != sprite.y)
            continue;
        skin.albums_drawn |= each->album_bit;
        const Pixels *pixels = pixels_of(each);
        if (pixels) return (Art){pixels, {0, 0, pixels->w, pixels->h}};
    }
    return sheets_art(sprite);
}

static void match_picture(const Picture *picture, uint32_t album_bit) {
    const SkinName *name = skin_name(picture->name, false);
    for (int frame = 0; frame < picture->frame_count; frame++) {
        SkinFile *file = skin_folder_find(name, frame);
        Replaced *added = file ? SDL_malloc(sizeof *added) : NULL;
        if (!added) continue;
        Replaced **bucket = bucket_of(picture->frames[frame]);
        *added = (Replaced){
            picture->frames[frame], picture->subject, album_bit, name, frame, file, NULL, *bucket};
        *bucket = added;
    }
}

static uint32_t square_colour(const SDL_Surface *colours, int column, int row) {
    int side = colours->w / CHART_COLUMNS;
    int at = (row * side + side / 2) * colours->w + column * side + side / 2;
    return ((const uint32_t *)colours->pixels)[at] & 0xffffff;
}

static bool read_chart(const Chart *chart, SkinFile *file, Shades *shades) {
    SDL_Surface *colours = file ? read_colours(file) : NULL;
    if (!colours) return false;
    int rows = chart_rows(chart);
    bool good = colours->w % CHART_COLUMNS == 0 && colours->w / CHART_COLUMNS * rows == colours->h;
    for (int row = 0; good && row < rows; row++)
        shades[row] = (Shades){square_colour(colours, 0, row), square_colour(colours, 1, row),
                               square_colour(colours, 2, row)};
    if (!good) {
        Message why = message("it is %dx%d pixels, and must be %dx%d squares of one size",
                              colours->w, colours->h, CHART_COLUMNS, rows);
        skin_file_complain(file, &why);
    }
    SDL_FreeSurface(colours);
    return good;
}

static bool is_edited_chart(const Chart *chart, SkinFile *file) {
    Shades shades[COUNT_OF(chart->roles)];
    int rows = read_chart(chart, file, shades) ? chart_rows(chart) : 0;
    for (int row = 0; row < rows; row++) {
        Shades built_in = role_shades(chart->roles[row]);
        if (SDL_memcmp(&shades[row], &built_in, sizeof built_in) != 0) return true;
    }
    return false;
}

static bool match_chart(const Chart *chart, Shades *shades) {
    const SkinName *name = skin_name(chart->name, false);
    SkinFile *file = skin_folder_find(name, 0), *inside = skin_folder_find_inside(name, 0);
    if (inside != file && is_edited_chart(chart, inside)) skin_file_passed_over(inside, file);
    return read_chart(chart, file, shades);
}

static void forget_matches(void) {
    for (Replaced **bucket = skin.buckets; bucket < skin.buckets + BUCKET_COUNT; bucket++)
        while (*bucket) {
            Replaced *first = *bucket;
            *bucket = first->next;
            SDL_free(first);
        }
    for (Fitted *each = skin.fitted; each; each = each->next)
        each->wanted = false;
    skin.albums_read = 0;
}

static void free_unwanted(void) {
    for (Fitted **link = &skin.fitted; *link;) {
        Fitted *each = *link;
        if (each->wanted) {
            link = &each->next;
            continue;
        }
        *link = each->next;
        pixels_free(each->pixels);
        SDL_free(each);
    }
}

void skin_pictures_match(void) {
    forget_matches();
    for (int album = 0; ALBUMS[album]; album++)
        for (int i = 0; i < ALBUMS[album]->picture_count; i++)
            match_picture(&ALBUMS[album]->pictures[i], 1U << album % 32);
    for (int i = 0; i < CHART_COUNT; i++)
        skin.has_chart[i] = match_chart(&CHARTS[i], skin.charts[i]);
    skin_pictures_read_ahead();
    free_unwanted();
}

void skin_palette_fill(Palette *palette, Theme theme, int darkness) {
    palette_fill(palette, theme, darkness);
    for (int i = 0; i < CHART_COUNT && theme == THEME_DESERT; i++)
        for (int row = 0; skin.has_chart[i] && row < chart_rows(&CHARTS[i]); row++)
            palette->rgb[CHARTS[i].roles[row]] = shades_at(skin.charts[i][row], darkness);
}
