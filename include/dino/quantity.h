/* What people think in, where the rules think in something else: the height of a jump and its time
 * to the top, in place of gravity and jump_speed.
 *
 * A quantity is stored nowhere. It is read from a Tuning, and setting it changes the constants
 * that follow it, so replays, records and saved tuning files hold only constants. A game lists its
 * own in Game.quantities. To step the first by one of its units:
 *
 *     const Constant *form = &game->quantities[0].form;
 *     int64_t value = quantity_read(game, &tuning, 0) + constant_to_value(form, THOUSAND);
 *     if (!quantity_set(game, &tuning, 0, value, &why)) show(why.text);
 */
#pragma once

#include "dino/game.h"

/* The value is in the units of the rules, as a constant's is: constant_format() shows it and
 * constant_parse() reads a typed one. It is a multiple of the quantity's grain. Extreme constants
 * can put it outside the quantity's range. */
int64_t quantity_read(const Game *game, const Tuning *tuning, int index);

/* Sets one quantity, and keeps the game's others as they read: within their ranges, however often
 * it is called, nothing creeps. It fails, changes nothing and says why, if a constant that follows
 * would leave its range. The quantity's own range is for constant_parse() and for sliders, and is
 * not checked here. */
bool quantity_set(const Game *game, Tuning *tuning, int index, int64_t value, Message *why);

/* The same for all of a game's quantities at once. */
bool quantity_set_all(const Game *game, Tuning *tuning, const int64_t *values, Message *why);
