/* Files in the browser's storage, which packaging/web/page/files.js keeps. A file is a path and its
 * bytes, and a folder exists for as long as some path begins with it. */
#include "dino/os.h"

#include "page.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Path path_in(const char *folder, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

static const char *name_of(Folder folder) {
    return folder == FOLDER_CONFIG ? "config" : "data";
}

bool os_path(Folder folder, const char *name, Path *path, Message *why) {
    (void)why;
    *path = path_in(name_of(folder), name);
    return true;
}

Path os_path_as_written(Folder folder, const Path *written) {
    (void)folder;
    return *written;
}

bool os_make_folder(Folder folder, Message *why) {
    (void)folder, (void)why;
    return true;
}

bool os_find_folder(const char *path, Path *full, Message *why) {
    char *names = page_list(path, "");
    bool found = *names != '\0';
    free(names);
    snprintf(full->text, sizeof full->text, "%s", path);
    return found || refuse(why, "%s: there is no such folder", path);
}

uint64_t os_stamp(const char *path) {
    char *word = page_stamp(path);
    uint64_t stamp = word ? HASH_START : 0;
    for (const char *letter = word; letter && *letter; letter++)
        stamp = hash_add(stamp, *letter) | 1;
    free(word);
    return stamp;
}

bool os_exists(const char *path) {
    return os_stamp(path) != 0;
}

bool os_read(const char *path, size_t max_size, Bytes *bytes, Message *why) {
    *bytes = (Bytes){0};
    size_t size = 0;
    char *data = page_read(path, &size);
    if (!data) return refuse(why, "%s: cannot read: there is no such file", path);
    if (size > max_size) {
        free(data);
        return refuse(why, "%s: the file is larger than the limit of %zu bytes", path, max_size);
    }
    *bytes = (Bytes){data, size};
    return true;
}

bool os_read_ends(const char *path, FileEnds *ends, Message *why) {
    Bytes file;
    if (!os_read(path, SIZE_MAX, &file, why)) return false;
    ends->head_size = (int)min_of(file.size, sizeof ends->head);
    ends->tail_size = (int)min_of(file.size, sizeof ends->tail);
    memcpy(ends->head, file.data, (size_t)ends->head_size);
    memcpy(ends->tail, file.data + file.size - ends->tail_size, (size_t)ends->tail_size);
    free(file.data);
    return true;
}

bool os_write(const char *path, const void *data, size_t size, Message *why) {
    char *failure = page_write(path, data, size);
    bool written = !failure || refuse(why, "%s: cannot write: %s", path, failure);
    free(failure);
    return written;
}

bool os_can_write(const char *path, Message *why) {
    (void)path, (void)why;
    return true;
}

bool os_create(const char *path, const void *data, size_t size, bool *created, Message *why) {
    *created = !os_exists(path);
    return !*created || os_write(path, data, size, why);
}

/* A file is only ever replaced whole, so its last line is never unfinished. */
bool os_append_line(const char *path, const char *line, Message *why) {
    size_t size = 0, room = strlen(line) + sizeof "\n";
    char *before = page_read(path, &size);
    char *text = realloc(before, size + room);
    if (text) snprintf(text + size, room, "%s\n", line);
    bool written = text ? os_write(path, text, size + room - 1, why) : refuse(why, "out of memory");
    free(text ? text : before);
    return written;
}

bool os_remove(const char *path, Message *why) {
    (void)why;
    page_remove(path);
    return true;
}

/* The new name comes first, so that the file has one at every moment. */
bool os_rename(const char *from, const char *to, Message *why) {
    Bytes file;
    bool renamed = os_read(from, SIZE_MAX, &file, why) && os_write(to, file.data, file.size, why) &&
                   os_remove(from, why);
    free(file.data);
    return renamed;
}

bool os_list(Folder folder, const char *pattern, FileVisitor *visit, void *context, Message *why) {
    Message start = message("%.*s", (int)strcspn(pattern, "*?[\\"), pattern);
    char *names = page_list(name_of(folder), start.text);
    bool good = true;
    for (char *name = names, *end; (end = strchr(name, '\n')); name = end + 1) {
        *end = '\0';
        if (fnmatch(pattern, name, 0) == 0)
            good &= visit(context, name, path_in(name_of(folder), name).text, why);
    }
    free(names);
    return good;
}

bool os_list_entries(const char *path,
                     bool (*visit)(void *context, const char *name, bool is_folder), void *context,
                     Message *why) {
    if (!os_find_folder(path, &(Path){{0}}, why)) return false;
    char *names = page_list(path, "");
    for (char *name = names, *end; (end = strchr(name, '\n')); name = end + 1) {
        bool is_folder = end[-1] == '/';
        end[is_folder ? -1 : 0] = '\0';
        if (!visit(context, name, is_folder)) break;
    }
    free(names);
    return true;
}

/* A browser's locks cannot be waited for here. But a job reads and writes without a break, and only
 * the tab that the player has just used has one to run. */
bool os_with_lock(Folder folder, Job *job, void *data, Message *why) {
    (void)folder;
    return job(data, why);
}

bool os_pictures_folder(Path *folder, Message *why) {
    (void)why;
    *folder = (Path){"pictures"};
    return true;
}

void os_hand_over(Path *saved) {
    page_download(saved->text);
    const char *name = strrchr(saved->text, '/') + 1;
    memmove(saved->text, name, strlen(name) + 1);
}
