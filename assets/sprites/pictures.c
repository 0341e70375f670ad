/* Written by assets/source. Do not edit. */
// clang-format off
#include "pictures.h"


const Album PICTURES_ALBUM = {"pictures", NULL, 0};
