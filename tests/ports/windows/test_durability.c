/* The tests of store/durability.h on Windows. A child is this program again, with its errand. */
#include "windows_api.h"

#include "store/durability.h"

#include <process.h>

/* The game calls Windows through these pointers, so a stand-in is put in their place. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
extern __typeof__(WriteFile) *__imp_WriteFile;
extern __typeof__(FlushFileBuffers) *__imp_FlushFileBuffers;
extern __typeof__(MoveFileExW) *__imp_MoveFileExW;
extern __typeof__(DeleteFileW) *__imp_DeleteFileW;
/* NOLINTEND(bugprone-reserved-identifier) */

static __typeof__(WriteFile) *real_write;
static __typeof__(MoveFileExW) *real_move;
static __typeof__(DeleteFileW) *real_delete;

static bool step_fails(void) {
    if (!trouble_strikes()) return false;
    if (trouble == KILLED) TerminateProcess(GetCurrentProcess(), DIED);
    SetLastError(ERROR_DISK_FULL);
    return true;
}

/* Writes in halves, so that there are steps in the middle of a file. */
static BOOL WINAPI write_half(HANDLE file, LPCVOID data, DWORD size, LPDWORD count,
                              LPOVERLAPPED place) {
    return !step_fails() && real_write(file, data, size > 16 ? size / 2 : size, count, place);
}

static BOOL WINAPI flush(__attribute__((unused)) HANDLE file) {
    return !step_fails();
}

static BOOL WINAPI move(LPCWSTR from, LPCWSTR to, DWORD flags) {
    return !step_fails() && real_move(from, to, flags);
}

static BOOL WINAPI erase(LPCWSTR path) {
    return !(trouble == KILLED && step_fails()) && real_delete(path);
}

static void put_stand_ins(void) {
    real_write = __imp_WriteFile;
    real_move = __imp_MoveFileExW;
    real_delete = __imp_DeleteFileW;
    __imp_WriteFile = write_half;
    __imp_FlushFileBuffers = flush;
    __imp_MoveFileExW = move;
    __imp_DeleteFileW = erase;
}

static const char *program;

static Child start_child(Errand errand, int number) {
    return _spawnl(_P_NOWAIT, program, "child", message("%d", errand).text,
                   message("%d", number).text, NULL);
}

static int wait_for(Child child) {
    int status = -1;
    assert_int_not_equal(_cwait(&status, child, 0), -1);
    return status;
}

int main(int argc, char **argv) {
    if (argc == 3) {
        Errand errand = (Errand)strtol(argv[1], NULL, 10);
        if (errand <= DISK_FULL) put_stand_ins();
        return run_errand(errand, (int)strtol(argv[2], NULL, 10));
    }
    program = argv[0];
    const struct CMUnitTest tests[] = {DURABILITY_TESTS};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
