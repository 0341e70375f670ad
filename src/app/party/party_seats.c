/* Who sits where, and what is played. */
#include "party_parts.h"

void party_choose_mode(PartyScreen *screen, const Mode *mode) {
    RunOptions options = *screen->options;
    options.game = screen->chosen.game;
    options.mode = mode;
    Message why;
    if (run_options_setup(&options, &screen->chosen, &why)) return;
    notice_warn(screen->notice, why.text);
    screen->chosen = setup_new(options.game, mode, run_options_seed(&options));
}

int party_seat_of(const PartyScreen *screen, const Hands *hands) {
    for (int seat = 0; seat < PARTY_MAX; seat++)
        if (hands_clash(&screen->seats[seat].hands, hands)) return seat;
    return NOBODY;
}

void party_seat(PartyScreen *screen, int seat, Driver driver, Hands hands) {
    screen->party.racers[seat].driver = driver;
    screen->seats[seat].hands = hands;
    screen->seats[seat].controls = (Controls){0};
}

int party_unplugged_seat(const PartyScreen *screen) {
    for (int seat = 0; seat < PARTY_MAX; seat++)
        if (screen->seats[seat].hands.unplugged) return seat;
    return NOBODY;
}

bool party_has_pointer(const PartyScreen *screen) {
    for (const Seat *seat = screen->seats; seat < screen->seats + PARTY_MAX; seat++)
        if (seat->hands.kind == HANDS_MOUSE || seat->hands.kind == HANDS_TOUCH) return true;
    return screen->devices->by_pointer;
}
