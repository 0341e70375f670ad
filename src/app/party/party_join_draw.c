/* The join screen: a card for each seat, on which its dino already runs and jumps. */
#include "party_parts.h"

#include <math.h>

enum { WELCOME_MS = 450, BECKON_MS = 900, SHOWN_ART_W = 62 };

static double middle(Area area) {
    return area.x + floor(area.w / 2);
}

/* The left end of the field, as large as lets the dino and its whole jump fit. */
static void draw_warm_up(const PartyScreen *screen, int seat, const Pen *pen, Area area) {
    const Run *run = &screen->party.racers[seat].run;
    Pen picture = pen_clipped(pen, area);
    Pen whole = {pen->list, .zoom = 1, .clip = picture.clip, .opacity = OPAQUE};
    double field_w = (double)run->game->field.w / UNIT, field_h = (double)run->game->field.h / UNIT;
    double pixels_per_unit =
        fmin(picture.clip.h / field_h, picture.clip.w * run->game->art_per_unit / SHOWN_ART_W);
    whole.clip.w = (int)(field_w * pixels_per_unit);
    Stage stage = party_stage(screen, seat, &whole, (Look){0});
    stage.art.clip = stage.hud.clip = picture.clip;
    stage.art.y = picture.clip.y + picture.clip.h - ceil(field_h * pixels_per_unit);
    /* Nobody should have to join in the dark, unless they like it so. */
    stage.look.daylight = stage.look.daylight == DAYLIGHT_NIGHT ? DAYLIGHT_NIGHT : DAYLIGHT_DAY;
    run->game->draw(run->state, &stage);

    int64_t left_ms = screen->seats[seat].changed_ms + WELCOME_MS - screen->ms;
    Pen glow = pen_faded(pen, (int)max_of(left_ms * (OPAQUE / 2) / WELCOME_MS, 0));
    if (!screen->settings->reduced_motion) draw_rect(&glow, area, party_colour(seat));
}

/* Each lights up while it is held, which shows that it works and whose it is. */
static void draw_keys(const PartyScreen *screen, int seat, const Pen *pen, const Card *card) {
    const Action actions[] = {party_kit(screen)->jump, party_kit(screen)->duck};
    Actions held = screen->seats[seat].controls.latch.down;
    bool overlays = card->keys.y < card->picture.y + card->picture.h;
    KeyHint hints[2];
    int count = party_key_hints(screen, seat, hints);
    for (int i = 0; i < count && i < COUNT_OF(actions); i++) {
        if (screen->seats[seat].hands.kind == HANDS_PAD)
            hints[i].key = label("Pad %s", hints[i].key.text);
        double y = card->keys.y + 3 + i * (KEY_HINT_H + 1), cap = text_width(hints[i].key.text) + 6;
        bool down = has_action(held, actions[i]);
        if (overlays) {
            draw_plate(pen, card->keys.x + card->keys.w - 1 - cap / 2, y,
                       down ? party_colour(seat) : ROLE_PANEL, down ? ROLE_PANEL : ROLE_TEXT,
                       hints[i].key.text);
            continue;
        }
        draw_plate(pen, middle(card->keys) - cap / 2, y,
                   down ? party_colour(seat) : ROLE_PANEL_LIGHT, down ? ROLE_PANEL : ROLE_TEXT,
                   hints[i].key.text);
        draw_text(pen, middle(card->keys) + 4, y + 2, text_style(ROLE_TEXT_DIM, ALIGN_LEFT), "%s",
                  hints[i].does);
    }
}

static void draw_strength(const Pen *pen, const Card *card, Driver driver, Role colour) {
    if (card->keys.y < card->picture.y + card->picture.h) return;
    for (int bar = 0; bar < DRIVER_HARD_BOT; bar++)
        draw_rounded(pen, (Area){middle(card->keys) - 22 + bar * 15, card->keys.y + 12, 14, 5},
                     bar < (int)driver ? colour : ROLE_PANEL_LIGHT);
}

