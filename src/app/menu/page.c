#include "page.h"

#include "dino/text.h"

void rows_add(Rows *rows, Row row) {
    int beside = rows->tall ? 0 : text_width(row.title.text);
    row.value = label_shortened(row.value, rows->width - beside - 3 * ROW_PADDING);
    if (rows->count < MENU_MAX_ROWS) rows->list[rows->count++] = row;
}

void rows_add_pick(Rows *rows, int id, const char *title) {
    rows_add(rows, (Row){ROW_PICK, id, .title = label("%s", title)});
}

static void add_wrapped(Rows *rows, RowKind kind, const char *text) {
    while (*text) {
        const char *line = text;
        int length = text_take_line(&text, rows->width - 2 * ROW_PADDING);
        rows_add(rows, (Row){kind, .title = label("%.*s", length, line)});
    }
}

void rows_add_heading(Rows *rows, const char *title) {
    add_wrapped(rows, ROW_HEADING, title);
}

void rows_add_paragraph(Rows *rows, const char *text) {
    add_wrapped(rows, ROW_TEXT, text);
}
