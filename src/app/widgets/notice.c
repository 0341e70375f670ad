#include "notice.h"

#include "widgets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { NOTICE_MS = 1500, TOGETHER_MS = 400, MS_PER_LETTER = 60, WIDEST = 380, PADDING = 5 };

void notice_tell(Notice *notice, const char *text) {
    snprintf(notice->message.text, sizeof notice->message.text, "%s", text);
    notice->warning = false;
    notice->age_ms = notice->file_count = 0;
    notice->left_ms = NOTICE_MS + MS_PER_LETTER * (int64_t)strlen(text);
}

void notice_warn(Notice *notice, const char *text) {
    fprintf(stderr, "dino-runner: %s\n", text);
    notice_tell(notice, text);
    notice->warning = true;
}

void notice_warn_of_file(Notice *notice, const char *text) {
    int earlier = notice->age_ms < TOGETHER_MS ? notice->file_count : 0;
    Message all = message("%s%s %.*s", notice->message.text, earlier == 1 ? "\nAlso wrong:" : ",",
                          (int)strcspn(text, ":"), text);
    notice_warn(notice, text);
    if (earlier > 0) notice_tell(notice, all.text);
    notice->warning = true;
    notice->file_count = earlier + 1;
}

void notice_cannot_save(Notice *notice, const Message *why) {
    notice_warn(notice, message("Cannot save: %s", why->text).text);
}

void notice_pin(Notice *notice, const Message *why) {
    if (strcmp(notice->pinned.text, why->text) == 0) return;
    notice->pinned = *why;
    if (why->text[0] == '\0') return;
    notice_warn(notice, why->text);
    notice->left_ms = 0;
}

void notice_tick(Notice *notice) {
    if (notice->left_ms > 0) notice->left_ms--;
    notice->age_ms++;
}

static Area place_at_foot(Area room, const char *text) {
    int width = (int)min_of(text_width(text), min_of(WIDEST, (int)room.w - 4 * PADDING));
    int height = draw_paragraph(NULL, 0, 0, width, (TextStyle){0}, text) * TEXT_LEADING + PADDING;
    return (Area){floor((room.w - width) / 2) - PADDING, fmax(room.h - height - 3, 0),
                  width + 2 * PADDING, height};
}

static Area place_clear_of(Area buttons, Area screen, const char *text) {
    Area panel = place_at_foot(screen, text);
    if (buttons.y + buttons.h <= panel.y) return panel;
    if (buttons.x >= screen.w / 2)
        return place_at_foot((Area){.w = buttons.x, .h = screen.h}, text);
    if (buttons.y > panel.h) panel.y = fmin(panel.y, buttons.y - panel.h - 1);
    return panel;
}

void notice_draw(const Notice *notice, const Pen *window, Area buttons) {
    bool passing = notice->left_ms > 0;
    const char *text = passing ? notice->message.text : notice->pinned.text;
    if (*text == '\0') return;
    Pen pen = widget_pen(window);
    TextStyle style =
        text_style(passing && !notice->warning ? ROLE_TEXT : ROLE_WARNING, ALIGN_LEFT);
    Area panel = place_clear_of(buttons, widget_screen(window->clip), text);
    int width = (int)panel.w - 2 * PADDING;
    draw_panel(&pen, panel);
    draw_paragraph(&pen, panel.x + PADDING, panel.y + PADDING - 1, width, style, text);
}
