#include "keypad.h"

#include "../widgets/widgets.h"
#include "dino/world_scale.h"
#include "number_entry.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

typedef struct KeypadKey KeypadKey;

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.1234567890'!_#", DIGITS[] = "1234567890";

enum { LETTER_COLUMNS = 14, MARGIN = 3, GAP = 1, TITLE_H = 15, MOST_DIGITS = 20 };

/* Layout */

/* Shares a row's width out evenly. */
static void add_row(KeypadLayout *layout, Area row, const KeypadKey *keys, int count) {
    for (int i = 0; i < count; i++) {
        double left = floor(row.w * i / count), right = floor(row.w * (i + 1) / count);
        layout->keys[layout->count] = keys[i];
        layout->keys[layout->count++].area = (Area){row.x + left, row.y, right - left, row.h};
    }
}

KeypadLayout keypad_lay_out(const Keypad *keypad, Area screen) {
    static const KeypadKey last_row[] = {
        {.job = CHANGES_CASE}, {.letter = ' '}, {.job = ERASES}, {.job = FINISHES}};
    const char *letters = keypad->digits_only ? DIGITS : LETTERS;
    bool narrow = widget_is_narrow(screen);
    int columns = keypad->digits_only ? 5 : LETTER_COLUMNS / (narrow ? 2 : 1);
    int rows = (int)strlen(letters) / columns + 1;
    double title_h = widget_is_roomy(screen) || narrow ? FINGER_SIZE : TITLE_H;
    double head_h = title_h + BUTTON_H + 2;
    double key_h = fmin(floor((screen.h - head_h - MARGIN - 2) / rows), FINGER_SIZE + 2);
    double width = fmin(keypad->digits_only ? 190 : 330, screen.w - 2);

    Area panel = widget_place(screen, width, head_h + rows * key_h + MARGIN);
    Area row = {panel.x + MARGIN, panel.y + head_h, width - 2 * MARGIN + GAP, key_h};
    KeypadLayout layout = {.panel = panel,
                           .field = {row.x, panel.y + title_h, row.w - GAP, BUTTON_H},
                           .back = {panel.x + width - 40, panel.y, 40, title_h}};
    for (; *letters; row.y += key_h) {
        KeypadKey keys[LETTER_COLUMNS];
        for (int i = 0; i < columns; i++)
            keys[i] = (KeypadKey){.letter = *letters++};
        add_row(&layout, row, keys, columns);
    }
    int skipped = keypad->digits_only ? 2 : 0;
    add_row(&layout, row, last_row + skipped, COUNT_OF(last_row) - skipped);
    return layout;
}

Area keypad_keys_area(const Keypad *keypad, Rect window) {
    const KeypadLayout layout = keypad_lay_out(keypad, widget_screen(window));
    Area panel = layout.panel;
    double top = layout.keys[0].area.y;
    return (Area){panel.x, top, panel.w, panel.y + panel.h - top};
}

/* Typing */

void keypad_type(Keypad *keypad, const char *text) {
    keypad->other_case = false;
    if (!keypad->digits_only) {
        player_name_add(&keypad->typed, text);
        return;
    }
    char *digits = keypad->typed.text;
    for (size_t length = strlen(digits); *text && length < MOST_DIGITS; text++)
        if (isdigit((unsigned char)*text)) {
            digits[length++] = *text;
            digits[length] = '\0';
        }
}

static char in_its_case(const Keypad *keypad, char letter) {
    size_t length = strlen(keypad->typed.text);
    bool begins_a_word = length == 0 || keypad->typed.text[length - 1] == ' ';
    return begins_a_word != keypad->other_case ? letter : (char)tolower(letter);
}

static Transition press(Keypad *keypad, KeypadKey key, Requests *requests) {
    request_sound(requests, key.job == FINISHES ? SOUND_MENU_PICK : SOUND_MENU_MOVE);
    switch (key.job) {
    case TYPES: keypad_type(keypad, (char[]){in_its_case(keypad, key.letter), '\0'}); break;
    case CHANGES_CASE: keypad->other_case = !keypad->other_case; break;
    case ERASES: player_name_erase_last(&keypad->typed); break;
    case FINISHES: return keypad->finish(keypad->owner, keypad->typed.text);
    }
    return go(STAY);
}

static Transition back(Requests *requests) {
    request_sound(requests, SOUND_MENU_BACK);
    return go(GO_BACK);
}

/* The key above or below the middle of the one at `from`, wrapping around. In a sliver of a window
 * a key may have no width, and then there is none. */
static int key_across(const KeypadLayout *layout, int from, int step) {
    Area start = layout->keys[from].area;
    double middle = start.x + start.w / 2;
    for (int i = cycle(from, step, layout->count); i != from; i = cycle(i, step, layout->count)) {
        Area area = layout->keys[i].area;
        if (middle >= area.x && middle < area.x + area.w) return i;
    }
    return from;
}

