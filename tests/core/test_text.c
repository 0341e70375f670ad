#include "dino/text.h"
#include "support/test.h"

static DrawList list;

static Pen begin(void) {
    return draw_list_begin(&list, 400, 100, THEME_DESERT);
}

static int count_lines(int width, const char *text) {
    return draw_paragraph(NULL, 0, 0, width, (TextStyle){0}, text);
}

TEST(glyphs_are_sorted_for_lookup_and_fit_their_cells) {
    assert_int_equal(GLYPHS['~' - ' '].codepoint, '~');
    for (int i = 1; i < GLYPH_COUNT; i++) {
        assert_true(GLYPHS[i].codepoint > GLYPHS[i - 1].codepoint);
        assert_in_range(GLYPHS[i].advance, 1, GLYPH_CELL_W - 1);
    }
}

TEST(a_width_has_gaps_only_between_glyphs) {
    assert_int_equal(text_width(""), 0);
    assert_int_equal(text_width("Hi"), text_width("H") + 1 + text_width("i"));
}

TEST(unknown_or_broken_characters_become_one_question_mark) {
    static const char *const bad[] = {"恐", "🦖", "\xc3", "\xe2\x86", "\x80", "\n"};
    assert_true(text_is_drawable("units/s² ↓"));
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(text_is_drawable(bad[i]));
        assert_int_equal(text_width(bad[i]), text_width("?"));
    }
}

TEST(alignment_moves_a_line_by_its_width) {
    int width = text_width("12 points");
    const int lefts[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = width / 2, [ALIGN_RIGHT] = width};
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        Pen pen = begin();
        TextStyle style = {ROLE_TEXT, align, ROLE_NONE};
        assert_int_equal(draw_text(&pen, 200, 20, style, "%d points", 12), width);
        assert_int_equal(list.count, 8);
        assert_int_equal(list.commands[0].visible.x + 1, 200 - lefts[align]);
    }
}

TEST(all_rims_lie_under_all_letters) {
    Pen pen = begin();
    draw_text(&pen, 10, 20, (TextStyle){ROLE_TEXT, ALIGN_LEFT, ROLE_PANEL}, "ab");
    assert_int_equal(list.count, 4);
    for (int i = 0; i < 4; i++)
        assert_int_equal(list.commands[i].role, i < 2 ? ROLE_PANEL : ROLE_TEXT);
}

TEST(a_paragraph_breaks_at_spaces_and_newlines) {
    int width = text_width("one one");
    assert_int_equal(count_lines(width, ""), 0);
    assert_int_equal(count_lines(width, "one one one one"), 2);
    assert_int_equal(count_lines(width - 1, "one one one one"), 4);
    assert_int_equal(count_lines(width, "one\n\none"), 3);
}

TEST(a_word_too_long_is_split_and_no_letter_is_lost) {
    Pen pen = begin();
    TextStyle style = {.role = ROLE_TEXT};
    assert_int_equal(draw_paragraph(&pen, 5, 5, text_width("ooo"), style, "ooooooo"), 3);
    assert_int_equal(list.count, 7);
    assert_int_equal(list.commands[3].visible.y - list.commands[0].visible.y, TEXT_LEADING);
    assert_int_equal(count_lines(0, "abc"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glyphs_are_sorted_for_lookup_and_fit_their_cells),
        cmocka_unit_test(a_width_has_gaps_only_between_glyphs),
        cmocka_unit_test(unknown_or_broken_characters_become_one_question_mark),
        cmocka_unit_test(alignment_moves_a_line_by_its_width),
        cmocka_unit_test(all_rims_lie_under_all_letters),
        cmocka_unit_test(a_paragraph_breaks_at_spaces_and_newlines),
        cmocka_unit_test(a_word_too_long_is_split_and_no_letter_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
