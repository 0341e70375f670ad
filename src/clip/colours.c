#include "colours.h"

#include <string.h>

enum { COMPARISONS_PER_STEP = 100000 };

void colours_begin(Colours *colours, int ignored_bits) {
    colours->mask = (0xffU << ignored_bits & 0xff) * 0x010101;
    colours->swatch_count = colours->entry_count = CLEAR + 1;
    memset(colours->slots, 0, sizeof colours->slots);
}

int colours_count(Colours *colours, uint32_t rgb, int pixel_count) {
    uint32_t slot = ((rgb & colours->mask) * 0x9e3779b1U >> 18) % SWATCH_SLOTS;
    for (; colours->slots[slot] != CLEAR; slot = (slot + 1) % SWATCH_SLOTS) {
        GifSwatch *swatch = &colours->swatches[colours->slots[slot]];
        if ((swatch->rgb ^ rgb) & colours->mask) continue;
        swatch->pixel_count += (uint32_t)pixel_count;
        return colours->slots[slot];
    }
    if (colours->swatch_count == SWATCH_MAX) return -1;
    colours->swatches[colours->swatch_count] =
        (GifSwatch){rgb, (uint32_t)pixel_count, UINT32_MAX, 0};
    colours->slots[slot] = (uint16_t)colours->swatch_count;
    return colours->swatch_count++;
}

static uint32_t distance_between(uint32_t a, uint32_t b) {
    int blue = (uint8_t)a - (uint8_t)b, green = (uint8_t)(a >> 8) - (uint8_t)(b >> 8),
        red = (uint8_t)(a >> 16) - (uint8_t)(b >> 16);
    return (uint32_t)(red * red + green * green + blue * blue);
}

/* The next entry goes to the swatch whose pixels, all together, are shown worst. */
static void add_entry(Colours *colours) {
    GifSwatch *first = &colours->swatches[CLEAR + 1],
              *end = &colours->swatches[colours->swatch_count];
    const GifSwatch *worst = first;
    for (const GifSwatch *each = first; each < end; each++)
        if ((uint64_t)each->distance * each->pixel_count >
            (uint64_t)worst->distance * worst->pixel_count)
            worst = each;

    uint8_t entry = (uint8_t)colours->entry_count++;
    colours->table[entry] = worst->rgb;
    for (GifSwatch *each = first; each < end; each++) {
        uint32_t distance = distance_between(each->rgb, colours->table[entry]);
        if (distance >= each->distance) continue;
        each->distance = distance;
        each->entry = entry;
    }
}

bool colours_choose(Colours *colours) {
    if (colours->swatch_count <= TABLE_SIZE) {
        for (int i = CLEAR + 1; i < colours->swatch_count; i++) {
            colours->table[i] = colours->swatches[i].rgb;
            colours->swatches[i].entry = (uint8_t)i;
        }
        colours->entry_count = colours->swatch_count;
        return true;
    }
    for (int work = 0; work < COMPARISONS_PER_STEP && colours->entry_count < TABLE_SIZE;
         work += colours->swatch_count)
        add_entry(colours);
    return colours->entry_count == TABLE_SIZE;
}
