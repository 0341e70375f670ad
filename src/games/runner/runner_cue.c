/* Sounds to play by ear: "jump" and "duck" mean press and hold, and "release" means let go. Each
 * comes a reaction time before the moment that the spawner advises. */
#include "runner.h"
#include "set_pieces/trial.h"

Sound runner_cue(const void *state) {
    const Runner *runner = state;
    const Course *course = &runner->world.course;
    /* While practice waits, this clock runs up to the world's, so that no cue is skipped. */
    int64_t act_ms = runner->world.pace.ms - runner->pause_ms + runner->tuning.cue_lead;
    Sound sound =
        course->release_ms > 0 && course->release_ms == act_ms ? SOUND_CUE_RELEASE : SOUND_NONE;
    for (int i = 0; i < course->count; i++) {
        Advice advice = course->obstacles[i].advice;
        if (advice.keys && advice.press_ms == act_ms)
            return has_action(advice.keys, ACTION_JUMP) ? SOUND_CUE_JUMP : SOUND_CUE_DUCK;
        /* With a feather, holding on would land too late. */
        if (advice.keys && advice.release_ms == 0 && runner->rewards.feathered)
            advice.release_ms = advice.press_ms + (int32_t)way_full_hold_ms(&runner->tuning);
        if (advice.release_ms > 0 && advice.release_ms == act_ms) sound = SOUND_CUE_RELEASE;
    }
    return sound;
}
