/* The stack of pages. */
#include "menu.h"

void menu_let_go(Menu *menu) {
    menu->held = BUTTON_NONE;
    menu->drag.kind = DRAG_NONE;
    menu->entry.active = false;
}

void menu_push(Menu *menu, const Page *page, void *state) {
    if (menu->depth == MENU_MAX_DEPTH) return;
    int first_id = page->open ? page->open(state) : -1;
    Level *level = &menu->levels[menu->depth++];
    *level = (Level){.page = page, .state = state};
    menu->for_finger = menu->devices->by_touch;
    menu_let_go(menu);
    MenuLayout layout;
    menu_lay_out(menu, &layout);
    for (int i = 0; first_id >= 0 && i < layout.rows.count; i++)
        if (row_is_live(&layout.rows.list[i]) && layout.rows.list[i].id == first_id)
            level->selected = i;
    menu_settle(menu, &layout);
}

void menu_pop(Menu *menu) {
    menu->depth--;
    menu->for_finger = menu->devices->by_touch;
    menu_let_go(menu);
}

void menu_close_all(Menu *menu) {
    while (menu->depth > 0)
        menu_pop(menu);
}

void *menu_state(const Menu *menu) {
    return menu->depth > 0 ? menu->levels[menu->depth - 1].state : NULL;
}

Transition menu_pick(Menu *menu, int id) {
    return menu_page(menu)->act(menu_state(menu), (Choice){.id = id});
}

bool menu_is_modal(const Menu *menu) {
    return menu->depth > 0 && !menu_page(menu)->docked;
}

void menu_close_modal(Menu *menu) {
    while (menu_is_modal(menu))
        menu_pop(menu);
}

Level *menu_settle(Menu *menu, MenuLayout *layout) {
    menu_lay_out(menu, layout);
    Level *level = &menu->levels[menu->depth - 1];
    *level = layout->level;
    if (level->page->select)
        level->page->select(level->state, layout->rows.list[level->selected].id);
    return level;
}
