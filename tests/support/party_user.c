#include "party_user.h"

void user_hold_button(int pad, Button button, bool down) {
    user_send((DeviceEvent){.kind = DEVICE_BUTTON, .pad = pad, .button = button, .down = down});
}

void user_tap_button(int pad, Button button) {
    user_hold_button(pad, button, true);
    user_hold_button(pad, button, false);
}

void user_wait_for_party(PartyPhase phase) {
    for (int ms = 0; user.app->party.phase != phase; ms++) {
        if (ms == 3600000) fail_msg("the party does not reach phase %d", phase);
        user_wait(1);
    }
}

static void tour_a_journey(void (*look)(const char *name)) {
    user_open("party --mode journey --seed 1 --autoplay");
    look("party-empty");
    user_tap_button(0, BUTTON_A);
    user_wait(THOUSAND);
    look("party-join-by-pad");
    user_click(CLICK_TOUCH, user.window.w * 7 / 8, user.window.h * 3 / 5);
    user_wait(THOUSAND);
    look("party-join-by-touch");
    user_tap(KEY_SPACE);
    user_tap(KEY_1 + 2);
    user_wait(THOUSAND);
    look("party-join");
    user_tap(KEY_ENTER);
    user_wait(THOUSAND);
    look("party-count-in");
    user_wait_for_party(PARTY_RUNNING);
    user_wait(300);
    look("party-go");
    user_wait(4000);
    look("party-round");
    user_send((DeviceEvent){.kind = DEVICE_PAD_LOST});
    user_wait(1);
    look("party-pad-gone");
}

static void tour_a_match(void (*look)(const char *name)) {
    user_open(GLIDING_PARTY);
    const Party *party = &user.app->party.party;
    user_tap(KEY_W);
    user_tap(KEY_SPACE);
    user_tap(KEY_UP);
    user_tap(KEY_ENTER);
    user_wait(THOUSAND);
    look("party-of-three");
    user_wait_for_party(PARTY_ROUND_OVER);
    user_wait(THOUSAND);
    look("party-draw");
    user_key(KEY_SPACE, true);
    user_key(KEY_UP, true);
    user_wait_for_party(PARTY_RUNNING);
    while (!party->racers[0].fallen)
        user_wait(1);
    user_wait(THOUSAND);
    look("party-fall");
    user_key(KEY_UP, false);
    user_wait_for_party(PARTY_ROUND_OVER);
    user_wait(1300);
    look("party-star");
    user_wait_for_party(PARTY_MATCH_OVER);
    user_wait(3000);
    look("party-winner");
}

static void tour_the_bots(void (*look)(const char *name)) {
    user_open("party --mode journey --seed 1");
    user_tap(KEY_W);
    for (int press = 0; press < 9; press++)
        user_tap(KEY_1 + 1 + press % 3);
    user_tap(KEY_ENTER);
    while (party_bots_alone_ms(&user.app->party.party) < 10000 && !user.app->party.party.round_over)
        user_wait(1);
    look("party-bots-alone");
}

void user_tour_a_party(void (*look)(const char *name)) {
    tour_a_journey(look);
    tour_a_match(look);
    tour_the_bots(look);
}
