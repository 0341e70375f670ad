#include "dino/control.h"

const Control CONTROL_UP = {"up", "Up", .binding = {{KEY_W, KEY_UP}, {BUTTON_UP}}};
const Control CONTROL_DOWN = {"down", "Down", .binding = {{KEY_S, KEY_DOWN}, {BUTTON_DOWN}}};
const Control CONTROL_LEFT = {"left", "Left", .binding = {{KEY_A, KEY_LEFT}, {BUTTON_LEFT}}};
const Control CONTROL_RIGHT = {"right", "Right", .binding = {{KEY_D, KEY_RIGHT}, {BUTTON_RIGHT}}};
