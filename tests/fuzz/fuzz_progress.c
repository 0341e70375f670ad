/* A file of progress is refused whole, or else written and read back as the same facts. */
#include "dino/progress.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Progress first = {0}, again = {0};
    Bytes text = {0};
    Message why;
    if (!progress_parse(&first, (const char *)data, size, &why) && first.count > 0) abort();
    if (!progress_format(&first, &text, &why) ||
        !progress_parse(&again, text.data, text.size, &why) || again.count != first.count)
        abort();
    for (int i = 0; i < first.count; i++)
        if (progress_get(&again, first.facts[i].name) != first.facts[i].value) abort();
    free(text.data);
    progress_free(&first);
    progress_free(&again);
    return 0;
}
