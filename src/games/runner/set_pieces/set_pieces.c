/* The words of set_pieces.def. */
#include "piece.h"

enum {
    DESERT = 1 << LAND_DESERT,
    JUNGLE = 1 << LAND_JUNGLE,
    ICE = 1 << LAND_ICE,
    CAVES = 1 << LAND_CAVES,
    VOLCANO = 1 << LAND_VOLCANO,
    FINALE = 1 << LAND_COUNT,
    EVERYWHERE = FINALE - 1
};

// clang-format off
#define MEET(kind) {VERB_MEET, OBSTACLE_##kind, 0}
#define HOP(kind) {VERB_HOP, OBSTACLE_##kind, 0}
#define LEAP(kind, height) {VERB_LEAP, OBSTACLE_##kind, (height)}
#define RUN_OFF {VERB_RUN_OFF, OBSTACLE_NOTHING, 0}
#define SPRING(kind) {VERB_SPRING, OBSTACLE_##kind, 0}
#define PIECE(constant, lands, floors, ...) \
    {#constant, TUNING_INDEX(RunnerTuning, constant), (lands), FLOORS_##floors, {__VA_ARGS__}},
// clang-format on

const Piece PIECES[PIECE_COUNT] = {
#include "set_pieces.def"
};

int64_t piece_from(const Piece *piece, const RunnerTuning *tuning) {
    return constant_at(tuning, piece->constant);
}
