/* Stepping a batch, and what its user sees of it. */
#include "batch.h"

#include "dino/observation.h"

#include <inttypes.h>

static const float REWARD_PER_POINT = 0.1F, REWARD_OF_A_CRASH = -1;

static bool can_fill(const DinoBatch *batch, const DinoView *view, DinoError *error) {
    return !view->pictures || batch->options.picture_width > 0 ||
           batch_refuse(error, "pictures need picture_width and picture_height in the options");
}

static void take_picture(const DinoBatch *batch, size_t run, uint8_t *pictures) {
    int width = batch->options.picture_width, height = batch->options.picture_height;
    camera_shoot(batch->camera, &batch->slots[run].run, width, height,
                 &pictures[run * (size_t)width * (size_t)height * 3]);
}

static inline void fill_view(const DinoBatch *batch, size_t run, const DinoView *view) {
    const Slot *slot = &batch->slots[run];
    if (view->observations)
        observation_fill(&slot->run, &view->observations[run * (size_t)batch->observation_size]);
    if (view->pictures) take_picture(batch, run, view->pictures);
    if (view->scores) view->scores[run] = slot->score;
}

bool dino_observe(DinoBatch *batch, const DinoView *view, DinoError *error) {
    if (!batch || !view) return batch_refuse(error, "the batch or the view is NULL");
    if (!can_fill(batch, view, error)) return false;
    for (int run = 0; run < batch->options.runs; run++)
        fill_view(batch, (size_t)run, view);
    return true;
}

bool dino_render(DinoBatch *batch, int run, int width, int height, uint8_t *rgb, DinoError *error) {
    if (!rgb) return batch_refuse(error, "rgb is NULL");
    if (!batch_has_run(batch, run, error) || !batch_open_camera(batch, width, height, error))
        return false;
    camera_shoot(batch->camera, &batch->slots[run].run, width, height, rgb);
    return true;
}

const char *dino_state_line(DinoBatch *batch, int run, DinoError *error) {
    if (!batch_has_run(batch, run, error)) return NULL;
    Json *line = &batch->state_line;
    run_describe(&batch->slots[run].run, line);
    line->text[min_of((int64_t)line->length, sizeof line->text - 1)] = '\0';
    return line->text;
}

/* Returns the reward. */
static inline float play(const DinoBatch *batch, int index, int action) {
    Slot *slot = &batch->slots[index];
    Run *run = &slot->run;
    /* Cleared here and not at the reset, so that an episode can be written after it has ended. */
    if (run->ms == 0) slot->tape = (Tape){.seed = slot->seed};
    tape_add(&slot->tape, batch_reel(batch, index), action);

    Events events = run_hold(run, action_input(action), batch->options.step_ms);
    if (slot->tape.steps >= batch->options.max_steps || run->ms == RUN_MAX_MS)
        slot->truncated = true;
    int64_t before = slot->score;
    slot->score = run_standing(run).score;
    float reward = (float)(slot->score - before) * REWARD_PER_POINT;
    if (!(events & EVENT_BIT(EVENT_HURT))) return reward;
    slot->terminated = run->over;
    return reward + REWARD_OF_A_CRASH;
}

static inline void step_run(const DinoBatch *batch, int run, int action,
                            const DinoResults *results) {
    Slot *slot = &batch->slots[run];
    DinoAutoreset autoreset = batch->options.autoreset;
    float reward = 0;
    if (!slot->terminated && !slot->truncated)
        reward = play(batch, run, action);
    else if (autoreset == DINO_RESET_NEXT_STEP)
        batch_begin_next(batch, slot);

    if (results->rewards) results->rewards[run] = reward;
    if (results->terminated) results->terminated[run] = slot->terminated;
    if (results->truncated) results->truncated[run] = slot->truncated;
    if (autoreset == DINO_RESET_SAME_STEP && (slot->terminated || slot->truncated)) {
        fill_view(batch, (size_t)run, &results->last_view);
        batch_begin_next(batch, slot);
    }
    fill_view(batch, (size_t)run, &results->view);
}

static bool are_actions(const DinoBatch *batch, const int64_t *actions, DinoError *error) {
    for (int run = 0; run < batch->options.runs; run++)
        if (actions[run] < 0 || actions[run] >= batch->action_count)
            return batch_refuse(
                error, "the action of run %d is %" PRId64 "; it must be %s", run, actions[run],
                batch->action_count > DINO_DUCK ? "0 (nothing), 1 (jump) or 2 (duck)"
                                                : "0 (nothing) or 1 (jump), since can_duck is 0");
    return true;
}

/* Flattened, since a call for each run adds up. */
__attribute__((flatten)) bool dino_step(DinoBatch *batch, const int64_t *actions,
                                        const DinoResults *results, DinoError *error) {
    if (!batch || !actions) return batch_refuse(error, "the batch or the actions are NULL");
    const DinoResults wanted = results ? *results : (DinoResults){0};
    if (!are_actions(batch, actions, error) || !can_fill(batch, &wanted.view, error) ||
        !can_fill(batch, &wanted.last_view, error))
        return false;
    for (int run = 0; run < batch->options.runs; run++)
        step_run(batch, run, (int)actions[run], &wanted);
    return true;
}
