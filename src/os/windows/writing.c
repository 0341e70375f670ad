/* Writing, renaming and removing files, so that a crash or a power cut loses nothing. */
#include "folders.h"
#include "win32.h"

#include <stdio.h>
#include <string.h>

static bool write_all(HANDLE file, const void *data, size_t size) {
    DWORD count = 0;
    for (size_t done = 0; done < size; done += count)
        if (!WriteFile(file, (const char *)data + done, (DWORD)(size - done), &count, NULL))
            return false;
    return true;
}

static bool write_and_close(HANDLE file, const void *data, size_t size) {
    bool good = write_all(file, data, size) && FlushFileBuffers(file);
    close_quietly(file);
    return good;
}

static bool move_over(const char *from, const char *to) {
    for (int tries = 0; !MoveFileExW(widen(from).text, widen(to).text,
                                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);)
        if (!wait_for_others(&tries)) return false;
    return true;
}

/* The file that a write to `path` replaces: itself, or the one that it is a link to. */
static bool find_target(const char *path, Path *target, Message *why) {
    snprintf(target->text, sizeof target->text, "%s", path);
    DWORD attributes = GetFileAttributesW(widen(path).text);
    bool is_link =
        attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
    HANDLE old = open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (!old)
        return (last_error_is_missing() && !is_link) ||
               refuse_last_error(why, path, "cannot write");

    BY_HANDLE_FILE_INFORMATION facts;
    bool is_plain = GetFileType(old) == FILE_TYPE_DISK && GetFileInformationByHandle(old, &facts) &&
                    !(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    Wide end = {L""};
    if (is_link) GetFinalPathNameByHandleW(old, end.text, COUNT_OF(end.text), 0);
    if (is_link) *target = narrow(end.text);
    CloseHandle(old);
    if (!is_plain) return refuse(why, "%s: cannot write: it is not a plain file", path);
    return !(facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY) ||
           refuse(why, "%s: cannot write: it is read-only", path);
}

/* A new file beside the one that it is to replace. */
typedef struct TempFile {
    Path target, path;
    HANDLE handle;
} TempFile;

static bool temp_open(TempFile *temp, const char *path, Message *why) {
    if (!find_target(path, &temp->target, why)) return false;
    snprintf(temp->path.text, sizeof(Path), "%.*s.dino-%lu-%lld.tmp",
             folder_length(temp->target.text), temp->target.text, GetCurrentThreadId(),
             (long long)os_now_ns());
    temp->handle = open_shared(temp->path.text, GENERIC_WRITE, CREATE_NEW);
    return temp->handle || refuse_last_error(why, path, "cannot write");
}

bool os_write(const char *path, const void *data, size_t size, Message *why) {
    TempFile temp = {0};
    if (!temp_open(&temp, path, why)) return false;
    if (write_and_close(temp.handle, data, size) && move_over(temp.path.text, temp.target.text))
        return true;
    refuse_last_error(why, path, "cannot write");
    os_remove(temp.path.text, &(Message){{0}});
    return false;
}

bool os_can_write(const char *path, Message *why) {
    TempFile temp = {0};
    if (!temp_open(&temp, path, why)) return false;
    CloseHandle(temp.handle);
    os_remove(temp.path.text, &(Message){{0}});
    return true;
}

static bool last_line_is_unfinished(const char *path) {
    FileEnds ends;
    return os_read_ends(path, &ends, &(Message){{0}}) && ends.tail_size > 0 &&
           ends.tail[ends.tail_size - 1] != '\n';
}

/* A handle that may append but not write puts each piece at the end, whoever else is writing. */
bool os_append_line(const char *path, const char *line, Message *why) {
    Message text = message("%s%s\n", last_line_is_unfinished(path) ? "\n" : "", line);
    HANDLE file = open_shared(path, FILE_APPEND_DATA, OPEN_ALWAYS);
    return (file && write_and_close(file, text.text, strlen(text.text))) ||
           refuse_last_error(why, path, "cannot write");
}

bool os_create(const char *path, const void *data, size_t size, bool *created, Message *why) {
    if (!make_folders_above(path, why)) return false;
    HANDLE file = open_shared(path, GENERIC_WRITE, CREATE_NEW);
    *created = file != NULL;
    if (!file && GetLastError() == ERROR_FILE_EXISTS) return true;
    bool whole = file && write_all(file, data, size);
    close_quietly(file);
    if (whole) return true;
    refuse_last_error(why, path, "cannot write");
    if (*created) os_remove(path, &(Message){{0}});
    return false;
}

bool os_remove(const char *path, Message *why) {
    for (int tries = 0; !DeleteFileW(widen(path).text) && !last_error_is_missing();)
        if (!wait_for_others(&tries)) return refuse_last_error(why, path, "cannot remove");
    return true;
}

bool os_rename(const char *from, const char *to, Message *why) {
    return move_over(from, to) || refuse_last_error(why, from, "cannot rename");
}
