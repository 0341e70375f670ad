/* Folders, and files that are read and written whole. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "dino/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refuse_errno(Message *why, const char *path, const char *failure) {
    return refuse(why, "%s: %s: %s", path, failure, strerror(errno));
}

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

static bool make_folders_above(Path path, mode_t mode, Message *why) {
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

bool os_exists(const char *path) {
    return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

uint64_t os_stamp(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return 0;
    return HASH_ALL(HASH_START, (int64_t)file.st_ino, file.st_size, file.st_ctim.tv_sec,
                    file.st_ctim.tv_nsec) |
           1;
}

/* A plain open would wait for ever on a pipe that has no writer. */
static int open_to_read(const char *path) {
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd >= 0) fcntl(fd, F_SETFL, 0);
    return fd;
}

/* Stops once it has more than `max_size`. A pipe does not know its size, so the buffer grows. */
static bool read_all(int fd, size_t expected_size, size_t max_size, Bytes *bytes) {
    for (size_t room = expected_size + 4096; bytes->size <= max_size; room *= 2) {
        room = (size_t)min_of((int64_t)room, (int64_t)max_size + 1);
        char *grown = realloc(bytes->data, room + 1);
        if (!grown) return false;
        bytes->data = grown;
        while (bytes->size < room) {
            ssize_t count = TEMP_FAILURE_RETRY(read(fd, grown + bytes->size, room - bytes->size));
            grown[bytes->size += (size_t)max_of(count, 0)] = '\0';
            if (count <= 0) return count == 0;
        }
    }
    return true;
}

bool os_read(const char *path, size_t max_size, Bytes *bytes, Message *why) {
    *bytes = (Bytes){0};
    struct stat file = {0};
    int fd = open_to_read(path);
    if (fd < 0) return refuse_errno(why, path, "cannot read");
    bool good = fstat(fd, &file) == 0;
    size_t size = S_ISREG(file.st_mode) ? (size_t)file.st_size : 0;
    good = (good && (size > max_size || read_all(fd, size, max_size, bytes))) ||
           refuse_errno(why, path, "cannot read");
    close(fd);
    if (good && (size > max_size || bytes->size > max_size))
        good = refuse(why, "%s: the file is larger than the limit of %zu bytes", path, max_size);
    if (good && S_ISFIFO(file.st_mode) && bytes->size == 0)
        good = refuse(
            why, "%s: nothing came through the pipe; it has no writer, or was read already", path);
    if (good) return true;
    free(bytes->data);
    *bytes = (Bytes){0};
    return false;
}

bool os_read_ends(const char *path, FileEnds *ends, Message *why) {
    int fd = open_to_read(path);
    if (fd < 0) return refuse_errno(why, path, "cannot read");
    off_t tail_at = max_of(lseek(fd, 0, SEEK_END) - COUNT_OF(ends->tail), 0);
    ends->head_size = (int)pread(fd, ends->head, sizeof ends->head, 0);
    ends->tail_size = (int)pread(fd, ends->tail, sizeof ends->tail, tail_at);
    bool good =
        (ends->head_size >= 0 && ends->tail_size >= 0) || refuse_errno(why, path, "cannot read");
    close(fd);
    return good;
}

/* Leaves errno at the first failure, and the file closed either way. */
static bool write_and_close(int fd, const char *data, size_t size) {
    ssize_t count = 0;
    for (size_t done = 0; done < size && count >= 0; done += (size_t)count)
        count = TEMP_FAILURE_RETRY(write(fd, data + done, size - done));
    if (count >= 0 && fsync(fd) == 0) return close(fd) == 0;
    int cause = errno;
    close(fd);
    errno = cause;
    return false;
}

/* Makes a rename last through a power cut. Not every file system can, so a failure is ignored. */
static void sync_folder(const char *path) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return;
    fsync(fd);
    close(fd);
}

static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* Where a chain of links ends. realpath() would not do, since the file may not be there yet. */
static Path follow_links(const char *path) {
    enum { LINKS_MAX = 40 };
    Path end, link;
    snprintf(end.text, sizeof end, "%s", path);
    for (int links = 0; links < LINKS_MAX; links++) {
        int length = (int)readlink(end.text, link.text, sizeof link);
        if (length <= 0) break;
        int kept = *link.text == '/' ? 0 : folder_length(end.text);
        snprintf(end.text + kept, sizeof end - (size_t)kept, "%.*s", length, link.text);
    }
    return end;
}

/* A new file beside the one that it is to replace. */
typedef struct TempFile {
    Path target, folder, path;
    int fd;
} TempFile;

static bool temp_open(TempFile *temp, const char *path, Message *why) {
    temp->fd = -1;
    struct stat old;
    bool replacing = stat(path, &old) == 0;
    if (replacing && !S_ISREG(old.st_mode))
        return refuse(why, "%s: cannot write: it is not a plain file", path);
    if (replacing ? access(path, W_OK) != 0 : errno != ENOENT)
        return refuse_errno(why, path, "cannot write");

    temp->target = follow_links(path);
    snprintf(temp->folder.text, sizeof(Path), "%.*s.", folder_length(temp->target.text),
             temp->target.text);
    snprintf(temp->path.text, sizeof(Path), "%.4000s/.dino-%d-%lld.tmp", temp->folder.text,
             getpid(), (long long)os_now_ns());
    temp->fd = open(temp->path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (temp->fd < 0) return refuse_errno(why, path, "cannot write");
    if (replacing) fchmod(temp->fd, old.st_mode & 0777);
    return true;
}

bool os_write(const char *path, const void *data, size_t size, Message *why) {
    TempFile temp;
    if (!temp_open(&temp, path, why)) return false;
    if (!write_and_close(temp.fd, data, size) || rename(temp.path.text, temp.target.text) != 0) {
        refuse_errno(why, path, "cannot write");
        unlink(temp.path.text);
        return false;
    }
    sync_folder(temp.folder.text);
    return true;
}

bool os_can_write(const char *path, Message *why) {
    TempFile temp;
    if (!temp_open(&temp, path, why)) return false;
    close(temp.fd);
    unlink(temp.path.text);
    return true;
}

bool os_append_line(const char *path, const char *line, Message *why) {
    int fd = open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0) return refuse_errno(why, path, "cannot write");
    char last = '\n';
    bool unfinished = pread(fd, &last, 1, lseek(fd, 0, SEEK_END) - 1) == 1 && last != '\n';
    Message text = message("%s%s\n", unfinished ? "\n" : "", line);
    return write_and_close(fd, text.text, strlen(text.text)) ||
           refuse_errno(why, path, "cannot write");
}

bool os_remove(const char *path, Message *why) {
    return unlink(path) == 0 || !os_exists(path) || refuse_errno(why, path, "cannot remove");
}

bool os_rename(const char *from, const char *to, Message *why) {
    return rename(from, to) == 0 || refuse_errno(why, from, "cannot rename");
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

/* Unlike os_write() it does not wait for the disk, since its callers write hundreds of files. */
bool os_create(const char *path, const void *data, size_t size, bool *created, Message *why) {
    Path copy;
    snprintf(copy.text, sizeof copy.text, "%s", path);
    if (!make_folders_above(copy, 0777, why)) return false;
    FILE *file = fopen(path, "wbxe");
    *created = file != NULL;
    if (!file) return errno == EEXIST || refuse_errno(why, path, "cannot write");
    bool whole = fwrite(data, 1, size, file) == size;
    if (fclose(file) == 0 && whole) return true;
    refuse_errno(why, path, "cannot write");
    unlink(path);
    return false;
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
