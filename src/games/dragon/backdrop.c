/* Which realm lies behind the action. After a boss, the next one fades in over the last. */
#include "dragon.h"

#include "realms.h"

#include <math.h>

void dragon_draw_backdrop(const Dragon *dragon, const Stage *stage) {
    int64_t ms = stage->look.reduced_motion ? 0 : dragon->ms;
    double scrolled_ms = ms > 0 ? fmax((double)ms + stage->look.ahead_ms, 0) : 0;
    Scene scene = {stage->art, stage_length(stage, dragon->tuning.scroll_speed) * scrolled_ms, ms,
                   .has_weather = !stage->look.reduced_motion};
    int64_t realm = dragon->faded_ms / REALM_CHANGE_MS;
    DRAW_REALM[realm % REALM_COUNT](&scene);

    int opacity = (int)(dragon->faded_ms % REALM_CHANGE_MS * OPAQUE / REALM_CHANGE_MS);
    if (opacity == 0) return;
    scene.pen = pen_faded(&stage->art, opacity);
    DRAW_REALM[(realm + 1) % REALM_COUNT](&scene);
}
