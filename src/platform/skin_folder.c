#include "skin_folder.h"

#include "dino/words.h"
#include "png.h"
#include "skin_complaints.h"
#include "sounds/sounds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ENTRIES_MAX = 2048, FILE_BYTES_MAX = 64 << 20 };

/* Folders are kept among the files, with no meaning, since they are watched in the same way. */
static struct {
    Path folder;
    SkinFile files[ENTRIES_MAX];
    int count, entries_seen, edition;
    uint64_t last_look;
} skin;

/* A sound that nobody has edited since the export is not worth a word. */
static bool is_exported_sound(SkinFile *file) {
    Sound sound = SOUND_NONE + 1;
    while (sound < SOUND_COUNT && file->meaning.name != skin_name(skin_sound_name(sound), true))
        sound++;
    Bytes bytes;
    if (sound == SOUND_COUNT || !skin_file_read(file, &bytes)) return false;
    Asset built_in = sound_file(sound);
    bool same = bytes.size == (size_t)(built_in.end - built_in.start) &&
                memcmp(bytes.data, built_in.start, bytes.size) == 0;
    free(bytes.data);
    return same;
}

void skin_file_passed_over(SkinFile *file, const SkinFile *winner) {
    if (is_exported_sound(file)) return;
    skin_complain(file->stamp,
                  message("%s: not used, since %s comes before it", file->place, winner->place));
}

void skin_file_complain(const SkinFile *file, const Message *why) {
    skin_complain(file->stamp, message("%s: %s", file->place, why->text));
}

/* Too long a path is left too long, for the system to refuse. */
typedef struct LongPath {
    char text[2 * sizeof(Path)];
} LongPath;

static const char *path_of(const char *place, LongPath *path) {
    snprintf(path->text, sizeof path->text, "%s/%s", skin.folder.text, place);
    return path->text;
}

static uint64_t stamp_now(const SkinFile *file) {
    LongPath path;
    return os_stamp(path_of(file->place, &path)) | 1;
}

uint64_t skin_file_watch(SkinFile *file) {
    if (!file->stamp) file->stamp = stamp_now(file);
    return hash_text(file->stamp, file->place);
}

static SkinFile *add(const char *place, Meaning meaning) {
    char *copy = SDL_strdup(place);
    if (!copy) return NULL;
    skin.files[skin.count] =
        (SkinFile){.meaning = meaning, .place = copy, .inside = strchr(place, '/') != NULL};
    return &skin.files[skin.count++];
}

static bool list(const char *place, Message *why);

static bool visit(void *context, const char *name, bool is_folder) {
    const char *within = context;
    if (*name == '.') return true;
    if (++skin.entries_seen >= ENTRIES_MAX) return false;
    char place[sizeof(Path)];
    snprintf(place, sizeof place, "%s%s%s", within, *within ? "/" : "", name);
    Message why;
    if (is_folder) {
        if (!*within && !list(place, &why)) skin_complain(0, why);
        return true;
    }
    Meaning meaning = skin_meaning(name, &why);
    if (meaning.name || meaning.meant)
        add(place, meaning);
    else if (*why.text)
        skin_complain(0, message("%s: %s", place, why.text));
    return true;
}

static bool list(const char *place, Message *why) {
    SkinFile *folder = add(place, (Meaning){0});
    if (!folder) return refuse(why, "out of memory");
    skin_file_watch(folder);
    LongPath path;
    return os_list_entries(*place ? path_of(place, &path) : skin.folder.text, visit, folder->place,
                           why);
}

static void keep_only(int count) {
    while (skin.count > count)
        SDL_free(skin.files[--skin.count].place);
}

static bool has_files(void) {
    for (int i = 0; i < skin.count; i++)
        if (skin.files[i].meaning.name) return true;
    return false;
}

