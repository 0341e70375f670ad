/* Three pages deep: the actions, one action's keys and buttons, and the wait for a press. */
#include "pages.h"

/* An action's slots are its keys and then its buttons. */
enum { SLOT_COUNT = KEYS_PER_ACTION + BUTTONS_PER_ACTION };

static bool is_key_slot(int slot) {
    return slot < KEYS_PER_ACTION;
}

static int slot_get(const Bindings *bindings, Action action, int slot) {
    return is_key_slot(slot) ? (int)bindings->keys[action][slot]
                             : (int)bindings->buttons[action][slot - KEYS_PER_ACTION];
}

static void slot_put(Bindings *bindings, Action action, int slot, int code) {
    if (is_key_slot(slot))
        bindings->keys[action][slot] = (Key)code;
    else
        bindings->buttons[action][slot - KEYS_PER_ACTION] = (Button)code;
}

/* Another action of the same game that has what this slot has, or -1. */
static int clash_of(const Bindings *bindings, Action action, int slot) {
    int code = slot_get(bindings, action, slot);
    for (Action other = 0; code != 0 && other < ACTION_BINDABLE_COUNT; other++)
        for (int i = 0; i < SLOT_COUNT; i++)
            if (is_key_slot(i) == is_key_slot(slot) && slot_get(bindings, other, i) == code &&
                controls_clash(action, other))
                return (int)other;
    return -1;
}

/* Pressing what a slot already holds empties it. Doubles go, and the rest close up. */
static void bind(Bindings *bindings, Action action, int slot, int code) {
    int first = is_key_slot(slot) ? 0 : KEYS_PER_ACTION;
    int end = is_key_slot(slot) ? KEYS_PER_ACTION : SLOT_COUNT;
    int kept = first;
    for (int i = first; i < end; i++) {
        int old = slot_get(bindings, action, i);
        int now = old == code ? 0 : i == slot ? code : old;
        slot_put(bindings, action, i, 0);
        if (now != 0) slot_put(bindings, action, kept++, now);
    }
}

static bool take_press(App *app, const DeviceEvent *event) {
    bool is_key = event->kind == DEVICE_KEY;
    if (!is_key && event->kind != DEVICE_BUTTON) return false;
    if (!event->down || event->repeat) return true;
    bool reserved = is_key ? key_is_reserved(event->key) || !key_name(event->key)
                           : button_is_reserved(event->button);
    if (!reserved && is_key == is_key_slot(app->rebinding.slot))
        bind(&preferences_edit(app)->bindings, app->rebinding.action, app->rebinding.slot,
             is_key ? (int)event->key : (int)event->button);
    else if (is_key && reserved && event->key != KEY_ESCAPE)
        notice_tell(&app->notice, "That key has a job of its own.");
    menu_back(app);
    return true;
}

static void fill_wait(App *app, Menu *menu) {
    menu->title = label("%s", label_action(app->rebinding.action));
    menu_add_paragraph(menu,
                       is_key_slot(app->rebinding.slot) ? "Press a key." : "Press a pad button.");
    menu_add_paragraph(menu, "The same one again empties this place. Escape or Start cancels.");
}

static void pick_slot(App *app, int slot) {
    static const Page wait_page = {.width = 200, .fill = fill_wait, .intercept = take_press};
    app->rebinding.slot = slot;
    menu_push(app, &wait_page);
}

static void fill_action(App *app, Menu *menu) {
    const Bindings *bindings = &app->preferences.settings.bindings;
    Action action = app->rebinding.action;
    menu->title = label("%s", label_action(action));
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        int code = slot_get(bindings, action, slot);
        int clash = clash_of(bindings, action, slot);
        Row row = {.value = {"-"}, .pick = pick_slot, .id = slot, .warning = clash >= 0};
        row.title = is_key_slot(slot) ? label("Key %d", slot + 1)
                                      : label("Pad button %d", slot - KEYS_PER_ACTION + 1);
        if (code != 0)
            row.value = label("%s", is_key_slot(slot) ? label_key(&app->layout, (Key)code)
                                                      : button_name((Button)code));
        if (clash >= 0)
            row.value = label("%s (also %s)", row.value.text, label_action((Action)clash));
        menu_add(menu, row);
    }
}

static void pick_action(App *app, int action) {
    static const Page action_page = {.width = 220, .fill = fill_action};
    app->rebinding.action = (Action)action;
    menu_push(app, &action_page);
}

static void restore_defaults(App *app, int id) {
    (void)id;
    preferences_edit(app)->bindings = settings_defaults().bindings;
    notice_tell(&app->notice, "The default controls are back.");
}

static Row action_row(const App *app, Action action) {
    const Bindings *bindings = &app->preferences.settings.bindings;
    Row row = {label("%s", label_action(action)),
               label_keys(&app->layout, bindings, action, KEYS_PER_ACTION, ", "),
               "Pick an action to change its keys and buttons.", pick_action, .id = (int)action};
    if (bindings->buttons[action][0] != BUTTON_NONE)
        row.value = label("%s  ·  pad %s", row.value.text,
                          label_buttons(bindings, action, BUTTONS_PER_ACTION, ", ").text);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        row.warning |= clash_of(bindings, action, slot) >= 0;
    if (row.warning) {
        row.title = label("%s !", row.title.text);
        row.hint = "Conflict: another action has one of these too.";
    }
    return row;
}

static void fill(App *app, Menu *menu) {
    menu->title = label("Controls");
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        menu_add(menu, action_row(app, action));
    menu_add(menu, (Row){label("Restore the defaults"), .hint = "For every key and button.",
                         .pick = restore_defaults, .id = -1});
}

const Page CONTROLS_PAGE = {.width = 280, .fill = fill};
