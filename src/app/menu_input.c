/* Steering menus by keys, pads, mouse and touch. */
#include "menu.h"

#include "widgets.h"

#include <math.h>

enum { REPEAT_AFTER_MS = 400, REPEAT_EVERY_MS = 100 };

/* The top page, while one event is handled. */
typedef struct Steering {
    Menu *menu;
    Level *level;
    Requests *requests;
    MenuLayout layout;
} Steering;

static void scroll(Level *level, int rows) {
    level->top += rows;
    level->scrolled = true;
}

/* The next row that can be selected, or -1. */
static int next_live(const Rows *rows, int from, int step) {
    for (int i = from + step; i >= 0 && i < rows->count; i += step)
        if (row_is_live(&rows->list[i])) return i;
    return -1;
}

static void select_row(Steering *top, int index, bool by_pointer) {
    if (index != top->level->selected) request_sound(top->requests, SOUND_MENU_MOVE);
    top->level->selected = index;
    top->level->scrolled = by_pointer; /* rows must not slide away under a pointer */
    top->requests->answer = true;
}

/* Past the last row that can be selected it scrolls the text that is left, then wraps around. */
static void move(Steering *top, int step) {
    const Rows *rows = &top->layout.rows;
    Level *level = top->level;
    int next = next_live(rows, level->selected, step);
    bool more = step < 0 ? level->top > 0 : level->top + top->layout.shown_count < rows->count;
    if (next < 0 && !more) next = next_live(rows, step > 0 ? -1 : rows->count, step);
    if (next < 0)
        scroll(level, step);
    else
        select_row(top, next, false);
}

/* A step of 0 picks the selected row. */
static Transition act(Steering *top, int step) {
    const Row *row = &top->layout.rows.list[top->level->selected];
    if (!row_is_live(row) || (step != 0 && row->kind != ROW_ADJUST)) return go(STAY);
    if (row->kind == ROW_PICK) menu_let_go(top->menu);
    request_sound(top->requests, row->kind == ROW_PICK ? SOUND_MENU_PICK : SOUND_MENU_MOVE);
    return top->level->page->act(top->level->state,
                                 (Choice){row->id, step < 0 ? -1 : 1, top->menu->shift});
}

static Transition back(Steering *top) {
    request_sound(top->requests, SOUND_MENU_BACK);
    return go(GO_BACK);
}

