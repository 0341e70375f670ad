#include "skin_pictures.h"

#include "fit.h"
#include "png.h"
#include "sheets.h"
#include "skin_folder.h"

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
    const SkinName *name;
    int frame;
    SkinFile *file;
    const Fitted *fitted; /* NULL until it is read */
    struct Replaced *next, *next_in_bucket;
} Replaced;

enum { BUCKET_COUNT = 512 };

static struct {
    Replaced *all, *buckets[BUCKET_COUNT];
    Replaced *unread; /* how far reading ahead has come */
    Fitted *fitted;
} skin;

static Replaced **bucket_of(Sprite sprite) {
    return &skin.buckets[(unsigned)(sprite.x * 31 + sprite.y) % BUCKET_COUNT];
}

/* A file is judged by the picture that it is named after, even where it stands in for another. */
static Sprite namesake_of(const SkinFile *file) {
    const Picture *named = file->meaning.name->picture;
    return named->frames[clamp(file->meaning.frame, 0, named->frame_count - 1)];
}

static bool has_right_shape(const SkinFile *file, Cutout cutout) {
    const SkinName *name = file->meaning.name;
    Sprite box = namesake_of(file);
    int frames = file->meaning.frame == EVERY_FRAME ? name->frame_count : 1;
    Message why;
    if (fit_is_possible(cutout, box, frames, &why) &&
        (name->picture->subject != SUBJECT_PLAYER || fit_is_one_figure(cutout, box, &why)))
        return true;
    skin_file_complain(file, &why);
    return false;
}

static bool is_edited(SkinFile *file) {
    SDL_Surface *colours = skin_file_colours(file);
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

static uint64_t key_of(const Replaced *replaced) {
    Sprite sprite = replaced->sprite;
    return HASH_ALL(skin_file_watch(replaced->file), sprite.w, sprite.h, replaced->subject,
                    (intptr_t)sprite.sheet->album);
}

static Fitted *find_fitted(const Replaced *replaced) {
    uint64_t key = key_of(replaced);
    Fitted *fitted = skin.fitted;
    while (fitted && fitted->key != key)
        fitted = fitted->next;
    return fitted;
}

static Pixels *fitted_pixels(Cutout cutout, const Replaced *replaced) {
    SDL_Surface *fitted = fit_to_box(cutout, replaced->sprite);
    Pixels *pixels = fitted ? pixels_new(fitted->w, fitted->h) : NULL;
    if (pixels)
        pixels_put(pixels, 0, 0, surface_colours(fitted), replaced->sprite.sheet,
                   replaced->subject);
    SDL_FreeSurface(fitted);
    return pixels;
}

/* Decoding is the slow part, so the file is fitted at once to every box that it fills. */
static void read_file(SkinFile *file) {
    SDL_Surface *colours = skin_file_colours(file);
    Cutout cutout = colours ? fit_cutout(colours) : (Cutout){0};
    bool good = colours && has_right_shape(file, cutout);
    for (const Replaced *each = skin.all; each; each = each->next) {
        Fitted *added = each->file == file && !find_fitted(each) ? SDL_malloc(sizeof *added) : NULL;
        if (!added) continue;
        *added = (Fitted){.key = key_of(each),
                          .pixels = good ? fitted_pixels(cutout, each) : NULL,
                          .next = skin.fitted};
        skin.fitted = added;
    }
    SDL_FreeSurface(colours);
}

/* Gives a sprite its picture. Returns whether a file had to be read for it. */
static bool take_up(Replaced *replaced) {
    if (replaced->fitted) return false;
    replaced->file = choose_file(replaced);
    bool is_new = !find_fitted(replaced);
    if (is_new) read_file(replaced->file);
    Fitted *fitted = find_fitted(replaced);
    if (fitted) fitted->wanted = true;
    replaced->fitted = fitted;
    return is_new;
}

Art skin_art(Sprite sprite) {
    for (Replaced *each = *bucket_of(sprite); each; each = each->next_in_bucket) {
        if (each->sprite.sheet != sprite.sheet || each->sprite.x != sprite.x ||
            each->sprite.y != sprite.y)
            continue;
        take_up(each);
        const Pixels *pixels = each->fitted ? each->fitted->pixels : NULL;
        if (pixels) return (Art){pixels, {0, 0, pixels->w, pixels->h}};
    }
    return sheets_art(sprite);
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

bool skin_pictures_are_unread(void) {
    return skin.unread != NULL;
}

void skin_pictures_read_ahead(void) {
    for (bool has_read = false; skin.unread && !has_read; skin.unread = skin.unread->next)
        has_read = take_up(skin.unread);
    if (!skin.unread) free_unwanted();
}

/* Adds to the list of all at `end`, and returns its new end. */
static Replaced **match_picture(const Picture *picture, Replaced **end) {
    const SkinName *name = skin_name(picture->name, false);
    for (int frame = 0; frame < picture->frame_count; frame++) {
        SkinFile *file = skin_folder_find(name, frame);
        Replaced *added = file ? SDL_malloc(sizeof *added) : NULL;
        if (!added) continue;
        Sprite sprite = picture->frames[frame];
        *added = (Replaced){
            sprite, picture->subject, name, frame, file, .next_in_bucket = *bucket_of(sprite)};
        *bucket_of(sprite) = *end = added;
        end = &added->next;
    }
    return end;
}

static void forget_matches(void) {
    while (skin.all) {
        Replaced *first = skin.all;
        skin.all = first->next;
        SDL_free(first);
    }
    SDL_zeroa(skin.buckets);
    for (Fitted *each = skin.fitted; each; each = each->next)
        each->wanted = false;
}

void skin_pictures_match(void) {
    forget_matches();
    Replaced **end = &skin.all;
    for (const Album *const *album = ALBUMS; *album; album++)
        for (int i = 0; i < (*album)->picture_count; i++)
            end = match_picture(&(*album)->pictures[i], end);
    skin.unread = skin.all;
    if (!skin.unread) free_unwanted();
}
