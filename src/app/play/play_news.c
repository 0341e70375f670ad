/* What comes up for a moment during play: a hint at a first meeting, and a goal that is met. */
#include "play_panels.h"

#include <math.h>

enum { GOAL_SHOWN_MS = 2600, FADE_MS = 200, NEWS_H = 15, MOST_SHOWN = 2 };

typedef struct News {
    Label key;
    Label text;
    Role role;
    int64_t age_ms, left_ms;
} News;

/* Hints come first, the oldest on top: it is about what comes soonest. */
static int list_news(const Play *play, News *news) {
    const Pursuit *pursuit = &play->session->pursuit;
    const GoalBook *book = pursuit->game->goal_book;
    int64_t now_ms = play->session->run.ms;
    int count = 0;
    for (int i = 0; i < book->hint_count; i++) {
        int64_t age_ms = now_ms - pursuit->hinted_ms[i];
        if (pursuit->hinted_ms[i] == 0 || age_ms >= HINT_SHOWN_MS) continue;
        int place = count++;
        for (; place > 0 && news[place - 1].age_ms < age_ms; place--)
            news[place] = news[place - 1];
        news[place] =
            (News){play_press_for(play, book->hints[i].keys), label("%s", book->hints[i].text),
                   ROLE_TEXT, age_ms, HINT_SHOWN_MS - age_ms};
    }
    for (const SetGoal *set = pursuit->goals; set < pursuit->goals + pursuit->goal_count; set++) {
        int64_t age_ms = now_ms - set->met_ms;
        if (set->met_ms > 0 && age_ms < GOAL_SHOWN_MS)
            news[count++] = (News){
                {""}, label("✓ %s", set->goal->title), ROLE_ACCENT, age_ms, GOAL_SHOWN_MS - age_ms};
    }
    return count;
}

/* In a narrow window the key goes on a line of its own. Returns the height that it took. */
static double draw_news(const Pen *pen, Area screen, double y, const News *news) {
    KeyHint key = {news->key, ""};
    int key_w = *news->key.text ? draw_key_hints(NULL, 0, 0, &key, 1) - 3 : 0;
    int text_w = (int)fmin(text_width(news->text.text), screen.w - 2 * PADDING);
    bool stacked = key_w + text_w + 2 * PADDING > screen.w;
    TextStyle style = text_style(news->role, ALIGN_LEFT);
    int lines = draw_paragraph(NULL, 0, 0, text_w, style, news->text.text);
    double width = text_w + (stacked ? 0 : key_w) + 2 * PADDING, down = stacked * (KEY_HINT_H + 1);
    Area panel = {floor((screen.w - width) / 2), y, width,
                  NEWS_H + down + (lines - 1) * TEXT_LEADING};
    Pen fading = pen_faded(pen, (int)(OPAQUE * min_of(news->left_ms, FADE_MS) / FADE_MS));
    draw_panel(&fading, panel);
    if (key_w) draw_key_hints(&fading, panel.x + 2, y + 2, &key, 1);
    draw_paragraph(&fading, panel.x + panel.w - PADDING - text_w, y + 4 + down, text_w, style,
                   news->text.text);
    return panel.h;
}

void play_draw_news(const Play *play, const Pen *pen, Area screen) {
    if (!play->session->setup.game->goal_book) return;
    News news[HINT_MAX + GOALS_AT_ONCE];
    int count = list_news(play, news);
    /* Where there is no room for all, the oldest hints have been read by now. */
    int first = 0;
    while (count - first > MOST_SHOWN && news[first].role == ROLE_TEXT &&
           news[first].age_ms >= HINT_READ_MS)
        first++;
    /* Below the score, and above a game's banner; where the field is far down, below that. */
    double top = fmax(SCORE_H - 2, floor(screen.h / 4) - NEWS_H);
    if (widget_is_narrow(screen)) top = floor(screen.h / 4) + NEWS_H + 1;
    /* The lessons lie in the earth where the window shows enough of it. */
    if (widget_is_roomy(screen) && screen.h >= screen.w / 2)
        play_draw_lessons(play, pen, screen, floor(screen.h / 2 + screen.w / 6));
    else if (widget_is_narrow(screen))
        play_draw_lessons(play, pen, screen, 3 * SCORE_H - 8);
    else
        top += play_draw_lessons(play, pen, screen, top);
    for (int i = first; i < count && (i < first + MOST_SHOWN || news[i].role == ROLE_TEXT); i++)
        top += draw_news(pen, screen, top, &news[i]) + 1;
}
