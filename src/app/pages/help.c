#include "../controls.h"
#include "pages.h"

static void add_line(Rows *rows, const char *does, const char *how) {
    rows_add(rows, (Row){.title = label("%s", does), .value = label("%s", how)});
}

static const char *by_pointer(Action action) {
    switch (action) {
    case ACTION_JUMP: return ", click, touch";
    case ACTION_DUCK: return ", right click, touch at the left";
    case ACTION_FIRE: return ", right click";
    default: return "";
    }
}

static void fill(const void *state, Rows *rows) {
    const HelpPage *page = state;
    const Setup *setup = page->setup;
    Actions in_use = controls_in_use(setup);
    Bindings bindings = controls_effective(page->bindings, in_use);
    rows->title = label("How to play %s", setup->game->title);
    rows_add_paragraph(rows, setup->game->help);

    rows_add_heading(rows, setup->mode->title);
    rows_add_paragraph(rows, setup->mode->summary);
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        Label keys = label_keys(page->devices, &bindings, action, KEYS_PER_ACTION, ", ");
        if (has_action(in_use, action))
            add_line(rows, label_action(action), label("%s%s", keys.text, by_pointer(action)).text);
    }
    if (has_action(in_use, ACTION_GRAB)) add_line(rows, "Steer or drag", "hold the mouse button");

    rows_add_heading(rows, "Anywhere");
    add_line(rows, "Pause and menu", label("Esc, %s, Start", label_key(page->devices, KEY_P)).text);
    add_line(rows, "Mute", label_key(page->devices, KEY_M));
    add_line(rows, "Fullscreen", "F11, Alt+Enter");
    add_line(rows, "Tune the physics", "F1");
    add_line(rows, "Watch a replay", "drop its file on the window");
    rows_add_heading(rows, "Dino Runner " DINO_VERSION);
}

const Page HELP_PAGE = {.width = 330, .fill = fill};
