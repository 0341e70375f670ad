/* Draws the screens that are in view, from the lowest up. */
#include "app_state.h"

#include "play/play_result.h"
#include "widgets/widgets.h"

void app_set_window(App *app, Rect window) {
    app->menu.window = window;
}

void app_set_moment(App *app, double ahead_ms) {
    app->play.ahead_ms = app->party.ahead_ms = app->viewer.ahead_ms = ahead_ms;
}

/* Those of the screen on top that a notice might cover. A menu's rows scroll, and are left out. */
static Area buttons_in_view(const App *app) {
    Rect window = app->menu.window;
    if (app->viewer.open) return viewer_bar(window).panel;
    if (app_is_typing(app)) return keypad_keys_area(&app->challenges.keypad, window);
    if (menu_is_modal(&app->menu)) return (Area){0};
    if (app->party.open) return party_screen_buttons_area(&app->party, window);
    if (start_is_up(&app->start)) return start_cards_area(&app->start, window);
    if (app->play.phase != PHASE_OVER) return (Area){0};
    return result_lay_out(&app->play, menu_room_for_play(&app->menu)).tray;
}

/* The pause page alone leaves the score in view, unless the window is small. */
static bool menu_crowds_play(const Menu *menu) {
    return menu_is_modal(menu) &&
           (menu->depth > 1 || !widget_is_roomy(widget_screen(menu->window)));
}

static void draw_under_menu(const App *app, const Pen *pen) {
    Pen beside = *pen;
    beside.clip = menu_room_for_play(&app->menu);
    if (app->party.open)
        party_screen_draw(&app->party, pen);
    else if (start_is_up(&app->start))
        start_draw(&app->start, pen);
    else
        play_draw(&app->play, &beside, menu_crowds_play(&app->menu));
}

void app_draw(const App *app, DrawList *list) {
    const Menu *menu = &app->menu;
    const Settings *settings = &app->preferences.settings;
    Pen pen = draw_list_begin(list, menu->window.w, menu->window.h, settings->theme);
    if (app->viewer.open) {
        viewer_draw(&app->viewer, &pen, settings, &app->devices);
    } else {
        draw_under_menu(app, &pen);
        if (app_is_typing(app))
            keypad_draw(&app->challenges.keypad, &pen, app->devices.by_pad);
        else if (menu->depth > 0)
            menu_draw(menu, &pen);
    }
    if (notice_is_shown(&app->notice)) notice_draw(&app->notice, &pen, buttons_in_view(app));
}

void app_frame_took(App *app, int64_t ns) {
    app->workbench_page.this_second.count++;
    app->workbench_page.this_second.total_ns += ns;
}
