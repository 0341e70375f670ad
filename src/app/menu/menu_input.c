/* Working a menu by keys, pads, mouse and touch. */
#include "menu.h"

#include "../input/shortcuts.h"
#include "../widgets/widgets.h"

#include <math.h>

enum {
    REPEAT_AFTER_MS = 400,
    REPEAT_EVERY_MS = 100,
    SLIDE_AFTER_PIXELS = 2,
    SCROLL_AFTER_PIXELS = 6
};

/* The top page, while one event is handled. */
typedef struct TopPage {
    Menu *menu;
    Level *level;
    Requests *requests;
    MenuLayout layout;
} TopPage;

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

static void select_row(TopPage *top, int index, bool by_pointer) {
    if (index != top->level->selected) request_sound(top->requests, SOUND_MENU_MOVE);
    top->level->selected = index;
    top->level->scrolled = by_pointer; /* rows must not slide away under a pointer */
    top->requests->answer = true;
}

/* Past the last row that can be selected it scrolls the text that is left, then wraps around. */
static void move(TopPage *top, int step) {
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

static const Row *selected_row(const TopPage *top) {
    return &top->layout.rows.list[top->level->selected];
}

static Transition tell_page(TopPage *top, Choice choice) {
    choice.id = selected_row(top)->id;
    choice.shift = top->menu->devices->shift;
    top->requests->answer = true;
    return top->level->page->act(top->level->state, choice);
}

/* A step of 0 picks the selected row. */
static Transition act(TopPage *top, int step) {
    RowKind kind = selected_row(top)->kind;
    if (kind < (step == 0 ? ROW_PICK : ROW_ADJUST)) return go(STAY);
    if (kind == ROW_PICK) menu_let_go(top->menu);
    request_sound(top->requests, kind == ROW_PICK ? SOUND_MENU_PICK : SOUND_MENU_MOVE);
    if (kind < ROW_NUMBER || step != 0) return tell_page(top, (Choice){.step = step < 0 ? -1 : 1});
    top->menu->entry = (NumberEntry){.active = true};
    return go(STAY);
}

/* Whatever leaves the number sets it, except Escape. */
static Transition handle_typing(TopPage *top, const DeviceEvent *event) {
    NumberEntry *entry = &top->menu->entry;
    Key key = event->kind == DEVICE_KEY ? event->key : KEY_NONE;
    if (!event->down) return go(STAY);
    if (!entry->active) *entry = (NumberEntry){.active = true};
    if (key == KEY_BACKSPACE || number_entry_character(key)) {
        number_entry_press(entry, key);
        top->requests->answer = true;
        return go(STAY);
    }
    entry->active = false;
    request_sound(top->requests, key == KEY_ESCAPE ? SOUND_MENU_BACK : SOUND_MENU_PICK);
    return key == KEY_ESCAPE || !*entry->text ? go(STAY)
                                              : tell_page(top, (Choice){.typed = entry->text});
}

static Transition back(TopPage *top) {
    request_sound(top->requests, SOUND_MENU_BACK);
    return go(GO_BACK);
}

static Transition obey_button(TopPage *top, Button button) {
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

/* A direction repeats only if it went down on this page, so a held game key moves nothing. */
static Transition handle_button(TopPage *top, Button button, bool down) {
    Menu *menu = top->menu;
    if (!down && button == menu->held) menu->held = BUTTON_NONE;
    if (!down) return go(STAY);
    menu->held = button >= BUTTON_UP ? button : BUTTON_NONE;
    menu->held_ms = 0;
    return obey_button(top, button);
}

static bool points_at(const TopPage *top, const DeviceEvent *event, Area area) {
    return widget_hit(top->menu->window, area, event->x, event->y);
}

/* The index of the row under the pointer, or -1. */
static int row_at(const TopPage *top, const DeviceEvent *event) {
    const MenuLayout *layout = &top->layout;
    for (int i = top->level->top;
         i < min_of(layout->rows.count, top->level->top + layout->shown_count); i++)
        if (points_at(top, event, menu_row_area(layout, i))) return i;
    return -1;
}

/* Selects the row under the pointer, and says whether there is one. */
static bool hover(TopPage *top, const DeviceEvent *event) {
    int index = row_at(top, event);
    if (index < 0 || !row_is_live(&top->layout.rows.list[index])) return false;
    if (index != top->level->selected) select_row(top, index, true);
    return true;
}

static Transition click_picture(TopPage *top, const DeviceEvent *event, int id) {
    Area list = top->layout.list;
    double x = (double)event->x / world_scale_ui_zoom(top->menu->window);
    request_sound(top->requests, SOUND_MENU_PICK);
    top->requests->answer = true;
    return top->level->page->act(
        top->level->state, (Choice){id, .position = (x - list.x) / list.w, .width = (int)list.w});
}

/* 1 or -1 on an arrow of the selected row, and otherwise 0. */
static int step_at(const TopPage *top, const DeviceEvent *event) {
    int index = top->level->selected;
    if (selected_row(top)->kind < ROW_ADJUST) return 0;
    if (points_at(top, event, menu_step_down_area(&top->layout, index))) return -1;
    return points_at(top, event, menu_step_up_area(&top->layout, index));
}

static Transition click(TopPage *top, const DeviceEvent *event) {
    const MenuLayout *layout = &top->layout;
    if (event->click == CLICK_RIGHT) return back(top);
    if (hover(top, event)) return act(top, step_at(top, event));
    int index = row_at(top, event);
    if (index >= 0 && layout->rows.list[index].kind == ROW_PICTURE)
        return click_picture(top, event, layout->rows.list[index].id);
    /* Beside the rows a click pages through them, for those who have no wheel. */
    Area panel = layout->panel;
    Area body = {panel.x, layout->aside.y, panel.w, panel.y + panel.h - layout->aside.y};
    if (!points_at(top, event, body)) return back(top);
    int page = (int)max_of(layout->shown_count - 1, 1);
    body.h = layout->list.y + layout->list.h / 2 - body.y;
    scroll(top->level, points_at(top, event, body) ? -page : page);
    return go(STAY);
}

static bool is_dragging(const Menu *menu, const DeviceEvent *event) {
    const Drag *drag = &menu->drag;
    return drag->kind != DRAG_NONE &&
           (event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER) &&
           event->click == drag->start.click &&
           (event->click != CLICK_TOUCH || event->finger == drag->start.finger);
}

/* The row that comes nearest to the top of the list, when that is moved up from `start_top`. */
static int top_after_moving(const MenuLayout *layout, int start_top, double up) {
    const int *offsets = layout->offsets;
    double wanted = offsets[min_of(start_top, layout->rows.count)] + up;
    int row = 0;
    while (row < layout->rows.count && (offsets[row] + offsets[row + 1]) / 2.0 < wanted)
        row++;
    return row;
}

static Transition follow_drag(TopPage *top, const DeviceEvent *event) {
    Drag *drag = &top->menu->drag;
    double zoom = world_scale_ui_zoom(top->menu->window);
    double across = (event->x - drag->start.x) / zoom;
    double up = event->click == CLICK_TOUCH ? (drag->start.y - event->y) / zoom : 0;
    if (drag->kind == DRAG_PRESSED && fabs(up) >= SCROLL_AFTER_PIXELS) drag->kind = DRAG_SCROLLS;
    if (drag->kind == DRAG_PRESSED && drag->on_slider && fabs(across) >= SLIDE_AFTER_PIXELS)
        drag->kind = DRAG_SLIDES;

    Transition next = go(STAY);
    bool lifts = event->kind == DEVICE_CLICK;
    top->requests->answer = true;
    if (drag->kind == DRAG_SCROLLS)
        scroll(top->level, top_after_moving(&top->layout, drag->start_top, up) - top->level->top);
    if (drag->kind == DRAG_SLIDES && !lifts)
        next = tell_page(top,
                         (Choice){.position = drag->start_position + across / top->layout.list.w});
    if (drag->kind == DRAG_PRESSED && lifts) next = click(top, event);
    if (lifts) drag->kind = DRAG_NONE;
    return next;
}

static Transition handle_pointer(TopPage *top, const DeviceEvent *event) {
    bool by_finger = event->click == CLICK_TOUCH;
    if (!event->down && is_dragging(top->menu, event)) return follow_drag(top, event);
    if (!event->down && (by_finger || event->kind == DEVICE_CLICK)) return go(STAY);
    bool on_slider =
        hover(top, event) && selected_row(top)->kind == ROW_SLIDER && event->click != CLICK_RIGHT;
    if (!event->down) return go(STAY);
    if (!by_finger && !on_slider) return click(top, event);
    top->menu->drag =
        (Drag){DRAG_PRESSED, *event, top->level->top, on_slider, selected_row(top)->position};
    return go(STAY);
}

static bool begins_a_number(const Menu *menu, const DeviceEvent *event) {
    if (event->kind != DEVICE_KEY || !number_entry_character(event->key)) return false;
    MenuLayout layout;
    menu_lay_out(menu, &layout);
    return layout.rows.list[layout.level.selected].kind >= ROW_NUMBER;
}

bool menu_capture(Menu *menu, const DeviceEvent *event, Transition *next) {
    const Page *page = menu_page(menu);
    if (!page || !page->capture || !event->down || event->repeat || event->kind == DEVICE_CLICK)
        return false;
    *next = page->capture(menu_state(menu), event);
    return true;
}

bool menu_takes(const Menu *menu, const DeviceEvent *event, bool game_uses_it) {
    if (menu_is_modal(menu) || menu->entry.active) return true;
    if (event->kind == DEVICE_KEY)
        return (event->key >= KEY_RIGHT && event->key <= KEY_UP) || event->key == KEY_ENTER ||
               event->key == KEY_ESCAPE || (!game_uses_it && begins_a_number(menu, event));
    bool points = event->kind == DEVICE_POINTER || (event->kind == DEVICE_CLICK && event->down);
    Rect room = menu_room_for_play(menu);
    return event->kind == DEVICE_WHEEL || is_dragging(menu, event) ||
           (points && (event->x >= room.w || event->y >= room.h));
}

static Transition handle(TopPage *top, const DeviceEvent *event) {
    if (top->menu->entry.active || begins_a_number(top->menu, event)) {
        top->menu->held = BUTTON_NONE;
        return handle_typing(top, event);
    }
    switch (event->kind) {
    case DEVICE_KEY: return handle_button(top, button_for_key(event->key), event->down);
    case DEVICE_BUTTON: return handle_button(top, event->button, event->down);
    case DEVICE_WHEEL: scroll(top->level, -event->y); return go(STAY);
    default: return handle_pointer(top, event);
    }
}

Transition menu_handle(Menu *menu, const DeviceEvent *event, Requests *requests) {
    if (event->repeat || (event->down && menu->ignore_input_ms > 0)) return go(STAY);
    TopPage top = {.menu = menu, .requests = requests};
    top.level = menu_settle(menu, &top.layout);
    Transition next = handle(&top, event);
    menu_settle(menu, &top.layout);
    return next;
}

bool menu_tick(Menu *menu) {
    if (menu->ignore_input_ms > 0) menu->ignore_input_ms--;
    return menu->held != BUTTON_NONE && ++menu->held_ms >= REPEAT_AFTER_MS;
}

Transition menu_repeat(Menu *menu, Requests *requests) {
    Transition next = menu_handle(
        menu, &(DeviceEvent){.kind = DEVICE_BUTTON, .button = menu->held, .down = true}, requests);
    menu->held_ms = REPEAT_AFTER_MS - REPEAT_EVERY_MS;
    return next;
}
