/* The pieces that menus, prompts and panels are drawn from, all in text pixels. */
#pragma once

#include "dino/game.h"
#include "dino/text.h"
#include "labels.h"

static inline TextStyle text_style(Role role, Align align) {
    return (TextStyle){.role = role, .align = align};
}

/* A pen in text pixels over the whole window. */
Pen widget_pen(const Pen *window);

/* The size of the window in whole text pixels. */
Area widget_screen(Rect window);

/* Whether the window pixel (x, y) lies in `area`. */
bool widget_hit(Rect window, Area area, int x, int y);

/* Whether a panel leaves the player and the score in view. */
bool widget_is_roomy(Area screen);

/* An upright phone: there may be only UI_NARROW_W across, but there is plenty of height. */
bool widget_is_narrow(Area screen);

/* The least side of what a finger must hit. On a phone it comes to 44 points. */
enum { FINGER_SIZE = 22 };

/* The same area, grown about its middle to a finger's size. */
Area widget_for_finger(Area area);

/* Centred, and a little high, clear of a player who stands on the ground. */
Area widget_place(Area screen, double width, double height);

/* The top of a line of text in the middle of an area. */
double widget_text_y(Area area);

void draw_panel(const Pen *pen, Area area);

/* A key cap and what the key does. */
typedef struct KeyHint {
    Label key;
    const char *does;
} KeyHint;

enum { KEY_HINT_H = 11 };

/* Something to click or tap, with the key that does the same unless that is empty. It is BUTTON_H
 * high, or FINGER_SIZE for a finger. A lit one is the main choice, or the selected one. */
enum { BUTTON_H = 15 };
int button_width(const KeyHint *button);
void draw_button(const Pen *pen, Area area, const KeyHint *button, bool lit);

/* Where a click or a tap opens the menu: behind the player, and above the course. */
#define MENU_BUTTON ((Area){0, 0, FINGER_SIZE, FINGER_SIZE})
enum { CORNER_BUTTON_Y = 3 };
void draw_menu_button(const Pen *pen);

/* Escape, P, Start, or a click or a tap on that button. */
bool is_press_for_menu(const DeviceEvent *press, Rect window);

/* The game's logo or name, centred on the pen's origin and below it; and its height at most. */
void draw_game_title(const Game *game, const Pen *pen);
enum { GAME_TITLE_H = 20 };

/* A row of hints with its top left corner at (x, y). Returns its width; with no pen, only that. */
int draw_key_hints(const Pen *pen, double x, double y, const KeyHint *hints, int count);
void draw_key_hints_centred(const Pen *pen, double x, double y, const KeyHint *hints, int count);

typedef struct KeyHints {
    KeyHint list[5];
    int count;
} KeyHints;

/* Centred in `area`, on as many lines as they need. Returns the height; with no pen, only that. */
int draw_wrapped_key_hints(const Pen *pen, Area area, const KeyHints *hints);
