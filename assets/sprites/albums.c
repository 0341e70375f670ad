/* Written by assets/source. Do not edit. */
// clang-format off
#include "bounce.h"
#include "dragon.h"
#include "ice.h"
#include "jungle.h"
#include "outfits.h"
#include "pictures.h"
#include "pong.h"
#include "runner.h"

const Album *const ALBUMS[] = {
    &BOUNCE_ALBUM,
    &DRAGON_ALBUM,
    &ICE_ALBUM,
    &JUNGLE_ALBUM,
    &OUTFITS_ALBUM,
    &PICTURES_ALBUM,
    &PONG_ALBUM,
    &RUNNER_ALBUM,
    NULL,
};
