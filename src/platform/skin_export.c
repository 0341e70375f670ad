/* Writes the built-in pictures and sounds as a skin, which changes nothing until it is edited. */
#include "dino/os.h"
#include "dino/skin.h"
#include "png.h"
#include "skin_names.h"
#include "sounds/sounds.h"

#include <SDL_image.h>
#include <stdio.h>

enum { SQUARE_SIDE = 16 };

typedef struct Export {
    const char *folder;
    Exported *counts;
    Message *why;
} Export;

static bool put(const Export *export, const char *album, const char *name, const void *data,
                size_t size) {
    Path path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s/%s", export->folder, album, name);
    if (length >= (int)sizeof path.text)
        return refuse(export->why, "%.80s...: the path is too long", export->folder);
    bool created = false;
    if (!os_create(path.text, data, size, &created, export->why)) return false;
    ++*(created ? &export->counts->written : &export->counts->kept);
    return true;
}

/* Frees the surface. The PNG is made in memory, since SDL's own files do not report a full disk. */
static bool put_png(const Export *export, const char *album, const char *name, SDL_Surface *image) {
    int room = image ? 2 * image->pitch * image->h + 1024 : 0;
    void *bytes = image ? SDL_malloc((size_t)room) : NULL;
    SDL_RWops *memory = bytes ? SDL_RWFromMem(bytes, room) : NULL;
    bool good = memory && IMG_SavePNG_RW(image, memory, false) == 0
                    ? put(export, album, name, bytes, (size_t)SDL_RWtell(memory))
                    : refuse(export->why, "cannot make %s: %s", name, SDL_GetError());
    if (memory) SDL_RWclose(memory);
    SDL_free(bytes);
    SDL_FreeSurface(image);
    return good;
}

static Message frame_name(const Picture *picture, int frame) {
    if (picture->frame_count == 1) return message("%s.png", picture->name);
    return message("%s_%d.png", picture->name, skin_first_number(picture) + frame);
}

static bool put_album(const Export *export, const Album *album) {
    const Sheet *sheet = NULL;
    SDL_Surface *image = NULL;
    bool good = true;
    for (int i = 0; i < album->picture_count; i++)
        for (int frame = 0; good && frame < album->pictures[i].frame_count; frame++) {
            Sprite sprite = album->pictures[i].frames[frame];
            if (sprite.sheet != sheet) {
                SDL_FreeSurface(image);
                sheet = sprite.sheet;
                image = png_decode(sheet->png, export->why);
            }
            Message name = frame_name(&album->pictures[i], frame);
            Rect part = {sprite.x, sprite.y, sprite.w, sprite.h};
            good = image && put_png(export, album->name, name.text, png_colours(image, part));
        }
    SDL_FreeSurface(image);
    return good;
}

static bool put_chart(const Export *export, const Chart *chart) {
    int rows = chart_rows(chart);
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(
        0, CHART_COLUMNS * SQUARE_SIDE, rows * SQUARE_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int row = 0; image && row < rows; row++) {
        Shades shades = role_shades(chart->roles[row]);
        const uint32_t colours[CHART_COLUMNS] = {shades.day, shades.dusk, shades.night};
        for (int column = 0; column < CHART_COLUMNS; column++) {
            SDL_Rect square = {column * SQUARE_SIDE, row * SQUARE_SIDE, SQUARE_SIDE, SQUARE_SIDE};
            SDL_FillRect(image, &square, 0xff000000 | colours[column]);
        }
    }
    Message name = message("%s.png", chart->name);
    return put_png(export, chart->album, name.text, image);
}

bool skin_export(const char *folder, Exported *counts, Message *why) {
    *counts = (Exported){0};
    const Export export = {folder, counts, why};
    for (const Album *const *album = ALBUMS; *album; album++)
        if (!put_album(&export, *album)) return false;
    for (int i = 0; i < CHART_COUNT; i++)
        if (!put_chart(&export, &CHARTS[i])) return false;
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Message name = message("%s.ogg", skin_sound_name(sound));
        Asset file = sound_file(sound);
        if (!put(&export, "sounds", name.text, file.start, (size_t)(file.end - file.start)))
            return false;
    }
    return true;
}
