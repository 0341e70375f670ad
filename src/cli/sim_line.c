#include "sim_line.h"

#include "dino/replay.h"
#include "dino/words.h"

#include <ctype.h>
#include <inttypes.h>

static bool parse_coordinate(const char *text, Fixed *value, Message *why) {
    int64_t thousandths = 0;
    if (!decimal_parse(text, &thousandths, why)) return refuse(why, "pointer: %s", why->text);
    if (imaxabs(thousandths) > (int64_t)REPLAY_MAX_POINTER * THOUSAND)
        return refuse(why, "pointer: %.40s is out of range; it goes from -%d to %d", text,
                      REPLAY_MAX_POINTER, REPLAY_MAX_POINTER);
    *value = thousandths * (UNIT / THOUSAND);
    return true;
}

static bool parse_pointer(char *place, SimLine *line, Message *why) {
    const char *second = place ? word_split(place, ',') : NULL;
    if (!second) return refuse(why, "write the pointer as pointer=X,Y with no spaces");
    line->has_pointer = true;
    return parse_coordinate(place, &line->input.pointer_x, why) &&
           parse_coordinate(second, &line->input.pointer_y, why);
}

static bool parse_action(char *word, const Game *game, SimLine *line, Message *why) {
    WordList names; /* not zeroed, as this runs for most lines */
    names.count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (game->controls[action]) word_list_add(&names, game->controls[action]->name);
    const int place_of_auto = names.count;
    word_list_add(&names, "auto");
    word_list_add(&names, game->has_pointer ? "pointer" : NULL);

    char *value = word_split(word, '=');
    int place = 0;
    if (!word_list_find(&names, "unknown action '%.40s'", word, &place, why)) return false;
    if (place > place_of_auto) return parse_pointer(value, line, why);
    if (value) return refuse(why, "%s takes no value", names.words[place]);
    if (place == place_of_auto)
        line->verb = SIM_AUTO;
    else
        line->input.held |= ACTION_BIT(game_find_action(game, word));
    return true;
}

static bool parse_hold(const char *time, char *rest, const Game *game, SimLine *line,
                       Message *why) {
    if (!integer_parse(time, 0, RUN_MAX_MS, &line->ms, why))
        return refuse(why, "milliseconds: %s", why->text);
    for (char *word; (word = word_take(&rest));)
        if (!parse_action(word, game, line, why)) return false;
    if (line->verb == SIM_AUTO && (line->input.held || line->has_pointer))
        return refuse(why, "auto chooses the actions itself, so no other may stand beside it");
    return true;
}

static bool parse_command(const char *word, char *rest, SimLine *line, Message *why) {
    static const WordList verbs = {{[SIM_SAVE] = "save", "load", "reset"}, SIM_RESET + 1};
    int place = 0;
    if (!word_list_find(&verbs, "unknown command '%.40s'", word, &place, why))
        return refuse(why, "%s (to play, start with the milliseconds: 100 auto)", why->text);
    line->verb = (SimVerb)place;

    const char *number = word_take(&rest), *extra = word_take(&rest);
    if (extra) return refuse(why, "'%.40s' is one word too many", extra);
    if (line->verb == SIM_RESET) {
        line->has_seed = number != NULL;
        return !number || seed_parse(number, &line->seed, why) ||
               refuse(why, "seed: %s", why->text);
    }
    if (!number) return refuse(why, "%s needs a slot from 0 to %d", word, SIM_SLOT_COUNT - 1);
    return integer_parse(number, 0, SIM_SLOT_COUNT - 1, &line->slot, why) ||
           refuse(why, "slot: %s", why->text);
}

bool sim_line_parse(char *text, const Game *game, SimLine *line, Message *why) {
    *line = (SimLine){.verb = SIM_HOLD};
    if (!spaces_are_plain(text, why)) return false;
    const char *first = word_take(&text);
    if (!first) return true;
    if (isalpha((unsigned char)*first)) return parse_command(first, text, line, why);
    return parse_hold(first, text, game, line, why);
}
