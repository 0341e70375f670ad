/* How to play the game at hand, with the keys that the player has bound. */
#include "../input/action_map.h"
#include "../input/pointer_stick.h"
#include "pages.h"

static void add_line(Rows *rows, const char *does, const char *how) {
    rows_add(rows, (Row){.title = label("%s", does), .value = label("%s", how)});
}

static void add_action(const HelpPage *page, const Control *control, const Binding *binding,
                       Rows *rows) {
    static const char *const formats[GESTURE_COUNT] = {
        [GESTURE_NONE] = "%s",
        [GESTURE_TAP] = "%s, click, touch",
        [GESTURE_SIDE] = "%s, right click, touch at the left",
        [GESTURE_DRAG] = "hold the button, or a finger",
        [GESTURE_SECOND] = "%s, right click, second finger"};
    Label keys = label_keys(page->devices, binding, KEYS_PER_ACTION, ", ");
    if (control_can_be_bound(control) || control->gesture != GESTURE_NONE)
        add_line(rows, control->title, label(formats[control->gesture], keys.text).text);
}

static void fill(const void *state, Rows *rows) {
    const HelpPage *page = state;
    const Setup *setup = page->setup;
    ActionMap map = action_map(page->bindings, setup);
    rows->title = label("How to play %s", setup->game->title);
    rows_add_paragraph(rows, setup->game->help);

    rows_add_heading(rows, setup->mode->title);
    rows_add_paragraph(rows, setup->mode->summary);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (has_action(map.in_use, action))
            add_action(page, setup->game->controls[action], &map.bindings[action], rows);
    if (setup->game->steer) add_line(rows, "Mouse, touch", "point at a height");
    if (pointer_is_a_stick(setup->game)) add_line(rows, "Mouse, touch", "hold a side or a corner");

    rows_add_heading(rows, "Anywhere");
    add_line(rows, "Pause and menu", label("Esc, %s, Start", label_key(page->devices, KEY_P)).text);
    add_line(rows, "Mute", label_key(page->devices, KEY_M));
    add_line(rows, "Fullscreen", "F11, Alt+Enter");
    add_line(rows, "Tune the physics", "F1");
    add_line(rows, "Race a challenge", "Ctrl+V");
    add_line(rows, "Watch a replay", "drop its file on the window");
    rows_add_heading(rows, "Dino Runner " DINO_VERSION);
}

const Page HELP_PAGE = {.width = 330, .fill = fill};
