/* Who arrives, and when. A wave is a calm, then its arrivals, and ends when the sky is clear. An
 * arrival is one demon, one skull or a flock of bats; a boss is the only arrival of its wave. */
#include "dragon.h"

bool dragon_is_boss_wave(const Dragon *dragon) {
    return dragon->tuning.boss_every > 0 && dragon->wave.number % dragon->tuning.boss_every == 0;
}

static bool all_have_arrived(const Dragon *dragon) {
    const DragonTuning *t = &dragon->tuning;
    const Wave *wave = &dragon->wave;
    if (wave->followers > 0) return false;
    if (dragon_is_boss_wave(dragon)) return wave->arrivals > 0;
    return t->wave_size > 0 && wave->arrivals >= t->wave_size + (wave->number - 1) * t->wave_growth;
}

/* A kind leads the wave in which it first appears, so that the player meets it alone. */
static EnemyKind choose_kind(Dragon *dragon) {
    if (dragon_is_boss_wave(dragon)) return ENEMY_BOSS;
    const int64_t debuts[] = {[ENEMY_DEMON] = 1,
                              [ENEMY_BAT] = dragon->tuning.bat_wave,
                              [ENEMY_SKULL] = dragon->tuning.skull_wave};
    EnemyKind known[COUNT_OF(debuts)];
    int count = 0;
    for (EnemyKind kind = ENEMY_DEMON; kind < ENEMY_BOSS; kind++) {
        if (debuts[kind] == dragon->wave.number && dragon->wave.arrivals == 0) return kind;
        if (debuts[kind] > 0 && debuts[kind] <= dragon->wave.number) known[count++] = kind;
    }
    return known[rng_between(&dragon->rng, 0, count - 1)];
}

static EnemyKind begin_arrival(Dragon *dragon) {
    EnemyKind kind = choose_kind(dragon);
    Breed breed = dragon_breed(dragon, kind);
    Fixed clearance = dragon->tuning.edge_margin + breed.swing;
    dragon->wave.lane = rng_between(&dragon->rng, clearance, FIELD_H - clearance - breed.size);
    dragon->wave.followers = kind == ENEMY_BAT ? dragon->tuning.flock_size - 1 : 0;
    dragon->wave.arrivals++;
    return kind;
}

static void send_enemy(Dragon *dragon) {
    const DragonTuning *t = &dragon->tuning;
    Wave *wave = &dragon->wave;
    EnemyKind kind = ENEMY_BAT;
    if (wave->followers > 0)
        wave->followers--;
    else
        kind = begin_arrival(dragon);

    Breed breed = dragon_breed(dragon, kind);
    dragon->enemies[dragon->enemy_count++] =
        (Enemy){.box = {FIELD_W, wave->lane, breed.size, breed.size},
                .lane = wave->lane,
                .kind = kind,
                .health = (int32_t)breed.health,
                .born_ms = (int32_t)dragon->ms,
                .hit_ms = LONG_AGO_MS};
    int64_t gap_ms = wave->followers > 0 ? t->flock_gap_ms
                                         : rng_between(&dragon->rng, t->gap_min_ms, t->gap_max_ms);
    wave->next_ms = dragon->ms + gap_ms * THOUSAND / dragon_pace(dragon);
}

static void fade_to_next_realm(Dragon *dragon) {
    if (dragon->fade_left_ms == 0) return;
    dragon->fade_left_ms--;
    dragon->faded_ms++;
}

Events dragon_run_wave(Dragon *dragon) {
    Wave *wave = &dragon->wave;
    fade_to_next_realm(dragon);
    if (!all_have_arrived(dragon)) {
        if (dragon->ms >= wave->next_ms && dragon->enemy_count < ENEMY_MAX) send_enemy(dragon);
        return 0;
    }
    if (dragon->enemy_count > 0) return 0;
    if (dragon_is_boss_wave(dragon)) dragon->fade_left_ms += REALM_CHANGE_MS;
    *wave = (Wave){.number = wave->number + 1, .next_ms = dragon->ms + dragon->tuning.wave_rest_ms};
    return EVENT_BIT(dragon_is_boss_wave(dragon) ? EVENT_BOSS : EVENT_WAVE);
}
