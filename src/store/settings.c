/* What settings are, apart from their file. */
#include "dino/settings.h"

#include "dino/words.h"

#include <stdio.h>
#include <string.h>

bool key_is_reserved(Key key) {
    return key == KEY_ESCAPE || key == KEY_P || key == KEY_M || key == KEY_F1 || key == KEY_F11;
}

bool button_is_reserved(Button button) {
    return button == BUTTON_START;
}

bool window_size_parse(const char *text, Size *size, Message *why) {
    char copy[32];
    size_t length = (size_t)snprintf(copy, sizeof copy, "%s", text);
    char *cross = length < sizeof copy ? strpbrk(copy, "xX") : NULL;
    if (cross) *cross = '\0';
    int64_t width = 0, height = 0;
    if (!cross || !integer_parse(word_trim(copy), WINDOW_MIN_W, WINDOW_MAX, &width, why) ||
        !integer_parse(word_trim(cross + 1), WINDOW_MIN_H, WINDOW_MAX, &height, why))
        return refuse(why, "'%.40s' is not a size from %dx%d to %dx%d", text, WINDOW_MIN_W,
                      WINDOW_MIN_H, WINDOW_MAX, WINDOW_MAX);
    *size = (Size){(int)width, (int)height};
    return true;
}
