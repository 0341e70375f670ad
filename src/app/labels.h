/* What keys, actions and numbers are called on screen. */
#pragma once

#include "dino/settings.h"
#include "dino/summary.h"

typedef struct Label {
    char text[96];
} Label;

/* What the user's keyboard layout prints on each key, where the typeface can show it. */
typedef struct Layout {
    char printed[KEY_COUNT][8];
} Layout;

PRINTF_LIKE(1) Label label(const char *format, ...);

/* A word of the program's own, with a capital. */
Label label_title(const char *word);

/* Such as "1:07" or "2:05:00". */
Label label_duration(int64_t ms);

/* A stored run's score, its date, and its length with its date. */
Label label_score(const Summary *run);
Label label_date(const Summary *run);
Label label_when(const Summary *run);

void layout_learn(Layout *layout, Key key, const char *printed);
const char *label_key(const Layout *layout, Key key);
const char *label_action(Action action);

/* The first `most` of an action's keys, or of its buttons, with `between` between them. */
Label label_keys(const Layout *layout, const Bindings *bindings, Action action, int most,
                 const char *between);
Label label_buttons(const Bindings *bindings, Action action, int most, const char *between);
