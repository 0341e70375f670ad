/* Writes the one-line JSON objects that `sim` and `verify` print. */
#pragma once

#include "dino/collision.h"

typedef struct Json {
    char text[16384]; /* holds the fullest state of any game; not terminated */
    size_t length;
} Json;

/* `key` is NULL inside an array and for the outermost object. Keys are the program's own
 * words, of up to 32 letters. A string is any UTF-8 without control characters. */
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
void json_int(Json *json, const char *key, int64_t value);
void json_bool(Json *json, const char *key, bool value);
void json_string(Json *json, const char *key, const char *value);

/* A length in units, and a speed in units a second. */
void json_length(Json *json, const char *key, Fixed length);
void json_speed(Json *json, const char *key, Fixed speed);

/* Opens an object and gives it x, y, w and h. The caller adds to it and closes it. */
void json_open_thing(Json *json, const char *key, Box box);

/* An array of x, y, w and h. */
void json_box(Json *json, Box box);