static Transition handle_button(Keypad *keypad, const KeypadLayout *layout, Button button,
                                Requests *requests) {
    int *selected = &keypad->selected;
    switch (button) {
    case BUTTON_A: return press(keypad, layout->keys[*selected], requests);
    case BUTTON_B: return back(requests);
    case BUTTON_X: return press(keypad, (KeypadKey){.job = ERASES}, requests);
    case BUTTON_START: return press(keypad, (KeypadKey){.job = FINISHES}, requests);
    case BUTTON_LEFT: *selected = cycle(*selected, -1, layout->count); break;
    case BUTTON_RIGHT: *selected = cycle(*selected, 1, layout->count); break;
    case BUTTON_UP: *selected = key_across(layout, *selected, -1); break;
    case BUTTON_DOWN: *selected = key_across(layout, *selected, 1); break;
    default: return go(STAY);
    }
    request_sound(requests, SOUND_MENU_MOVE);
    return go(STAY);
}

/* Letters come as text, in the player's layout. Digits go by position, and so need no Shift. */
static Transition handle_key(Keypad *keypad, const DeviceEvent *event, Requests *requests) {
    Key key = event->key;
    if (key == KEY_BACKSPACE) return press(keypad, (KeypadKey){.job = ERASES}, requests);
    if (event->repeat) return go(STAY);
    if (key == KEY_ESCAPE) return back(requests);
    if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER)
        return press(keypad, (KeypadKey){.job = FINISHES}, requests);
    if (keypad->digits_only) keypad_type(keypad, (char[]){number_entry_character(key), '\0'});
    return go(STAY);
}

Transition keypad_handle(Keypad *keypad, const DeviceEvent *event, Rect window,
                         Requests *requests) {
    if (!event->down) return go(STAY);
    if (event->kind == DEVICE_KEY) return handle_key(keypad, event, requests);
    const KeypadLayout layout = keypad_lay_out(keypad, widget_screen(window));
    if (event->kind == DEVICE_BUTTON)
        return handle_button(keypad, &layout, event->button, requests);
    if (event->click == CLICK_RIGHT || widget_hit(window, layout.back, event->x, event->y))
        return back(requests);
    for (int i = 0; i < layout.count; i++)
        if (widget_hit(window, layout.keys[i].area, event->x, event->y))
            return press(keypad, layout.keys[i], requests);
    return go(STAY);
}

/* Drawing */

static void draw_key(const Keypad *keypad, const Pen *pen, const KeypadKey *key, bool lit) {
    char letter[] = {in_its_case(keypad, key->letter), '\0'};
    const char *words[] = {[TYPES] = key->letter == ' ' ? "Space" : letter,
                           [CHANGES_CASE] = "Aa",
                           [ERASES] = "Erase",
                           [FINISHES] = keypad->done};
    Area area = {key->area.x, key->area.y, key->area.w - GAP, key->area.h - GAP};
    draw_button(pen, area, &(KeyHint){.does = words[key->job]}, lit);
}

/* What the typeface can show of it, letter for letter, so that each press is seen. */
static void draw_field(const Keypad *keypad, const Pen *pen, Area field) {
    PlayerName shown = keypad->digits_only ? keypad->typed : player_name_spelt(&keypad->typed);
    double y = widget_text_y(field);
    draw_frame(pen, field, 1, ROLE_TEXT_DIM);
    int width = draw_text(pen, field.x + 4, y, text_style(ROLE_TEXT, ALIGN_LEFT), "%s", shown.text);
    draw_rect(pen, (Area){field.x + width + 6, y - 1, 1, TEXT_HEIGHT + 2}, ROLE_ACCENT);
}

void keypad_draw(const Keypad *keypad, const Pen *window, bool by_pad) {
    const KeypadLayout layout = keypad_lay_out(keypad, widget_screen(window->clip));
    Pen veil = pen_faded(window, OPAQUE * 3 / 8), pen = widget_pen(window);
    draw_rect(&veil, pen_area(window), ROLE_PANEL);
    draw_panel(&pen, layout.panel);
    double y = layout.back.y + ceil((layout.back.h - TEXT_HEIGHT) / 2);
    draw_text(&pen, layout.field.x + 4, y, text_style(ROLE_ACCENT, ALIGN_LEFT), "%s",
              keypad->title);
    Area back = {layout.back.x, layout.back.y + 2, layout.back.w - MARGIN, layout.back.h - 3};
    draw_button(&pen, back, &(KeyHint){.does = by_pad ? "← B" : "←"}, false);
    draw_field(keypad, &pen, layout.field);
    for (int i = 0; i < layout.count; i++)
        draw_key(keypad, &pen, &layout.keys[i],
                 i == (by_pad ? keypad->selected : layout.count - 1));
}

static void fill(const void *state, Rows *rows) {
    rows->title = label("%s", ((const Keypad *)state)->title);
}

const Page KEYPAD_PAGE = {.width = UI_NARROW_W, .fill = fill};
