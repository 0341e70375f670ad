/* Three pages deep: the actions, one action's keys and buttons, and the wait for a press. */
#include "../controls.h"
#include "pages.h"

/* An action's slots are its keys and then its buttons. */
enum { SLOT_COUNT = KEYS_PER_ACTION + BUTTONS_PER_ACTION, RESTORE = -1 };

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

static Transition take_press(void *state, const DeviceEvent *press) {
    ControlsPage *page = state;
    bool is_key = press->kind == DEVICE_KEY;
    bool reserved = is_key ? key_is_reserved(press->key) || !key_name(press->key)
                           : button_is_reserved(press->button);
    if (!reserved && is_key == is_key_slot(page->slot))
        bind(&preferences_edit(page->preferences)->bindings, page->action, page->slot,
             is_key ? (int)press->key : (int)press->button);
    else if (is_key && reserved && press->key != KEY_ESCAPE)
        notice_tell(page->notice, "That key has a job of its own.");
    return go(GO_BACK);
}

static void fill_wait(const void *state, Rows *rows) {
    const ControlsPage *page = state;
    rows->title = label("%s", label_action(page->action));
    rows_add_paragraph(rows, is_key_slot(page->slot) ? "Press a key." : "Press a pad button.");
    rows_add_paragraph(rows, "The same one again empties this place. Escape or Start cancels.");
}

static const Page WAIT_PAGE = {.width = 200, .fill = fill_wait, .capture = take_press};

static void fill_slots(const void *state, Rows *rows) {
    const ControlsPage *page = state;
    const Bindings *bindings = &page->preferences->settings.bindings;
    rows->title = label("%s", label_action(page->action));
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        int code = slot_get(bindings, page->action, slot);
        int clash = clash_of(bindings, page->action, slot);
        Row row = {ROW_PICK, slot, .value = {"-"}, .warning = clash >= 0};
        row.title = is_key_slot(slot) ? label("Key %d", slot + 1)
                                      : label("Pad button %d", slot - KEYS_PER_ACTION + 1);
        if (code != 0)
            row.value = label("%s", is_key_slot(slot) ? label_key(page->devices, (Key)code)
                                                      : button_name((Button)code));
        if (clash >= 0)
            row.value = label("%s (also %s)", row.value.text, label_action((Action)clash));
        rows_add(rows, row);
    }
}

static Transition pick_slot(void *state, Choice choice) {
    ((ControlsPage *)state)->slot = choice.id;
    return go_to_page(&WAIT_PAGE, state);
}

static const Page SLOTS_PAGE = {.width = 220, .fill = fill_slots, .act = pick_slot};

static Row action_row(const ControlsPage *page, Action action) {
    const Bindings *bindings = &page->preferences->settings.bindings;
    Row row = {ROW_PICK, (int)action, label("%s", label_action(action)),
               label_keys(page->devices, bindings, action, KEYS_PER_ACTION, ", "),
               .hint = "Pick an action to change its keys and buttons."};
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

static void fill(const void *state, Rows *rows) {
    rows->title = label("Controls");
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        rows_add(rows, action_row(state, action));
    rows_add(rows, (Row){ROW_PICK, RESTORE, label("Restore the defaults"),
                         .hint = "For every key and button."});
}

static Transition act(void *state, Choice choice) {
    ControlsPage *page = state;
    page->action = (Action)choice.id;
    if (choice.id != RESTORE) return go_to_page(&SLOTS_PAGE, page);
    preferences_edit(page->preferences)->bindings = settings_defaults().bindings;
    notice_tell(page->notice, "The default controls are back.");
    return go(STAY);
}

const Page CONTROLS_PAGE = {.width = 280, .fill = fill, .act = act};
