/* Keys, the mouse and fingers, from SDL's events to DeviceEvents. */
#include "support/virtual_pad.h"

#include "dino/events.h"
#include "dino/window.h"

enum { SCREEN = 1, OTHER_SCREEN, TRACKPAD };

/* SDL cannot make up a touch device, so this takes the place of its own function. */
SDL_TouchDeviceType SDL_GetTouchDeviceType(SDL_TouchID touchID) {
    return touchID == TRACKPAD ? SDL_TOUCH_DEVICE_INDIRECT_RELATIVE : SDL_TOUCH_DEVICE_DIRECT;
}

static DeviceEvent heard;
static int heard_count;

static void hear(__attribute__((unused)) void *context, const DeviceEvent *event) {
    heard = *event;
    heard_count++;
}

/* Returns how many DeviceEvents come of it. The last is in `heard`. */
static int send(SDL_Event event) {
    heard_count = 0;
    assert_int_equal(SDL_PushEvent(&event), 1);
    events_deliver((EventHandler){hear, NULL});
    return heard_count;
}

static int touch(Uint32 type, SDL_TouchID device, SDL_FingerID id, float x, float y) {
    return send(
        (SDL_Event){.tfinger = {.type = type, .touchId = device, .fingerId = id, .x = x, .y = y}});
}

static void assert_finger(DeviceEventKind kind, int finger, bool down) {
    assert_int_equal(heard_count, 1);
    assert_int_equal(heard.kind, kind);
    assert_int_equal(heard.click, CLICK_TOUCH);
    assert_int_equal(heard.finger, finger);
    assert_int_equal(heard.down, down);
}

static DeviceEvent press(SDL_Scancode position, SDL_Keycode symbol, Uint16 modifiers) {
    SDL_Keysym keysym = {.scancode = position, .sym = symbol, .mod = modifiers};
    assert_int_equal(
        send((SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}}), 1);
    return heard;
}

TEST(each_finger_keeps_its_number_until_it_lifts) {
    touch(SDL_FINGERDOWN, SCREEN, 700, 0, 0);
    assert_finger(DEVICE_CLICK, 0, true);
    touch(SDL_FINGERDOWN, OTHER_SCREEN, 700, 0, 0);
    assert_finger(DEVICE_CLICK, 1, true);
    touch(SDL_FINGERUP, SCREEN, 700, 0, 0);
    assert_finger(DEVICE_CLICK, 0, false);
    touch(SDL_FINGERMOTION, OTHER_SCREEN, 700, 0, 0);
    assert_finger(DEVICE_POINTER, 1, false);
    touch(SDL_FINGERUP, OTHER_SCREEN, 700, 0, 0);
    assert_finger(DEVICE_CLICK, 1, false);
}

TEST(a_finger_is_placed_in_pixels_inside_the_window) {
    Rect area = renderer_area();
    touch(SDL_FINGERDOWN, SCREEN, 1, 0.25F, 0.5F);
    assert_int_equal(heard.x, area.w / 4);
    assert_int_equal(heard.y, area.h / 2);
    touch(SDL_FINGERUP, SCREEN, 1, -0.5F, 1);
    assert_int_equal(heard.x, 0);
    assert_int_equal(heard.y, area.h - 1);
}

TEST(fingers_past_the_limit_are_left_out_and_cost_no_number) {
    for (int round = 0; round < 2; round++) {
        for (int id = 0; id < FINGER_MAX + 3; id++)
            assert_int_equal(touch(SDL_FINGERDOWN, SCREEN, id, 0, 0), id < FINGER_MAX);
        for (int id = 0; id < FINGER_MAX + 3; id++)
            assert_int_equal(touch(SDL_FINGERUP, SCREEN, id, 0, 0), id < FINGER_MAX);
    }
}

TEST(a_trackpad_is_no_touch_screen) {
    assert_int_equal(touch(SDL_FINGERDOWN, TRACKPAD, 1, 0, 0), 0);
    assert_int_equal(touch(SDL_FINGERMOTION, TRACKPAD, 1, 1, 1), 0);
    assert_int_equal(touch(SDL_FINGERUP, TRACKPAD, 1, 1, 1), 0);
}

TEST(a_finger_is_not_also_a_mouse_nor_a_mouse_a_finger) {
    SDL_MouseButtonEvent click = {
        .type = SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT};
    SDL_MouseMotionEvent motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .xrel = 5};
    assert_int_equal(send((SDL_Event){.button = click}), 0);
    assert_int_equal(send((SDL_Event){.motion = motion}), 0);
    assert_int_equal(touch(SDL_FINGERDOWN, SDL_MOUSE_TOUCHID, 0, 0, 0), 0);
}

