/* Shows draw lists in one of two ways: by the GPU, or painted into memory shared with the display
 * server. The rest of its interface is in dino/window.h. */
#pragma once

#include "dino/window.h"

#include <SDL.h>

/* Settles `auto`. Called after video has started and before the window is made. */
RendererKind renderer_choose(RendererKind asked);

/* With `insist`, a GPU that does not work is an error. Otherwise software takes over, as it does
 * where OpenGL turns out to be emulated. */
bool renderer_open(SDL_Window *window, RendererKind kind, bool insist, Message *why);
void renderer_set_vsync(bool on);
bool renderer_has_vsync(void);

/* The window has lost its picture, and with `textures_too` the GPU has lost its memory. */
void renderer_forget(bool textures_too);

/* From the window's own coordinates, which are coarser on a HiDPI display, to real pixels. */
SDL_Point renderer_pixel(int x, int y);
void renderer_close(void);
