/* Where everything is, for both drawing and clicking. */
#include "party_parts.h"

#include <math.h>

enum { GAP = 3, BUTTON_MOST_W = 96, CARD_MOST_H = 190, TITLE_H = 34, KEYS_H = 2 * KEY_HINT_H + 7 };

static double button_height(Area screen) {
    return screen.h >= 180 ? FINGER_SIZE : BUTTON_H;
}

/* Side by side; or where there is no room for that, the last one across, above the other two. */
Area party_button_area(Rect window, int button) {
    Area screen = widget_screen(window);
    bool stacked = widget_is_narrow(screen);
    int across = stacked ? PARTY_BUTTONS - 1 : PARTY_BUTTONS;
    double w = fmin(floor((screen.w - GAP) / across) - GAP, BUTTON_MOST_W);
    double h = button_height(screen), row_w = across * (w + GAP) - GAP;
    Area area = {floor((screen.w - row_w) / 2), screen.h - GAP - h, w, h};
    if (button == across) return (Area){area.x, area.y - GAP - h, row_w, h};
    area.x += button * (w + GAP);
    return area;
}

int party_button_at(Rect window, const DeviceEvent *press) {
    if (press->kind != DEVICE_CLICK || press->click == CLICK_RIGHT) return -1;
    for (int button = 0; button < PARTY_BUTTONS; button++)
        if (widget_hit(window, party_button_area(window, button), press->x, press->y))
            return button;
    return -1;
}

static Card lay_out_card(Area whole, double button_h) {
    Card card = {.whole = whole};
    card.button = (Area){whole.x + 2, whole.y + whole.h - 2 - button_h, whole.w - 4, button_h};
    card.picture = (Area){whole.x + 2, whole.y + 2, whole.w - 4, whole.h - 5 - button_h};
    card.keys = (Area){card.picture.x, card.button.y - 1 - KEYS_H, card.picture.w, KEYS_H};
    if (card.picture.h >= 70 + KEYS_H)
        card.picture.h -= KEYS_H;
    else
        card.keys.y = card.picture.y + BADGE_SIZE - 1;
    return card;
}

JoinLayout party_lay_out_joining(Rect window) {
    Area screen = widget_screen(window);
    int columns = screen.w < UI_MIN_W || screen.h > screen.w ? 2 : PARTY_MAX;
    int rows = PARTY_MAX / columns;
    double title_h = screen.h < 180 ? 0 : screen.w < UI_MIN_W ? TITLE_H + TEXT_LEADING : TITLE_H;
    double room = party_button_area(window, JOIN_START).y - GAP - title_h;
    double w = floor((screen.w - GAP) / columns), h = fmin(floor(room / rows), CARD_MOST_H);
    double left = floor((screen.w - columns * w + GAP) / 2);
    double top = GAP + floor((room - rows * h) / 2);
    JoinLayout layout = {.title = {0, top, screen.w, title_h}};
    for (int seat = 0; seat < PARTY_MAX; seat++) {
        int column = seat % columns, row = seat / columns;
        Area whole = {left + column * w, top + title_h + row * h, w - GAP, h - GAP};
        layout.cards[seat] = lay_out_card(whole, title_h > 0 ? FINGER_SIZE : KEY_HINT_H + 2);
    }
    return layout;
}

Area party_screen_buttons_area(const PartyScreen *screen, Rect window) {
    if (screen->phase != PARTY_JOINING && screen->phase != PARTY_MATCH_OVER) return (Area){0};
    Area all = widget_screen(window);
    double top = screen->phase == PARTY_JOINING
                     ? party_lay_out_joining(window).cards[PARTY_MAX - 1].button.y
                     : party_button_area(window, MATCH_AGAIN).y;
    return (Area){0, top, all.w, all.h - top};
}

static Rect cell(Rect window, int count, int columns, int index) {
    int rows = (count + columns - 1) / columns;
    int w = window.w / columns, h = window.h / rows;
    return (Rect){window.x + index % columns * w, window.y + index / columns * h, w, h};
}

/* Whichever grid shows the field largest. */
Panes party_lay_out_panes(const Party *party, Rect window) {
    int count = (int)max_of(party_count(party), 1), columns = 1;
    double largest = 0;
    for (int each = 1; each <= count; each++) {
        Rect pane = cell(window, count, each, 0);
        double scale = world_scale_fit(party->setup.game->field, pane).pixels_per_unit;
        if (scale < largest) continue;
        largest = scale;
        columns = each;
    }
    Panes panes = {.spare = count % columns ? cell(window, count, columns, count) : (Rect){0},
                   .columns = columns};
    for (int seat = 0, index = 0; seat < PARTY_MAX; seat++)
        if (party->racers[seat].driver != DRIVER_NONE)
            panes.of[seat] = cell(window, count, columns, index++);
    return panes;
}
