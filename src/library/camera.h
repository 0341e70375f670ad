/* Pictures of a run, by the game's own drawing and painter, with no window and no SDL. */
#pragma once

#include "dino/run.h"

typedef struct Camera Camera;

/* Decodes all the art now, so that no picture has to allocate. NULL on failure. */
Camera *camera_open(Message *why);
void camera_close(Camera *camera);

/* Call it once for each size before camera_shoot(). */
bool camera_make_room(Camera *camera, int width, int height, Message *why);

void camera_shoot(Camera *camera, const Run *run, int width, int height, uint8_t *rgb);
