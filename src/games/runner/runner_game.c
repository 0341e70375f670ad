/* The runner as the rest of the program sees it: its modes, its checksum and its table. */
#include "runner.h"

#include "dino/tuning_table.h"
#include "draw/outfit.h"
#include "feels.h"
#include "goals/deeds.h"
#include "runner_quantities.h"
#include "sprites/emblems.h"
#include "sprites/runner.h"

TUNING_TABLE(constants, RUNNER_CONSTANTS);
TUNING_OVERRIDES(classic, RUNNER_CLASSIC);
TUNING_OVERRIDES(journey, RUNNER_JOURNEY);
TUNING_OVERRIDES(practice, RUNNER_PRACTICE);
TUNING_OVERRIDES(training, RUNNER_TRAINING);

static const Control jump = {"jump",
                             "Jump",
                             {{KEY_SPACE, KEY_UP, KEY_W}, {BUTTON_A, BUTTON_UP}},
                             GESTURE_TAP,
                             .sustained = true};
static const Control duck = {
    "duck", "Duck", {{KEY_DOWN, KEY_S}, {BUTTON_B, BUTTON_DOWN}}, .gesture = GESTURE_SIDE};

static const Mode modes[] = {
    {.name = "endless",
     .title = "Endless",
     .emblem = &SPRITE_EMBLEM_ENDLESS,
     .summary = "Cacti, birds, days and nights, on a course that can always be cleared."},
    {.name = "classic",
     .title = "Classic",
     .emblem = &SPRITE_EMBLEM_CLASSIC,
     .summary = "One key, one cactus and one jump, up to four times the speed.",
     .overrides = classic,
     .override_count = COUNT_OF(classic),
     .unused = ACTION_BIT(ACTION_DUCK)},
    {.name = "daily",
     .title = "Daily",
     .emblem = &SPRITE_EMBLEM_DAILY,
     .summary = "Today's course, the same for everyone.",
     .daily = true},
    {.name = "practice",
     .title = "Practice",
     .summary = "A crash goes back two seconds and play goes on. It sets no records.",
     .overrides = practice,
     .override_count = COUNT_OF(practice),
     .unranked = true},
    {.name = "journey",
     .title = "Journey",
     .emblem = &SPRITE_EMBLEM_JOURNEY,
     .summary = "Outrun the meteor through five lands, with eggs to take and goals to meet.",
     .overrides = journey,
     .override_count = COUNT_OF(journey)},
    {.name = "training",
     .title = "Training",
     .summary = "The journey, where a crash goes back two seconds. It sets no records.",
     .overrides = training,
     .override_count = COUNT_OF(training),
     .unranked = true},
};

static Standing standing(const void *state) {
    return (Standing){.score = ((const Runner *)state)->score};
}

static Box player_box(const void *state) {
    return ((const Runner *)state)->dino.box;
}

static uint64_t hash_journey(uint64_t hash, const Runner *runner) {
    const Course *course = &runner->world.course;
    hash = HASH_ALL(hash, runner->dino.sprung, runner->dino.coyote_ms, (int64_t)course->met,
                    course->last_piece, course->power_up_ms);
    for (int i = 0; i < course->count; i++)
        hash = HASH_ALL(hash, course->obstacles[i].warned_ms, course->obstacles[i].struck_ms);
    for (const Pickup *each = course->pickups; each < course->pickups + course->pickup_count;
         each++)
        hash = HASH_ALL(box_hash(hash, each->box), each->kind, each->taken_ms);
    return hash;
}

static uint64_t checksum(const void *state) {
    const Runner *runner = state;
    const World *world = &runner->world;
    const Course *course = &world->course;
    const Dino *dino = &runner->dino;
    uint64_t hash = HASH_ALL(box_hash(HASH_START, dino->box), runner->score, runner->pause_ms,
                             world->pace.ms, world->pace.speed, world->ground.distance);
    hash = HASH_ALL(hash, dino->vy, dino->pose, dino->released, dino->dropping, dino->buffer_ms);
    if (dino->air_jumps > 0) hash = hash_add(hash, dino->air_jumps);
    if (has_rewards(&runner->tuning)) hash = rewards_hash(hash, &runner->rewards);
    hash = HASH_ALL(hash, (int64_t)course->kinds.state, (int64_t)course->gaps.state, course->due_ms,
                    course->free_ms);
    for (int i = 0; i < course->count; i++)
        hash = box_hash(hash_add(hash, course->obstacles[i].kind), course->obstacles[i].box);
    return is_journey(&runner->tuning) ? hash_journey(hash, runner) : hash;
}

