/* The buttons that follow a run, and where they and the result stand. Nothing here depends on the
 * device that was used last, or a button would move away under the click that is meant for it. */
#include "play_result.h"

#include "dino/run_code.h"

#include <math.h>

enum { PLATES_H = SCORE_H - 3 }; /* the score's own, without the air below them */
enum { GAP = 2, EDGE = 4, BESIDE_PLAYER = 6, TOP_CORNERS_H = 26, UNDER_SCORE_FROM_H = 110 };

/* A key or a button that the player has given to the game stays the game's. */
static bool is_free(const Play *play, DeviceEvent press) {
    DeviceState devices = {0};
    press.down = true;
    device_state_follow(&devices, &press, (Rect){0});
    ActionMap map = play_action_map(play);
    return action_map_pressed(&map, &devices, &press) == 0;
}

static void add_button(const Play *play, ResultLayout *layout, ResultButton button) {
    if (!is_free(play, (DeviceEvent){DEVICE_KEY, .key = button.key})) {
        button.key = KEY_NONE;
        button.hint.key = label("%s", "");
    }
    if (!is_free(play, (DeviceEvent){DEVICE_BUTTON, .button = button.button}))
        button.button = BUTTON_NONE;
    layout->buttons[layout->button_count++] = button;
}

static void list_buttons(const Play *play, ResultLayout *layout) {
    const Session *session = play->session;
    bool challenged = session_is_challenged(session);
    layout->buttons[layout->button_count++] =
        (ResultButton){{label("Space"), "Again"}, STAY, .button = BUTTON_A, .lit = !challenged};
    if (game_has_run_codes(session->setup.game))
        add_button(play, layout,
                   (ResultButton){{label("Ctrl+C"), challenged ? "Copy reply" : "Copy challenge"},
                                  GO_SHARE,
                                  .button = BUTTON_Y,
                                  .lit = challenged});
    add_button(play, layout,
               (ResultButton){{label("%s", label_key(play->devices, KEY_C)), "Save clip"},
                              GO_CLIP,
                              KEY_C,
                              .button = BUTTON_X});
}

static double row_width(const ResultLayout *layout) {
    double width = 2 * EDGE - GAP;
    for (int i = 0; i < layout->button_count; i++)
        width += button_width(&layout->buttons[i].hint) + GAP;
    return width;
}

/* What is left over is shared out between them. */
static void place_in_a_row(ResultLayout *layout, double height) {
    Area tray = layout->tray;
    double spare = tray.w - row_width(layout), x = tray.x + EDGE;
    for (int i = 0; i < layout->button_count; i++) {
        double share = floor(spare / (layout->button_count - i));
        double width = button_width(&layout->buttons[i].hint) + share;
        layout->buttons[i].area = (Area){x, tray.y + tray.h - EDGE - height, width, height};
        spare -= share;
        x += width + GAP;
    }
}

static Stage stage_on(const Play *play, Rect window) {
    const Game *game = play->session->setup.game;
    const Pen pen = {.zoom = 1, .clip = window};
    return stage_new(&pen, game->field, game->art_per_unit, (Look){0});
}

/* Upright, the result stands above the field, and the buttons below it, where a thumb is. */
static void lay_out_upright(const Play *play, Rect window, ResultLayout *layout) {
    Area screen = widget_screen(window);
    Stage stage = stage_on(play, window);
    Area field = stage_hud_field(&stage);
    double width = fmin(screen.w - 2 * EDGE, 220), pitch = FINGER_SIZE + GAP;
    double most_h = fmax(field.y - TOP_CORNERS_H, UI_MIN_H);
    double height = result_height(play, width, most_h);
    double x = floor((screen.w - width) / 2);
    layout->panel = (Area){x, floor(fmax(field.y - height - EDGE, TOP_CORNERS_H)), width, height};
    layout->facts = (Area){x, layout->panel.y, width, most_h};
    double tray_h = layout->button_count * pitch - GAP + 2 * EDGE;
    double y = fmax(field.y + field.h + 2 * EDGE, layout->panel.y + height + EDGE);
    layout->tray = (Area){x, floor(fmin(y, screen.h - tray_h)), width, tray_h};
    for (int i = 0; i < layout->button_count; i++)
        layout->buttons[i].area =
            (Area){x + EDGE, layout->tray.y + EDGE + i * pitch, width - 2 * EDGE, FINGER_SIZE};
}

/* The left edge of the room that leaves the player in view. */
static double right_of_player(const Play *play, Rect window) {
    const Game *game = play->session->setup.game;
    if (!game->player_box) return 0;
    Stage stage = stage_on(play, window);
    Area player = stage_hud_area(&stage, game->player_box(play->session->run.state));
    return ceil(player.x + player.w) + BESIDE_PLAYER;
}

/* Where the row is too long, keys go unnamed: first the one for which any other will do. */
static void shorten_row(ResultLayout *layout, double room) {
    for (int i = 0; i < layout->button_count && row_width(layout) > room; i++)
        layout->buttons[i].hint.key = label("%s", "");
}

static void lay_out_wide(const Play *play, Rect window, ResultLayout *layout) {
    Area screen = widget_screen(window);
    double left = right_of_player(play, window);
    shorten_row(layout, fmax(screen.w - left - 1, fmin(screen.w, 200)));
    double button_h = widget_is_roomy(screen) ? FINGER_SIZE : BUTTON_H;
    double tray_h = button_h + EDGE;
    double width = fmin(fmax(result_width(play), row_width(layout)), screen.w);
    double most_h = screen.h - tray_h - 1 - (screen.h < UNDER_SCORE_FROM_H ? 0 : PLATES_H);
    double height = result_height(play, width, most_h) + tray_h;

    Area panel = widget_place(screen, width, height);
    panel.x = fmax(fmin(fmax(panel.x, left), screen.w - width - 1), 0);
    /* Beside the workbench it keeps clear of the guides. */
    panel.y = play->workbench->open ? screen.h : fmax(panel.y, SCORE_H);
    panel.y = fmax(fmin(panel.y, screen.h - height - 1), 0);
    layout->panel = panel;
    layout->hides_score = panel.y < PLATES_H;
    layout->facts = (Area){panel.x, panel.y, width, most_h};
    layout->tray = (Area){panel.x, panel.y + height - tray_h, width, tray_h};
    place_in_a_row(layout, button_h);
}

ResultLayout result_lay_out(const Play *play, Rect window) {
    ResultLayout layout = {.is_split = window.h > window.w};
    list_buttons(play, &layout);
    (layout.is_split ? lay_out_upright : lay_out_wide)(play, window, &layout);
    return layout;
}

static bool is_pressed(const ResultButton *button, const DeviceEvent *event, Rect window) {
    if (event->kind == DEVICE_BUTTON) return event->button == button->button;
    if (event->kind == DEVICE_CLICK) {
        Area area = event->click == CLICK_TOUCH ? widget_for_finger(button->area) : button->area;
        return widget_hit(window, area, event->x, event->y);
    }
    return event->key != KEY_NONE && event->key == button->key;
}

Transition play_result_handle(const Play *play, const DeviceEvent *event, Rect window) {
    const ResultLayout layout = result_lay_out(play, window);
    for (int i = 0; i < layout.button_count; i++)
        if (is_pressed(&layout.buttons[i], event, window)) return go(layout.buttons[i].to);
    return go(STAY);
}
