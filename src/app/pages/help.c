#include "pages.h"

static void add_line(Menu *menu, const char *does, const char *how) {
    menu_add(menu, (Row){.title = label("%s", does), .value = label("%s", how)});
}

static const char *by_pointer(Action action) {
    switch (action) {
    case ACTION_JUMP: return ", click, touch";
    case ACTION_DUCK: return ", right click, touch at the left";
    case ACTION_FIRE: return ", right click";
    default: return "";
    }
}

static void fill(App *app, Menu *menu) {
    const Setup *setup = &app->play.setup;
    Actions in_use = controls_in_use(setup);
    Bindings bindings = controls_effective(&app->preferences.settings.bindings, in_use);
    menu->title = label("How to play %s", setup->game->title);
    menu_add_paragraph(menu, setup->game->help);

    menu_add_heading(menu, setup->mode->title);
    menu_add_paragraph(menu, setup->mode->summary);
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        Label keys = label_keys(&app->layout, &bindings, action, KEYS_PER_ACTION, ", ");
        if (has_action(in_use, action))
            add_line(menu, label_action(action), label("%s%s", keys.text, by_pointer(action)).text);
    }
    if (has_action(in_use, ACTION_GRAB)) add_line(menu, "Steer or drag", "hold the mouse button");

    menu_add_heading(menu, "Anywhere");
    add_line(menu, "Pause and menu", label("Esc, %s, Start", label_key(&app->layout, KEY_P)).text);
    add_line(menu, "Mute", label_key(&app->layout, KEY_M));
    add_line(menu, "Fullscreen", "F11, Alt+Enter");
    add_line(menu, "Tune the physics", "F1");
    add_line(menu, "Watch a replay", "drop its file on the window");
    menu_add_heading(menu, "Dino Runner " DINO_VERSION);
}

const Page HELP_PAGE = {.width = 330, .fill = fill};
