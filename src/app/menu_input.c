/* Steering menus by keys, pads, mouse and touch. */
#include "state.h"
#include "widgets.h"

#include <math.h>

enum { REPEAT_AFTER_MS = 400, REPEAT_EVERY_MS = 100 };

static void scroll(Level *level, int rows) {
    level->top += rows;
    level->scrolled = true;
}

/* The next row that can be selected, or -1. */
static int next_live(const Menu *menu, int from, int step) {
    for (int i = from + step; i >= 0 && i < menu->row_count; i += step)
        if (row_is_live(&menu->rows[i])) return i;
    return -1;
}

static void select_row(App *app, Level *level, int index) {
    if (index != level->selected) app_sound(app, SOUND_MENU_MOVE);
    level->selected = index;
}

/* Past the last row that can be selected it scrolls the text that is left, then wraps around. */
static void move(App *app, Level *level, int step) {
    const Menu *menu = &app->menu;
    int next = next_live(menu, level->selected, step);
    bool more = step < 0 ? level->top > 0 : level->top + menu->shown_count < menu->row_count;
    if (next < 0 && !more) next = next_live(menu, step > 0 ? -1 : menu->row_count, step);
    if (next < 0) {
        scroll(level, step);
        return;
    }
    select_row(app, level, next);
    level->scrolled = false;
}

static void adjust(App *app, const Row *row, int step) {
    if (!row->adjust) return;
    row->adjust(app, row->id, step);
    app_sound(app, SOUND_MENU_MOVE);
}

static void pick(App *app, const Row *row) {
    if (!row->pick) {
        adjust(app, row, 1);
        return;
    }
    app->menu.held = BUTTON_NONE; /* its release may go to another screen */
    app_sound(app, SOUND_MENU_PICK);
    row->pick(app, row->id);
}

static void back(App *app) {
    app_sound(app, SOUND_MENU_BACK);
    menu_back(app);
}

static void steer(App *app, Button button) {
    Level *level = menu_refresh(app);
    const Row *row = &app->menu.rows[level->selected];
    switch (button) {
    case BUTTON_UP: move(app, level, -1); break;
    case BUTTON_DOWN: move(app, level, 1); break;
    case BUTTON_LEFT: adjust(app, row, -1); break;
    case BUTTON_RIGHT: adjust(app, row, 1); break;
    case BUTTON_A: pick(app, row); break;
    case BUTTON_B: back(app); break;
    case BUTTON_START: menu_close(app); break;
    default: break;
    }
    app->requests.answer = true;
}

Button menu_button_for(Key key) {
    // clang-format off
    static const Button buttons[KEY_COUNT] = {
        [KEY_UP] = BUTTON_UP,       [KEY_W] = BUTTON_UP,
        [KEY_DOWN] = BUTTON_DOWN,   [KEY_S] = BUTTON_DOWN,
        [KEY_LEFT] = BUTTON_LEFT,   [KEY_A] = BUTTON_LEFT,
        [KEY_RIGHT] = BUTTON_RIGHT, [KEY_D] = BUTTON_RIGHT,
        [KEY_ENTER] = BUTTON_A,     [KEY_SPACE] = BUTTON_A,     [KEY_KEYPAD_ENTER] = BUTTON_A,
        [KEY_ESCAPE] = BUTTON_B,    [KEY_BACKSPACE] = BUTTON_B, [KEY_P] = BUTTON_START};
    // clang-format on
    return buttons[key];
}

static bool is_direction(Button button) {
    return button >= BUTTON_UP;
}

/* A direction repeats only if it went down on this page, so a held game key moves nothing. */
static void hear_button(App *app, Button button, bool down) {
    Menu *menu = &app->menu;
    if (!down && button == menu->held) menu->held = BUTTON_NONE;
    if (!down) return;
    menu->held = is_direction(button) ? button : BUTTON_NONE;
    menu->held_ms = 0;
    steer(app, button);
}

