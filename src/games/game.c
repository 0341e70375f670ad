#include "dino/game.h"

#include "dino/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const Control CONTROL_UP = {"up", "Up", .binding = {{KEY_W, KEY_UP}, {BUTTON_UP}}};
const Control CONTROL_DOWN = {"down", "Down", .binding = {{KEY_S, KEY_DOWN}, {BUTTON_DOWN}}};
const Control CONTROL_LEFT = {"left", "Left", .binding = {{KEY_A, KEY_LEFT}, {BUTTON_LEFT}}};
const Control CONTROL_RIGHT = {"right", "Right", .binding = {{KEY_D, KEY_RIGHT}, {BUTTON_RIGHT}}};

const Mode *game_find_mode(const Game *game, const char *name) {
    for (int i = 0; i < game->mode_count; i++)
        if (same_word(game->modes[i].name, name)) return &game->modes[i];
    return NULL;
}

bool game_parse_mode(const Game *game, const char *name, const Mode **mode, Message *why) {
    WordList names = {0};
    for (int i = 0; i < game->mode_count; i++)
        word_list_add(&names, game->modes[i].name);
    int place = 0;
    if (!word_list_find(&names, "unknown mode '%.40s'", name, &place, why)) return false;
    *mode = &game->modes[place];
    return true;
}

int game_find_constant(const Game *game, const char *name) {
    for (int i = 0; i < game->constant_count; i++)
        if (same_word(game->constants[i].name, name)) return i;
    return -1;
}

Action game_find_action(const Game *game, const char *name) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (game->controls[action] && same_word(game->controls[action]->name, name)) return action;
    return -1;
}

Actions game_actions(const Game *game, const Mode *mode) {
    Actions actions = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (game->controls[action]) actions |= ACTION_BIT(action);
    return actions & ~mode->unused;
}

void game_draw_hud(const Game *game, const void *state, const Stage *stage) {
    if (game->draw_hud)
        game->draw_hud(state, stage);
    else
        stage_draw_score(stage, game->standing(state).score, false);
}

Tuning game_tuning(const Game *game, const Mode *mode) {
    Tuning tuning = {{0}};
    for (int i = 0; i < game->constant_count; i++)
        tuning.values[i] = constant_to_value(&game->constants[i], game->constants[i].initial);
    for (int i = 0; i < mode->override_count; i++) {
        Override change = mode->overrides[i];
        tuning.values[change.index] =
            constant_to_value(&game->constants[change.index], change.thousandths);
    }
    return tuning;
}

bool game_check(const Game *game, const Tuning *tuning, Message *why) {
    Conflict conflict = game->check ? game->check(tuning) : NO_CONFLICT;
    return conflict.count == 0 || refuse(why, "%s", conflict.why.text);
}

void findings_add(Findings *findings, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t used = strlen(findings->text);
    snprintf(findings->text + used, sizeof findings->text - used, "%s\n", line);
}
