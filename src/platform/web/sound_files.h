/* The sounds are larger than all the rest of the game, so a page fetches them once it can be
 * played. This file's sound_file() stands in for the one in assets/sounds. */
#pragma once

void sound_files_fetch(void);