/* The dino that waits for a player, as a shadow, and what to press for it. */
static void draw_vacancy(const PartyScreen *screen, int seat, const Pen *pen, const Card *card) {
    const int words_h = KEY_HINT_H + TEXT_LEADING + 3;
    Sprite dino = party_portrait(screen, seat);
    double room = card->button.y - card->whole.y - words_h - 4;
    double scale = room >= 80 ? 2 : room >= 36 ? 1 : 0.5;
    double feet = card->whole.y + floor((room + 30 * scale) / 2) + 1;
    draw_sprite_in(pen, dino,
                   (Area){middle(card->whole) - floor(13 * scale), feet - dino.h * scale,
                          dino.w * scale, dino.h * scale},
                   ROLE_PANEL_LIGHT);

    const Hands *keys = party_keys_on_offer(screen, seat);
    ActionMap map = party_action_map(screen);
    Label pad = label("Pad %s", label_buttons(&map.bindings[party_kit(screen)->jump], 1, "").text);
    Label cap = screen->devices->by_touch ? label("Tap")
                : keys                    ? label("%s", label_key(screen->devices, keys->jump))
                                          : pad;
    double hop =
        round(2 * party_hop(screen, screen->ms + INT64_C(140) * (PARTY_MAX - seat), BECKON_MS));
    double cap_w = text_width(cap.text) + 6;
    double left = middle(card->whole) - floor((cap_w + text_width(" joins")) / 2);
    draw_plate(pen, left + cap_w / 2, feet + 5 - hop, party_colour(seat), ROLE_PANEL, cap.text);
    draw_text(pen, left + cap_w, feet + 7, text_style(ROLE_TEXT, ALIGN_LEFT), " joins");
    if (keys && !screen->devices->by_touch)
        draw_text(pen, middle(card->whole), feet + 7 + KEY_HINT_H,
                  text_style(ROLE_TEXT_DIM, ALIGN_CENTRE), "or %s",
                  screen->devices->by_pointer ? "a click" : pad.text);
}

static void draw_seat_button(const PartyScreen *screen, int seat, const Pen *pen, Area area) {
    Driver driver = screen->party.racers[seat].driver;
    bool pointed_at = screen->devices->by_pad && screen->cursor == seat;
    KeyHint button = {label_press(screen->devices, label("%d", seat + 1).text,
                                  pointed_at ? BUTTON_X : BUTTON_NONE),
                      driver == DRIVER_NONE     ? "Add bot"
                      : driver == DRIVER_PERSON ? "Sit out"
                                                : party_bot_title(driver)};
    draw_button(pen, area, &button, pointed_at);
}

static void draw_card(const PartyScreen *screen, int seat, const Pen *pen, const Card *card) {
    Driver driver = screen->party.racers[seat].driver;
    Area whole = card->whole;
    draw_rounded(pen, whole, driver == DRIVER_NONE ? ROLE_PANEL_LIGHT : party_colour(seat));
    draw_rounded(pen, (Area){whole.x + 1, whole.y + 1, whole.w - 2, whole.h - 2}, ROLE_PANEL);
    draw_seat_button(screen, seat, pen, card->button);
    if (driver == DRIVER_NONE) {
        draw_vacancy(screen, seat, pen, card);
        return;
    }
    draw_warm_up(screen, seat, pen, card->picture);
    Label name = party_name(screen, seat);
    draw_plate(pen, whole.x + whole.w - 3 - text_width(name.text) / 2.0, whole.y,
               party_colour(seat), ROLE_PANEL, name.text);
    if (driver == DRIVER_PERSON)
        draw_keys(screen, seat, pen, card);
    else
        draw_strength(pen, card, driver, party_colour(seat));
}

/* Its letters take the seats' colours, and hop one after another. */
static void draw_title(const PartyScreen *screen, const Pen *pen, Area area) {
    static const char TITLE[] = "PARTY";
    Pen large = pen_at(pen, middle(area) - text_width(TITLE) - 4, area.y + 3, 2);
    for (int i = 0, x = 0; TITLE[i]; i++) {
        int64_t ms =
            (screen->ms + INT64_C(4) * BECKON_MS - INT64_C(90) * i) % (INT64_C(4) * BECKON_MS);
        double hop = ms < 300 ? round(4 * party_hop(screen, ms, 300)) / 2 : 0;
        x += 2 + draw_text(&large, x, -hop, text_style(party_colour(i % PARTY_MAX), ALIGN_LEFT),
                           "%c", TITLE[i]);
    }
    draw_paragraph(pen, middle(area), area.y + 21, (int)area.w - 8,
                   text_style(ROLE_TEXT_DIM, ALIGN_CENTRE),
                   label("The last one running gets a ★.%cThree take the match.",
                         area.w < UI_MIN_W ? '\n' : ' ')
                       .text);
}

void party_draw_joining(const PartyScreen *screen, const Pen *window) {
    Pen pen = widget_pen(window);
    JoinLayout layout = party_lay_out_joining(window->clip);
    draw_rect(window, pen_area(window), ROLE_PANEL);
    if (layout.title.h > 0) draw_title(screen, &pen, layout.title);
    for (int seat = 0; seat < PARTY_MAX; seat++)
        draw_card(screen, seat, &pen, &layout.cards[seat]);
    Label mode = label("%s ▶", screen->chosen.mode->title);
    KeyHint buttons[] = {
        [JOIN_BACK] = {label_press(screen->devices, "Esc", BUTTON_BACK), "Leave"},
        [JOIN_MODE] = {label_press(screen->devices, "Tab", BUTTON_Y), mode.text},
        [JOIN_START] = {label_press(screen->devices, "Enter", BUTTON_START), "Run!"}};
    party_draw_buttons(window, buttons, party_can_start(&screen->party));
}
