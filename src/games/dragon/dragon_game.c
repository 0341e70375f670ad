/* Dragon's row in the table of games. */
#include "dragon.h"

#include "dino/tuning_table.h"

TUNING_TABLE(constants, DRAGON_CONSTANTS);
TUNING_OVERRIDES(classic, DRAGON_CLASSIC);

static const Control fire = {"fire",
                             "Fire",
                             {{KEY_1, KEY_SPACE}, {BUTTON_A, BUTTON_RIGHT_TRIGGER}},
                             .gesture = GESTURE_SECOND};
static const Control grab = {"grab", "Steer or drag", .gesture = GESTURE_DRAG};

static const Mode modes[] = {
    {.name = "waves",
     .title = "Waves",
     .summary = "Hold back waves that grow, and their bosses. Let nothing past."},
    {.name = "classic",
     .title = "Classic",
     .summary = "Burn lone demons at your leisure. Nothing can hurt you.",
     .overrides = classic,
     .override_count = COUNT_OF(classic)},
};

static Standing standing(const void *state) {
    return (Standing){.score = ((const Dragon *)state)->score};
}

static Actions repressable(const void *state) {
    (void)state;
    return ACTION_BIT(ACTION_FIRE);
}

const Game DRAGON_GAME = {
    .name = "dragon",
    .title = "Dragon",
    .help = "Fly, or hold the mouse button to lead or drag the dragon, and burn all that comes. "
            "In Waves, a touch or an escape costs a life, gems widen your fire, and a streak of "
            "kills multiplies your score.",
    .field = {0, 0, FIELD_W, FIELD_H},
    .art_per_unit = 0.4,
    .controls = {&CONTROL_UP, &CONTROL_DOWN, &CONTROL_LEFT, &CONTROL_RIGHT, &fire, &grab},
    .has_pointer = true,
    .constants = constants,
    .constant_count = TUNING_COUNT,
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .start = dragon_start,
    .step = dragon_step,
    .standing = standing,
    .checksum = dragon_checksum,
    .describe = dragon_describe,
    .bot = dragon_bot,
    .draw = dragon_draw,
    .sounds = {[EVENT_OVER] = SOUND_CRASH,
               [EVENT_HURT] = SOUND_DRAGON_HURT,
               [EVENT_CAST] = SOUND_DRAGON_CAST,
               [EVENT_ROAR] = SOUND_DRAGON_ROAR,
               [EVENT_HIT] = SOUND_DRAGON_HIT,
               [EVENT_EXPLOSION] = SOUND_DRAGON_EXPLOSION,
               [EVENT_ESCAPE] = SOUND_DRAGON_LAUGH,
               [EVENT_WAVE] = SOUND_DRAGON_WAVE,
               [EVENT_BOSS] = SOUND_DRAGON_BOSS,
               [EVENT_VOLLEY] = SOUND_DRAGON_CAST,
               [EVENT_GEM] = SOUND_MILESTONE},
    .music = SOUND_DRAGON_MUSIC,
    .ambience = SOUND_DRAGON_WINGS,
    .draw_hud = dragon_draw_hud,
    .draw_guides = dragon_draw_guides,
    .repressable = repressable,
    .check = dragon_check,
    .explain = dragon_explain,
};
