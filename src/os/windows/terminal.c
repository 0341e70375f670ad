/* Arguments, standard streams and Ctrl+C. The executable is marked as a windowed program, so that a
 * double click opens no console. It then gets only the streams that were redirected, and joins the
 * console of whoever started it for the rest. */
#include "win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static UINT usual_code_page;

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(usual_code_page);
}

static HANDLE handle_of(FILE *stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
    return _fileno(stream) < 0 ? NULL : (HANDLE)_get_osfhandle(_fileno(stream));
}

static bool is_connected(FILE *stream) {
    return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

static bool is_redirected(FILE *stream) {
    return is_connected(stream) && GetFileType(handle_of(stream)) != FILE_TYPE_CHAR;
}

static bool has_terminal;

/* Streams are binary, so that output is the same bytes as on any other system. */
static void connect_stream(FILE *stream, const char *device) {
    /* freopen() would be the usual way, but Wine's refuses a stream that was never open. */
    if (!is_connected(stream)) stream->_file = _open(device, _O_RDWR);
    _setmode(_fileno(stream), _O_BINARY);
}

static void connect_streams(void) {
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleCP() != 0;
    has_terminal = has_console || is_connected(stderr);
    connect_stream(stdin, has_console ? "CONIN$" : "NUL");
    connect_stream(stdout, has_console ? "CONOUT$" : "NUL");
    connect_stream(stderr, has_console ? "CONOUT$" : "NUL");
    setvbuf(stderr, NULL, _IONBF, 0); /* Windows holds it back when it is a pipe or a file */
    if (!has_console || (is_redirected(stdout) && is_redirected(stderr))) return;
    usual_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);
}

/* What the C library calls for a wmain(). mingw-w64 links it, but has it in no header. */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, // NOLINT
                   int expand_wildcards, int *new_mode);

/* Those that main() gets have lost every letter that the user's own language lacks. Windows' shells
 * leave it to a program to turn *.replay into names. */
static void read_arguments(int *argc, char ***argv) {
    int count = 0;
    wchar_t **wide = NULL, **environment = NULL;
    if (__wgetmainargs(&count, &wide, &environment, true, &(int){0}) != 0) abort();
    char **arguments = calloc((size_t)count + 1, sizeof *arguments);
    if (!arguments) abort();
    for (int i = 0; i < count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        arguments[i] = malloc((size_t)size);
        if (!arguments[i]) abort();
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, arguments[i], size, NULL, NULL);
    }
    *argc = count;
    *argv = arguments;
}

void os_start(int *argc, char ***argv) {
    connect_streams();
    read_arguments(argc, argv);
}

void os_show_error(const char *text) {
    if (!has_terminal) {
        MessageBoxW(NULL, widen(text).text, L"Dino Runner", MB_ICONERROR);
        return;
    }
    /* In one piece, since fprintf() would hand a console the bytes of a letter one by one. */
    char line[2 * sizeof(Message)];
    snprintf(line, sizeof line, "dino-runner: %s\n", text);
    fputs(line, stderr);
}

int os_read_input(char *buffer, int room) {
    DWORD count = 0;
    if (!ReadFile(handle_of(stdin), buffer, (DWORD)room, &count, NULL)) {
        if (GetLastError() == ERROR_BROKEN_PIPE) return 0;
        errno = EIO;
        return -1;
    }
    const char ctrl_z = 26; /* how people end their input at a console */
    return count > 0 && *buffer == ctrl_z && !is_redirected(stdin) ? 0 : (int)count;
}

/* Windows calls these on a thread of its own. If the console is closing, it ends the process as
 * soon as one returns, or after five seconds. So they stay, and main() has that long to save. */
static BOOL stay_if_closing(DWORD event) {
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

static BOOL WINAPI terminate(DWORD event) {
    raise(SIGTERM);
    return stay_if_closing(event);
}

void os_route_to_sigterm(void) {
    SetConsoleCtrlHandler(terminate, TRUE);
}

static _Atomic bool stop_asked;

static BOOL WINAPI ask_to_stop(DWORD event) {
    if (stop_asked && event != CTRL_CLOSE_EVENT) ExitProcess(STATUS_CONTROL_C_EXIT);
    stop_asked = true;
    CancelIoEx(handle_of(stdin), NULL);
    return stay_if_closing(event);
}

/* The handler that was added last is asked first. */
void os_defer_stop(void) {
    SetConsoleCtrlHandler(ask_to_stop, TRUE);
}

bool os_stop_is_asked(void) {
    return stop_asked;
}
