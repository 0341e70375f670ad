/* Finding, making, listing and locking folders. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "files.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

bool os_path(Folder folder, const char *name, Path *path, Message *why) {
    const char *variable = folder == FOLDER_CONFIG ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME";
    const char *base = getenv(variable), *below = "";
    if (!base || *base != '/') {
        base = getenv("HOME");
        below = folder == FOLDER_CONFIG ? "/.config" : "/.local/share";
    }
    if (!base || *base != '/') return refuse(why, "neither %s nor HOME names a folder", variable);
    int length = snprintf(path->text, sizeof path->text, "%s%s/dino-runner/%s", base, below, name);
    return length < (int)sizeof path->text || refuse(why, "%.80s...: the path is too long", base);
}

Path os_path_as_written(Folder folder, const Path *written) {
    if (!*written->text) return *written;
    const char *home = getenv("HOME");
    Path path;
    bool found =
        strncmp(written->text, "~/", 2) == 0
            ? home && snprintf(path.text, sizeof path, "%s%s", home, written->text + 1) <
                          (int)sizeof path
            : *written->text != '/' && os_path(folder, written->text, &path, &(Message){{0}});
    return found ? path : *written;
}

bool make_folders_above(Path path, mode_t mode, Message *why) {
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path.text, mode) != 0 && errno != EEXIST)
            return refuse_errno(why, path.text, "cannot create the folder");
        *slash = '/';
    }
    return true;
}

bool os_make_folder(Folder folder, Message *why) {
    Path path;
    return os_path(folder, "", &path, why) && make_folders_above(path, 0700, why);
}

bool os_find_folder(const char *path, Path *full, Message *why) {
    _Static_assert(sizeof full->text >= PATH_MAX, "realpath() fills it");
    struct stat found;
    if (!realpath(path, full->text) || stat(full->text, &found) != 0)
        return refuse_errno(why, path, "cannot open the folder");
    return S_ISDIR(found.st_mode) || refuse(why, "%s: it is not a folder", path);
}

bool os_list(Folder folder, const char *pattern, FileVisitor *visit, void *context, Message *why) {
    Path path;
    if (!os_path(folder, "", &path, why)) return false;
    DIR *entries = opendir(path.text);
    if (!entries) return errno == ENOENT || refuse_errno(why, path.text, "cannot list");
    bool good = true;
    size_t length = strlen(path.text);
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (fnmatch(pattern, entry->d_name, 0) == 0 &&
            memccpy(path.text + length, entry->d_name, '\0', sizeof path.text - length))
            good &= visit(context, entry->d_name, path.text, why);
    closedir(entries);
    return good;
}

bool os_list_entries(const char *path,
                     bool (*visit)(void *context, const char *name, bool is_folder), void *context,
                     Message *why) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0) return refuse_errno(why, path, "cannot open the folder");
    bool wants_more = true;
    for (int i = 0; i < count; free(entries[i++])) {
        struct stat file = {.st_mode = DTTOIF(entries[i]->d_type)};
        if (entries[i]->d_type == DT_LNK || entries[i]->d_type == DT_UNKNOWN) {
            Path full;
            snprintf(full.text, sizeof full.text, "%s/%s", path, entries[i]->d_name);
            if (stat(full.text, &file) != 0) continue;
        }
        if (wants_more && (S_ISREG(file.st_mode) || S_ISDIR(file.st_mode)))
            wants_more = visit(context, entries[i]->d_name, S_ISDIR(file.st_mode));
    }
    free(entries);
    return true;
}

/* The lock is on the folder itself, so it leaves no file behind and ends with its process. Where
 * the file system has no locks, the job runs without one. */
bool os_with_lock(Folder folder, Job *job, void *data, Message *why) {
    enum { TIMEOUT_MS = 2000 };
    Path path;
    if (!os_make_folder(folder, why) || !os_path(folder, "", &path, why)) return false;
    int fd = open(path.text, O_RDONLY | O_CLOEXEC), waited_ms = 0;
    if (fd < 0) return refuse_errno(why, path.text, "cannot open the folder");
    while (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && ++waited_ms < TIMEOUT_MS)
        usleep(1000);
    bool done =
        waited_ms < TIMEOUT_MS
            ? job(data, why)
            : refuse(why, "%s: another window has been saving here for too long", path.text);
    close(fd);
    return done;
}
