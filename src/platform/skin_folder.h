/* The files of the skin in use: which there are, whether they have changed, and what is wrong with
 * them. They lie in its folder, or in any folder directly inside that. */
#pragma once

#include "dino/os.h"
#include "skin_names.h"

#include <SDL.h>

typedef struct SkinFile {
    Meaning meaning;
    char *place; /* its path from the skin's folder */
    bool inside; /* it lies in a folder inside the skin's */
    bool used;
    uint64_t stamp; /* 0 until it is watched */
} SkinFile;

/* Lists a folder, or with "" forgets it. Every SkinFile from before is gone. */
void skin_folder_list(const char *folder);

/* Changes with each listing. */
int skin_folder_edition(void);

/* The file for one frame of a picture, or NULL. A file at the top of the skin comes before those
 * inside, a name before its stand-in, and a numbered file before one for every frame. */
SkinFile *skin_folder_find(const SkinName *name, int frame);

/* The same, leaving out the files at the top. */
SkinFile *skin_folder_find_inside(const SkinName *name, int frame);

/* Complains of each file that skin_folder_find() has passed over for another beside it, and of each
 * that has a right name and a wrong format. */
void skin_folder_check_use(void);

/* Whether files have come, gone or been saved, and have then stayed as they are since the call
 * before. So a file is not read while it is half written. */
bool skin_folder_has_changed(void);

/* Watches the file from now on, and gives a number that stands for it and its contents. */
uint64_t skin_file_watch(SkinFile *file);

/* The caller frees the bytes. After a failure it has complained. */
bool skin_file_read(SkinFile *file, Bytes *bytes);

/* The same for a picture, as png_colours() gives it. */
SDL_Surface *skin_file_colours(SkinFile *file);

void skin_file_complain(const SkinFile *file, const Message *why);
void skin_file_passed_over(SkinFile *file, const SkinFile *winner);
