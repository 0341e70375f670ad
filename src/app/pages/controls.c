/* Three pages deep: the actions, one action's keys and buttons, and the wait for a press. */
#include "pages.h"

/* An action's slots are its keys and then its buttons. */
enum { SLOT_COUNT = KEYS_PER_ACTION + BUTTONS_PER_ACTION, RESTORE = -1 };

static bool is_key_slot(int slot) {
    return slot < KEYS_PER_ACTION;
}

static int slot_get(const Binding *binding, int slot) {
    return is_key_slot(slot) ? (int)binding->keys[slot]
                             : (int)binding->buttons[slot - KEYS_PER_ACTION];
}

static void slot_put(Binding *binding, int slot, int code) {
    if (is_key_slot(slot))
        binding->keys[slot] = (Key)code;
    else
        binding->buttons[slot - KEYS_PER_ACTION] = (Button)code;
}

/* Whether some game would take both from one key. Two players' same action gives no conflict. */
static bool can_conflict(const Control *one, const Control *other) {
    for (int i = 0; i < GAME_COUNT; i++) {
        Action a = game_find_action(GAMES[i], one->name),
               b = game_find_action(GAMES[i], other->name);
        if (a >= 0 && b >= 0 && a % ACTIONS_PER_PLAYER != b % ACTIONS_PER_PLAYER) return true;
    }
    return false;
}

/* Another control of the same game that has what this slot has, or NULL. */
static const Control *conflict_of(const Bindings *bindings, int control, int slot) {
    const ControlList *all = controls_to_bind();
    int code = slot_get(&bindings->of[control], slot);
    for (int other = 0; code != 0 && other < all->count; other++)
        for (int i = 0; i < SLOT_COUNT; i++)
            if (is_key_slot(i) == is_key_slot(slot) && slot_get(&bindings->of[other], i) == code &&
                can_conflict(all->list[control], all->list[other]))
                return all->list[other];
    return NULL;
}

static Label title_of(int control) {
    return label("%s", controls_to_bind()->list[control]->title);
}

/* Pressing what a slot already holds empties it. Doubles go, and the rest close up. */
static void bind(Binding *binding, int slot, int code) {
    int first = is_key_slot(slot) ? 0 : KEYS_PER_ACTION;
    int end = is_key_slot(slot) ? KEYS_PER_ACTION : SLOT_COUNT;
    int kept = first;
    for (int i = first; i < end; i++) {
        int old = slot_get(binding, i);
        int now = old == code ? 0 : i == slot ? code : old;
        slot_put(binding, i, 0);
        if (now != 0) slot_put(binding, kept++, now);
    }
}

static Transition take_press(void *state, const DeviceEvent *press) {
    ControlsPage *page = state;
    bool is_key = press->kind == DEVICE_KEY;
    bool reserved = is_key ? key_is_reserved(press->key) || !key_name(press->key)
                           : button_is_reserved(press->button);
    if (!reserved && is_key == is_key_slot(page->slot))
        bind(&preferences_edit(page->preferences)->bindings.of[page->control], page->slot,
             is_key ? (int)press->key : (int)press->button);
    else if (is_key && reserved && press->key != KEY_ESCAPE)
        notice_tell(page->notice, "That key has a job of its own.");
    return go(GO_BACK);
}

static void fill_wait(const void *state, Rows *rows) {
    const ControlsPage *page = state;
    rows->title = title_of(page->control);
    rows_add_paragraph(rows, is_key_slot(page->slot) ? "Press a key." : "Press a pad button.");
    rows_add_paragraph(rows, "The same one again empties this place. Escape or Start cancels.");
}

static const Page WAIT_PAGE = {.width = 200, .fill = fill_wait, .capture = take_press};

static void fill_slots(const void *state, Rows *rows) {
    const ControlsPage *page = state;
    const Bindings *bindings = &page->preferences->settings.bindings;
    rows->title = title_of(page->control);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        int code = slot_get(&bindings->of[page->control], slot);
        const Control *conflict = conflict_of(bindings, page->control, slot);
        Row row = {ROW_PICK, slot, .value = {"-"}, .warning = conflict != NULL};
        row.title = is_key_slot(slot) ? label("Key %d", slot + 1)
                                      : label("Pad button %d", slot - KEYS_PER_ACTION + 1);
        if (code != 0)
            row.value = label("%s", is_key_slot(slot) ? label_key(page->devices, (Key)code)
                                                      : button_name((Button)code));
        if (conflict) row.value = label("%s (also %s)", row.value.text, conflict->title);
        rows_add(rows, row);
    }
}

static Transition pick_slot(void *state, Choice choice) {
    ((ControlsPage *)state)->slot = choice.id;
    return go_to_page(&WAIT_PAGE, state);
}

static const Page SLOTS_PAGE = {.width = 220, .fill = fill_slots, .act = pick_slot};

static Row action_row(const ControlsPage *page, int control) {
    const Bindings *bindings = &page->preferences->settings.bindings;
    Row row = {ROW_PICK, control, title_of(control),
               label_keys(page->devices, &bindings->of[control], KEYS_PER_ACTION, ", "),
               .hint = "Pick an action to change its keys and buttons."};
    if (bindings->of[control].buttons[0] != BUTTON_NONE)
        row.value = label("%s  ·  pad %s", row.value.text,
                          label_buttons(&bindings->of[control], BUTTONS_PER_ACTION, ", ").text);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        row.warning |= conflict_of(bindings, control, slot) != NULL;
    if (row.warning) {
        row.title = label("%s !", row.title.text);
        row.hint = "Conflict: another action has one of these too.";
    }
    return row;
}

static void fill(const void *state, Rows *rows) {
    rows->title = label("Controls");
    for (int control = 0; control < controls_to_bind()->count; control++)
        rows_add(rows, action_row(state, control));
    rows_add(rows, (Row){ROW_PICK, RESTORE, label("Restore the defaults"),
                         .hint = "For every key and button."});
}

static Transition act(void *state, Choice choice) {
    ControlsPage *page = state;
    page->control = choice.id;
    if (choice.id != RESTORE) return go_to_page(&SLOTS_PAGE, page);
    preferences_edit(page->preferences)->bindings = settings_defaults().bindings;
    notice_tell(page->notice, "The default controls are back.");
    return go(STAY);
}

const Page CONTROLS_PAGE = {.width = 280, .fill = fill, .act = act};
