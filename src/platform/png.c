#include "png.h"

#include <SDL_image.h>

/* A file is a signature and then chunks, each a length, a type, data and a checksum. The first
 * chunk is the header. */
enum { SIGNATURE_BYTES = 8, CHUNK_DATA_AT = 8, CHUNK_FRAME_BYTES = 12, HEADER_BYTES = 13 };

static uint32_t number_at(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

/* The data of the first whole chunk of a type, or NULL if there is none of that `length`. */
static const uint8_t *find_chunk(Asset file, const char *type, uint32_t length) {
    for (const uint8_t *at = file.start + SIGNATURE_BYTES; file.end - at >= CHUNK_FRAME_BYTES;) {
        uint32_t found = number_at(at);
        if (found > (size_t)(file.end - at - CHUNK_FRAME_BYTES)) break;
        if (SDL_memcmp(at + 4, type, 4) == 0) return found == length ? at + CHUNK_DATA_AT : NULL;
        at += CHUNK_FRAME_BYTES + found;
    }
    return NULL;
}

/* SDL2_image's libpng back end takes grey with a transparent shade for 16-bit colour. Its pixels
 * are really a byte of grey and a byte of alpha. */
static SDL_Surface *from_grey_and_alpha(SDL_Surface *mistaken) {
    SDL_Surface *right =
        SDL_CreateRGBSurfaceWithFormat(0, mistaken->w, mistaken->h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; right && y < right->h; y++) {
        const uint8_t *from = (uint8_t *)mistaken->pixels + y * mistaken->pitch;
        for (int x = 0; x < right->w; x++, from += 2)
            ((uint32_t *)right->pixels)[y * right->w + x] =
                (uint32_t)from[1] << 24 | from[0] * 0x010101U;
    }
    SDL_FreeSurface(mistaken);
    return right;
}

/* It also keeps the high bytes of 16-bit pixels, but the low bytes of their transparent colour. */
static void mend_colour_key(SDL_Surface *image, Asset file) {
    const uint8_t *key = find_chunk(file, "tRNS", 6);
    if (key && SDL_HasColorKey(image))
        SDL_SetColorKey(image, true, SDL_MapRGB(image->format, key[0], key[2], key[4]));
}

static bool is_fit_to_decode(Asset file, Message *why) {
    if (file.end - file.start < SIGNATURE_BYTES ||
        SDL_memcmp(file.start, "\x89PNG\r\n\x1a\n", SIGNATURE_BYTES) != 0)
        return refuse(why, "it is not a PNG file");
    const uint8_t *header = find_chunk(file, "IHDR", HEADER_BYTES);
    if (header && SDL_max(number_at(header), number_at(header + 4)) > PNG_SIDE_MAX)
        return refuse(why, "it is %ux%u pixels, and the limit is %dx%d", number_at(header),
                      number_at(header + 4), PNG_SIDE_MAX, PNG_SIDE_MAX);
    /* The decoder would not notice a missing end. */
    return (header && find_chunk(file, "IEND", 0)) ||
           refuse(why, "the file is damaged or cut short");
}

SDL_Surface *png_decode(Asset file, Message *why) {
    if (!is_fit_to_decode(file, why)) return NULL;
    SDL_RWops *bytes = SDL_RWFromConstMem(file.start, (int)(file.end - file.start));
    SDL_Surface *image = IMG_LoadTyped_RW(bytes, true, "PNG");
    if (image && image->format->BytesPerPixel == 2) image = from_grey_and_alpha(image);
    if (!image) {
        refuse(why, "the file is damaged: %s", SDL_GetError());
        return NULL;
    }
    int bits_a_sample = find_chunk(file, "IHDR", HEADER_BYTES)[8];
    if (bits_a_sample == 16) mend_colour_key(image, file);
    return image;
}

SDL_Surface *png_colours(SDL_Surface *decoded, Rect part) {
    SDL_Surface *colours =
        SDL_CreateRGBSurfaceWithFormat(0, part.w, part.h, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(decoded, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(decoded, &(SDL_Rect){part.x, part.y, part.w, part.h}, colours, NULL);
    return colours;
}