void skin_folder_list(const char *folder) {
    if (strcmp(folder, skin.folder.text) != 0) {
        skin_complaints_forget();
        snprintf(skin.folder.text, sizeof skin.folder.text, "%s", folder);
    }
    keep_only(0);
    skin.entries_seen = 0;
    skin.edition++;
    skin_complaints_begin_listing();
    if (!*folder) return;

    Message why;
    if (!list("", &why)) {
        skin_complain(0, message("skin %s", why.text));
    } else if (skin.entries_seen >= ENTRIES_MAX) {
        keep_only(1);
        skin_complaints_take_back_listing();
        skin_complain(
            0, message("skin %.400s: a skin must hold fewer than %d files", folder, ENTRIES_MAX));
    } else if (!has_files()) {
        skin_complain(
            0, message("skin %.400s: it holds no picture or sound, such as dino.png", folder));
    }
}

int skin_folder_edition(void) {
    return skin.edition;
}

/* `dino-runner skin` writes sounds as Ogg, so one saved beside that in another form is the edit. */
static bool comes_before(const SkinFile *file, const SkinFile *other) {
    if (file->meaning.frame != other->meaning.frame)
        return file->meaning.frame > other->meaning.frame;
    return same_word(strrchr(other->place, '.'), ".ogg") &&
           !same_word(strrchr(file->place, '.'), ".ogg");
}

static SkinFile *find_among(bool inside, const SkinName *name, int frame) {
    for (; name; name = name->stand_in) {
        SkinFile *best = NULL;
        for (SkinFile *file = skin.files; file < skin.files + skin.count; file++) {
            if (file->meaning.name != name || file->inside != inside) continue;
            bool fits = file->meaning.frame == frame || file->meaning.frame == EVERY_FRAME;
            if (fits && (!best || comes_before(file, best))) best = file;
        }
        if (!best) continue;
        best->used = true;
        return best;
    }
    return NULL;
}

SkinFile *skin_folder_find(const SkinName *name, int frame) {
    SkinFile *top = find_among(false, name, frame);
    SkinFile *inside = find_among(true, name, frame);
    return top ? top : inside;
}

SkinFile *skin_folder_find_inside(const SkinName *name, int frame) {
    return find_among(true, name, frame);
}

/* Beside a file that can be read, one in another format is most likely its source. */
static void check_format(const SkinFile *file) {
    for (const SkinFile *other = skin.files; other < skin.files + skin.count; other++)
        if (other->meaning.name && other->inside == file->inside &&
            strcmp(other->meaning.name->text, file->meaning.meant->text) == 0)
            return;
    skin_complain(0,
                  message("%s: not used; save a picture as PNG, a sound as WAV, Ogg, FLAC or MP3",
                          file->place));
}

void skin_folder_check_use(void) {
    for (SkinFile *file = skin.files; file < skin.files + skin.count; file++) {
        const SkinName *name = file->meaning.name;
        if (file->meaning.meant) check_format(file);
        if (!name || file->used) continue;
        const SkinFile *other = find_among(file->inside, name, file->meaning.frame);
        if (name->kind == NAME_PICTURE && other == file)
            other = find_among(file->inside, skin_name(name->picture->name, false), 0);
        if (other && other != file) skin_file_passed_over(file, other);
    }
}

bool skin_folder_has_changed(void) {
    uint64_t look = 0;
    for (const SkinFile *file = skin.files; file < skin.files + skin.count; file++) {
        uint64_t stamp = file->stamp ? stamp_now(file) : 0;
        if (stamp != file->stamp) look = hash_add(look, (int64_t)stamp);
    }
    bool settled = look != 0 && look == skin.last_look;
    skin.last_look = look;
    return settled;
}

bool skin_file_read(SkinFile *file, Bytes *bytes) {
    skin_file_watch(file);
    LongPath path;
    Message why;
    if (os_read(path_of(file->place, &path), FILE_BYTES_MAX, bytes, &why)) return true;
    skin_complain(file->stamp, why);
    return false;
}

SDL_Surface *skin_file_colours(SkinFile *file) {
    Bytes bytes;
    if (!skin_file_read(file, &bytes)) return NULL;
    Message why;
    const unsigned char *start = (unsigned char *)bytes.data;
    SDL_Surface *image = png_decode((Asset){start, start + bytes.size}, &why);
    free(bytes.data);
    if (!image) skin_file_complain(file, &why);
    SDL_Surface *colours = image ? png_colours(image, (Rect){0, 0, image->w, image->h}) : NULL;
    SDL_FreeSurface(image);
    return colours;
}
