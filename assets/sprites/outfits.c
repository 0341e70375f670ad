/* Written by assets/source. Do not edit. */
// clang-format off
#include "outfits.h"

EMBED(png, "sprites/outfits.png");

static const Sheet sheet = {{png_start, png_end}, NULL, 0, &OUTFITS_ALBUM};

const Sprite SPRITE_EMBER_STAND = {&sheet, 0, 0, 27, 34};
const Sprite SPRITE_EMBER_BLINK = {&sheet, 28, 0, 27, 34};
const Sprite SPRITE_EMBER_RUN[2] = {
    {&sheet, 56, 0, 27, 34},
    {&sheet, 84, 0, 27, 34},
};
const Sprite SPRITE_EMBER_JUMP = {&sheet, 112, 0, 27, 34};
const Sprite SPRITE_EMBER_DUCK[2] = {
    {&sheet, 28, 245, 35, 22},
    {&sheet, 64, 245, 35, 22},
};
const Sprite SPRITE_EMBER_RUN_CRASH[2] = {
    {&sheet, 140, 0, 27, 34},
    {&sheet, 168, 0, 27, 34},
};
const Sprite SPRITE_EMBER_JUMP_CRASH = {&sheet, 196, 0, 27, 34};
const Sprite SPRITE_EMBER_DUCK_CRASH[2] = {
    {&sheet, 100, 245, 35, 22},
    {&sheet, 136, 245, 35, 22},
};
const Sprite SPRITE_FROST_STAND = {&sheet, 224, 0, 27, 34};
const Sprite SPRITE_FROST_BLINK = {&sheet, 0, 35, 27, 34};
const Sprite SPRITE_FROST_RUN[2] = {
    {&sheet, 28, 35, 27, 34},
    {&sheet, 56, 35, 27, 34},
};
const Sprite SPRITE_FROST_JUMP = {&sheet, 84, 35, 27, 34};
const Sprite SPRITE_FROST_DUCK[2] = {
    {&sheet, 172, 245, 35, 22},
    {&sheet, 208, 245, 35, 22},
};
const Sprite SPRITE_FROST_RUN_CRASH[2] = {
    {&sheet, 112, 35, 27, 34},
    {&sheet, 140, 35, 27, 34},
};
const Sprite SPRITE_FROST_JUMP_CRASH = {&sheet, 168, 35, 27, 34};
const Sprite SPRITE_FROST_DUCK_CRASH[2] = {
    {&sheet, 0, 280, 35, 22},
    {&sheet, 36, 280, 35, 22},
};
const Sprite SPRITE_JUNGLE_STAND = {&sheet, 196, 35, 27, 34};
const Sprite SPRITE_JUNGLE_BLINK = {&sheet, 224, 35, 27, 34};
const Sprite SPRITE_JUNGLE_RUN[2] = {
    {&sheet, 0, 70, 27, 34},
    {&sheet, 28, 70, 27, 34},
};
const Sprite SPRITE_JUNGLE_JUMP = {&sheet, 56, 70, 27, 34};
const Sprite SPRITE_JUNGLE_DUCK[2] = {
    {&sheet, 72, 280, 35, 22},
    {&sheet, 108, 280, 35, 22},
};
const Sprite SPRITE_JUNGLE_RUN_CRASH[2] = {
    {&sheet, 84, 70, 27, 34},
    {&sheet, 112, 70, 27, 34},
};
const Sprite SPRITE_JUNGLE_JUMP_CRASH = {&sheet, 140, 70, 27, 34};
const Sprite SPRITE_JUNGLE_DUCK_CRASH[2] = {
    {&sheet, 144, 280, 35, 22},
    {&sheet, 180, 280, 35, 22},
};
const Sprite SPRITE_MIDNIGHT_STAND = {&sheet, 168, 70, 27, 34};
const Sprite SPRITE_MIDNIGHT_BLINK = {&sheet, 196, 70, 27, 34};
const Sprite SPRITE_MIDNIGHT_RUN[2] = {
    {&sheet, 224, 70, 27, 34},
    {&sheet, 0, 105, 27, 34},
};
const Sprite SPRITE_MIDNIGHT_JUMP = {&sheet, 28, 105, 27, 34};
const Sprite SPRITE_MIDNIGHT_DUCK[2] = {
    {&sheet, 216, 280, 35, 22},
    {&sheet, 0, 303, 35, 22},
};
const Sprite SPRITE_MIDNIGHT_RUN_CRASH[2] = {
    {&sheet, 56, 105, 27, 34},
    {&sheet, 84, 105, 27, 34},
};
const Sprite SPRITE_MIDNIGHT_JUMP_CRASH = {&sheet, 112, 105, 27, 34};
const Sprite SPRITE_MIDNIGHT_DUCK_CRASH[2] = {
    {&sheet, 36, 303, 35, 22},
    {&sheet, 72, 303, 35, 22},
};
const Sprite SPRITE_BONE_STAND = {&sheet, 140, 105, 27, 34};
const Sprite SPRITE_BONE_BLINK = {&sheet, 168, 105, 27, 34};
const Sprite SPRITE_BONE_RUN[2] = {
    {&sheet, 196, 105, 27, 34},
    {&sheet, 224, 105, 27, 34},
};
const Sprite SPRITE_BONE_JUMP = {&sheet, 0, 140, 27, 34};
const Sprite SPRITE_BONE_DUCK[2] = {
    {&sheet, 108, 303, 35, 22},
    {&sheet, 144, 303, 35, 22},
};
const Sprite SPRITE_BONE_RUN_CRASH[2] = {
    {&sheet, 28, 140, 27, 34},
    {&sheet, 56, 140, 27, 34},
};
const Sprite SPRITE_BONE_JUMP_CRASH = {&sheet, 84, 140, 27, 34};
const Sprite SPRITE_BONE_DUCK_CRASH[2] = {
    {&sheet, 180, 303, 35, 22},
    {&sheet, 216, 303, 35, 22},
};
const Sprite SPRITE_GOLD_STAND = {&sheet, 112, 140, 27, 34};
const Sprite SPRITE_GOLD_BLINK = {&sheet, 140, 140, 27, 34};
const Sprite SPRITE_GOLD_RUN[2] = {
    {&sheet, 168, 140, 27, 34},
    {&sheet, 196, 140, 27, 34},
};
const Sprite SPRITE_GOLD_JUMP = {&sheet, 224, 140, 27, 34};
const Sprite SPRITE_GOLD_DUCK[2] = {
    {&sheet, 0, 326, 35, 22},
    {&sheet, 36, 326, 35, 22},
};
const Sprite SPRITE_GOLD_RUN_CRASH[2] = {
    {&sheet, 0, 175, 27, 34},
    {&sheet, 28, 175, 27, 34},
};
const Sprite SPRITE_GOLD_JUMP_CRASH = {&sheet, 56, 175, 27, 34};
const Sprite SPRITE_GOLD_DUCK_CRASH[2] = {
    {&sheet, 72, 326, 35, 22},
    {&sheet, 108, 326, 35, 22},
};
const Sprite SPRITE_EXPLORER_STAND = {&sheet, 84, 175, 27, 34};
const Sprite SPRITE_EXPLORER_BLINK = {&sheet, 112, 175, 27, 34};
const Sprite SPRITE_EXPLORER_RUN[2] = {
    {&sheet, 140, 175, 27, 34},
    {&sheet, 168, 175, 27, 34},
};
const Sprite SPRITE_EXPLORER_JUMP = {&sheet, 196, 175, 27, 34};
const Sprite SPRITE_EXPLORER_DUCK[2] = {
    {&sheet, 144, 326, 35, 22},
    {&sheet, 180, 326, 35, 22},
};
const Sprite SPRITE_EXPLORER_RUN_CRASH[2] = {
    {&sheet, 224, 175, 27, 34},
    {&sheet, 0, 210, 27, 34},
};
const Sprite SPRITE_EXPLORER_JUMP_CRASH = {&sheet, 28, 210, 27, 34};
const Sprite SPRITE_EXPLORER_DUCK_CRASH[2] = {
    {&sheet, 216, 326, 35, 22},
    {&sheet, 0, 349, 35, 22},
};
const Sprite SPRITE_ASTRONAUT_STAND = {&sheet, 56, 210, 27, 34};
const Sprite SPRITE_ASTRONAUT_BLINK = {&sheet, 84, 210, 27, 34};
const Sprite SPRITE_ASTRONAUT_RUN[2] = {
    {&sheet, 112, 210, 27, 34},
    {&sheet, 140, 210, 27, 34},
};
const Sprite SPRITE_ASTRONAUT_JUMP = {&sheet, 168, 210, 27, 34};
const Sprite SPRITE_ASTRONAUT_DUCK[2] = {
    {&sheet, 36, 349, 35, 22},
    {&sheet, 72, 349, 35, 22},
};
const Sprite SPRITE_ASTRONAUT_RUN_CRASH[2] = {
    {&sheet, 196, 210, 27, 34},
    {&sheet, 224, 210, 27, 34},
};
const Sprite SPRITE_ASTRONAUT_JUMP_CRASH = {&sheet, 0, 245, 27, 34};
const Sprite SPRITE_ASTRONAUT_DUCK_CRASH[2] = {
    {&sheet, 108, 349, 35, 22},
    {&sheet, 144, 349, 35, 22},
};

