#include "feels.h"

#define EMBED_FEEL(file) EMBED(file, "../examples/" #file ".ini");
RUNNER_FEEL_FILES(EMBED_FEEL)

#define FEEL_ASSET(file) {file##_start, file##_end},
const Asset RUNNER_FEELS[RUNNER_FEEL_COUNT] = {RUNNER_FEEL_FILES(FEEL_ASSET)};
