#include "skin_names.h"

#include "dino/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
#define LAND_CHARTS(name, LAND)                                                                  \
    {name "_sky_colours", name,                                                                  \
     {LAND##_SKY_8, LAND##_SKY_7, LAND##_SKY_6, LAND##_SKY_5, LAND##_SKY_4, LAND##_SKY_3,        \
      LAND##_SKY_2, LAND##_SKY_1, LAND##_SKY_0}},                                                \
    {name "_ground_colours", name,                                                               \
     {LAND##_FLOOR, LAND##_SHADOW, LAND##_EARTH_0, LAND##_EARTH_1, LAND##_EARTH_2,               \
      LAND##_EARTH_3, LAND##_EARTH_4, LAND##_EARTH_5}}
// clang-format on

const Chart CHARTS[CHART_COUNT] = {
    {"sky_colours",
     "runner",
     {ROLE_SKY_8, ROLE_SKY_7, ROLE_SKY_6, ROLE_SKY_5, ROLE_SKY_4, ROLE_SKY_3, ROLE_SKY_2,
      ROLE_SKY_1, ROLE_SKY_0}},
    {"ground_colours",
     "runner",
     {ROLE_SAND, ROLE_SAND_SHADOW, ROLE_EARTH_0, ROLE_EARTH_1, ROLE_EARTH_2, ROLE_EARTH_3,
      ROLE_EARTH_4, ROLE_EARTH_5}},
    LAND_CHARTS("jungle", ROLE_JUNGLE),
    LAND_CHARTS("ice", ROLE_ICE),
    LAND_CHARTS("caves", ROLE_CAVES),
    LAND_CHARTS("volcano", ROLE_VOLCANO),
    LAND_CHARTS("haven", ROLE_HAVEN),
    {"dragon_colours",
     "dragon",
     {ROLE_DRAGON_SKY_0, ROLE_DRAGON_SKY_1, ROLE_DRAGON_SKY_2, ROLE_DRAGON_SKY_3, ROLE_DRAGON_SKY_4,
      ROLE_DRAGON_SKY_5, ROLE_DRAGON_SKY_6, ROLE_DRAGON_SKY_7, ROLE_DRAGON_PEAK, ROLE_DRAGON_ROCK}},
    {"pong_colours", "pong", {ROLE_PONG_STAND}},
    {"bounce_colours", "bounce", {ROLE_BOUNCE_DECK}},
};

/* One picture is enough to start with. The first row that begins a picture's name counts. */
static const struct {
    const char *beginning, *stand_in;
} STAND_INS[] = {
    {"dino_blink", "dino_stand"},
    {"dino_run_crash", "dino_run"},
    {"dino_jump_crash", "dino_jump"},
    {"dino_duck_crash", "dino_duck"},
    {"dino_", "dino"},
    {"small_cactus_", "small_cactus"}, /* these end in the name of a land */
    {"large_cactus_", "large_cactus"},
    {"bird_", "bird"},
    {"tumbleweed_", "tumbleweed"},
    {"boulder_", "boulder"},
    {"icicle_", "icicle"},
    {"spikes_", "spikes"},
    {"geyser_", "geyser"},
    {"small_cactus", "cactus"},
    {"large_cactus", "cactus"},
    {"dragon_flying", "dragon"},
    {"dragon_breathing", "dragon"},
};

static const char *const SOUND_NAMES[SOUND_COUNT] = {
#define SOUND(name, file, kind) [SOUND_##name] = #file,
#include "sounds/sounds.def"
#undef SOUND
};

static const char *const SOUND_ENDINGS[] = {"wav",  "ogg", "oga", "opus",
                                            "flac", "mp3", "aif", "aiff"};
static const char *const OTHER_PICTURE_ENDINGS[] = {"jpg", "jpeg", "gif", "bmp", "webp", "heic"};

enum { NAMES_MAX = 1024, STEM_MAX = 64 };

static SkinName names[NAMES_MAX];
static int name_count;

int chart_rows(const Chart *chart) {
    int rows = 0;
    while (rows < COUNT_OF(chart->roles) && chart->roles[rows] != ROLE_NONE)
        rows++;
    return rows;
}

static SkinName *find(const char *text, bool is_sound) {
    for (SkinName *name = names; name < names + name_count; name++)
        if (*name->text == *text && (name->kind == NAME_SOUND) == is_sound &&
            strcmp(name->text, text) == 0)
            return name;
    return NULL;
}

static SkinName *add(const char *text, NameKind kind, const Picture *picture) {
    SkinName *name = find(text, kind == NAME_SOUND);
    if (!name) {
        name = &names[min_of(name_count, NAMES_MAX - 1)];
        name_count = (int)(name - names) + 1;
        *name = (SkinName){.text = text, .kind = kind, .picture = picture};
    }
    name->frame_count = (int)max_of(name->frame_count, picture ? picture->frame_count : 0);
    return name;
}

static void add_picture(const Picture *picture) {
    SkinName *name = add(picture->name, NAME_PICTURE, picture);
    name->picture = picture;
    for (int i = 0; i < COUNT_OF(STAND_INS); i++) {
        if (strncmp(name->text, STAND_INS[i].beginning, strlen(STAND_INS[i].beginning)) != 0)
            continue;
        name->stand_in = add(STAND_INS[i].stand_in, NAME_PICTURE, picture);
        return;
    }
}

static void list_names(void) {
    if (name_count > 0) return;
    for (const Album *const *album = ALBUMS; *album; album++)
        for (int i = 0; i < (*album)->picture_count; i++)
            add_picture(&(*album)->pictures[i]);
    for (int i = 0; i < CHART_COUNT; i++)
        add(CHARTS[i].name, NAME_CHART, NULL);
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
        add(SOUND_NAMES[sound], NAME_SOUND, NULL);
}

const SkinName *skin_name(const char *text, bool is_sound) {
    list_names();
    return find(text, is_sound);
}

const char *skin_sound_name(Sound sound) {
    return SOUND_NAMES[sound];
}

int skin_first_number(const Picture *picture) {
    return strstr(picture->name, "digits") ? 0 : 1;
}

static bool is_among(const char *word, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (same_word(word, words[i])) return true;
    return false;
}

/* Cuts a number, and the _ before it, off the end. Gives -1 if there is none. */
static long take_number(char *stem) {
    char *digits = stem + strlen(stem);
    while (digits > stem && isdigit((unsigned char)digits[-1]))
        digits--;
    if (!*digits) return -1;
    long number = strtol(digits, NULL, 10);
    digits[digits > stem && digits[-1] == '_' ? -1 : 0] = '\0';
    return number;
}

static void suggest(const char *stem, bool is_sound, Message *why) {
    WordList list = {0};
    for (const SkinName *name = names; name < names + name_count; name++) {
        /* There are more names than a list holds, so a full one is cut down to its best. */
        if (list.count == WORD_LIST_MAX) list = (WordList){{word_list_nearest(&list, stem)}, 1};
        if ((name->kind == NAME_SOUND) == is_sound) word_list_add(&list, name->text);
    }
    const char *nearest = word_list_nearest(&list, stem);
    refuse(why, "no %s has that name; ", is_sound ? "sound" : "picture");
    if (nearest)
        refuse(why, "%sdid you mean '%s'?", why->text, nearest);
    else
        refuse(why, "%s'dino-runner skin FOLDER' writes them all", why->text);
}

static Meaning meaning_of(char *stem, bool is_sound, Message *why) {
    const SkinName *name = skin_name(stem, is_sound);
    if (name) return (Meaning){.name = name, .frame = EVERY_FRAME};
    long number = take_number(stem);
    name = skin_name(stem, is_sound);
    if (!name || name->kind != NAME_PICTURE) {
        suggest(stem, is_sound, why);
        return (Meaning){0};
    }
    int first = skin_first_number(name->picture);
    if (number >= first && number - first < name->frame_count)
        return (Meaning){.name = name, .frame = (int)number - first};
    if (name->frame_count == 1)
        refuse(why, "%s has only one frame, %s.png", name->text, name->text);
    else
        refuse(why, "the frames of %s are numbered from %d to %d", name->text, first,
               first + name->frame_count - 1);
    return (Meaning){0};
}

Meaning skin_meaning(const char *file_name, Message *why) {
    *why->text = '\0';
    const char *dot = strrchr(file_name, '.');
    if (!dot) return (Meaning){0};
    char stem[STEM_MAX];
    snprintf(stem, sizeof stem, "%.*s", (int)(dot - file_name), file_name);
    for (char *letter = stem; *letter; letter++)
        *letter = *letter == '-' || *letter == ' ' ? '_' : (char)tolower((unsigned char)*letter);

    bool is_sound = is_among(dot + 1, SOUND_ENDINGS, COUNT_OF(SOUND_ENDINGS));
    if (is_sound || same_word(dot + 1, "png")) return meaning_of(stem, is_sound, why);
    if (is_among(dot + 1, OTHER_PICTURE_ENDINGS, COUNT_OF(OTHER_PICTURE_ENDINGS)))
        refuse(why, "a picture must be saved as a PNG file");
    if (*why->text || strchr(dot, '~')) return (Meaning){0};
    take_number(stem);
    const SkinName *picture = skin_name(stem, false);
    return (Meaning){.meant = picture ? picture : skin_name(stem, true)};
}

bool skin_meaning_is_closer(Meaning a, Meaning b) {
    for (const SkinName *wider = a.name->stand_in; wider; wider = wider->stand_in)
        if (wider == b.name) return true;
    return a.name == b.name && a.frame > b.frame;
}
