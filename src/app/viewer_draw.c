#include "viewer.h"

#include "widgets.h"

#include <math.h>

enum { HINTS_FOR_MS = 4000 };

static void draw_bar(const Viewer *viewer, const Pen *pen, ViewerBar bar) {
    double y = bar.panel.y + 4;
    int64_t ms = viewer->playback.run.ms;
    draw_panel(pen, bar.panel);
    if (viewer_is_playing(viewer)) {
        draw_rect(pen, (Area){bar.pause.x + 5, y, 2, TEXT_HEIGHT}, ROLE_ACCENT);
        draw_rect(pen, (Area){bar.pause.x + 9, y, 2, TEXT_HEIGHT}, ROLE_ACCENT);
    } else {
        draw_text(pen, bar.pause.x + 6, y, text_style(ROLE_ACCENT, ALIGN_LEFT), "▶");
    }
    draw_text(pen, bar.line.x - 5, y, text_style(ROLE_TEXT, ALIGN_RIGHT), "%s",
              label_duration(ms).text);

    double done = floor(bar.line.w * (double)ms / (double)max_of(viewer->replay.result.ms, 1));
    draw_rect(pen, (Area){bar.line.x, y + 2, bar.line.w, 3}, ROLE_PANEL_LIGHT);
    draw_rect(pen, (Area){bar.line.x, y + 2, done, 3}, ROLE_ACCENT);
    draw_rounded(pen, (Area){bar.line.x + done - 1, y, 3, TEXT_HEIGHT}, ROLE_TEXT);
    draw_text(pen, bar.speed.x + floor(bar.speed.w / 2), y, text_style(ROLE_TEXT, ALIGN_CENTRE),
              "%s×", decimal_format(viewer->speed * THOUSAND / VIEWER_SPEED_NORMAL).text);
    draw_text(pen, bar.close.x + 4, y, text_style(ROLE_TEXT_DIM, ALIGN_LEFT), "×");
}

static bool is_at_the_top(Area bar) {
    return bar.y < VIEWER_BAR_H;
}

static double hints_y(Area bar) {
    return bar.y + (is_at_the_top(bar) ? VIEWER_BAR_H + 2 : -VIEWER_BAR_H - 4);
}

static void draw_help(const Viewer *viewer, const DeviceState *devices, const Pen *pen, Area bar) {
    bool pad = devices->by_pad;
    KeyHint hints[] = {{label(pad ? "A" : "Space"), viewer_is_playing(viewer) ? "Pause" : "Play"},
                       {label("← →"), "Seek"},
                       {label("↑ ↓"), "Speed"},
                       {label(pad ? "B" : "Esc"), "Back"},
                       {label("%s", pad ? "Y" : label_key(devices, KEY_R)), "Race"}};
    int count = COUNT_OF(hints) - !viewer->replay.setup.game->draw_ghost;
    while (count > 1 && draw_key_hints(NULL, 0, 0, hints, count) + 8 > pen_area(pen).w)
        count--;
    double width = draw_key_hints(NULL, 0, 0, hints, count) + 8;
    Area panel = {is_at_the_top(bar) ? bar.x : floor(bar.x + (bar.w - width) / 2), hints_y(bar),
                  width, KEY_HINT_H + 6};
    draw_panel(pen, panel);
    draw_key_hints(pen, panel.x + 4, panel.y + 3, hints, count);
}

void viewer_draw(const Viewer *viewer, const Pen *window, const Settings *settings,
                 const DeviceState *devices) {
    const Run *run = &viewer->playback.run;
    ViewerBar bar = viewer_bar(window->clip);
    Look look = {.still_ms = viewer->ended_ms, .outfit = viewer->outfit};
    if (is_at_the_top(bar.panel))
        look.covered_top = bar.panel.y + bar.panel.h;
    else /* The hints count even while they are hidden, so that the picture stays put. */
        look.covered_bottom = widget_screen(window->clip).h - hints_y(bar.panel);
    Stage stage = game_stage(run->game, window, settings, look);
    run->game->draw(run->state, &stage);
    game_draw_hud(run->game, run->state, &stage);

    Pen pen = widget_pen(window);
    draw_bar(viewer, &pen, bar);
    if (!viewer_is_playing(viewer) || run->ms < HINTS_FOR_MS)
        draw_help(viewer, devices, &pen, bar.panel);
}
