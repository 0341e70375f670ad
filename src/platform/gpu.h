/* Shows what the painter paints through SDL's renderer.
 *
 * A frame is one upload to one texture, and the GPU draws each pixel of the window once. Most rows
 * of a large window repeat the row above. Those are neither painted nor uploaded: the GPU stretches
 * that row down. No frame depends on the one before, so a lost device costs only its texture. */
#pragma once

#include "dino/draw_list.h"

#include <SDL.h>

/* The caller presents the frame. Returns false if it could not be drawn. */
bool gpu_draw(SDL_Renderer *renderer, const DrawList *list, const Palette *palette);
void gpu_drop_texture(void);
