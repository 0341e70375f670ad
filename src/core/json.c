#include "dino/json.h"

#include "dino/decimal.h"

#include <string.h>

static void put(Json *json, char c) {
    if (json->length < sizeof json->text) json->text[json->length++] = c;
}

/* A line that does not fit counts as full, which is how tests notice it. */
static bool has_room(Json *json, size_t size) {
    if (json->length + size <= sizeof json->text) return true;
    json->length = sizeof json->text;
    return false;
}

static void begin_value(Json *json, const char *key) {
    char last = json->length > 0 ? json->text[json->length - 1] : '[';
    if (last != '{' && last != '[') put(json, ',');
    if (!key) return;
    size_t length = strlen(key);
    if (!has_room(json, length + 3)) return;
    char *at = json->text + json->length;
    *at++ = '"';
    memcpy(at, key, length + 1);
    at[length] = '"';
    at[length + 1] = ':';
    json->length += length + 3;
}

/* Numbers are most of a line, so they are written straight into it. */
static void put_number(Json *json, const char *key, int64_t thousandths) {
    begin_value(json, key);
    if (has_room(json, sizeof(Decimal)))
        json->length += decimal_write(json->text + json->length, thousandths);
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
    for (const char *word = value ? "true" : "false"; *word; word++)
        put(json, *word);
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

void json_box(Json *json, Box box) {
    const Fixed lengths[] = {box.x, box.y, box.w, box.h};
    json_open(json, NULL, '[');
    if (!has_room(json, COUNT_OF(lengths) * sizeof(Decimal))) return;
    char *end = json->text + json->length;
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        end += decimal_write(end, fixed_to_thousandths(lengths[i]));
        *end++ = ',';
    }
    end[-1] = ']';
    json->length = (size_t)(end - json->text);
}
