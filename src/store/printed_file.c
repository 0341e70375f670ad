#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for open_memstream
#include "printed_file.h"

#include "dino/os.h"

#include <stdlib.h>

bool printed_file_save(const char *path, Printer *print, const void *subject, Message *why) {
    Bytes text = {0};
    FILE *out = open_memstream(&text.data, &text.size);
    if (out) print(out, subject);
    bool printed = out && !ferror(out);
    if (out && fclose(out) != 0) printed = false;
    bool saved = printed ? os_write(path, text.data, text.size, why)
                         : refuse(why, "%s: out of memory", path);
    free(text.data);
    return saved;
}
