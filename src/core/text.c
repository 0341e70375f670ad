#include "dino/text.h"

#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Sheet GLYPH_SHEET = {.swatches = &(const Swatch){0xffffff, ROLE_TEXT}, .swatch_count = 1};

/* In the order of their codepoints, starting with all of ASCII from the space. */
const Glyph GLYPHS[] = {
#define GLYPH(codepoint, advance) {codepoint, advance},
#include "font/glyphs.def"
#undef GLYPH
};
const int GLYPH_COUNT = COUNT_OF(GLYPHS);

static int compare_glyphs(const void *a, const void *b) {
    return ((const Glyph *)a)->codepoint - ((const Glyph *)b)->codepoint;
}

/* Steps over one character. Returns its glyph, or NULL if the typeface lacks it. */
static const Glyph *take_glyph(const char **text) {
    if (**text >= ' ' && **text <= '~') return &GLYPHS[*(*text)++ - ' '];
    uint32_t codepoint = utf8_take(text);
    if (codepoint > UINT16_MAX) return NULL;
    Glyph wanted = {.codepoint = (uint16_t)codepoint};
    return bsearch(&wanted, GLYPHS, COUNT_OF(GLYPHS), sizeof wanted, compare_glyphs);
}

static const Glyph *next_glyph(const char **text) {
    const Glyph *glyph = take_glyph(text);
    return glyph ? glyph : &GLYPHS['?' - ' '];
}

/* An advance includes the gap after the glyph, which the last one does not need. */
static int span_width(const char *text, const char *end) {
    int width = 0;
    while (text < end)
        width += next_glyph(&text)->advance;
    return width > 0 ? width - 1 : 0;
}

static void draw_glyphs(const Pen *pen, double x, double y, const char *text, const char *end,
                        int cell_row, Role role) {
    while (text < end) {
        const Glyph *glyph = next_glyph(&text);
        Sprite cell = {&GLYPH_SHEET, (int16_t)((glyph - GLYPHS) * GLYPH_CELL_W),
                       (int16_t)(cell_row * GLYPH_CELL_H), (int16_t)(glyph->advance + 1),
                       GLYPH_CELL_H};
        if (glyph->codepoint != ' ')
            draw_sprite_in(pen, cell, (Area){x - 1, y - TEXT_ABOVE - 1, cell.w, cell.h}, role);
        x += glyph->advance;
    }
}

static int draw_span(const Pen *pen, double x, double y, TextStyle style, const char *text,
                     const char *end) {
    int width = span_width(text, end);
    int before = style.align == ALIGN_RIGHT ? width : style.align == ALIGN_CENTRE ? width / 2 : 0;
    if (style.outline != ROLE_NONE) draw_glyphs(pen, x - before, y, text, end, 1, style.outline);
    draw_glyphs(pen, x - before, y, text, end, 0, style.role);
    return width;
}

int text_width(const char *text) {
    return span_width(text, text + strlen(text));
}

bool text_is_drawable(const char *text) {
    while (*text)
        if (!take_glyph(&text)) return false;
    return true;
}

int draw_text(const Pen *pen, double x, double y, TextStyle style, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return draw_span(pen, x, y, style, text, text + strlen(text));
}

/* Where the first line ends: after the last word that fits, or inside a word that never will. */
static const char *line_end(const char *text, int width) {
    const char *after_word = NULL;
    const char *at = text;
    for (int used = -1; *at != '\0' && *at != '\n';) {
        const char *glyph_start = at;
        if (*at == ' ') after_word = at;
        used += next_glyph(&at)->advance;
        if (used > width && glyph_start > text) return after_word ? after_word : glyph_start;
    }
    return at;
}

int text_take_line(const char **text, int width) {
    const char *end = line_end(*text, width);
    int length = (int)(end - *text);
    *text = end + (*end == ' ' || *end == '\n');
    return length;
}

int draw_paragraph(const Pen *pen, double x, double y, int width, TextStyle style,
                   const char *text) {
    int lines = 0;
    for (; *text; lines++) {
        const char *line = text;
        int length = text_take_line(&text, width);
        if (pen) draw_span(pen, x, y + lines * TEXT_LEADING, style, line, line + length);
    }
    return lines;
}
