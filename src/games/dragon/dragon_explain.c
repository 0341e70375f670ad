/* What a tuning contradicts, and what it leads to. */
#include "dragon.h"

#define AT(name) TUNING_INDEX(DragonTuning, name)

Conflict dragon_check(const Tuning *tuning) {
    DragonTuning t = TUNING_AS(DragonTuning, tuning);
    if (t.gap_min_ms > t.gap_max_ms)
        return CONFLICT("dragon.gap_min_ms must not exceed dragon.gap_max_ms", AT(gap_min_ms),
                        AT(gap_max_ms));
    if (t.start_x + t.dragon_width > FIELD_W)
        return CONFLICT("dragon.start_x and dragon.dragon_width put the dragon off the field",
                        AT(start_x), AT(dragon_width));
    if (t.start_y + t.dragon_height > FIELD_H)
        return CONFLICT("dragon.start_y and dragon.dragon_height put the dragon off the field",
                        AT(start_y), AT(dragon_height));
    return NO_CONFLICT;
}

static double seconds(int64_t ms) {
    return (double)ms / THOUSAND;
}

static void explain_enemy(const Dragon *dragon, EnemyKind kind, Findings *findings) {
    const DragonTuning *t = &dragon->tuning;
    Breed breed = dragon_breed(dragon, kind);
    int64_t crossing_ms = (FIELD_W + breed.size) / breed.speed;
    if (kind == ENEMY_SKULL) crossing_ms += crossing_ms / t->skull_dart_ms * t->skull_lurk_ms;
    findings_add(findings, "At pace 1 a %s gets past in %.1f s.", breed.name, seconds(crossing_ms));
}

static void explain_fire(const DragonTuning *t, Findings *findings) {
    int64_t flight_ms = t->fireball_range / t->fireball_speed;
    findings_add(findings, "A fireball burns for %.1f s.", seconds(flight_ms));
    if (t->hold_to_fire && flight_ms / t->reload_ms * t->top_power > SHOT_MAX)
        findings_add(findings, "Held fire may pause: only %d fireballs fly at once.", SHOT_MAX);
    if (t->boss_every > 0)
        findings_add(findings, "The first boss takes %.1f s of single fireballs that all hit.",
                     seconds(t->boss_health * t->reload_ms));
}

/* No checked tuning leaves nothing to play, so this never fails. */
bool dragon_explain(const Tuning *tuning, Findings *findings, Message *why) {
    (void)why;
    Dragon dragon = {0};
    dragon_start(&dragon, tuning, 0);
    const DragonTuning *t = &dragon.tuning;
    findings_add(findings, "The dragon climbs the field in %.1f s.",
                 seconds((FIELD_H - t->dragon_height) / t->dragon_speed));
    explain_fire(t, findings);
    explain_enemy(&dragon, ENEMY_DEMON, findings);
    if (t->bat_wave > 0) explain_enemy(&dragon, ENEMY_BAT, findings);
    if (t->skull_wave > 0) explain_enemy(&dragon, ENEMY_SKULL, findings);
    if (t->wave_size > 0 && t->pace_growth > 0)
        findings_add(findings, "The pace stops rising in wave %d.",
                     (int)(1 + (t->top_pace - THOUSAND + t->pace_growth - 1) / t->pace_growth));
    if (t->lives == 0) findings_add(findings, "Nothing hurts the dragon.");
    return true;
}
