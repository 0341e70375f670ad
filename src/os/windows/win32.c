#include "win32.h"

#include <errno.h>
#include <string.h>

Wide widen(const char *text) {
    Wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, COUNT_OF(wide.text))) *wide.text = 0;
    return wide;
}

Path narrow(const wchar_t *text) {
    Path path;
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text, sizeof path.text, NULL, NULL))
        *path.text = '\0';
    return path;
}

bool last_error_is_missing(void) {
    DWORD error = GetLastError();
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

/* The usual causes are in English, like the rest of the sentence. Windows words the others, in a
 * language that the game's lettering may lack, so they have their number too. */
static Message last_error(void) {
    DWORD error = GetLastError();
    if (last_error_is_missing()) return message("%s", strerror(ENOENT));
    switch (error) {
    case ERROR_ACCESS_DENIED: return message("%s", strerror(EACCES));
    case ERROR_DISK_FULL: return message("%s", strerror(ENOSPC));
    case ERROR_DIRECTORY: return message("%s", strerror(ENOTDIR));
    case ERROR_IS_A_FOLDER: return message("%s", strerror(EISDIR));
    case ERROR_SHARING_VIOLATION: return message("Another program has it open");
    default: break;
    }
    wchar_t words[200] = L"";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, error, 0, words, COUNT_OF(words), NULL);
    return message("%s(error %lu)", narrow(words).text, error);
}

bool refuse_last_error(Message *why, const char *path, const char *failure) {
    return refuse(why, "%s: %s: %s", path, failure, last_error().text);
}

bool wait_for_others(int *tries) {
    enum { TRIES_MAX = 100, PAUSE_MS = 10 };
    DWORD error = GetLastError();
    if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) || ++*tries > TRIES_MAX)
        return false;
    Sleep(PAUSE_MS);
    return true;
}

HANDLE open_shared(const char *path, DWORD access, DWORD creation) {
    /* Only with this flag can a folder be opened. */
    DWORD flags = creation == OPEN_EXISTING ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL;
    const Wide name = widen(path);
    for (int tries = 0;;) {
        HANDLE file =
            CreateFileW(name.text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                        NULL, creation, flags, NULL);
        if (file != INVALID_HANDLE_VALUE) return file;
        if (GetLastError() != ERROR_SHARING_VIOLATION || !wait_for_others(&tries)) return NULL;
    }
}

void close_quietly(HANDLE handle) {
    DWORD error = GetLastError();
    if (handle) CloseHandle(handle);
    SetLastError(error);
}
