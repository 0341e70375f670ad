#include "glob.h"

#include "dino/os.h"
#include "os/windows/pattern.h"

#include <stdlib.h>
#include <string.h>

int setenv(const char *name, const char *value, int overwrite) {
    return overwrite || !getenv(name) ? _putenv_s(name, value) : 0;
}

char *mkdtemp(char *pattern) {
    return _mktemp(pattern) && _mkdir(pattern) == 0 ? pattern : NULL;
}

char *stpcpy(char *to, const char *from) {
    return (char *)memcpy(to, from, strlen(from) + 1) + strlen(from);
}

int remove_file_or_folder(const char *path) {
    return _unlink(path) == 0 ? 0 : _rmdir(path);
}

typedef struct Search {
    const char *folder, *pattern;
    glob_t *found;
} Search;

static bool visit(void *context, const char *name, bool is_folder) {
    const Search *search = context;
    int length = (int)strcspn(search->pattern, "/");
    if (*name == '.' || !name_fits(name, message("%.*s", length, search->pattern).text))
        return true;
    Message path = message("%s/%s", search->folder, name);
    glob_t *found = search->found;
    if (search->pattern[length] == '\0') {
        char **grown = realloc(found->gl_pathv, (found->gl_pathc + 2) * sizeof *grown);
        if (!grown) abort();
        found->gl_pathv = grown;
        grown[found->gl_pathc++] = _strdup(path.text);
        grown[found->gl_pathc] = NULL;
    } else if (is_folder) {
        os_list_entries(path.text, visit, &(Search){path.text, search->pattern + length + 1, found},
                        &(Message){{0}});
    }
    return true;
}

int glob(const char *pattern, int flags, void *on_error, glob_t *found) {
    (void)flags, (void)on_error;
    *found = (glob_t){0};
    os_list_entries("/", visit, &(Search){"", pattern + 1, found}, &(Message){{0}});
    return found->gl_pathc == 0;
}

void globfree(glob_t *found) {
    for (size_t i = 0; i < found->gl_pathc; i++)
        free(found->gl_pathv[i]);
    free(found->gl_pathv);
}
