/* Any text is safe to read as a run code, and one that is accepted verifies and can be shared on.
 * No fuzzer would guess a check, so the text is also tried as digits under a good one. */
#include "dino/run_code.h"
#include "store/run_code/coder.h"
#include "store/run_code/envelope.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_reading(const char *text, size_t size) {
    static Run run;
    Replay replay = {0}, again = {0};
    Bytes code;
    Message why;
    if (!run_code_read(&replay, text, size, &why)) return;
    if (!run_code_is_in(text, size) || !replay_verify(&replay, &run, &why) ||
        !run_code_write(&replay, &replay.player, &code, &why) ||
        !run_code_read(&again, code.data, code.size, &why) ||
        again.result.checksum != replay.result.checksum ||
        strcmp(again.player.text, replay.player.text) != 0)
        abort();
    player_name_shown(&replay.player);
    free(code.data);
    replay_free(&replay);
    replay_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    try_reading(text, size);
    if (size <= ENVELOPE_HEAD + ENVELOPE_TAIL) return 0;
    char *sealed = malloc(size + 1);
    for (size_t i = 0; i < size; i++)
        sealed[i] = digit_value(text[i]) < 0 ? digit_of(data[i] % CODER_RADIX) : text[i];
    envelope_close(sealed, (int)size - ENVELOPE_HEAD - ENVELOPE_TAIL);
    try_reading(sealed, size);
    free(sealed);
    return 0;
}
