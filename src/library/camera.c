#include "camera.h"

#include "dino/painter.h"
#include "dino/text.h"

#include <png.h>
#include <stdlib.h>

typedef struct Decoded {
    const Sheet *sheet;
    Pixels *pixels;
    struct Decoded *next;
} Decoded;

struct Camera {
    Decoded *sheets;
    uint32_t *canvas;
    size_t canvas_pixels;
    DrawList list;
};

/* Each glyph's rows from the top, with the leftmost pixel in the lowest bit. */
static const uint16_t GLYPH_ROWS[][GLYPH_CELL_H - 2] = {
#include "font/glyph_rows.def"
};

static Pixels *draw_glyph_sheet(Message *why) {
    Pixels *pixels = pixels_new_glyph_sheet();
    if (!pixels) refuse(why, "out of memory");
    for (int i = 0; pixels && i < GLYPH_COUNT; i++)
        for (int y = 0; y < COUNT_OF(GLYPH_ROWS[i]); y++)
            for (int x = 0; GLYPH_ROWS[i][y] >> x; x++)
                if (GLYPH_ROWS[i][y] >> x & 1) pixels_put_glyph_dot(pixels, i, x, y);
    return pixels;
}

static void read_sprite(Pixels *pixels, void *image, Sprite sprite, Subject subject) {
    const Colours *whole = image;
    Colours part = {&whole->argb[sprite.y * whole->stride + sprite.x], sprite.w, sprite.h,
                    whole->stride};
    pixels_put(pixels, sprite.x, sprite.y, part, sprite.sheet, subject);
}

static Pixels *decode(const Sheet *sheet, Message *why) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    uint32_t *argb = NULL;
    Pixels *pixels = NULL;
    if (png_image_begin_read_from_memory(&png, sheet->png.start,
                                         (size_t)(sheet->png.end - sheet->png.start)))
        argb = calloc((size_t)png.width * png.height, sizeof *argb);
    png.format = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? PNG_FORMAT_ARGB : PNG_FORMAT_BGRA;
    Colours whole = {argb, (int)png.width, (int)png.height, (int)png.width};
    if (argb && png_image_finish_read(&png, NULL, argb, 0, NULL))
        pixels = pixels_of_sheet(sheet, whole.w, whole.h, read_sprite, &whole, why);
    else
        refuse(why, "%s", *png.message ? png.message : "out of memory");
    png_image_free(&png);
    free(argb);
    return pixels;
}

static const Pixels *find(const Camera *camera, const Sheet *sheet) {
    for (const Decoded *each = camera->sheets; each; each = each->next)
        if (each->sheet == sheet) return each->pixels;
    return NULL;
}

static bool load(Camera *camera, const Sheet *sheet, Message *why) {
    if (find(camera, sheet)) return true;
    Decoded *added = malloc(sizeof *added);
    if (!added) return refuse(why, "out of memory");
    Pixels *pixels = sheet == &GLYPH_SHEET ? draw_glyph_sheet(why) : decode(sheet, why);
    *added = (Decoded){sheet, pixels, camera->sheets};
    camera->sheets = added;
    return pixels != NULL;
}

static bool load_album(Camera *camera, const Album *album, Message *why) {
    for (int i = 0; i < album->picture_count; i++)
        for (int frame = 0; frame < album->pictures[i].frame_count; frame++)
            if (!load(camera, album->pictures[i].frames[frame].sheet, why))
                return refuse(why, "a built-in PNG file of '%s': %s", album->name, why->text);
    return true;
}

Camera *camera_open(Message *why) {
    Camera *camera = calloc(1, sizeof *camera);
    if (!camera) {
        refuse(why, "out of memory");
        return NULL;
    }
    bool good = load(camera, &GLYPH_SHEET, why);
    for (const Album *const *album = ALBUMS; good && *album; album++)
        good = load_album(camera, *album, why);
    if (good) return camera;
    camera_close(camera);
    return NULL;
}

void camera_close(Camera *camera) {
    if (!camera) return;
    for (Decoded *each = camera->sheets, *next; each; each = next) {
        next = each->next;
        pixels_free(each->pixels);
        free(each);
    }
    free(camera->canvas);
    free(camera);
}

bool camera_make_room(Camera *camera, int width, int height, Message *why) {
    size_t pixels = (size_t)width * (size_t)height;
    if (pixels <= camera->canvas_pixels) return true;
    uint32_t *grown = realloc(camera->canvas, pixels * sizeof *grown);
    if (!grown) return refuse(why, "out of memory");
    camera->canvas = grown;
    camera->canvas_pixels = pixels;
    return true;
}

static Art art_of(const void *camera, Sprite sprite) {
    return (Art){find(camera, sprite.sheet), {sprite.x, sprite.y, sprite.w, sprite.h}};
}

void camera_shoot(Camera *camera, const Run *run, int width, int height, uint8_t *rgb) {
    const Game *game = run->game;
    DrawList *list = &camera->list;
    Look look = {0};
    for (Action action = 0; action < ACTION_COUNT; action++)
        look.key_labels[action] = "";
    Pen pen = draw_list_begin(list, width, height, THEME_DESERT);
    Stage stage = stage_new(&pen, game->field, game->art_per_unit, look);
    game->draw(run->state, &stage);
    game_draw_hud(game, run->state, &stage);

    Palette palette;
    palette_fill(&palette, list->theme, list->darkness);
    Brushes brushes = {&palette, art_of, camera, painter_copy_down};
    painter_paint_with(&brushes, (Canvas){camera->canvas, width}, list, pen.clip);
    const uint32_t *end = &camera->canvas[(size_t)width * (size_t)height];
    for (const uint32_t *pixel = camera->canvas; pixel < end; pixel++) {
        uint32_t colour = *pixel;
        *rgb++ = (uint8_t)(colour >> 16);
        *rgb++ = (uint8_t)(colour >> 8);
        *rgb++ = (uint8_t)colour;
    }
}
