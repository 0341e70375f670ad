#include "windows_api.h"

#include "store/store_test.h"

#include "os/windows/pattern.h"
#include "os/windows/win32.h"

TEST(files_are_kept_under_appdata_whatever_its_letters) {
    Message folder = message("%s/Данные 恐竜/Roaming", typed_folder);
    SetEnvironmentVariableW(L"APPDATA", widen(folder.text).text);
    Path path = data_path("рекорд 🦖");
    assert_string_equal(path.text, message("%s\\dino-runner\\рекорд 🦖", folder.text).text);
    put_file(path.text, "1");
    assert_int_not_equal(GetFileAttributesW(widen(path.text).text), INVALID_FILE_ATTRIBUTES);
    assert_int_equal(count_files("рекорд"), 1);

    assert_good(os_remove(path.text, &why));
    for (char *slash; strcmp(path.text, typed_folder) != 0; *slash = '\0') {
        RemoveDirectoryW(widen(path.text).text);
        slash = strrchr(path.text, strchr(path.text, '\\') ? '\\' : '/');
    }
    SetEnvironmentVariableW(L"APPDATA", NULL);
    assert_refused(os_path(FOLDER_DATA, "a", &path, &why), "APPDATA names no folder");
}

static void assert_means(const char *written, const char *meant) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s", written);
    assert_string_equal(os_path_as_written(FOLDER_CONFIG, &path).text, meant);
}

TEST(a_written_path_is_full_or_from_home_or_beside_the_settings) {
    setenv("APPDATA", "C:\\Data", 1);
    setenv("USERPROFILE", "C:\\Rex", 1);
    assert_means("D:\\skins\\cat", "D:\\skins\\cat");
    assert_means("d:/skins", "d:/skins");
    assert_means("\\\\server\\skins", "\\\\server\\skins");
    assert_means("~\\cat", "C:\\Rex\\cat");
    assert_means("~/cat", "C:\\Rex\\cat");
    assert_means("cat", "C:\\Data\\dino-runner\\cat");
    assert_means("", "");
}

TEST(days_are_utc) {
    assert_int_equal(os_day_of(NOON_S + DAY_S / 2 - 1), 20270102);
    assert_int_equal(os_day_of(NOON_S + DAY_S / 2), 20270103);
}

TEST(a_read_is_bounded) {
    Bytes bytes;
    Path path = data_path("five");
    assert_refused(os_read(path.text, 5, &bytes, &why), "No such file");
    put_file(path.text, "1\r\n\x1a\n");
    assert_refused(os_read(path.text, 4, &bytes, &why), "larger than the limit of 4");
    assert_refused(os_read(typed_folder, 4, &bytes, &why), "Is a directory");
    assert_file_holds(path.text, "1\r\n\x1a\n");
}

TEST(only_a_plain_file_that_may_be_written_is_replaced) {
    Path path = data_path("kept");
    put_file(path.text, "old");
    SetFileAttributesA(path.text, FILE_ATTRIBUTE_READONLY);
    assert_refused(os_write(path.text, "x", 1, &why), "read-only");
    assert_refused(os_can_write(path.text, &why), "read-only");
    SetFileAttributesA(path.text, FILE_ATTRIBUTE_NORMAL);
    assert_file_holds(path.text, "old");
    assert_refused(os_write(typed_folder, "x", 1, &why), "not a plain file");
    assert_refused(os_write("NUL", "x", 1, &why), "not a plain file");
    assert_refused(os_write(data_path("nowhere/file").text, "x", 1, &why), "No such file");
    assert_int_equal(count_files(".dino"), 0);
}

TEST(a_write_changes_the_stamp) {
    Path path = data_path("file");
    assert_int_equal(os_stamp(path.text), 0);
    put_file(path.text, "old");
    uint64_t stamp = os_stamp(path.text);
    assert_int_equal(os_stamp(path.text), stamp);
    put_file(path.text, "new");
    assert_int_not_equal(os_stamp(path.text), stamp);
}

/* As a virus scanner does. */
static HANDLE hold_open(const char *path) {
    return CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
}

/* The game's pauses go through this pointer. The file is let go during the first of them. */
extern __typeof__(Sleep) *__imp_Sleep; // NOLINT(bugprone-reserved-identifier)
static HANDLE held;

static void WINAPI let_go(__attribute__((unused)) DWORD ms) {
    close_quietly(held);
    held = NULL;
}

TEST(a_save_outwaits_a_program_that_has_the_file_open_for_a_moment) {
    Path path = data_path("scanned");
    put_file(path.text, "old");
    held = hold_open(path.text);
    assert_refused(os_write(path.text, "new", 3, &why), "cannot write");
    assert_file_holds(path.text, "old");
    assert_int_equal(count_files(".dino"), 0);

    __typeof__(Sleep) *usual = __imp_Sleep;
    __imp_Sleep = let_go;
    put_file(path.text, "new");
    assert_file_holds(path.text, "new");
    held = hold_open(path.text);
    assert_good(os_remove(path.text, &why));
    __imp_Sleep = usual;
    assert_false(os_exists(path.text));
}

static bool note_entry(void *names, const char *name, bool is_folder) {
    Message *all = names;
    if (*name != '.') *all = message("%s%s%s ", all->text, name, is_folder ? "/" : "");
    return true;
}

TEST(a_new_file_gets_its_folders_and_replaces_none) {
    bool created = false;
    assert_good(os_create(data_path("b\\c/file").text, "1", 1, &created, &why) && created);
    assert_good(os_create(data_path("b/c\\file").text, "2", 1, &created, &why) && !created);
    assert_file_holds(data_path("b/c/file").text, "1");
    put_file(data_path("c").text, "");
    put_file(data_path("a").text, "");
    Message names = {""};
    assert_good(os_list_entries(data_path("").text, note_entry, &names, &why));
    assert_string_equal(names.text, "a b/ c ");
    Path full;
    assert_refused(os_find_folder(data_path("a").text, &full, &why), "not a folder");
    assert_good(os_find_folder(data_path("b/c/..").text, &full, &why));
    assert_holds(full.text, ":\\tmp\\");
}

TEST(a_pattern_has_stars_and_sets) {
    assert_true(name_fits("", "*") && name_fits("a", "a**") && name_fits("a.txt.txt", "*.txt"));
    assert_false(name_fits("a.txt~", "*.txt") || name_fits("a", "") || name_fits("", "a"));
    assert_true(name_fits("h-a-12.txt", "h-*[0-9].txt"));
    assert_false(name_fits("h-a-12 - Copy.txt", "h-*[0-9].txt"));
    assert_true(name_fits("solo.replay", "solo[!a-zA-Z]*replay"));
    assert_false(name_fits("soloB.replay", "solo[!a-zA-Z]*replay") || name_fits("a", "a[!0-9]"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(files_are_kept_under_appdata_whatever_its_letters),
        STORE_TEST(a_written_path_is_full_or_from_home_or_beside_the_settings),
        STORE_TEST(days_are_utc),
        STORE_TEST(a_read_is_bounded),
        STORE_TEST(only_a_plain_file_that_may_be_written_is_replaced),
        STORE_TEST(a_write_changes_the_stamp),
        STORE_TEST(a_save_outwaits_a_program_that_has_the_file_open_for_a_moment),
        STORE_TEST(a_new_file_gets_its_folders_and_replaces_none),
        STORE_TEST(a_pattern_has_stars_and_sets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
