/* Keyboards, pads, pointers and the window, as platform/ reports them to app/. */
#pragma once

#include "dino/base.h"

/* A key's position, whatever the layout: its USB usage number, which is also SDL's scancode. */
typedef enum Key {
    KEY_NONE = 0,
    KEY_A = 4, /* the letters follow in the order of the alphabet */
    KEY_C = 6,
    KEY_D = 7,
    KEY_M = 16,
    KEY_P = 19,
    KEY_R = 21,
    KEY_S = 22,
    KEY_V = 25,
    KEY_W = 26,
    KEY_1 = 30,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_COMMA = 54,
    KEY_PERIOD = 55,
    KEY_SLASH = 56,
    KEY_F1 = 58, /* F2 to F12 follow */
    KEY_F11 = 68,
    KEY_INSERT = 73,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_DIVIDE = 84, /* the rest of the keypad follows */
    KEY_KEYPAD_ENTER = 88,
    KEY_KEYPAD_1 = 89,
    KEY_KEYPAD_PERIOD = 99,
    KEY_LEFT_CTRL = 224, /* the eight modifiers start here */
    KEY_LEFT_ALT = 226,
    KEY_RIGHT_CTRL = 228,
    KEY_COUNT = 232
} Key;

/* A pad's buttons. The left stick counts as the direction pad, and the triggers as buttons. */
typedef enum Button {
    BUTTON_NONE,
    BUTTON_A,
    BUTTON_B,
    BUTTON_X,
    BUTTON_Y,
    BUTTON_BACK,
    BUTTON_START,
    BUTTON_LEFT_STICK,
    BUTTON_RIGHT_STICK,
    BUTTON_LEFT_SHOULDER,
    BUTTON_RIGHT_SHOULDER,
    BUTTON_LEFT_TRIGGER,
    BUTTON_RIGHT_TRIGGER,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_COUNT
} Button;

/* The words in settings.ini. A key is named as on a US keyboard; one with no name, which gives
 * NULL, cannot be bound. */
const char *key_name(Key key);
const char *button_name(Button button);

enum { PAD_MAX = 4, FINGER_MAX = 20 };

typedef enum Click { CLICK_LEFT, CLICK_RIGHT, CLICK_TOUCH, CLICK_COUNT } Click;

typedef struct Position {
    bool known; /* or else the window is centred */
    int x, y;   /* the top left corner of its frame, on the desktop */
} Position;

/* How the user or the desktop has left the window. */
typedef struct WindowNews {
    bool switched, fullscreen; /* a switch to or from fullscreen comes with no other news */
    bool maximised;
    Position position; /* known only if it has just been moved or resized */
} WindowNews;

typedef enum DeviceEventKind {
    DEVICE_KEY,       /* key, down, repeat, and the modifiers */
    DEVICE_BUTTON,    /* pad, button, down */
    DEVICE_CLICK,     /* click, finger, down, x, y */
    DEVICE_POINTER,   /* x, y; for a finger also click and finger */
    DEVICE_WHEEL,     /* y: steps away from the user. The kinds up to here are input. */
    DEVICE_PAD_LOST,  /* pad */
    DEVICE_PAD_FOUND, /* pad; one that was lost has its number again, if that is free */
    DEVICE_FOCUS,     /* down: gained. Minimising and hiding count as losing it. */
    DEVICE_RESIZE,    /* window; x, y: the size that the user has just given it, or 0 */
    DEVICE_LAYOUT,    /* text: what the layout prints on `key`, if anything */
    DEVICE_DROP,      /* text: the path of a dropped file or folder */
    DEVICE_PASTE,     /* text: what is on the clipboard, or was dropped; it may come unasked */
    DEVICE_TEXT,      /* text: what has just been typed, while the app asks for typing */
    DEVICE_BAD_SKIN,  /* text: what is wrong with the skin, or with one of its files */
    DEVICE_WARNING,   /* text: something that the system will not do */
    DEVICE_HIDDEN,    /* the page is out of sight, where a browser may end it without notice */
    DEVICE_EXPOSED,   /* the window needs its picture again */
    DEVICE_SOUND,     /* down: a sound device has opened, or else none can be */
    DEVICE_CLOSE,     /* the player closes the window, and can be asked a question first */
    DEVICE_QUIT       /* a signal */
} DeviceEventKind;

typedef struct DeviceEvent {
    DeviceEventKind kind;
    bool down;
    bool repeat; /* the key is down, but was not pressed just now */
    bool shift, ctrl, alt, super;
    Key key;
    int pad;
    Button button;
    Click click;
    int finger;       /* with CLICK_TOUCH: its own number below FINGER_MAX, until it lifts */
    int x, y;         /* window pixels */
    const char *text; /* valid during the call that delivers the event */
    WindowNews window;
} DeviceEvent;
