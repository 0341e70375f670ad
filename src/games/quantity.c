#include "dino/quantity.h"

#include <string.h>

/* Constants have only three decimals, so a quantity comes out a little beside what was set.
 * Rounding to the grain gives back what was set, which is why no error builds up. */
int64_t quantity_read(const Game *game, const Tuning *tuning, int index) {
    const Quantity *quantity = &game->quantities[index];
    int64_t grain = constant_to_value(&quantity->form, quantity->grain);
    return (quantity->measure(tuning) + grain / 2) / grain * grain;
}

static void read_all(const Game *game, const Tuning *tuning, int64_t *values) {
    for (int i = 0; i < game->quantity_count; i++)
        values[i] = quantity_read(game, tuning, i);
}

bool quantity_set(const Game *game, Tuning *tuning, int index, int64_t value, Message *why) {
    int64_t values[QUANTITY_MAX] = {0};
    read_all(game, tuning, values);
    values[index] = value;
    return quantity_set_all(game, tuning, values, why);
}

/* Such as "height = 30 with time_to_top = 400". */
static Message wish_text(const Game *game, const int64_t *values) {
    Message wish = {""};
    for (int i = 0; i < game->quantity_count; i++) {
        const Constant *form = &game->quantities[i].form;
        wish = message("%s%s%s = %s", wish.text, i > 0 ? " with " : "", form->name,
                       constant_format(form, values[i]).text);
    }
    return wish;
}

bool quantity_set_all(const Game *game, Tuning *tuning, const int64_t *values, Message *why) {
    int64_t present[QUANTITY_MAX] = {0};
    read_all(game, tuning, present);
    if (memcmp(present, values, (size_t)game->quantity_count * sizeof *values) == 0) return true;
    for (int i = 0; i < game->quantity_count; i++)
        if (values[i] <= 0)
            return refuse(why, "%s must be more than 0", game->quantities[i].form.name);

    Tuning solved = *tuning;
    game->solve(&solved, values);
    for (int i = 0; i < game->constant_count; i++) {
        const Constant *constant = &game->constants[i];
        int64_t needed = constant_to_thousandths(constant, solved.values[i]);
        if (needed >= constant->low && needed <= constant->high) continue;
        bool too_low = needed < constant->low;
        return refuse(why, "%s needs %s = %s, but its %s is %s %s", wish_text(game, values).text,
                      constant->name, decimal_format(needed).text, too_low ? "lowest" : "highest",
                      decimal_format(too_low ? constant->low : constant->high).text,
                      unit_name(constant->unit));
    }
    *tuning = solved;
    return true;
}
