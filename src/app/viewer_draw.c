#include "state.h"
#include "widgets.h"

#include <math.h>

enum { BAR_H = 15, TIPS_FOR_MS = 4000 };

/* In a low window the foot is where the action is, so there the bar moves up, left of the score. */
ViewerBar viewer_bar(Rect window) {
    Area screen = widget_screen(window);
    bool low = screen.h < 160;
    double width = fmin(low ? screen.w * 0.6 : screen.w - 8, 300);
    Area panel = {low ? 2 : floor((screen.w - width) / 2), low ? 2 : screen.h - BAR_H - 4,
                  floor(width), BAR_H};
    double right = panel.x + panel.w;
    return (ViewerBar){.panel = panel,
                       .pause = {panel.x, panel.y, 15, BAR_H},
                       .line = {panel.x + 54, panel.y, fmax(panel.w - 54 - 48, 1), BAR_H},
                       .speed = {right - 45, panel.y, 31, BAR_H},
                       .close = {right - 14, panel.y, 14, BAR_H}};
}

static void draw_bar(const Viewer *viewer, const Pen *pen, ViewerBar bar) {
    double y = bar.panel.y + 4;
    int64_t ms = viewer->playback.run.ms;
    draw_panel(pen, bar.panel);
    if (viewer_is_playing(viewer)) {
        draw_rect(pen, (Area){bar.pause.x + 5, y, 2, TEXT_HEIGHT}, ROLE_ACCENT);
        draw_rect(pen, (Area){bar.pause.x + 9, y, 2, TEXT_HEIGHT}, ROLE_ACCENT);
    } else {
        draw_text(pen, bar.pause.x + 6, y, ink(ROLE_ACCENT, ALIGN_LEFT), "▶");
    }
    draw_text(pen, bar.line.x - 5, y, ink(ROLE_TEXT, ALIGN_RIGHT), "%s", label_duration(ms).text);

    double done = floor(bar.line.w * (double)ms / (double)max_of(viewer->replay.result.ms, 1));
    draw_rect(pen, (Area){bar.line.x, y + 2, bar.line.w, 3}, ROLE_PANEL_LIGHT);
    draw_rect(pen, (Area){bar.line.x, y + 2, done, 3}, ROLE_ACCENT);
    draw_rounded(pen, (Area){bar.line.x + done - 1, y, 3, TEXT_HEIGHT}, ROLE_TEXT);
    draw_text(pen, bar.speed.x + floor(bar.speed.w / 2), y, ink(ROLE_TEXT, ALIGN_CENTRE), "%s×",
              decimal_format(viewer->speed * THOUSAND / VIEWER_SPEED_NORMAL).text);
    draw_text(pen, bar.close.x + 4, y, ink(ROLE_TEXT_DIM, ALIGN_LEFT), "×");
}

static void draw_help(const App *app, const Pen *pen, Area bar) {
    bool pad = app->by_pad;
    Tip tips[] = {{label(pad ? "A" : "Space"), viewer_is_playing(&app->viewer) ? "Pause" : "Play"},
                  {label("← →"), "Seek"},
                  {label("↑ ↓"), "Speed"},
                  {label(pad ? "B" : "Esc"), "Back"},
                  {label("%s", pad ? "Y" : label_key(&app->layout, KEY_R)), "Race"}};
    int count = COUNT_OF(tips) - !app->viewer.replay.setup.game->draw_ghost;
    double width = draw_tips(NULL, 0, 0, tips, count) + 8;
    bool below = bar.y < BAR_H;
    Area panel = {below ? bar.x : floor(bar.x + (bar.w - width) / 2),
                  bar.y + (below ? BAR_H + 2 : -BAR_H - 4), width, TIP_H + 6};
    draw_panel(pen, panel);
    draw_tips(pen, panel.x + 4, panel.y + 3, tips, count);
}

void viewer_draw(const App *app, const Pen *window) {
    const Viewer *viewer = &app->viewer;
    const Run *run = &viewer->playback.run;
    Stage stage = app_stage(app, window, run->game, (Look){.still_ms = viewer->ended_ms});
    run->game->draw(run->state, &stage);
    if (run->game->draw_hud) run->game->draw_hud(run->state, &stage);

    Pen pen = widget_pen(window);
    ViewerBar bar = viewer_bar(window->clip);
    draw_bar(viewer, &pen, bar);
    if (!viewer_is_playing(viewer) || run->ms < TIPS_FOR_MS) draw_help(app, &pen, bar.panel);
}
