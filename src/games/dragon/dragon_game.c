/* Dragon as the rest of the program sees it. */
#include "dragon.h"

#include "dino/tuning_table.h"
#include "sprites/emblems.h"

TUNING_TABLE(constants, DRAGON_CONSTANTS);
TUNING_OVERRIDES(classic, DRAGON_CLASSIC);

static const Control fire = {"fire",
                             "Fire",
                             {{KEY_SPACE, KEY_1}, {BUTTON_A, BUTTON_RIGHT_TRIGGER}},
                             .gesture = GESTURE_SECOND};
static const Control grab = {"grab", "Steer or drag", .gesture = GESTURE_DRAG};

static const Mode modes[] = {
    {.name = "waves",
     .title = "Waves",
     .emblem = &SPRITE_EMBLEM_DRAGON,
     .summary = "Hold back waves that grow, and their bosses. Let nothing past."},
    {.name = "classic",
     .title = "Target practice",
     .summary = "Burn lone demons at your leisure. Nothing can hurt you.",
     .overrides = classic,
     .override_count = COUNT_OF(classic)},
};

static Standing standing(const void *state) {
    return (Standing){.score = ((const Dragon *)state)->score};
}

static uint64_t hash_shots(uint64_t hash, const Shots *shots) {
    for (const Shot *shot = shots->items; shot < shots->items + shots->count; shot++)
        hash = HASH_ALL(box_hash(hash, shot->box), shot->vx, shot->vy, shot->left_ms);
    return hash_add(hash, shots->count);
}

/* The facing, the marks of hits, the bursts and the realm are left out: they are only drawn. */
static uint64_t checksum(const void *state) {
    const Dragon *dragon = state;
    const Flight *flight = &dragon->flight;
    const Wave *wave = &dragon->wave;
    uint64_t hash = box_hash(box_hash(HASH_START, flight->box), dragon->gem);
    hash = HASH_ALL(hash, flight->dragged, flight->grip.x, flight->grip.y);
    hash = HASH_ALL(hash, dragon->lives, dragon->hurt_ms, dragon->score, dragon->kills,
                    dragon->streak, dragon->power, dragon->cast_ms, dragon->cast_wanted);
    hash = HASH_ALL(hash, (int64_t)dragon->rng.state, wave->number, wave->arrivals, wave->next_ms,
                    wave->followers, wave->lane, dragon->volley_due_ms);
    hash = hash_shots(hash_shots(hash, &dragon->fireballs), &dragon->bolts);
    for (int i = 0; i < dragon->enemy_count; i++) {
        const Enemy *enemy = &dragon->enemies[i];
        hash = HASH_ALL(box_hash(hash, enemy->box), enemy->lane, enemy->vy, enemy->kind,
                        enemy->health, enemy->born_ms);
    }
    return hash;
}

static const char *ended_by(const void *state) {
    static const char *const harms[] = {"enemy", "bolt", "escape"};
    const Dragon *dragon = state;
    return dragon_is_over(dragon) ? harms[dragon->last_harm] : NULL;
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
    .checksum = checksum,
    .describe = dragon_describe,
    .ended_by = ended_by,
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
