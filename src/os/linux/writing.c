/* Writing, renaming and removing files. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "files.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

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
