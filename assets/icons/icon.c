#include "dino/asset.h"

EMBED(png, "icons/dino-runner-64.png");
const Asset ICON = {png_start, png_end};
