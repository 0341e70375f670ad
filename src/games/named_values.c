#include "dino/named_values.h"

#include "dino/quantity.h"
#include "dino/words.h"

#include <string.h>
#include <strings.h>

static const Constant *named_form(const Game *game, int index) {
    if (index < game->constant_count) return &game->constants[index];
    return &game->quantities[index - game->constant_count].form;
}

static bool mentions(const char *text, const char *word, size_t length) {
    for (; *text; text += strcspn(text, " "), text += strspn(text, " "))
        if (strcspn(text, " ") == length && strncasecmp(text, word, length) == 0) return true;
    return false;
}

/* People guess a quantity's name from what it means, as in jump_height or jump_time. */
static bool is_named_for(const Constant *form, const char *name) {
    do {
        size_t length = strcspn(name, "_");
        if (!mentions(form->meaning, name, length)) return false;
        name += length;
    } while (*name++);
    return true;
}

static bool find_constant(const Game *game, const char *name, int *index, Message *why) {
    WordList names = {0};
    for (int i = 0; i < game->constant_count + game->quantity_count; i++)
        word_list_add(&names, named_form(game, i)->name);
    if (word_list_find(&names, "unknown constant '%.40s'", name, index, why)) return true;
    for (int i = 0; i < game->quantity_count; i++) {
        const Constant *form = &game->quantities[i].form;
        if (is_named_for(form, name))
            return refuse(why, "unknown constant '%.40s'; did you mean '%s'?", name, form->name);
    }
    if (word_list_nearest(&names, name)) return false;
    return refuse(why, "unknown constant '%.40s'; `dino-runner tuning %s` lists them all", name,
                  game->name);
}

bool named_parse(const Game *game, const char *name, const char *text, int *index, int64_t *value,
                 Message *why) {
    return find_constant(game, name, index, why) &&
           constant_parse(named_form(game, *index), text, value, why);
}

bool named_refuse_both(const Game *game, int quantity, int follower, Message *why) {
    return refuse(why, "%s sets %s, which is given too; leave one of them out",
                  game->quantities[quantity].form.name, game->constants[follower].name);
}

bool setup_change(Setup *setup, const NamedValue *changes, int count, Message *why) {
    const Game *game = setup->game;
    bool given[NAMED_MAX] = {false};
    int64_t quantities[QUANTITY_MAX] = {0};
    for (const NamedValue *each = changes; each < changes + count; each++) {
        int index = 0;
        int64_t value = 0;
        if (!named_parse(game, each->name, each->text, &index, &value, why)) return false;
        if (given[index]) return refuse(why, "%s is given twice", named_form(game, index)->name);
        given[index] = true;
        if (index < game->constant_count)
            setup->tuning.values[index] = value;
        else
            quantities[index - game->constant_count] = value;
    }
    for (int i = 0; i < game->quantity_count; i++) {
        const Quantity *quantity = &game->quantities[i];
        bool is_given = given[game->constant_count + i];
        if (!is_given) quantities[i] = quantity_read(game, &setup->tuning, i);
        for (int k = 0; is_given && k < quantity->follower_count; k++)
            if (given[quantity->followers[k]])
                return named_refuse_both(game, i, quantity->followers[k], why);
    }
    return quantity_set_all(game, &setup->tuning, quantities, why) &&
           game_check(game, &setup->tuning, why);
}
