/* Windows' own header, less the names that the rules and their drawing use. It comes first. */
#pragma once

#define NOGDI
#define NOWINABLE
#define POINTS WindowsPoints
#include <windows.h>
#undef POINTS
