/* What chats, mail and links do to a code, and what is said of one that they have spoilt. */
#include "store_test.h"

#include "dino/run_code.h"
#include "store/run_code/envelope.h"

#include <ctype.h>

static Replay made, found;
static Bytes code, other;
static char text[8192];

static int make_codes(__attribute__((unused)) void **state) {
    static Run run;
    play(&made, &run, test_setup("runner", "practice", 2), 3000);
    assert_good(run_code_write(&made, &(PlayerName){"Bo"}, &other, &why));
    play(&made, &run, test_setup("runner", "practice", 1), 12000);
    assert_good(run_code_write(&made, &(PlayerName){"Ann"}, &code, &why));
    return 0;
}

static int free_codes(__attribute__((unused)) void **state) {
    replay_free(&made);
    replay_free(&found);
    free(code.data);
    free(other.data);
    return 0;
}

PRINTF_LIKE(1) static bool reads(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    replay_free(&found);
    if (!run_code_read(&found, text, (size_t)size, &why)) return false;
    assert_true(run_code_is_in(text, (size_t)size));
    assert_int_equal(found.result.checksum, made.result.checksum);
    assert_string_equal(found.player.text, "Ann");
    return true;
}

TEST(a_code_is_only_letters_and_digits) {
    assert_true(isalpha((unsigned char)*code.data));
    for (const char *at = code.data; *at; at++)
        assert_true(isalnum((unsigned char)*at));
}

TEST(it_is_found_among_other_words) {
    static const char *const around[][2] = {
        {"", ""},
        {"\xef\xbb\xbf  ", "\r\n\r\n"},
        {"Beat 1234, if you can: ", ". See you at 8!"},
        {"glued", "glued"},
        {"“", "”"},
        {"**_`", "`_**"},
        {"```\n", "\n```"},
        {"https://example.org/DinoRunner/play?x=1#", ")."},
        {"https://example.org/?url=play%23", "&from=chat"},
        {"My DinoRun1 code, Rawr! Dino Run 2: ", " Rawr. DinoRun1"},
    };
    for (int i = 0; i < COUNT_OF(around); i++)
        assert_good(reads("%s%s%s", around[i][0], code.data, around[i][1]));
    assert_good(reads("[%s](https://example.org/#%s)", code.data, code.data));
    assert_good(reads("[%.30s…](https://example.org/#%s)", code.data, code.data));
}

TEST(it_may_be_broken_anywhere) {
    static const char *const breaks[] = {"\n",  "\r\n> > ", " ",      "-\n",      "=\r\n",
                                         "%20", "%0D%0A",   "\u200b", "\xc2\xad", "\"\n\""};
    for (int width = 1; width < 80; width++) {
        static char wrapped[sizeof text];
        int size = 0;
        for (int at = 0; at < (int)code.size; at += width)
            size += snprintf(wrapped + size, sizeof wrapped - (size_t)size, "%.*s%s", width,
                             code.data + at, breaks[width % COUNT_OF(breaks)]);
        assert_good(reads("Ann wrote:\n> %s\nWell?", wrapped));
    }
}

TEST(a_cut_code_is_called_cut_whatever_follows_it) {
    for (int kept = ENVELOPE_HEAD; kept < (int)code.size; kept++) {
        assert_refused(reads("%.*s", kept, code.data), "cut short");
        assert_refused(reads("Try %.*s… Read more. %0500d", kept, code.data, 0), "cut short");
    }
    for (int lost = 1; lost < (int)code.size - 30; lost++)
        assert_refused(reads("Try %s now", code.data + lost), "beginning is cut off");
}

TEST(an_altered_code_is_called_altered) {
    const char *all = code.data;
    for (int at = ENVELOPE_HEAD; at < (int)code.size - (int)strlen("Rawr"); at++) {
        assert_refused(reads("%.*s%c%s", at, all, all[at] == 'x' ? 'y' : 'x', all + at + 1),
                       "was altered");
        assert_refused(reads("%.*s%s", at, all, all + at + 1), "was altered");
        assert_refused(reads("%.*s7%s", at, all, all + at), "was altered");
    }
    assert_refused(reads("DinoRun2%s", all + ENVELOPE_HEAD), "was altered");
    Message lower = message("%s", all);
    for (char *at = lower.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    assert_refused(reads("%s", lower.text), "all put in one case");
}

TEST(a_whole_code_of_a_later_format_is_called_newer) {
    Message newer = message("DinoRun2abc");
    uint64_t hash = HASH_START;
    for (const char *at = newer.text; *at; at++)
        hash = hash_add(hash, *at);
    for (int i = 0; i < 5; i++, hash /= 62)
        newer =
            message("%s%c", newer.text,
                    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[hash % 62]);
    assert_refused(reads("%sRawr", newer.text), "newer version: its format is 2");
}

TEST(of_two_codes_neither_is_guessed_at) {
    assert_refused(reads("%s\n> %s", code.data, other.data), "more than one code");
}

TEST(other_text_has_no_code_and_too_much_is_refused) {
    static const char *const plain[] = {"", "123456", "Dino Runner 1.1. Rawr!", "DinoRun.replay"};
    for (int i = 0; i < COUNT_OF(plain); i++) {
        assert_refused(reads("%s", plain[i]), "no run code");
        assert_false(run_code_is_in(plain[i], strlen(plain[i])));
    }
    char *long_message = calloc(RUN_CODE_MAX_MESSAGE + 1, 1);
    memcpy(long_message + RUN_CODE_MAX_MESSAGE - code.size, code.data, code.size);
    assert_good(run_code_read(&found, long_message, RUN_CODE_MAX_MESSAGE, &why));
    assert_refused(run_code_read(&found, long_message, RUN_CODE_MAX_MESSAGE + 1, &why), "1 MiB");
    free(long_message);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_is_only_letters_and_digits),
        cmocka_unit_test(it_is_found_among_other_words),
        cmocka_unit_test(it_may_be_broken_anywhere),
        cmocka_unit_test(a_cut_code_is_called_cut_whatever_follows_it),
        cmocka_unit_test(an_altered_code_is_called_altered),
        cmocka_unit_test(a_whole_code_of_a_later_format_is_called_newer),
        cmocka_unit_test(of_two_codes_neither_is_guessed_at),
        cmocka_unit_test(other_text_has_no_code_and_too_much_is_refused),
    };
    return cmocka_run_group_tests(tests, make_codes, free_codes);
}
