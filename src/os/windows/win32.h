/* The game's text is UTF-8, and Windows' is UTF-16. Only its calls that end in W take every letter
 * in every version of Windows 10, whatever the user's language. */
#pragma once

#include "dino/os.h"

#include <windows.h>

/* Windows calls it ERROR_DIRECTORY_NOT_SUPPORTED, which MinGW's headers lack. */
enum { ERROR_IS_A_FOLDER = 336 };

typedef struct Wide {
    wchar_t text[sizeof(Path)];
} Wide;

/* Each gives an empty text for one that does not fit, and no file has that name. */
Wide widen(const char *text);
Path narrow(const wchar_t *text);

/* Refuses with the cause of the call that has just failed. */
bool refuse_last_error(Message *why, const char *path, const char *failure);

/* Whether that cause is that nothing is there. */
bool last_error_is_missing(void);

/* Opens a file or folder so that others can still read, write and remove it. NULL if it fails. */
HANDLE open_shared(const char *path, DWORD access, DWORD creation);

/* Closes a handle, if it is one, and leaves the last error as it was. */
void close_quietly(HANDLE handle);

/* A virus scanner, a backup or another window may have a file open for a moment, and it cannot be
 * replaced or removed meanwhile. So after a failure this waits a little, and says whether to try
 * again. `tries` starts at 0. */
bool wait_for_others(int *tries);