static const Picture pictures[] = {
    {"ember_stand", SUBJECT_PLAYER, &SPRITE_EMBER_STAND, 1},
    {"ember_blink", SUBJECT_PLAYER, &SPRITE_EMBER_BLINK, 1},
    {"ember_run", SUBJECT_PLAYER, SPRITE_EMBER_RUN, 2},
    {"ember_jump", SUBJECT_PLAYER, &SPRITE_EMBER_JUMP, 1},
    {"ember_duck", SUBJECT_PLAYER, SPRITE_EMBER_DUCK, 2},
    {"ember_run_crash", SUBJECT_PLAYER, SPRITE_EMBER_RUN_CRASH, 2},
    {"ember_jump_crash", SUBJECT_PLAYER, &SPRITE_EMBER_JUMP_CRASH, 1},
    {"ember_duck_crash", SUBJECT_PLAYER, SPRITE_EMBER_DUCK_CRASH, 2},
    {"frost_stand", SUBJECT_PLAYER, &SPRITE_FROST_STAND, 1},
    {"frost_blink", SUBJECT_PLAYER, &SPRITE_FROST_BLINK, 1},
    {"frost_run", SUBJECT_PLAYER, SPRITE_FROST_RUN, 2},
    {"frost_jump", SUBJECT_PLAYER, &SPRITE_FROST_JUMP, 1},
    {"frost_duck", SUBJECT_PLAYER, SPRITE_FROST_DUCK, 2},
    {"frost_run_crash", SUBJECT_PLAYER, SPRITE_FROST_RUN_CRASH, 2},
    {"frost_jump_crash", SUBJECT_PLAYER, &SPRITE_FROST_JUMP_CRASH, 1},
    {"frost_duck_crash", SUBJECT_PLAYER, SPRITE_FROST_DUCK_CRASH, 2},
    {"jungle_stand", SUBJECT_PLAYER, &SPRITE_JUNGLE_STAND, 1},
    {"jungle_blink", SUBJECT_PLAYER, &SPRITE_JUNGLE_BLINK, 1},
    {"jungle_run", SUBJECT_PLAYER, SPRITE_JUNGLE_RUN, 2},
    {"jungle_jump", SUBJECT_PLAYER, &SPRITE_JUNGLE_JUMP, 1},
    {"jungle_duck", SUBJECT_PLAYER, SPRITE_JUNGLE_DUCK, 2},
    {"jungle_run_crash", SUBJECT_PLAYER, SPRITE_JUNGLE_RUN_CRASH, 2},
    {"jungle_jump_crash", SUBJECT_PLAYER, &SPRITE_JUNGLE_JUMP_CRASH, 1},
    {"jungle_duck_crash", SUBJECT_PLAYER, SPRITE_JUNGLE_DUCK_CRASH, 2},
    {"midnight_stand", SUBJECT_PLAYER, &SPRITE_MIDNIGHT_STAND, 1},
    {"midnight_blink", SUBJECT_PLAYER, &SPRITE_MIDNIGHT_BLINK, 1},
    {"midnight_run", SUBJECT_PLAYER, SPRITE_MIDNIGHT_RUN, 2},
    {"midnight_jump", SUBJECT_PLAYER, &SPRITE_MIDNIGHT_JUMP, 1},
    {"midnight_duck", SUBJECT_PLAYER, SPRITE_MIDNIGHT_DUCK, 2},
    {"midnight_run_crash", SUBJECT_PLAYER, SPRITE_MIDNIGHT_RUN_CRASH, 2},
    {"midnight_jump_crash", SUBJECT_PLAYER, &SPRITE_MIDNIGHT_JUMP_CRASH, 1},
    {"midnight_duck_crash", SUBJECT_PLAYER, SPRITE_MIDNIGHT_DUCK_CRASH, 2},
    {"bone_stand", SUBJECT_PLAYER, &SPRITE_BONE_STAND, 1},
    {"bone_blink", SUBJECT_PLAYER, &SPRITE_BONE_BLINK, 1},
    {"bone_run", SUBJECT_PLAYER, SPRITE_BONE_RUN, 2},
    {"bone_jump", SUBJECT_PLAYER, &SPRITE_BONE_JUMP, 1},
    {"bone_duck", SUBJECT_PLAYER, SPRITE_BONE_DUCK, 2},
    {"bone_run_crash", SUBJECT_PLAYER, SPRITE_BONE_RUN_CRASH, 2},
    {"bone_jump_crash", SUBJECT_PLAYER, &SPRITE_BONE_JUMP_CRASH, 1},
    {"bone_duck_crash", SUBJECT_PLAYER, SPRITE_BONE_DUCK_CRASH, 2},
    {"gold_stand", SUBJECT_PLAYER, &SPRITE_GOLD_STAND, 1},
    {"gold_blink", SUBJECT_PLAYER, &SPRITE_GOLD_BLINK, 1},
    {"gold_run", SUBJECT_PLAYER, SPRITE_GOLD_RUN, 2},
    {"gold_jump", SUBJECT_PLAYER, &SPRITE_GOLD_JUMP, 1},
    {"gold_duck", SUBJECT_PLAYER, SPRITE_GOLD_DUCK, 2},
    {"gold_run_crash", SUBJECT_PLAYER, SPRITE_GOLD_RUN_CRASH, 2},
    {"gold_jump_crash", SUBJECT_PLAYER, &SPRITE_GOLD_JUMP_CRASH, 1},
    {"gold_duck_crash", SUBJECT_PLAYER, SPRITE_GOLD_DUCK_CRASH, 2},
    {"explorer_stand", SUBJECT_PLAYER, &SPRITE_EXPLORER_STAND, 1},
    {"explorer_blink", SUBJECT_PLAYER, &SPRITE_EXPLORER_BLINK, 1},
    {"explorer_run", SUBJECT_PLAYER, SPRITE_EXPLORER_RUN, 2},
    {"explorer_jump", SUBJECT_PLAYER, &SPRITE_EXPLORER_JUMP, 1},
    {"explorer_duck", SUBJECT_PLAYER, SPRITE_EXPLORER_DUCK, 2},
    {"explorer_run_crash", SUBJECT_PLAYER, SPRITE_EXPLORER_RUN_CRASH, 2},
    {"explorer_jump_crash", SUBJECT_PLAYER, &SPRITE_EXPLORER_JUMP_CRASH, 1},
    {"explorer_duck_crash", SUBJECT_PLAYER, SPRITE_EXPLORER_DUCK_CRASH, 2},
    {"astronaut_stand", SUBJECT_PLAYER, &SPRITE_ASTRONAUT_STAND, 1},
    {"astronaut_blink", SUBJECT_PLAYER, &SPRITE_ASTRONAUT_BLINK, 1},
    {"astronaut_run", SUBJECT_PLAYER, SPRITE_ASTRONAUT_RUN, 2},
    {"astronaut_jump", SUBJECT_PLAYER, &SPRITE_ASTRONAUT_JUMP, 1},
    {"astronaut_duck", SUBJECT_PLAYER, SPRITE_ASTRONAUT_DUCK, 2},
    {"astronaut_run_crash", SUBJECT_PLAYER, SPRITE_ASTRONAUT_RUN_CRASH, 2},
    {"astronaut_jump_crash", SUBJECT_PLAYER, &SPRITE_ASTRONAUT_JUMP_CRASH, 1},
    {"astronaut_duck_crash", SUBJECT_PLAYER, SPRITE_ASTRONAUT_DUCK_CRASH, 2},
};
const Album OUTFITS_ALBUM = {"outfits", pictures, 64};