static Transition steer(Steering *top, Button button) {
    top->requests->answer = true;
    switch (button) {
    case BUTTON_UP: move(top, -1); break;
    case BUTTON_DOWN: move(top, 1); break;
    case BUTTON_LEFT: return act(top, -1);
    case BUTTON_RIGHT: return act(top, 1);
    case BUTTON_A: return act(top, 0);
    case BUTTON_B: return back(top);
    case BUTTON_START: return go(GO_PLAY);
    default: break;
    }
    return go(STAY);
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

/* A direction repeats only if it went down on this page, so a held game key moves nothing. */
static Transition handle_button(Steering *top, Button button, bool down) {
    Menu *menu = top->menu;
    if (!down && button == menu->held) menu->held = BUTTON_NONE;
    if (!down) return go(STAY);
    menu->held = button >= BUTTON_UP ? button : BUTTON_NONE;
    menu->held_ms = 0;
    return steer(top, button);
}

static bool points_at(const Steering *top, const DeviceEvent *event, Area area) {
    return widget_hit(top->menu->window, area, event->x, event->y);
}

/* Selects the row under the pointer, and says whether there is one. */
static bool hover(Steering *top, const DeviceEvent *event) {
    const MenuLayout *layout = &top->layout;
    for (int i = top->level->top;
         i < min_of(layout->rows.count, top->level->top + layout->shown_count); i++) {
        if (!row_is_live(&layout->rows.list[i]) || !points_at(top, event, menu_row_area(layout, i)))
            continue;
        if (i != top->level->selected) select_row(top, i, true);
        return true;
    }
    return false;
}

static Transition click(Steering *top, const DeviceEvent *event) {
    const MenuLayout *layout = &top->layout;
    if (event->click == CLICK_RIGHT) return back(top);
    if (hover(top, event)) {
        int index = top->level->selected;
        bool steps_down = layout->rows.list[index].kind == ROW_ADJUST &&
                          points_at(top, event, menu_step_down_area(layout, index));
        return act(top, steps_down ? -1 : 0);
    }
    /* Beside the rows a click pages through them, for those who have no wheel. */
    Area panel = layout->panel;
    Area body = {panel.x, layout->list.y, panel.w, panel.y + panel.h - layout->list.y};
    if (!points_at(top, event, body)) return back(top);
    int page = (int)max_of(layout->shown_count - 1, 1);
    body.h = layout->list.h / 2;
    scroll(top->level, points_at(top, event, body) ? -page : page);
    return go(STAY);
}

static bool is_dragging(const Menu *menu, const DeviceEvent *event) {
    return event->click == CLICK_TOUCH && menu->drag.active && event->finger == menu->drag.finger;
}

static Transition handle_pointer(Steering *top, const DeviceEvent *event) {
    Drag *drag = &top->menu->drag;
    bool by_finger = event->click == CLICK_TOUCH;
    if (event->down && !by_finger) return click(top, event);
    if (event->down || (!by_finger && event->kind == DEVICE_POINTER)) hover(top, event);
    if (event->down) *drag = (Drag){true, false, event->finger, event->y, top->level->top};
    if (event->down || !is_dragging(top->menu, event)) return go(STAY);

    int rows = (int)lround((double)(drag->start_y - event->y) /
                           world_scale_ui_zoom(top->menu->window) / ROW_H);
    drag->moved |= rows != 0;
    drag->active = event->kind == DEVICE_POINTER;
    top->requests->answer = true;
    if (drag->moved) scroll(top->level, drag->start_top + rows - top->level->top);
    return drag->active || drag->moved ? go(STAY) : click(top, event);
}

bool menu_takes(const Menu *menu, const DeviceEvent *event) {
    if (menu->depth == 0 || menu_is_modal(menu)) return menu->depth > 0;
    if (event->kind == DEVICE_KEY)
        return (event->key >= KEY_RIGHT && event->key <= KEY_UP) || event->key == KEY_ENTER ||
               event->key == KEY_ESCAPE;
    bool points = event->kind == DEVICE_POINTER || (event->kind == DEVICE_CLICK && event->down);
    return event->kind == DEVICE_WHEEL || is_dragging(menu, event) ||
           (points && event->x >= menu_room_for_play(menu).w);
}

Transition menu_handle(Menu *menu, const DeviceEvent *event, Requests *requests) {
    if (event->repeat || (event->down && menu->ignore_input_ms > 0)) return go(STAY);
    Steering top = {.menu = menu, .requests = requests};
    top.level = menu_settle(menu, &top.layout);
    Transition next = go(STAY);
    if (event->kind == DEVICE_KEY)
        next = handle_button(&top, menu_button_for(event->key), event->down);
    if (event->kind == DEVICE_BUTTON) next = handle_button(&top, event->button, event->down);
    if (event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER)
        next = handle_pointer(&top, event);
    if (event->kind == DEVICE_WHEEL) scroll(top.level, -event->y);
    menu_settle(menu, &top.layout);
    return next;
}

Transition menu_tick(Menu *menu, Requests *requests) {
    if (menu->ignore_input_ms > 0) menu->ignore_input_ms--;
    if (menu->held == BUTTON_NONE || ++menu->held_ms < REPEAT_AFTER_MS) return go(STAY);
    Transition next = menu_handle(
        menu, &(DeviceEvent){.kind = DEVICE_BUTTON, .button = menu->held, .down = true}, requests);
    menu->held_ms = REPEAT_AFTER_MS - REPEAT_EVERY_MS;
    return next;
}
