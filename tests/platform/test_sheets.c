/* Sheets are in memory only while they are being drawn. */
#include "platform/sheets.h"
#include "sprites/jungle.h"
#include "sprites/runner.h"
#include "support/test.h"

TEST(a_sheet_that_is_not_drawn_is_freed_once_and_comes_back_when_asked_for) {
    const Pixels *kept = sheets_get(SPRITE_TRACK.sheet);
    int width = sheets_get(SPRITE_JUNGLE_TRACK.sheet)->w;
    for (int frame = 0; frame < 3 * SHEET_IDLE_FRAMES; frame++) {
        assert_int_equal(sheets_drop_idle(), frame == SHEET_IDLE_FRAMES);
        assert_ptr_equal(sheets_get(SPRITE_TRACK.sheet), kept);
    }
    assert_int_equal(sheets_get(SPRITE_JUNGLE_TRACK.sheet)->w, width);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_that_is_not_drawn_is_freed_once_and_comes_back_when_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
