#include "dino/json.h"

#include "dino/decimal.h"

#include <string.h>

enum { KEY_MAX = 32, KEY_ROOM = KEY_MAX + sizeof ",\"\":" };

/* Writes what goes before a value of up to `size` bytes, and returns the place for that value. If
 * there may be no room it gives NULL, and the line counts as full, which is how tests notice it. */
static inline char *begin_value(Json *json, const char *key, size_t size) {
    if (json->length + KEY_ROOM + size > sizeof json->text) {
        json->length = sizeof json->text;
        return NULL;
    }
    char *at = json->text + json->length;
    if (json->length > 0 && at[-1] != '{' && at[-1] != '[') *at++ = ',';
    if (!key) return at;
    *at++ = '"';
    for (const char *end = at + KEY_MAX; *key && at < end;)
        *at++ = *key++;
    *at++ = '"';
    *at++ = ':';
    return at;
}

static void end_value(Json *json, const char *end) {
    json->length = (size_t)(end - json->text);
}

static void put_number(Json *json, const char *key, int64_t thousandths) {
    char *at = begin_value(json, key, sizeof(Decimal));
    if (at) end_value(json, decimal_write(at, thousandths));
}

/* Inline, so that the size of a literal is known. */
static inline char *put_text(char *at, const char *text) {
    size_t size = strlen(text);
    return (char *)memcpy(at, text, size + 1) + size;
}

static inline char *put_length(char *at, const char *before, Fixed length) {
    return decimal_write(put_text(at, before), fixed_to_thousandths(length));
}

void json_open(Json *json, const char *key, char bracket) {
    char *at = begin_value(json, key, 1);
    if (!at) return;
    *at++ = bracket;
    end_value(json, at);
}

void json_close(Json *json, char bracket) {
    if (json->length < sizeof json->text) json->text[json->length++] = bracket;
}

void json_int(Json *json, const char *key, int64_t value) {
    put_number(json, key, value * THOUSAND);
}

void json_bool(Json *json, const char *key, bool value) {
    char *at = begin_value(json, key, sizeof "false");
    if (at) end_value(json, value ? put_text(at, "true") : put_text(at, "false"));
}

void json_string(Json *json, const char *key, const char *value) {
    char *at = begin_value(json, key, 2 * strlen(value) + 2);
    if (!at) return;
    *at++ = '"';
    for (char letter; (letter = *value); value++) {
        if (letter == '"' || letter == '\\') *at++ = '\\';
        *at++ = letter;
    }
    *at++ = '"';
    end_value(json, at);
}

void json_length(Json *json, const char *key, Fixed length) {
    put_number(json, key, fixed_to_thousandths(length));
}

void json_speed(Json *json, const char *key, Fixed speed) {
    json_length(json, key, speed * THOUSAND);
}

/* Boxes are most of a line, so each is written in one go. */
enum { BOX_ROOM = 4 * (sizeof ",\"x\":" + sizeof(Decimal)) };

void json_open_thing(Json *json, const char *key, Box box) {
    char *at = begin_value(json, key, BOX_ROOM);
    if (!at) return;
    at = put_length(at, "{\"x\":", box.x);
    at = put_length(at, ",\"y\":", box.y);
    at = put_length(at, ",\"w\":", box.w);
    end_value(json, put_length(at, ",\"h\":", box.h));
}

void json_box(Json *json, Box box) {
    char *at = begin_value(json, NULL, BOX_ROOM);
    if (!at) return;
    at = put_length(at, "[", box.x);
    at = put_length(at, ",", box.y);
    at = put_length(at, ",", box.w);
    at = put_length(at, ",", box.h);
    end_value(json, put_text(at, "]"));
}
