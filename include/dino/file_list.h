/* The names of files in the data folder, so that thousands can be read a few at a time. */
#pragma once

#include "dino/os.h"

typedef Message FileName; /* of a file in the data folder */

/* It starts zeroed. */
typedef struct FileList {
    char **names;
    int count, capacity;
    int visited;
} FileList;

/* Adds the files that fit a pattern of os_list(). */
bool file_list_add(FileList *list, FileName pattern, Message *why);

/* Visits about a millisecond's worth of those that are left. It fails as os_list() does. */
bool file_list_visit_some(FileList *list, FileVisitor *visit, void *context, Message *why);

static inline bool file_list_is_visited(const FileList *list) {
    return list->visited == list->count;
}

void file_list_free(FileList *list);
