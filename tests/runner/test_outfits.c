#include "play.h"

#include "games/runner/draw/outfit.h"
#include "platform/sheets.h"

static bool is_drawn(Sprite sprite, int x, int from_bottom) {
    const Pixels *sheet = sheets_get(sprite.sheet);
    int y = sprite.y + sprite.h - 1 - from_bottom;
    return sheet->inks[y * sheet->w + sprite.x + x] != INK_CLEAR;
}

/* So the hitboxes lie inside every look, and nobody dies in clear air. */
static void assert_covers_the_plain_dino(int outfit, Dino dino, int step) {
    Sprite plain = outfit_sprite(&(Look){0}, &dino, step);
    Sprite dressed = outfit_sprite(&(Look){.outfit = outfit}, &dino, step);
    assert_ptr_not_equal(dressed.sheet, plain.sheet);
    for (int y = 0; y < plain.h; y++)
        for (int x = 0; x < plain.w; x++)
            assert_true(is_drawn(dressed, x, y) || !is_drawn(plain, x, y));

    Area area = outfit_area(dressed, &dino, (Area){10, 50, 2 * plain.w, 2 * plain.h});
    assert_float_equal(area.x, 10, 1e-6);
    assert_float_equal(area.y + area.h, 50 + 2 * plain.h, 1e-6);
    assert_float_equal(area.w, 2 * dressed.w, 1e-6);
    assert_float_equal(area.h, 2 * dressed.h, 1e-6);
}

TEST(every_look_covers_the_plain_dino_in_every_pose) {
    for (int outfit = 1; outfit < OUTFIT_COUNT; outfit++)
        for (Pose pose = 0; pose < POSE_CRASH; pose++)
            for (int step = 0; step < 2; step++) {
                assert_covers_the_plain_dino(outfit, (Dino){.pose = pose}, step);
                assert_covers_the_plain_dino(outfit, (Dino){.pose = POSE_CRASH, .crashed_as = pose},
                                             step);
            }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_look_covers_the_plain_dino_in_every_pose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
