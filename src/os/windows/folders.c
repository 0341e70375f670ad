/* Where the game's files are, and what is in a folder. Windows takes either kind of slash. */
#include "folders.h"

#include "pattern.h"
#include "win32.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_slash(char letter) {
    return letter == '\\' || letter == '/';
}

static bool is_full(const char *path) {
    return is_slash(path[0]) || (path[0] && path[1] == ':');
}

int folder_length(const char *path) {
    int length = (int)strlen(path);
    while (length > 0 && !is_slash(path[length - 1]) && path[length - 1] != ':')
        length--;
    return length;
}

/* `rest` below the folder that an environment variable names. */
static bool path_below(const char *variable, const char *rest, Path *path, Message *why) {
    Wide value = {L""};
    GetEnvironmentVariableW(widen(variable).text, value.text, COUNT_OF(value.text));
    const Path base = narrow(value.text);
    if (!is_full(base.text)) return refuse(why, "%s names no folder", variable);
    return snprintf(path->text, sizeof path->text, "%s\\%s", base.text, rest) <
               (int)sizeof path->text ||
           refuse(why, "%.80s...: the path is too long", base.text);
}

/* Windows has one place for both settings and data. */
bool os_path(Folder folder, const char *name, Path *path, Message *why) {
    (void)folder;
    char rest[2 * sizeof(Path)];
    snprintf(rest, sizeof rest, "dino-runner\\%s", name);
    return path_below("APPDATA", rest, path, why);
}

Path os_path_as_written(Folder folder, const Path *written) {
    const char *text = written->text;
    if (!*text || is_full(text)) return *written;
    Path path;
    Message why;
    bool found = text[0] == '~' && is_slash(text[1])
                     ? path_below("USERPROFILE", text + 2, &path, &why)
                     : os_path(folder, text, &path, &why);
    return found ? path : *written;
}

/* It begins below the deepest folder that exists, since a drive or a server cannot be made. */
bool make_folders_above(const char *path, Message *why) {
    Path folder;
    int length = (int)min_of(folder_length(path), sizeof folder.text - 1), missing = length;
    for (;; missing = folder_length(folder.text)) {
        snprintf(folder.text, sizeof folder.text, "%.*s", missing, path);
        if (missing == 0 || os_exists(folder.text)) break;
        folder.text[missing - 1] = '\0';
    }
    for (int end = missing + 1; end < length; end++) {
        if (!is_slash(path[end])) continue;
        snprintf(folder.text, sizeof folder.text, "%.*s", end, path);
        if (!CreateDirectoryW(widen(folder.text).text, NULL) &&
            GetLastError() != ERROR_ALREADY_EXISTS)
            return refuse_last_error(why, folder.text, "cannot create the folder");
    }
    return true;
}

bool os_make_folder(Folder folder, Message *why) {
    Path path;
    return os_path(folder, "", &path, why) && make_folders_above(path.text, why);
}

bool os_find_folder(const char *path, Path *full, Message *why) {
    Wide wide = {L""};
    GetFullPathNameW(widen(path).text, COUNT_OF(wide.text), wide.text, NULL);
    *full = narrow(wide.text);
    DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return refuse_last_error(why, path, "cannot open the folder");
    return attributes & FILE_ATTRIBUTE_DIRECTORY || refuse(why, "%s: it is not a folder", path);
}

typedef struct Entry {
    char name[3 * MAX_PATH]; /* a unit of UTF-16 takes up to three bytes */
    bool is_folder;
} Entry;

static int by_name(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

/* Those whose names fit, sorted, for the caller to free. Gives their count, or -1. */
static int read_entries(const char *path, const char *pattern, Entry **entries) {
    char all[sizeof(Path) + 2];
    snprintf(all, sizeof all, "%s%s*", path, path[folder_length(path)] ? "\\" : "");
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(widen(all).text, &found);
    if (search == INVALID_HANDLE_VALUE) return -1;
    int count = 0, room = 0;
    for (bool more = true; more; more = FindNextFileW(search, &found)) {
        Entry entry = {.is_folder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY};
        WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, entry.name, sizeof entry.name, NULL,
                            NULL);
        if (!name_fits(entry.name, pattern)) continue;
        Entry *grown =
            count < room ? *entries : realloc(*entries, (room += room + 16) * sizeof(Entry));
        if (!grown) break;
        *entries = grown;
        grown[count++] = entry;
    }
    DWORD error = GetLastError();
    FindClose(search);
    if (count > 0) qsort(*entries, (size_t)count, sizeof(Entry), by_name);
    SetLastError(error);
    return error == ERROR_NO_MORE_FILES ? count : -1;
}

bool os_list(Folder folder, const char *pattern, FileVisitor *visit, void *context, Message *why) {
    Path path;
    if (!os_path(folder, "", &path, why)) return false;
    Entry *entries = NULL;
    int count = read_entries(path.text, pattern, &entries);
    bool good =
        count >= 0 || last_error_is_missing() || refuse_last_error(why, path.text, "cannot list");
    for (int i = 0; i < count; i++)
        good &= os_path(folder, entries[i].name, &path, why) &&
                visit(context, entries[i].name, path.text, why);
    free(entries);
    return good;
}

bool os_list_entries(const char *path,
                     bool (*visit)(void *context, const char *name, bool is_folder), void *context,
                     Message *why) {
    Entry *entries = NULL;
    int count = read_entries(path, "*", &entries);
    if (count < 0) refuse_last_error(why, path, "cannot open the folder");
    for (int i = 0; i < count && visit(context, entries[i].name, entries[i].is_folder);)
        i++;
    free(entries);
    return count >= 0;
}

/* A folder cannot be locked here, so the lock is an empty, hidden file in it that only one process
 * can have open. Where it cannot be made, the job runs without it, and meets the cause itself. */
bool os_with_lock(Folder folder, Job *job, void *data, Message *why) {
    const int64_t give_up_ns = os_now_ns() + INT64_C(2000000000);
    Path path;
    if (!os_make_folder(folder, why) || !os_path(folder, ".lock", &path, why)) return false;
    HANDLE lock;
    while ((lock = CreateFileW(widen(path.text).text, GENERIC_READ, 0, NULL, OPEN_ALWAYS,
                               FILE_ATTRIBUTE_HIDDEN, NULL)) == INVALID_HANDLE_VALUE &&
           GetLastError() == ERROR_SHARING_VIOLATION) {
        if (os_now_ns() > give_up_ns)
            return refuse(why, "%s: another window has been saving here for too long", path.text);
        Sleep(1);
    }
    bool done = job(data, why);
    if (lock != INVALID_HANDLE_VALUE) CloseHandle(lock);
    return done;
}
