#include "dino/player_name.h"

#include "dino/text.h"
#include "utf8.h"

#include <string.h>

static bool prints(uint32_t letter) {
    /* UTF8_BROKEN and controls; marks of direction, joining and line breaks; private use; tags. */
    static const uint32_t never[][2] = {{0, 0x1f},        {0x7f, 0xa0},         {0xad, 0xad},
                                        {0x61c, 0x61c},   {0x2000, 0x200f},     {0x2028, 0x202f},
                                        {0x205f, 0x206f}, {0xe000, 0xf8ff},     {0xfeff, 0xfeff},
                                        {0xfff0, 0xffff}, {0xe0000, UINT32_MAX}};
    for (int i = 0; i < COUNT_OF(never); i++)
        if (letter >= never[i][0] && letter <= never[i][1]) return false;
    return true;
}

static int count_letters(const char *text) {
    int count = 0;
    for (; *text; count++)
        utf8_take(&text);
    return count;
}

bool player_name_add(PlayerName *name, const char *text) {
    size_t before = strlen(name->text), size = before;
    for (int count = count_letters(name->text); *text && count < PLAYER_NAME_LETTERS;) {
        const char *start = text;
        uint32_t letter = utf8_take(&text);
        if (!prints(letter) || (letter == ' ' && (size == 0 || name->text[size - 1] == ' ')))
            continue;
        while (start < text)
            name->text[size++] = *start++;
        count++;
    }
    name->text[size] = '\0';
    return size > before;
}

void player_name_erase_last(PlayerName *name) {
    size_t size = strlen(name->text);
    while (size > 0 && (name->text[--size] & 0xc0) == 0x80) {
    }
    name->text[size] = '\0';
}

PlayerName player_name_from(const char *text) {
    PlayerName name = {""};
    if (player_name_add(&name, text) && name.text[strlen(name.text) - 1] == ' ')
        player_name_erase_last(&name);
    return name;
}

bool player_name_parse(const char *text, PlayerName *name, Message *why) {
    for (const char *at = text; *at;)
        if (!prints(utf8_take(&at)))
            return refuse(why, "a name holds only characters that print, in UTF-8");
    if (count_letters(text) > PLAYER_NAME_LETTERS)
        return refuse(why, "a name has at most %d characters", PLAYER_NAME_LETTERS);
    *name = player_name_from(text);
    return true;
}

/* The nearest letter that the typeface may have, in UTF-8. */
static Message stand_in(uint32_t letter) {
    /* The letters from U+00C0 on, without their accents. */
    static const char plain[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
                                "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    if (letter >= 0xc0 && letter < 0x180) return message("%c", plain[letter - 0xc0]);
    if (letter >= 0x300 && letter < 0x370) return (Message){""}; /* an accent on its own */
    if (letter == 0x2018 || letter == 0x2019) return (Message){"'"};
    if (letter == 0x406 || letter == 0x456) return (Message){"I"}; /* Ukrainian */
    if (letter < 0x430 || letter >= 0x460) return (Message){"?"};
    uint32_t capital = letter - (letter < 0x450 ? 0x20 : 0x50); /* Cyrillic */
    return message("%c%c", (int)(0xc0 | capital >> 6), (int)(0x80 | (capital & 0x3f)));
}

PlayerName player_name_spelt(const PlayerName *name) {
    PlayerName spelt = {""};
    for (const char *at = name->text; *at;) {
        const char *start = at;
        uint32_t letter = utf8_take(&at);
        Message glyph = message("%.*s", (int)(at - start), start);
        if (!text_is_drawable(glyph.text)) glyph = stand_in(letter);
        player_name_add(&spelt, text_is_drawable(glyph.text) ? glyph.text : "?");
    }
    return spelt;
}

PlayerName player_name_shown(const PlayerName *name) {
    PlayerName shown = player_name_spelt(name);
    return shown.text[strspn(shown.text, "? ")] ? shown : (PlayerName){""};
}
