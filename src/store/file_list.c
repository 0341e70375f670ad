#include "dino/file_list.h"

#include "array.h"

#include <string.h>

enum { FILES_A_STEP = 64 };

static bool add_name(void *context, const char *name, const char *path, Message *why) {
    (void)path;
    FileList *list = context;
    bool has_room = array_reserve(&list->names, &list->capacity, list->count + 1, sizeof(char *));
    size_t size = strlen(name) + 1;
    char *copy = has_room ? malloc(size) : NULL;
    if (!copy) return refuse(why, "out of memory");
    list->names[list->count++] = memcpy(copy, name, size);
    return true;
}

bool file_list_add(FileList *list, FileName pattern, Message *why) {
    return os_list(FOLDER_DATA, pattern.text, add_name, list, why);
}

bool file_list_visit_some(FileList *list, FileVisitor *visit, void *context, Message *why) {
    bool good = true;
    for (int i = 0; i < FILES_A_STEP && !file_list_is_visited(list); i++) {
        const char *name = list->names[list->visited++];
        Path path;
        good &= os_path(FOLDER_DATA, name, &path, why) && visit(context, name, path.text, why);
    }
    return good;
}

void file_list_free(FileList *list) {
    for (int i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (FileList){0};
}
