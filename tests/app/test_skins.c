/* How a player chooses a skin: the option, the setting, a drop and the menu. */
#include "support/user.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *skin(void) {
    user_wait(1);
    return user.asked.skin;
}

static void assert_skin_is(const char *folder) {
    Path wanted, found;
    Message why;
    assert_true(os_find_folder(folder, &wanted, &why));
    assert_true(os_find_folder(skin(), &found, &why));
    assert_string_equal(found.text, wanted.text);
}

TEST(a_dropped_folder_is_kept_whatever_its_name_and_the_menu_leads_back) {
    static const char awkward[] = " C# ; \"cat\" #1 ";
    Path folder;
    snprintf(folder.text, sizeof folder, "%0250d/%0250d/%0250d/%s", 1, 2, 3, awkward);
    setenv("FOLDER", folder.text, true);
    user_shell("mkdir -p \"$FOLDER\"");
    user_open("runner");
    assert_string_equal(skin(), "");
    user_send((DeviceEvent){.kind = DEVICE_DROP, .text = folder.text});
    assert_skin_is(folder.text);

    user_open("pong");
    assert_skin_is(folder.text);
    user_pick("Settings/Skin");
    assert_string_equal(user_row()->value.text, "Built in");
    assert_string_equal(skin(), "");
    user_tap(KEY_ENTER);
    assert_string_equal(user_row()->value.text, awkward);
    assert_skin_is(folder.text);
    user_tap(KEY_ENTER);
    user_open("runner");
    assert_string_equal(skin(), "");
    assert_non_null(strstr(user_read("dino-runner/settings.ini"), "\nskin = none\n"));
}

TEST(the_setting_takes_a_path_as_people_type_it) {
    user_shell("mkdir -p 'dino-runner/my cat' 'dino-runner/C#;2' 'art #1'");
    static const char *const lines[][2] = {
        {"[display]\nskin = my cat\n", "dino-runner/my cat"},
        {"[display]\r\n  SKIN:my cat/  # the tabby\r\n", "dino-runner/my cat"},
        {"[display]\nskin=C#;2 ; sharp", "dino-runner/C#;2"},
        {"[display]\nskin = \"~/art #1\"; \"quoted\"\n", "art #1"}};
    char *home = realpath(".", NULL);
    setenv("HOME", home, true);
    free(home);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        user_write("dino-runner/settings.ini", lines[i][0]);
        user_open("runner");
        assert_skin_is(lines[i][1]);
    }
    user_pick("Settings/Skin");
    user_close();
    assert_string_equal(user_read("dino-runner/settings.ini"),
                        "[display]\nskin = none; \"quoted\"\n");

    user_write("dino-runner/settings.ini", "[display]\nskin = \"my cat\n");
    user_open("runner");
    assert_sees("must end with one");
}

TEST(the_option_holds_for_one_start_and_a_run_with_a_skin_ranks_as_any_other) {
    user_shell("mkdir -p dino-runner/kept once");
    user_write("dino-runner/settings.ini", "[display]\nskin = kept\n");
    user_open("runner --skin none");
    assert_string_equal(skin(), "");
    user_open("runner --mode classic --skin once");
    assert_skin_is("once");
    user_play(1);
    user_lose();
    assert_sees("New best");
    user_open("runner");
    assert_skin_is("dino-runner/kept");
}

TEST(what_is_wrong_with_a_skin_is_shown) {
    user_open("runner");
    user_send((DeviceEvent){.kind = DEVICE_BAD_SKIN, .text = "dino.png: it is not a PNG file"});
    assert_sees("dino.png: it is not a PNG file");
    user_send((DeviceEvent){.kind = DEVICE_BAD_SKIN, .text = "sun.png: it is damaged"});
    user_send((DeviceEvent){.kind = DEVICE_BAD_SKIN, .text = "jump.wav: it is damaged"});
    assert_string_equal(user.app->notice.message.text,
                        "dino.png: it is not a PNG file\nAlso wrong: sun.png, jump.wav");
    user_wait(1000);
    user_send((DeviceEvent){.kind = DEVICE_BAD_SKIN, .text = "sun.png: it is too wide"});
    assert_string_equal(user.app->notice.message.text, "sun.png: it is too wide");
}

TEST(nothing_follows_a_question_about_a_skin_on_its_line) {
    user_open("runner");
    user_send((DeviceEvent){.kind = DEVICE_BAD_SKIN, .text = "dnio.png: did you mean 'dino'?"});
    user_send((DeviceEvent){.kind = DEVICE_BAD_SKIN, .text = "sun.png: it is damaged"});
    assert_non_null(strstr(user.app->notice.message.text, "'dino'?\n"));
    assert_sees("Also wrong: sun.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_dropped_folder_is_kept_whatever_its_name_and_the_menu_leads_back),
        USER_TEST(the_setting_takes_a_path_as_people_type_it),
        USER_TEST(the_option_holds_for_one_start_and_a_run_with_a_skin_ranks_as_any_other),
        USER_TEST(what_is_wrong_with_a_skin_is_shown),
        USER_TEST(nothing_follows_a_question_about_a_skin_on_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
