#include "shapes.h"

/* The scarf, the tip of the tail, the toes and the wings move, so they are harmless. */

const Shape DINO_RUN_SHAPE = {.w = 25,
                              .h = 27,
                              .part_count = 5,
                              .parts = {{9, 16, 14, 8},  /* head */
                                        {9, 8, 10, 17},  /* brow, neck and chest */
                                        {7, 4, 10, 10},  /* belly */
                                        {2, 7, 5, 3},    /* tail */
                                        {14, 2, 3, 2}}}; /* leg */

const Shape DINO_JUMP_SHAPE = {.w = 25,
                               .h = 27,
                               .part_count = 4,
                               .parts = {{8, 14, 16, 7}, /* head */
                                         {9, 5, 10, 18}, /* brow, neck and chest */
                                         {3, 3, 15, 5},  /* tail and belly */
                                         {5, 1, 7, 8}}}; /* hind leg */

const Shape DINO_DUCK_SHAPE = {.w = 33,
                               .h = 15,
                               .part_count = 3,
                               .parts = {{19, 2, 9, 12},  /* head */
                                         {8, 3, 22, 9},   /* body */
                                         {2, 5, 30, 4}}}; /* from tail to snout */

const Shape SMALL_CACTUS_SHAPE = {.w = 10,
                                  .h = 20,
                                  .part_count = 3,
                                  .parts = {{3, 0, 4, 19},    /* core */
                                            {2, 1, 6, 17},    /* trunk */
                                            {0, 10, 10, 4}}}; /* arms */

const Shape LARGE_CACTUS_SHAPE = {.w = 13,
                                  .h = 27,
                                  .part_count = 3,
                                  .parts = {{4, 0, 5, 26},    /* core */
                                            {3, 1, 7, 24},    /* trunk */
                                            {0, 14, 13, 5}}}; /* arms */

const Shape BIRD_SHAPE = {.w = 23,
                          .h = 18,
                          .part_count = 4,
                          .parts = {{3, 7, 8, 6},   /* head */
                                    {1, 8, 21, 3},  /* from beak to tail */
                                    {7, 6, 12, 5},  /* body */
                                    {9, 5, 6, 7}}}; /* belly */
