/* Carries out a draw list through SDL's renderer. */
#pragma once

#include "dino/draw_list.h"

#include <SDL.h>

void gpu_show(SDL_Renderer *renderer, const DrawList *list, const Palette *palette);
void gpu_drop_textures(void);
