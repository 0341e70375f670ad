/* Any bytes are a history, and what it yields is within the limits of a run. */
#include "dino/history.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    History history = {0};
    Message why;
    if (!history_parse(&history, (const char *)data, size, &why)) abort();
    for (int i = 0; i < history.count; i++) {
        PastRun run = history.runs[i];
        if (run.date_s < 0 || run.ms < 0 || run.ms > RUN_MAX_MS) abort();
    }
    history_free(&history);
    return 0;
}
