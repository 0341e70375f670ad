#include "party_parts.h"

#include <math.h>

Label party_name(const PartyScreen *screen, int seat) {
    Driver driver = screen->party.racers[seat].driver;
    return label("%s %d", driver == DRIVER_PERSON ? "Player" : "Bot", seat + 1);
}

const char *party_bot_title(Driver driver) {
    return driver == DRIVER_EASY_BOT ? "Easy" : driver == DRIVER_MEDIUM_BOT ? "Medium" : "Hard";
}

static Label how_to(const PartyScreen *screen, const Hands *hands, const Binding *binding,
                    bool duck) {
    if (hands->kind == HANDS_PAD) return label_buttons(binding, 1, "");
    if (hands->kind == HANDS_MOUSE) return label(duck ? "R-click" : "Click");
    if (hands->kind == HANDS_TOUCH) return label(duck ? "Swipe" : "Tap");
    return label("%s", label_key(screen->devices, duck ? hands->duck : hands->jump));
}

int party_key_hints(const PartyScreen *screen, int seat, KeyHint hints[2]) {
    const Action actions[] = {party_kit(screen)->jump, party_kit(screen)->duck};
    ActionMap map = party_action_map(screen);
    for (int i = 0; i < COUNT_OF(actions); i++)
        hints[i] =
            (KeyHint){how_to(screen, &screen->seats[seat].hands, &map.bindings[actions[i]], i),
                      screen->chosen.game->controls[actions[i]]->title};
    return has_action(map.in_use, actions[1]) ? 2 : 1;
}

double party_hop(const PartyScreen *screen, int64_t ms, int period_ms) {
    double along = (double)(ms % period_ms) / period_ms;
    return screen->settings->reduced_motion ? 0 : 4 * along * (1 - along);
}

Sprite party_portrait(const PartyScreen *screen, int seat) {
    return *screen->chosen.game->outfits[party_kit(screen)->outfits[seat]].picture;
}

static double ahead_ms(const PartyScreen *screen) {
    if (screen->covered) return 0;
    double real_ms = fmax(screen->ahead_ms, (double)-screen->phase_ms);
    if (screen->phase == PARTY_JOINING) return real_ms;
    if (screen->phase != PARTY_RUNNING) return 0;
    return game_ahead_ms(real_ms, screen->clock, screen->settings->game_speed, GAME_SPEED_FULL);
}

Stage party_stage(const PartyScreen *screen, int seat, const Pen *pane, Look look) {
    look.outfit = party_kit(screen)->outfits[seat];
    look.ahead_ms = ahead_ms(screen);
    look.still_distance = true;
    return game_stage(screen->chosen.game, pane, screen->settings, look);
}

void draw_badge(const Pen *pen, double x, double y, int seat) {
    draw_rounded(pen, (Area){x, y, BADGE_SIZE, BADGE_SIZE}, party_colour(seat));
    draw_text(pen, x + floor(BADGE_SIZE / 2.0), y + 2, text_style(ROLE_PANEL, ALIGN_CENTRE), "%d",
              seat + 1);
}

void draw_wins(const Pen *pen, double x, double y, int wins) {
    for (int win = 0; win < PARTY_ROUNDS_TO_WIN; win++)
        if (win < wins)
            draw_text(pen, x + win * WIN_PITCH, y, text_style(ROLE_ACCENT, ALIGN_LEFT), "★");
        else
            draw_rounded(pen, (Area){x + win * WIN_PITCH + 2, y + 2, 3, 3}, ROLE_TEXT_DIM);
}

void draw_plate(const Pen *pen, double x, double y, Role plate, Role text, const char *words) {
    double w = text_width(words) + 6, left = floor(x - w / 2);
    draw_rounded(pen, (Area){left, y, w, KEY_HINT_H}, plate);
    draw_text(pen, left + 3, y + 2, text_style(text, ALIGN_LEFT), "%s", words);
}

void party_draw_buttons(const Pen *window, const KeyHint buttons[PARTY_BUTTONS], bool ready) {
    Pen pen = widget_pen(window);
    for (int button = 0; button < PARTY_BUTTONS; button++)
        draw_button(&pen, party_button_area(window->clip, button), &buttons[button],
                    ready && button == PARTY_BUTTONS - 1);
}
