/* Turns a replay into text. */
#include "replay_parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES_WRAP_AT = 88, CHECKS_A_LINE = 10, ITEMS_A_STEP = 4000 };

static void put_head(Writer *out, const Summary *summary) {
    const TableKey *table = &summary->table;
    const Result *result = &summary->result;
    /* Format 2 only adds `rehearsed`, so a run without it can be shared with any version. */
    writer_print(out, "[replay]\nformat = %d\n", table->assists.rehearsed ? 2 : 1);
    writer_print(out, "game = %s\nmode = %s\n", table->game->name, table->mode->name);
    writer_print(out, "seed = %" PRIu64 "\ndate = %" PRId64 "\n", summary->seed, summary->date_s);
    writer_print(out, "score = %" PRId64 "\nms = %" PRId64 "\n", result->score, result->ms);
    writer_print(out, "over = %d\n", result->over);
    writer_print(out, "division =%s%s\n", *result->division ? " " : "", result->division);
    writer_print(out, "detail =%s%s\n", *result->detail ? " " : "", result->detail);
    writer_print(out, "bot = %d\nslowdown = %d\n", summary->bot, table->assists.slowdown);
    writer_print(out, "sound_cues = %d\n", table->assists.sound_cues);
    writer_print(out, "workbench = %d\n", table->assists.workbench);
    if (table->assists.rehearsed) writer_put(out, "rehearsed = 1\n");
    writer_print(out, "rules = %016" PRIx64 "\n", table->rules);
    writer_print(out, "checksum = %016" PRIx64 "\n", result->checksum);
    writer_print(out, "seal = %016" PRIx64 "\n", summary_seal(summary));
}

static void put_constants(Writer *out, const Setup *setup) {
    writer_put(out, "\n[constants]\n");
    for (int i = 0; i < setup->game->constant_count; i++) {
        const Constant *constant = &setup->game->constants[i];
        /* A version that lacks a constant accepts it only as 0, or not at all. */
        if (setup->tuning.values[i] != 0 &&
            constant_is_neutral(setup->game->constants, &setup->tuning, i))
            continue;
        writer_print(out, "%s = %s\n", constant->name,
                     constant_format(constant, setup->tuning.values[i]).text);
    }
}

/* There can be millions of these, so they keep clear of printf. */
static void put_number(Writer *out, const char *before, int64_t thousandths) {
    writer_put(out, before);
    writer_put(out, decimal_format(thousandths).text);
}

static void put_inputs(ReplayWriting *writing, const Replay *replay) {
    Writer *out = &writing->out;
    const Control *const *controls = replay->setup.game->controls;
    int from = writing->changes_done, to = (int)min_of(from + ITEMS_A_STEP, replay->change_count);
    writing->seal = replay_seal_changes(replay, writing->seal, from, to);
    writing->changes_done = to;
    for (int i = from; i < to; i++) {
        Change change = replay->changes[i], last = i > 0 ? replay->changes[i - 1] : (Change){0};
        if (i > 0 && change.held == last.held && out->size - writing->line_start < MOVES_WRAP_AT) {
            put_number(out, " ", (int64_t)(change.ms - last.ms) * THOUSAND);
            put_number(out, ":", (int64_t)change.pointer_x - last.pointer_x);
            put_number(out, ",", (int64_t)change.pointer_y - last.pointer_y);
            continue;
        }
        writing->line_start = out->size;
        put_number(out, "\n", (int64_t)change.ms * THOUSAND);
        writer_put(out, " =");
        for (Action action = 0; action < ACTION_COUNT; action++)
            if (has_action(change.held, action) && controls[action]) {
                writer_put(out, " ");
                writer_put(out, controls[action]->name);
            }
        if (change.pointer_x == last.pointer_x && change.pointer_y == last.pointer_y) continue;
        put_number(out, " pointer=", change.pointer_x);
        put_number(out, ",", change.pointer_y);
    }
}

static void put_check(Writer *out, uint32_t check) {
    char word[] = " 00000000";
    for (int i = 8; i > 0; i--, check >>= 4)
        word[i] = "0123456789abcdef"[check & 15];
    writer_put(out, word);
}

static void put_checksums(ReplayWriting *writing, const Replay *replay) {
    Writer *out = &writing->out;
    int from = writing->checks_done, to = (int)min_of(from + ITEMS_A_STEP, replay->check_count);
    if (from == 0) writer_put(out, "\n\n[checksums]");
    writing->checks_done = to;
    for (int i = from; i < to; i++) {
        if (i % CHECKS_A_LINE == 0) writer_print(out, "\n%d =", (i + 1) * REPLAY_CHECK_MS);
        put_check(out, replay->checks[i]);
    }
}

bool replay_writing_step(ReplayWriting *writing, const Replay *replay) {
    Writer *out = &writing->out;
    if (replay->lost_ms) return false;
    if (out->max_size == 0) {
        *writing = (ReplayWriting){.out.max_size = REPLAY_MAX_SIZE, .seal = HASH_START};
        Summary summary = replay_summary(replay);
        put_head(out, &summary);
        put_constants(out, &replay->setup);
        writer_put(out, "\n[inputs]");
    }
    put_inputs(writing, replay);
    if (writing->changes_done < replay->change_count) return !out->failed;
    put_checksums(writing, replay);
    return writing->checks_done < replay->check_count && !out->failed;
}

bool replay_writing_take(ReplayWriting *writing, const Replay *replay, Bytes *text, Message *why) {
    *text = (Bytes){0};
    if (replay->lost_ms)
        return refuse(why,
                      "recording stopped at %" PRId64
                      " ms: a replay holds at most %d changes of input, "
                      "with the pointer within %d units",
                      replay->lost_ms, REPLAY_MAX_CHANGES, REPLAY_MAX_POINTER);
    Writer out = writing->out;
    writer_print(&out, "\n\n[end]\nseal = %016" PRIx64 "\n",
                 replay_seal_checks(replay, writing->seal));
    if (out.failed) {
        free(out.text);
        return refuse(why, "the replay does not fit in memory, or in the limit of %d MiB",
                      REPLAY_MAX_SIZE >> 20);
    }
    *text = (Bytes){out.text, (size_t)out.size};
    return true;
}

bool replay_format(const Replay *replay, Bytes *text, Message *why) {
    ReplayWriting writing = {0};
    while (replay_writing_step(&writing, replay)) {
    }
    return replay_writing_take(&writing, replay, text, why);
}

bool replay_write(const Replay *replay, const char *path, Message *why) {
    Bytes text;
    if (!replay_format(replay, &text, why)) return refuse(why, "%s: %s", path, why->text);
    bool good = os_write(path, text.data, text.size, why);
    free(text.data);
    return good;
}
