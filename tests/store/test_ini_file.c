#include "store_test.h"

#include "dino/ini_file.h"

static Message seen;

static bool note_line(__attribute__((unused)) void *context, const IniLine *line, Message *cause) {
    if (strcmp(line->value, "bad") == 0) return refuse(cause, "a bad value");
    refuse(&seen, "%s%s.%s=%s|", seen.text, line->section, line->key, line->value);
    return true;
}

static IniResult parse(const char *text, size_t size, bool carry_on) {
    seen = (Message){{0}};
    IniReader reader = {.handle = note_line, .max_size = 4000, .carry_on = carry_on};
    return ini_file_parse("f", text, size, &reader, &why);
}

TEST(files_as_people_type_them_read_the_same) {
    char long_comments[2100];
    snprintf(long_comments, sizeof long_comments, "[s]\n#%01000d c = 3\na = 1 ;%01000d\nb = X", 0,
             0);
    const char *texts[] = {"[s]\na = 1\nb = X\n",
                           "\xef\xbb\xbf[s]\r\na=1\r\nb=X",
                           "# old line endings\r[s]\ra=1\rb=X\r",
                           "[ S ] # heading\n\n\nA = 1\n\t  B\t=\tX  \n",
                           "  [s]\n a = 1 # one\n b = X;two\n ; three",
                           long_comments};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(parse(texts[i], strlen(texts[i]), false), INI_GOOD);
        assert_string_equal(seen.text, "s.a=1|s.b=X|");
    }
}

TEST(a_bad_line_stops_the_reader_and_is_named) {
    char long_line[300];
    snprintf(long_line, sizeof long_line, "\n\na = %0*d\nb = 1", INI_LINE_MAX - 3, 0);
    const char *cases[][2] = {{"\r\n\r\na 1\r\nb = 1", "f:3: expected a line"},
                              {"a", "f:1: expected a line"},
                              {"\u00a0 a = 1", "f:1: it has a no-break space (U+00A0)"},
                              {"# \u00a0\na = 1\u202f000", "f:2: it has a no-break space (U+202F)"},
                              {"= 1", "f:1: expected a line"},
                              {"[s\nb = 1", "f:1: expected a heading"},
                              {"[s] a = 1", "f:1: expected a heading"},
                              {"[s]\na = bad\nb = 1", "f:2: a bad value"},
                              {long_line, "f:3: the line is longer"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(parse(cases[i][0], strlen(cases[i][0]), false), INI_BAD_LINE);
        assert_holds(why.text, cases[i][1]);
        assert_string_equal(seen.text, "");
    }
}

TEST(carrying_on_names_every_bad_line_and_reads_the_rest) {
    const char *text = "a = bad\nb = 1\nwhat\nc = 2";
    assert_int_equal(parse(text, strlen(text), true), INI_BAD_LINE);
    assert_holds(why.text, "f:1: a bad value\nf:3: expected");
    assert_string_equal(seen.text, ".b=1|.c=2|");
}

TEST(what_is_not_text_is_refused_whole) {
    assert_int_equal(parse("\xff\xfe[\0s\0", 6, true), INI_UNREADABLE);
    assert_holds(why.text, "f:1: the file is UTF-16");
    assert_int_equal(parse("a = 1\nb\0", 8, true), INI_UNREADABLE);
    assert_holds(why.text, "f:2: a NUL byte");
    assert_string_equal(seen.text, "");
    static const char large[4001];
    assert_int_equal(parse(large, sizeof large, true), INI_UNREADABLE);
    assert_holds(why.text, "larger than");
    assert_int_equal(ini_file_read(typed_folder, &(IniReader){.max_size = 9}, &why),
                     INI_UNREADABLE);
    assert_holds(why.text, "Is a directory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(files_as_people_type_them_read_the_same),
        STORE_TEST(a_bad_line_stops_the_reader_and_is_named),
        STORE_TEST(carrying_on_names_every_bad_line_and_reads_the_rest),
        STORE_TEST(what_is_not_text_is_refused_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
