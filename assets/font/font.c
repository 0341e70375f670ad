#include "dino/asset.h"

EMBED(ttf, "font/dino.ttf");
const Asset TYPEFACE = {ttf_start, ttf_end};
