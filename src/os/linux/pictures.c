/* The user's pictures folder, as the freedesktop.org user directories name it. */
#include "dino/os.h"

#include "dino/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USER_DIRS_MAX_SIZE = 1 << 20 };

/* Moves past any blanks and `word`, if that comes next. */
static bool skip(const char **at, const char *word) {
    const char *next = *at + strspn(*at, " \t");
    if (strncmp(next, word, strlen(word)) != 0) return false;
    *at = next + strlen(word);
    return true;
}

/* The line is XDG_PICTURES_DIR="$HOME/Pictures", or has a full path, quoted as for a shell. */
static void read_line(const char *line, const char *home, Path *folder) {
    if (!skip(&line, "XDG_PICTURES_DIR") || !skip(&line, "=") || !skip(&line, "\"")) return;
    bool from_home = skip(&line, "$HOME") || skip(&line, "${HOME}");
    if (*line != '/' && !(from_home && *line == '"')) return;
    Path named;
    int length = snprintf(named.text, sizeof named.text, "%s", from_home ? home : "");
    for (; *line != '"'; line++) {
        if (*line == '\\') line++;
        if (*line == '\0' || *line == '\n' || length + 1 >= (int)sizeof named.text) return;
        named.text[length++] = *line;
    }
    if (length > 1 && named.text[length - 1] == '/') length--;
    snprintf(folder->text, sizeof folder->text, "%.*s", length, named.text);
}

bool os_pictures_folder(Path *folder, Message *why) {
    const char *home = getenv("HOME"), *config = getenv("XDG_CONFIG_HOME");
    if (!home || *home != '/') return refuse(why, "HOME names no folder");
    snprintf(folder->text, sizeof folder->text, "%s/Pictures", home);

    Path list;
    if (config && *config == '/')
        snprintf(list.text, sizeof list.text, "%s/user-dirs.dirs", config);
    else
        snprintf(list.text, sizeof list.text, "%s/.config/user-dirs.dirs", home);
    if (!os_exists(list.text)) return true;
    Bytes text;
    if (!os_read(list.text, USER_DIRS_MAX_SIZE, &text, why)) return false;
    Lines lines = {.at = text.data + bom_length(text.data, text.size),
                   .end = text.data + text.size};
    while (lines.at < lines.end)
        read_line(line_take(&lines).start, home, folder);
    free(text.data);
    return true;
}

void os_hand_over(Path *saved) {
    (void)saved;
}