TEST(a_mouse_is_reported_only_when_it_moves) {
    SDL_MouseMotionEvent motion = {.type = SDL_MOUSEMOTION, .x = 30, .y = 40};
    assert_int_equal(send((SDL_Event){.motion = motion}), 0);
    motion.yrel = -1;
    assert_int_equal(send((SDL_Event){.motion = motion}), 1);
    assert_int_equal(heard.kind, DEVICE_POINTER);
    assert_int_not_equal(heard.click, CLICK_TOUCH);
}

TEST(a_key_names_the_modifiers_that_are_held) {
    const Uint16 modifiers[] = {KMOD_LSHIFT, KMOD_RCTRL, KMOD_LALT, KMOD_LGUI};
    for (int i = 0; i < COUNT_OF(modifiers); i++) {
        DeviceEvent key = press(SDL_SCANCODE_W, SDLK_w, modifiers[i] | KMOD_NUM);
        assert_int_equal(key.shift | key.ctrl << 1 | key.alt << 2 | key.super << 3, 1 << i);
    }
}

TEST(keys_that_print_go_by_position_and_the_others_by_name) {
    assert_int_equal(press(SDL_SCANCODE_W, SDLK_z, 0).key, KEY_W);
    assert_int_equal(press(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, 0).key, KEY_ESCAPE);
    assert_int_equal(press(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK, 0).key, SDL_SCANCODE_CAPSLOCK);
    assert_int_equal(press(SDL_SCANCODE_CAPSLOCK, SDLK_LCTRL, 0).key, KEY_LEFT_CTRL);
    assert_int_equal(press(SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE, 0).key, KEY_BACKSPACE);
    /* An accent that waits for its letter has no symbol, and AltGr has one that is no Key. */
    SDL_Keycode none = SDL_SCANCODE_TO_KEYCODE(SDL_SCANCODE_UNKNOWN);
    assert_int_equal(press(SDL_SCANCODE_LEFTBRACKET, none, 0).key, SDL_SCANCODE_LEFTBRACKET);
    assert_int_equal(press(SDL_SCANCODE_RALT, SDLK_MODE, 0).key, SDL_SCANCODE_RALT);
}

TEST(a_graphics_device_that_was_lost_asks_for_a_new_frame) {
    const Uint32 resets[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    for (int i = 0; i < COUNT_OF(resets); i++) {
        assert_int_equal(send((SDL_Event){.type = resets[i]}), 1);
        assert_int_equal(heard.kind, DEVICE_EXPOSED);
    }
}

/* sdl2-compat sets this hint in SDL_Init(). tests/window/test_scale.sh shows what comes of that. */
TEST(a_window_on_wayland_is_sized_in_points) {
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "1");
    assert_false(SDL_GetHintBoolean("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", true));
}

/* SDL 2.0.22 makes the window again for its first surface, and so hides it for a moment. */
TEST(hiding_the_window_pauses_nothing_by_itself) {
    SDL_Event event = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_HIDDEN}};
    assert_int_equal(send(event), 0);
    event.window.event = SDL_WINDOWEVENT_MINIMIZED;
    assert_int_equal(send(event), 1);
    assert_true(heard.kind == DEVICE_FOCUS && !heard.down);
}

TEST(dropped_text_is_pasted) {
    assert_int_equal(send((SDL_Event){.drop = {SDL_DROPTEXT, .file = SDL_strdup("4711")}}), 1);
    assert_int_equal(heard.kind, DEVICE_PASTE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dropped_text_is_pasted),
        cmocka_unit_test(hiding_the_window_pauses_nothing_by_itself),
        cmocka_unit_test(a_window_on_wayland_is_sized_in_points),
        cmocka_unit_test(each_finger_keeps_its_number_until_it_lifts),
        cmocka_unit_test(a_finger_is_placed_in_pixels_inside_the_window),
        cmocka_unit_test(fingers_past_the_limit_are_left_out_and_cost_no_number),
        cmocka_unit_test(a_trackpad_is_no_touch_screen),
        cmocka_unit_test(a_finger_is_not_also_a_mouse_nor_a_mouse_a_finger),
        cmocka_unit_test(a_mouse_is_reported_only_when_it_moves),
        cmocka_unit_test(a_key_names_the_modifiers_that_are_held),
        cmocka_unit_test(keys_that_print_go_by_position_and_the_others_by_name),
        cmocka_unit_test(a_graphics_device_that_was_lost_asks_for_a_new_frame),
    };
    return cmocka_run_group_tests(tests, virtual_pads_start, virtual_pads_stop);
}
