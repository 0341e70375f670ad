/* The shell's header has a type called Folder too. */
#define Folder ShellFolder
#include <shlobj.h>
#undef Folder

#include "win32.h"

bool os_pictures_folder(Path *folder, Message *why) {
    wchar_t *path = NULL;
    bool found = SUCCEEDED(SHGetKnownFolderPath(&FOLDERID_Pictures, KF_FLAG_CREATE, NULL, &path));
    if (found) *folder = narrow(path);
    CoTaskMemFree(path);
    return found || refuse(why, "Windows has no Pictures folder for this user");
}

void os_hand_over(Path *saved) {
    (void)saved;
}
