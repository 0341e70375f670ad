/* Lettering, in the game's own pixel typeface. Text is UTF-8, and becomes one sprite a glyph. */
#pragma once

#include "dino/draw_list.h"

enum {
    TEXT_HEIGHT = 7,  /* of a capital; y is its top */
    TEXT_ABOVE = 2,   /* rows above a capital, for accents */
    TEXT_BELOW = 2,   /* rows below it, for descenders */
    TEXT_LEADING = 10 /* from one line to the next */
};

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    Role role;
    Align align;
    Role outline; /* ROLE_NONE, or a one-pixel rim that keeps text readable over scenery */
} TextStyle;

int text_width(const char *text);

/* Whether the typeface has every character. A missing one is drawn as a question mark. */
bool text_is_drawable(const char *text);

/* Draws one line, and returns its width. For larger letters, zoom the pen. */
PRINTF_LIKE(5)
int draw_text(const Pen *pen, double x, double y, TextStyle style, const char *format, ...);

/* Steps over one line, broken at a space or a newline to fit `width`. Returns its bytes. */
int text_take_line(const char **text, int width);

/* Draws all the lines, and returns their number. With no pen it only counts them. */
int draw_paragraph(const Pen *pen, double x, double y, int width, TextStyle style,
                   const char *text);

/* GLYPH_SHEET has no PNG: platform/ and the library each fill it (see pixels.h). Glyph N is in
 * the cell at x = N * GLYPH_CELL_W, inset by one pixel, and its rim is in the cell below. */
enum { GLYPH_CELL_W = 12, GLYPH_CELL_H = TEXT_ABOVE + TEXT_HEIGHT + TEXT_BELOW + 2 };

typedef struct Glyph {
    uint16_t codepoint;
    uint8_t advance;
} Glyph;

extern const Sheet GLYPH_SHEET;
extern const Glyph GLYPHS[];
extern const int GLYPH_COUNT;
