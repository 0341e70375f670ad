#include "dino/json.h"
#include "support/test.h"

static const char *text_of(Json *json) {
    json->text[json->length] = '\0';
    return json->text;
}

TEST(commas_stand_between_values_at_any_depth) {
    Json json = {0};
    json_open(&json, NULL, '{');
    json_open(&json, "none", '[');
    json_close(&json, ']');
    json_open(&json, "some", '[');
    json_int(&json, NULL, -3);
    json_bool(&json, NULL, true);
    json_string(&json, NULL, "run");
    json_close(&json, ']');
    json_bool(&json, "over", false);
    json_close(&json, '}');
    assert_string_equal(text_of(&json), "{\"none\":[],\"some\":[-3,true,\"run\"],\"over\":false}");
}

TEST(a_thing_is_in_units_and_its_speed_in_units_a_second) {
    Json json = {0};
    json_open_thing(&json, NULL, (Box){-UNIT / 2, 0, UNIT / 3, 9 * UNIT});
    json_speed(&json, "vy", UNIT * 135 / 1000);
    json_close(&json, '}');
    assert_string_equal(text_of(&json), "{\"x\":-0.5,\"y\":0,\"w\":0.333,\"h\":9,\"vy\":135}");
}

TEST(a_full_buffer_takes_no_more) {
    Json json = {0};
    for (size_t i = 0; i < sizeof json.text; i++)
        json_string(&json, "key", "value");
    assert_int_equal(json.length, sizeof json.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commas_stand_between_values_at_any_depth),
        cmocka_unit_test(a_thing_is_in_units_and_its_speed_in_units_a_second),
        cmocka_unit_test(a_full_buffer_takes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
