/* Runs to make clips of, and a GIF played back as a viewer would show it. */
#pragma once

#include "dino/clip.h"
#include "support/test.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

/* The bot plays for so long, and then nobody does. */
static inline void record(Replay *replay, Setup setup, int64_t bot_ms, int64_t idle_ms) {
    static Run run;
    run_start(&run, &setup);
    replay_start(replay, &setup);
    while (run.ms < bot_ms + idle_ms && !run.over) {
        run_step(&run, run.ms < bot_ms ? run_bot(&run) : (Input){0});
        replay_record(replay, &run);
    }
    replay_stop(replay, &run);
}

typedef struct Film {
    Bytes gif;
    size_t read;
    GifFileType *file;
    Size size;
    uint32_t *pixels;
    int frame_count, frame_ms;
    bool loops, ended;
} Film;

static inline int film_read(GifFileType *file, GifByteType *data, int size) {
    Film *film = file->UserData;
    size = (int)min_of(size, (int64_t)(film->gif.size - film->read));
    memcpy(data, film->gif.data + film->read, (size_t)size);
    film->read += (size_t)size;
    return size;
}

/* It takes over the bytes. */
static inline void film_open(Film *film, Bytes gif) {
    *film = (Film){.gif = gif};
    film->file = DGifOpen(film, film_read, &(int){0});
    assert_non_null(film->file);
    film->size = (Size){film->file->SWidth, film->file->SHeight};
    film->pixels = calloc((size_t)film->size.w * (size_t)film->size.h, sizeof *film->pixels);
}

static inline void film_make(Film *film, ClipOrder order) {
    Message why;
    Bytes gif;
    Clip *clip = clip_open(&order, &why);
    while (clip_step(clip)) {
    }
    if (!clip_close(clip, &gif, &why)) fail_msg("%s", why.text);
    film_open(film, gif);
}

static inline void film_read_extension(Film *film, GraphicsControlBlock *control) {
    int code;
    GifByteType *block;
    assert_true(DGifGetExtension(film->file, &code, &block));
    if (code == GRAPHICS_EXT_FUNC_CODE) assert_true(DGifExtensionToGCB(*block, block + 1, control));
    bool is_loop = code == APPLICATION_EXT_FUNC_CODE && memcmp(block, "\13NETSCAPE2.0", 12) == 0;
    while (DGifGetExtensionNext(film->file, &block) && block)
        film->loops |= is_loop && memcmp(block, "\3\1\0\0", 4) == 0;
}

static inline void film_read_image(Film *film, int clear) {
    assert_true(DGifGetImageDesc(film->file));
    const GifImageDesc *image = &film->file->Image;
    assert_true(image->Left + image->Width <= film->size.w);
    assert_true(image->Top + image->Height <= film->size.h);
    for (int y = image->Top; y < image->Top + image->Height; y++) {
        GifPixelType line[CLIP_MAX_W];
        assert_true(DGifGetLine(film->file, line, image->Width));
        for (int x = 0; x < image->Width; x++) {
            GifColorType colour = image->ColorMap->Colors[line[x]];
            if (line[x] != clear)
                film->pixels[y * film->size.w + image->Left + x] =
                    (uint32_t)(colour.Red << 16 | colour.Green << 8 | colour.Blue);
        }
    }
}

/* Shows the next frame, which must last as long as all before it. False at the end of the file. */
static inline bool film_next(Film *film) {
    if (film->ended) return false;
    GraphicsControlBlock control = {0};
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(film->file, &type) && type == EXTENSION_RECORD_TYPE)
        film_read_extension(film, &control);
    film->ended = type == TERMINATE_RECORD_TYPE;
    if (film->ended) return false;
    assert_int_equal(type, IMAGE_DESC_RECORD_TYPE);
    assert_int_equal(control.DisposalMode, DISPOSE_DO_NOT);
    if (film->frame_count++ == 0) film->frame_ms = control.DelayTime * 10;
    assert_int_equal(control.DelayTime * 10, film->frame_ms);
    film_read_image(film, control.TransparentColor);
    return true;
}

static inline void film_close(Film *film) {
    DGifCloseFile(film->file, &(int){0});
    free(film->pixels);
    free(film->gif.data);
}

/* Plays it to its end, closes it, and gives how long it lasts. */
static inline int film_length_ms(Film *film) {
    while (film_next(film)) {
    }
    film_close(film);
    return film->frame_count * film->frame_ms;
}
