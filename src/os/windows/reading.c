/* Looking at files, and reading them whole. */
#include "win32.h"

#include <stdlib.h>

bool os_exists(const char *path) {
    return GetFileAttributesW(widen(path).text) != INVALID_FILE_ATTRIBUTES ||
           !last_error_is_missing();
}

uint64_t os_stamp(const char *path) {
    HANDLE file = open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (!file) return 0;
    BY_HANDLE_FILE_INFORMATION facts = {0};
    FILE_BASIC_INFO times = {0};
    GetFileInformationByHandle(file, &facts);
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    CloseHandle(file);
    /* FAT keeps no time of change, and a copy keeps its original's time of writing. */
    return HASH_ALL(HASH_START, facts.nFileIndexLow, facts.nFileSizeLow, times.ChangeTime.QuadPart,
                    times.LastWriteTime.QuadPart) |
           1;
}

/* `size` is 0 for a pipe. */
static HANDLE open_to_read(const char *path, int64_t *size) {
    HANDLE file = open_shared(path, GENERIC_READ, OPEN_EXISTING);
    FILE_STANDARD_INFO facts = {0};
    if (file && GetFileType(file) == FILE_TYPE_DISK)
        GetFileInformationByHandleEx(file, FileStandardInfo, &facts, sizeof facts);
    *size = facts.EndOfFile.QuadPart;
    if (!facts.Directory) return file;
    CloseHandle(file);
    SetLastError(ERROR_IS_A_FOLDER);
    return NULL;
}

/* Stops at the end, or once it has more than `max_size`. */
static bool read_to_end(HANDLE file, size_t expected_size, size_t max_size, Bytes *bytes) {
    size_t room = 0;
    for (DWORD count = 1; count > 0 && bytes->size <= max_size;) {
        if (bytes->size == room) {
            room = (size_t)min_of(max_of(2 * room, expected_size + 4096), (int64_t)max_size + 1);
            char *grown = realloc(bytes->data, room + 1);
            if (!grown) return false;
            bytes->data = grown;
        }
        if (!ReadFile(file, bytes->data + bytes->size, (DWORD)(room - bytes->size), &count, NULL) &&
            GetLastError() != ERROR_BROKEN_PIPE)
            return false;
        bytes->data[bytes->size += count] = '\0';
    }
    return true;
}

bool os_read(const char *path, size_t max_size, Bytes *bytes, Message *why) {
    Bytes found = {0};
    int64_t size = 0;
    HANDLE file = open_to_read(path, &size);
    bool too_large = size > (int64_t)max_size;
    bool good = (file && (too_large || read_to_end(file, (size_t)size, max_size, &found))) ||
                refuse_last_error(why, path, "cannot read");
    if (good && (too_large || found.size > max_size))
        good = refuse(why, "%s: the file is larger than the limit of %zu bytes", path, max_size);
    if (good && found.size == 0 && GetFileType(file) == FILE_TYPE_PIPE)
        good = refuse(why, "%s: nothing came through the pipe", path);
    close_quietly(file);
    if (!good) free(found.data);
    *bytes = good ? found : (Bytes){0};
    return good;
}

static bool read_at(HANDLE file, int64_t offset, char *part, int room, int *size) {
    DWORD count = 0;
    bool good = SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = offset}, NULL, FILE_BEGIN) &&
                ReadFile(file, part, (DWORD)room, &count, NULL);
    *size = (int)count;
    return good;
}

bool os_read_ends(const char *path, FileEnds *ends, Message *why) {
    int64_t size = 0;
    HANDLE file = open_to_read(path, &size);
    int64_t tail_at = max_of(size - COUNT_OF(ends->tail), 0);
    bool good = file && read_at(file, 0, ends->head, COUNT_OF(ends->head), &ends->head_size) &&
                read_at(file, tail_at, ends->tail, COUNT_OF(ends->tail), &ends->tail_size);
    close_quietly(file);
    return good || refuse_last_error(why, path, "cannot read");
}
