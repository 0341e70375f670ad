/* A PNG gives the same picture however it was saved, and a bad one gives a reason. */
#include "platform/png.h"
#include "platform/sheets.h"
#include "sprites/runner.h"
#include "support/png_writer.h"
#include "support/test.h"
#include "support/typed_file.h"

enum { W = 13, H = 11 };

static Message why;

static Asset asset_of(Bytes bytes) {
    return (Asset){(unsigned char *)bytes.data, (unsigned char *)bytes.data + bytes.size};
}

static SDL_Surface *colours_of(Asset file) {
    SDL_Surface *image = png_decode(file, &why);
    if (!image) return NULL;
    SDL_Surface *colours = png_colours(image, (Rect){0, 0, image->w, image->h});
    SDL_FreeSurface(image);
    return colours;
}

static void check_form(const uint32_t *inks, int ink_count, PngForm form) {
    uint32_t original[W * H];
    for (int i = 0; i < W * H; i++)
        original[i] = inks[(i * 7 + i / W) % (int)min_of(ink_count, 1 << form.bits)];
    for (int variant = 0; variant < 8; variant++) {
        form = (PngForm){form.type, form.bits, variant & 1, variant & 2, variant & 4};
        Bytes file = png_written(original, W, H, form);
        SDL_Surface *read = colours_of(asset_of(file));
        assert_non_null(read);
        for (int i = 0; i < W * H; i++) {
            uint32_t colour = ((uint32_t *)read->pixels)[i];
            if (colour != original[i] && (colour | original[i]) >> 24 != 0)
                fail_msg("type %d, %d bits: %08x is read as %08x", form.type, form.bits,
                         original[i], colour);
        }
        SDL_FreeSurface(read);
        free(file.data);
    }
}

/* With all of the inks, and without the last, which is clear. */
static void check_type(PngType type, int fewest_bits, int most_bits, const uint32_t *inks,
                       int count) {
    for (int bits = fewest_bits; bits <= most_bits; bits *= 2)
        for (int used = count - 1; used <= count; used++)
            check_form(inks, used, (PngForm){.type = type, .bits = bits});
}

#define INKS(...) (uint32_t[]){__VA_ARGS__}, COUNT_OF(((uint32_t[]){__VA_ARGS__}))

TEST(every_form_gives_the_original_pixel_for_pixel) {
    check_type(PNG_GREY, 1, 16, INKS(0xffffffff, 0xff000000, 0xffaaaaaa, 0x00555555));
    check_type(PNG_GREY, 1, 16, INKS(0xffffffff, 0x00000000));
    check_type(PNG_GREY_ALPHA, 8, 16, INKS(0xff000000, 0x80313131, 0x01c8c8c8, 0));
    check_type(PNG_RGB, 8, 16, INKS(0xff000000, 0xff35c4b4, 0xffffffff, 0x00e01090));
    check_type(PNG_RGBA, 8, 16, INKS(0xff000000, 0xff35c4b4, 0x80f2453d, 0x00e01090));
    /* Solid black beside clear black, which a colour key would confuse. */
    check_type(PNG_INDEXED, 1, 8, INKS(0xff000000, 0xff35c4b4, 0xffffffff, 0));
    check_type(PNG_INDEXED, 1, 8, INKS(0xff000000, 0x80f2453d, 0x00ffffff, 0));
}

TEST(a_built_in_sheet_saved_again_keeps_its_roles) {
    const Sheet *original = SPRITE_DINO_STAND.sheet;
    SDL_Surface *colours = colours_of(original->png);
    static const PngForm forms[] = {{.type = PNG_INDEXED, .bits = 8, .backward = true},
                                    {.type = PNG_RGB, .bits = 8, .gamma = true},
                                    {.type = PNG_RGBA, .bits = 16, .interlaced = true}};
    static Sheet sheets[COUNT_OF(forms)];
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Bytes file = png_written(colours->pixels, colours->w, colours->h, forms[i]);
        Sprite whole = {&sheets[i], 0, 0, (int16_t)colours->w, (int16_t)colours->h};
        Album album = {"copy", &(Picture){"whole", SUBJECT_SCENERY, &whole, 1}, 1};
        sheets[i] = (Sheet){asset_of(file), original->swatches, original->swatch_count, &album};
        const Pixels *again = sheets_get(&sheets[i]);
        assert_null(again->own);
        assert_memory_equal(again->inks, sheets_get(original)->inks, (size_t)again->w * again->h);
        free(file.data);
    }
    SDL_FreeSurface(colours);
}

TEST(every_built_in_picture_can_be_read) {
    for (const Album *const *album = ALBUMS; *album; album++)
        for (int i = 0; i < (*album)->picture_count; i++)
            for (int frame = 0; frame < (*album)->pictures[i].frame_count; frame++)
                assert_non_null(sheets_get((*album)->pictures[i].frames[frame].sheet));
}

static Bytes small_file(void) {
    return png_written((uint32_t[]){0xff102030, 0}, 2, 1,
                       (PngForm){.type = PNG_INDEXED, .bits = 8});
}

TEST(a_file_cut_short_anywhere_is_refused) {
    Bytes file = small_file();
    while (file.size-- > 0) {
        assert_null(png_decode(asset_of(file), &why));
        assert_holds(why.text, file.size < 8 ? "not a PNG" : "cut short");
    }
    free(file.data);
}

TEST(a_huge_picture_is_refused_by_its_header) {
    Bytes file = small_file();
    file.data[21] = 1;
    assert_null(png_decode(asset_of(file), &why));
    assert_string_equal(why.text, "it is 2x65537 pixels, and the limit is 4096x4096");
    free(file.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_original_pixel_for_pixel),
        cmocka_unit_test(a_built_in_sheet_saved_again_keeps_its_roles),
        cmocka_unit_test(every_built_in_picture_can_be_read),
        cmocka_unit_test(a_file_cut_short_anywhere_is_refused),
        cmocka_unit_test(a_huge_picture_is_refused_by_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
