/* Saving and restoring a run, and writing its replay. */
#include "batch.h"

#include "dino/words.h"

#include <stdlib.h>
#include <string.h>

/* Saved bytes are this, then the words of the Slot up to the last that is not zero, and then the
 * full words of its reel. A state is trusted once its seal is right. */
typedef struct Label {
    uint64_t seal; /* of all that follows */
    uint64_t version, rules;
    uint64_t slot_words;
} Label;

enum { WORD = sizeof(uint64_t), SLOT_WORDS = sizeof(Slot) / WORD };

/* Bytes that were cut short may end in part of a word. */
static uint64_t seal_of(const char *saved, size_t size) {
    uint64_t hash = HASH_START;
    for (size_t at = offsetof(Label, version); at < size; at += WORD) {
        int64_t word = 0;
        memcpy(&word, &saved[at], size - at < WORD ? size - at : WORD);
        hash = hash_add(hash, word);
    }
    return hash_add(hash, (int64_t)size);
}

/* Not the time of the build, which would refuse the same source built on another machine. */
static uint64_t version_hash(void) {
    return hash_text(sizeof(Slot), DINO_VERSION);
}

static uint64_t batch_rules(const DinoBatch *batch) {
    const Setup *setup = &batch->setup;
    return HASH_ALL(hash_all(HASH_START, setup->tuning.values, setup->game->constant_count),
                    setup->mode - setup->game->modes, batch->options.step_ms,
                    batch->options.replay_steps);
}

bool dino_save(DinoBatch *batch, int run, DinoBytes *saved, DinoError *error) {
    if (!saved) return batch_refuse(error, "saved is NULL");
    if (!batch_has_run(batch, run, error)) return false;
    const Slot *slot = &batch->slots[run];
    Reel reel = batch_reel(batch, run);
    size_t slot_words = SLOT_WORDS, reel_size = tape_full_words(&slot->tape, reel) * WORD;
    while (((const uint64_t *)slot)[slot_words - 1] == 0)
        slot_words--;

    size_t size = sizeof(Label) + slot_words * WORD + reel_size;
    Label *label = realloc(batch->saved, size);
    if (!label) return batch_refuse(error, "out of memory");
    *label = (Label){0, version_hash(), batch_rules(batch), slot_words};
    char *body = memcpy(label + 1, slot, slot_words * WORD);
    memset(body + offsetof(Slot, run.game), 0, sizeof(void *));
    memcpy(body + slot_words * WORD, reel.words, reel_size);
    label->seal = seal_of((const char *)label, size);
    batch->saved = label;
    *saved = (DinoBytes){label, size};
    return true;
}

static bool read_label(const DinoBatch *batch, DinoBytes saved, Label *label, DinoError *error) {
    bool has_label = saved.data && saved.size > sizeof *label;
    if (has_label) memcpy(label, saved.data, sizeof *label);
    if (!has_label || label->seal != seal_of(saved.data, saved.size))
        return batch_refuse(error, "this is not a saved run, or it is damaged or cut short");
    if (label->version != version_hash())
        return batch_refuse(error, "the run was saved by a version other than %s", DINO_VERSION);
    return label->rules == batch_rules(batch) ||
           batch_refuse(error, "the run was saved with another mode, step_ms or replay_steps, or "
                               "with other constants");
}

bool dino_restore(DinoBatch *batch, int run, DinoBytes saved, DinoError *error) {
    Label label = {0};
    if (!batch_has_run(batch, run, error) || !read_label(batch, saved, &label, error)) return false;
    const char *body = (const char *)saved.data + sizeof label;
    size_t slot_size = (size_t)label.slot_words * WORD;
    Slot *slot = &batch->slots[run];
    memcpy(slot, body, slot_size);
    memset((char *)slot + slot_size, 0, sizeof *slot - slot_size);
    slot->run.game = batch->setup.game;
    memcpy(batch_reel(batch, run).words, body + slot_size, saved.size - sizeof label - slot_size);
    return true;
}

bool dino_write_replay(const DinoBatch *batch, int run, const char *path, DinoError *error) {
    if (!path) return batch_refuse(error, "the path is NULL");
    if (!batch_has_run(batch, run, error)) return false;
    Message why;
    return tape_write_replay(&batch->slots[run].tape, batch_reel(batch, run), batch->setup,
                             batch->options.step_ms, path, &why) ||
           batch_refuse(error, "%s", why.text);
}
