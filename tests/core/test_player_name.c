#include "support/test.h"

#include "dino/player_name.h"
#include "dino/text.h"

static void assert_name(const char *text, const char *kept, const char *shown) {
    PlayerName name = player_name_from(text);
    assert_string_equal(name.text, kept);
    assert_string_equal(player_name_shown(&name).text, shown);
    assert_true(text_is_drawable(shown));
}

TEST(a_name_holds_only_what_prints) {
    assert_name("  Ann   Lee ", "Ann Lee", "Ann Lee");
    assert_name("\x1b[2JA\r\n\a\x7f", "[2JA", "[2JA");
    assert_name("A\xc2\x9bm\xe2\x80\xaez\xe2\x80\xac\u200b\u2028", "Amz", "Amz");
    assert_name("\xff\x9b\xc0\x9b\xed\xa0\x80\xf4\x90\x80\x80x\xe2\x80", "x", "x");
    assert_name("%s%n <b> \"\\", "%s%n <b> \"\\", "%s%n <b> \"\\");
    assert_name("0123456789abcdefg", "0123456789abcdef", "0123456789abcdef");
}

TEST(a_letter_that_the_typeface_lacks_is_kept_and_shown_as_the_nearest) {
    assert_name("Zoë Łęcka", "Zoë Łęcka", "Zoe Lecka");
    assert_name("Éric", "Éric", "Éric");
    assert_name("Jose\u0301 O’Neil", "Jose\u0301 O’Neil", "Jose O'Neil");
    assert_name("Алёна", "Алёна", "АЛЁНА");
    assert_name("Rex 🦖", "Rex 🦖", "Rex ?");
    assert_name("李 明", "李 明", "");
}

TEST(typing_adds_and_erases_whole_letters) {
    PlayerName name = {""};
    assert_false(player_name_add(&name, " \t"));
    for (int i = 0; i < PLAYER_NAME_LETTERS; i++)
        assert_true(player_name_add(&name, "🦖"));
    assert_false(player_name_add(&name, "x"));
    for (int i = 1; i < PLAYER_NAME_LETTERS; i++)
        player_name_erase_last(&name);
    assert_string_equal(name.text, "🦖");
    player_name_erase_last(&name);
    player_name_erase_last(&name);
    assert_string_equal(name.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_holds_only_what_prints),
        cmocka_unit_test(a_letter_that_the_typeface_lacks_is_kept_and_shown_as_the_nearest),
        cmocka_unit_test(typing_adds_and_erases_whole_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
