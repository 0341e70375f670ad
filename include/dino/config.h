/* Every gameplay constant of every game. Change a line, run scripts/play, and feel it.
 *
 *     X(name, value, unit, lowest, highest, "meaning")
 *
 * A value has up to three decimals; one in MS, POINTS, PERCENT, COUNT or SWITCH is whole. A value
 * outside its range fails the build. The values are those of each game's default mode, and the
 * SET lists say what another mode changes. The same names serve in a tuning file, after --set and
 * in the F1 panel: see docs/tuning.md. */
#pragma once

#if __has_include("config_runner.h")
#include "config_runner.h"
#endif
#if __has_include("config_dragon.h")
#include "config_dragon.h"
#endif
#if __has_include("config_pong.h")
#include "config_pong.h"
#endif
#include "config_bounce.h"
