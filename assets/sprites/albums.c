/* Written by assets/source. Do not edit. */
// clang-format off
#include "bounce.h"
#include "caves.h"
#include "citadel.h"
#include "coast.h"
#include "course.h"
#include "dragon.h"
#include "emblems.h"
#include "glacier.h"
#include "haven.h"
#include "ice.h"
#include "jungle.h"
#include "meteor.h"
#include "outfits.h"
#include "pictures.h"
#include "pong.h"
#include "runner.h"
#include "volcano.h"

const Album *const ALBUMS[] = {
    &BOUNCE_ALBUM,
    &CAVES_ALBUM,
    &CITADEL_ALBUM,
    &COAST_ALBUM,
    &COURSE_ALBUM,
    &DRAGON_ALBUM,
    &EMBLEMS_ALBUM,
    &GLACIER_ALBUM,
    &HAVEN_ALBUM,
    &ICE_ALBUM,
    &JUNGLE_ALBUM,
    &METEOR_ALBUM,
    &OUTFITS_ALBUM,
    &PICTURES_ALBUM,
    &PONG_ALBUM,
    &RUNNER_ALBUM,
    &VOLCANO_ALBUM,
    NULL,
};