static int live_row_at(const App *app, const Level *level, const DeviceEvent *event) {
    const Menu *menu = &app->menu;
    for (int i = level->top; i < menu->row_count && i < level->top + menu->shown_count; i++)
        if (row_is_live(&menu->rows[i]) &&
            widget_hit(app->window, menu_row_area(menu, i), event->x, event->y))
            return i;
    return -1;
}

/* Beside the rows a click pages through them, for those who have no wheel. */
static void click_beside_rows(App *app, Level *level, const DeviceEvent *event) {
    const Menu *menu = &app->menu;
    Area body = {menu->panel.x, menu->list.y, menu->panel.w,
                 menu->panel.y + menu->panel.h - menu->list.y};
    Area upper = {body.x, body.y, body.w, menu->list.h / 2};
    int page = (int)max_of(menu->shown_count - 1, 1);
    if (!widget_hit(app->window, body, event->x, event->y))
        back(app);
    else
        scroll(level, widget_hit(app->window, upper, event->x, event->y) ? -page : page);
}

static void hover(App *app, Level *level, const DeviceEvent *event) {
    int index = live_row_at(app, level, event);
    if (index < 0 || index == level->selected) return;
    select_row(app, level, index);
    level->scrolled = true; /* rows must not slide away under the pointer */
    app->requests.answer = true;
}

static void click(App *app, Level *level, const DeviceEvent *event) {
    const Menu *menu = &app->menu;
    int index = live_row_at(app, level, event);
    if (event->click == CLICK_RIGHT)
        back(app);
    else if (index < 0)
        click_beside_rows(app, level, event);
    else if (menu->rows[index].adjust &&
             widget_hit(app->window, menu_step_down_area(menu, index), event->x, event->y))
        adjust(app, &menu->rows[index], -1);
    else
        pick(app, &menu->rows[index]);
}

static void hear_finger(App *app, Level *level, const DeviceEvent *event) {
    Menu *menu = &app->menu;
    if (event->down) {
        hover(app, level, event);
        menu->drag = (struct MenuDrag){true, false, event->finger, event->y, level->top};
    }
    if (event->down || !menu->drag.active || event->finger != menu->drag.finger) return;
    double rows =
        (double)(menu->drag.start_y - event->y) / world_scale_ui_zoom(app->window) / ROW_H;
    menu->drag.moved |= lround(rows) != 0;
    if (menu->drag.moved) scroll(level, menu->drag.start_top + (int)lround(rows) - level->top);
    app->requests.answer = true;
    if (event->kind != DEVICE_CLICK) return;
    menu->drag.active = false;
    if (menu->drag.moved) return;
    hover(app, level, event);
    click(app, level, event);
}

static void hear_pointer(App *app, const DeviceEvent *event) {
    Level *level = menu_refresh(app);
    if (event->click == CLICK_TOUCH) {
        hear_finger(app, level, event);
        return;
    }
    if (event->down || event->kind == DEVICE_POINTER) hover(app, level, event);
    if (event->down) click(app, level, event);
}

void menu_hear(App *app, const DeviceEvent *event) {
    if (event->down && app->menu.deaf_ms > 0) return;
    switch (event->kind) {
    case DEVICE_KEY:
        if (!event->repeat) hear_button(app, menu_button_for(event->key), event->down);
        break;
    case DEVICE_BUTTON: hear_button(app, event->button, event->down); break;
    case DEVICE_CLICK:
    case DEVICE_POINTER: hear_pointer(app, event); break;
    case DEVICE_WHEEL: scroll(menu_refresh(app), -event->y); break;
    default: break;
    }
}

void menu_tick(App *app) {
    Menu *menu = &app->menu;
    if (menu->deaf_ms > 0) menu->deaf_ms--;
    if (menu->held == BUTTON_NONE || ++menu->held_ms < REPEAT_AFTER_MS) return;
    menu->held_ms -= REPEAT_EVERY_MS;
    steer(app, menu->held);
}
