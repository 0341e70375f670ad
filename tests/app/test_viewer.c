/* The replay viewer's controls leave the action in sight. */
#include "runner/look.h"
#include "sprites/runner.h"
#include "support/user.h"

static void assert_dino_is_above_the_hints(Rect window) {
    user.window = window;
    const DrawList *list = user_look();
    const DrawCommand *dino = look_find(list, SPRITE_DINO_RUN, COUNT_OF(SPRITE_DINO_RUN));
    assert_non_null(dino);
    const Phrase *hints = screen_find(list, "Space");
    assert_non_null(hints);
    int panel_top = hints->place.y - 5 * world_scale_ui_zoom(window);
    assert_in_range(dino->visible.y + dino->visible.h, 1, panel_top);
}

TEST(the_ground_stays_above_the_bar_and_its_hints_however_high_the_jump) {
    static const char *const sets[] = {"air_jumps=0", "air_jumps=2", "gravity=225", "gravity=20"};
    static const Rect windows[] = {{0, 0, 1200, 500}, {0, 0, 1200, 720}, {0, 0, 1920, 1080}};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        user_open(CLEAR_RUNNER " --set runner.%s", sets[i]);
        user_play(10);
        user_open("replay dino-runner/last.replay");
        for (int size = 0; size < COUNT_OF(windows); size++)
            assert_dino_is_above_the_hints(windows[size]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(the_ground_stays_above_the_bar_and_its_hints_however_high_the_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
