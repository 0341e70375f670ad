#include "shapes.h"

const Shape DINO_RUN_SHAPE = {
    25, 27, 4, {{10, 15, 14, 10}, {6, 5, 13, 10}, {1, 8, 5, 4}, {8, 2, 8, 3}}};
const Shape DINO_JUMP_SHAPE = {25, 27, 3, {{10, 12, 14, 10}, {6, 1, 13, 11}, {1, 6, 5, 4}}};
const Shape DINO_DUCK_SHAPE = {33, 15, 3, {{18, 3, 14, 10}, {6, 3, 12, 9}, {1, 7, 5, 4}}};
const Shape SMALL_CACTUS_SHAPE = {10, 20, 3, {{3, 0, 4, 19}, {0, 8, 3, 6}, {7, 8, 3, 6}}};
const Shape LARGE_CACTUS_SHAPE = {13, 27, 3, {{4, 0, 5, 26}, {0, 11, 4, 8}, {9, 11, 4, 8}}};
const Shape BIRD_SHAPE = {23, 18, 2, {{1, 8, 8, 4}, {7, 5, 14, 6}}};
