/* Looking at files, and reading them. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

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
