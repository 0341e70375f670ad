#include "dino/json.h"

#include "dino/decimal.h"

static void put(Json *json, char c) {
    if (json->length < sizeof json->text) json->text[json->length++] = c;
}

static void append(Json *json, const char *text) {
    while (*text)
        put(json, *text++);
}

static void append_quoted(Json *json, const char *text) {
    put(json, '"');
    append(json, text);
    put(json, '"');
}

static void begin_value(Json *json, const char *key) {
    char last = json->length > 0 ? json->text[json->length - 1] : '[';
    if (last != '{' && last != '[') put(json, ',');
    if (!key) return;
    append_quoted(json, key);
    put(json, ':');
}

static void put_number(Json *json, const char *key, int64_t thousandths) {
    begin_value(json, key);
    append(json, decimal_format(thousandths).text);
}

void json_open(Json *json, const char *key, char bracket) {
    begin_value(json, key);
    put(json, bracket);
}

void json_close(Json *json, char bracket) {
    put(json, bracket);
}

void json_int(Json *json, const char *key, int64_t value) {
    put_number(json, key, value * THOUSAND);
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    append(json, value ? "true" : "false");
}

void json_string(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    put(json, '"');
    for (; *value; value++) {
        if (*value == '"' || *value == '\\') put(json, '\\');
        put(json, *value);
    }
    put(json, '"');
}

void json_length(Json *json, const char *key, Fixed length) {
    put_number(json, key, fixed_to_thousandths(length));
}

void json_speed(Json *json, const char *key, Fixed speed) {
    json_length(json, key, speed * THOUSAND);
}

void json_open_thing(Json *json, const char *key, Box box) {
    json_open(json, key, '{');
    json_length(json, "x", box.x);
    json_length(json, "y", box.y);
    json_length(json, "w", box.w);
    json_length(json, "h", box.h);
}