static Actions repressable(const void *state) {
    const Runner *runner = state;
    const Dino *dino = &runner->dino;
    if (dino->pose != POSE_JUMP) return ACTION_BIT(ACTION_JUMP);
    bool held_up =
        dino->vy > 0 && !dino->released && dino_air_jumps_left(dino, &runner->tuning) == 0;
    return (held_up ? 0 : ACTION_BIT(ACTION_JUMP)) | (dino->dropping ? 0 : ACTION_BIT(ACTION_DUCK));
}

static const char *tip(const void *state) {
    const RunnerTuning *tuning = &((const Runner *)state)->tuning;
    return tuning->release_gravity > THOUSAND ? "Tap to hop, hold to jump high" : "";
}

static Conflict check(const Tuning *values) {
    RunnerTuning tuning = TUNING_AS(RunnerTuning, values);
    if (tuning.shortest_gap <= tuning.longest_gap) return NO_CONFLICT;
    Conflict conflict = CONFLICT("", INDEX_OF_shortest_gap, INDEX_OF_longest_gap);
    refuse(&conflict.why, "shortest_gap (%d ms) is longer than longest_gap (%d ms)",
           (int)tuning.shortest_gap, (int)tuning.longest_gap);
    return conflict;
}

const Game RUNNER_GAME = {
    .name = "runner",
    .title = "Dino Runner",
    .help = "Jump the cacti and the low birds, and duck the birds at head height. Hold jump to go "
            "higher; duck in the air to drop fast. The desert speeds up, but every course can be "
            "cleared.",
    .field = {0, RUNNER_FIELD_Y, RUNNER_FIELD_W, RUNNER_FIELD_H},
    .art_per_unit = 3,
    .controls = {[ACTION_JUMP] = &jump, [ACTION_DUCK] = &duck},
    .constants = constants,
    .constant_count = TUNING_COUNT,
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .start = runner_start,
    .restart = runner_restart,
    .step = runner_step,
    .advance = runner_advance,
    .effort = runner_effort,
    .standing = standing,
    .checksum = checksum,
    .describe = runner_describe,
    .ended_by = runner_ended_by,
    .bot = runner_bot,
    .bot_holds = runner_bot_holds,
    .draw = runner_draw,
    .sounds = {[RUNNER_JUMPED] = SOUND_JUMP,
               [RUNNER_AIR_JUMPED] = SOUND_AIR_JUMP,
               [RUNNER_LANDED] = SOUND_LAND,
               [RUNNER_MILESTONE] = SOUND_MILESTONE,
               [RUNNER_SPRUNG] = SOUND_SPRING,
               [RUNNER_WARNING] = SOUND_WARNING,
               [RUNNER_IMPACT] = SOUND_IMPACT,
               [RUNNER_NEW_LAND] = SOUND_NEW_LAND,
               [RUNNER_FINALE] = SOUND_FINALE,
               [RUNNER_ARRIVED] = SOUND_ARRIVAL,
               [RUNNER_EGG] = SOUND_EGG_1,
               [RUNNER_FULL_LINE] = SOUND_FULL_LINE,
               [RUNNER_CLOSE_SHAVE] = SOUND_CLOSE_SHAVE,
               [RUNNER_MULTIPLIER_UP] = SOUND_MULTIPLIER_UP,
               [RUNNER_MULTIPLIER_DOWN] = SOUND_MULTIPLIER_DOWN,
               [RUNNER_POWER_UP] = SOUND_POWER_UP,
               [RUNNER_POWER_OUT] = SOUND_POWER_OUT,
               [RUNNER_SHIELD_BROKE] = SOUND_SHIELD_BREAK,
               [EVENT_HURT] = SOUND_CRASH},
    .pick_music = runner_music,
    .vary_sound = runner_vary_sound,
    .logo = &SPRITE_LOGO,
    .tip = tip,
    .draw_hud = runner_draw_hud,
    .draw_guides = runner_draw_guides,
    .draw_ghost = runner_draw_ghost,
    .player_box = player_box,
    .cue = runner_cue,
    .repressable = repressable,
    .check = check,
    .explain = runner_explain,
    .quantities = RUNNER_QUANTITIES,
    .quantity_count = RUNNER_QUANTITY_COUNT,
    .solve = runner_solve,
    .outfits = OUTFITS,
    .outfit_count = OUTFIT_COUNT,
    .feels = RUNNER_FEELS,
    .feel_count = RUNNER_FEEL_COUNT,
    .goal_book = &RUNNER_GOAL_BOOK,
    .party_kit = &RUNNER_PARTY_KIT,
    .herd_kit = &RUNNER_HERD_KIT,
};
