/* Files as a person would type them, in a throw-away folder that also holds the game's own. */
#pragma once

#include "dino/os.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static inline int typed_remove(const char *path, const struct stat *status, int kind,
                               struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static inline void typed_folder_remove(const char *path) {
    nftw(path, typed_remove, 8, FTW_DEPTH | FTW_PHYS);
}

static char typed_folder[] = "/tmp/dino-typed-XXXXXX";

static inline void typed_folder_leave(void) {
    typed_folder_remove(typed_folder);
}

/* Points the game at it. The first call makes it, and it goes when the program ends. */
static inline void typed_folder_make(void) {
    static bool made;
    if (!made && (!mkdtemp(typed_folder) || atexit(typed_folder_leave) != 0)) abort();
    made = true;
    setenv("XDG_CONFIG_HOME", typed_folder, 1);
    setenv("XDG_DATA_HOME", typed_folder, 1);
    setenv("APPDATA", typed_folder, 1);
}

/* The path of `name` in the folder, valid until the next call. */
static inline const char *typed_path(const char *name) {
    static Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", typed_folder, name);
    return path.text;
}

static inline void type_bytes(const char *name, const void *data, size_t size) {
    FILE *file = fopen(typed_path(name), "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0) abort();
}

static inline void type_file(const char *name, const char *text) {
    type_bytes(name, text, strlen(text));
}

/* What a file holds, or "" if it is missing; valid until the next call. */
static inline const char *typed_text(const char *name) {
    static char text[1 << 16];
    FILE *file = fopen(typed_path(name), "rb");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file) fclose(file);
    return text;
}

#define assert_holds(text, part) \
    (strstr(text, part) ? (void)0 : (print_error("'%s' is not in '%s'\n", part, text), fail()))
