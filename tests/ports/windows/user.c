/* Does for the tests under Wine what a user would do on Windows:
 *
 *     user click COMMAND       starts it as Explorer does, with no console or streams
 *     user console COMMAND     starts it from a new console, and prints what that shows
 *     user interrupt COMMAND   adds a Ctrl+C, once it shows something and this input has ended
 *     user dismiss TITLE       prints that message box's text, and closes it
 *
 * Its status is the program's, or 1 if there is no such box. */
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

/* Windows gives a windowed program no console. Wine 8 must be told not to. */
static HANDLE start(wchar_t *command) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION started = {0};
    CreateProcessW(NULL, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup,
                   &started);
    return started.hProcess;
}

static int status_of(HANDLE process) {
    DWORD status = 99;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    return (int)status;
}

static bool shows_anything(HANDLE screen) {
    CONSOLE_SCREEN_BUFFER_INFO facts = {0};
    GetConsoleScreenBufferInfo(screen, &facts);
    return facts.dwCursorPosition.Y > 0;
}

enum { TEXT_MAX = 2000 };

static void print(const wchar_t *shown) {
    char text[3 * TEXT_MAX];
    WideCharToMultiByte(CP_UTF8, 0, shown, -1, text, sizeof text, NULL, NULL);
    puts(text);
}

static void print_screen(HANDLE screen) {
    wchar_t shown[TEXT_MAX] = L"";
    ReadConsoleOutputCharacterW(screen, shown, TEXT_MAX - 1, (COORD){0, 0}, &(DWORD){0});
    print(shown);
}

static int dismiss(const wchar_t *title) {
    enum { BOX_TEXT = 0xffff };
    HWND box = FindWindowW(L"#32770", title);
    wchar_t shown[TEXT_MAX] = L"";
    if (!box || !IsWindowVisible(box) || !GetDlgItemTextW(box, BOX_TEXT, shown, TEXT_MAX)) return 1;
    print(shown);
    return !PostMessageW(box, WM_CLOSE, 0, 0);
}

static BOOL WINAPI carry_on(__attribute__((unused)) DWORD event) {
    return TRUE;
}

int wmain(int argc, wchar_t **argv);
int wmain(int argc, wchar_t **argv) {
    if (argc != 3) return 2;
    if (wcscmp(argv[1], L"dismiss") == 0) return dismiss(argv[2]);
    FreeConsole();
    SetStdHandle(STD_INPUT_HANDLE, NULL);
    SetStdHandle(STD_OUTPUT_HANDLE, NULL);
    SetStdHandle(STD_ERROR_HANDLE, NULL);
    if (wcscmp(argv[1], L"click") == 0) return status_of(start(argv[2]));
    AllocConsole();
    SetConsoleCtrlHandler(NULL, FALSE); /* a shell's background job is born deaf to Ctrl+C */
    SetConsoleCtrlHandler(carry_on, TRUE);
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    HANDLE program = start(argv[2]);
    if (wcscmp(argv[1], L"interrupt") == 0) {
        while (!shows_anything(screen) && WaitForSingleObject(program, 20) == WAIT_TIMEOUT)
            continue;
        while (getchar() != EOF)
            continue;
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    }
    int status = status_of(program);
    print_screen(screen);
    return status;
}
