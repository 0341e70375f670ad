#include "viewer.h"

#include "../widgets/widgets.h"

#include <math.h>

enum { HINTS_FOR_MS = 4000 };

static double middle_x(Area area) {
    return area.x + floor(area.w / 2);
}

static void draw_pause_button(const Viewer *viewer, const Pen *pen, Area area) {
    double x = middle_x(area), y = widget_text_y(area);
    if (viewer_is_playing(viewer)) {
        draw_rect(pen, (Area){x - 2, y, 2, TEXT_HEIGHT}, ROLE_ACCENT);
        draw_rect(pen, (Area){x + 2, y, 2, TEXT_HEIGHT}, ROLE_ACCENT);
    } else {
        draw_text(pen, x - 1, y, text_style(ROLE_ACCENT, ALIGN_LEFT), "▶");
    }
}

static void draw_time_line(const Viewer *viewer, const Pen *pen, Area line) {
    double y = widget_text_y(line);
    int64_t ms = viewer->playback.run.ms;
    draw_text(pen, line.x - 5, y, text_style(ROLE_TEXT, ALIGN_RIGHT), "%s",
              label_duration(ms).text);
    double done = floor(line.w * (double)ms / (double)max_of(viewer->replay.result.ms, 1));
    draw_rect(pen, (Area){line.x, y + 2, line.w, 3}, ROLE_PANEL_LIGHT);
    draw_rect(pen, (Area){line.x, y + 2, done, 3}, ROLE_ACCENT);
    draw_rounded(pen, (Area){line.x + done - 1, y, 3, TEXT_HEIGHT}, ROLE_TEXT);
}

static void draw_clip_button(const DeviceState *devices, const Pen *pen, Area area) {
    KeyHint button = {label_press(devices, label_key(devices, KEY_C), BUTTON_X),
                      area.w < VIEWER_CLIP_W ? "Clip" : "Save clip"};
    double inset = area.h > BUTTON_H ? 3 : 2;
    draw_button(pen, (Area){area.x, area.y + inset, area.w, area.h - 2 * inset}, &button, false);
}

static void draw_bar(const Viewer *viewer, const DeviceState *devices, const Pen *pen,
                     ViewerBar bar) {
    draw_panel(pen, bar.panel);
    draw_pause_button(viewer, pen, bar.pause);
    draw_time_line(viewer, pen, bar.line);
    draw_text(pen, middle_x(bar.speed), widget_text_y(bar.speed),
              text_style(ROLE_TEXT, ALIGN_CENTRE), "%s×",
              decimal_format(viewer->speed * THOUSAND / VIEWER_SPEED_NORMAL).text);
    draw_clip_button(devices, pen, bar.clip);
    draw_text(pen, middle_x(bar.close), widget_text_y(bar.close),
              text_style(ROLE_TEXT_DIM, ALIGN_CENTRE), "×");
}

static bool is_at_the_top(Area bar) {
    return bar.y < VIEWER_BAR_H;
}

static double hints_y(Area bar) {
    return bar.y + (is_at_the_top(bar) ? VIEWER_BAR_H + 2 : -VIEWER_BAR_H - 4);
}

/* What does not fit one row goes on in another, above it. */
static void draw_help(const Viewer *viewer, const DeviceState *devices, const Pen *pen, Area bar) {
    bool pad = devices->by_pad;
    KeyHint hints[] = {{label(pad ? "A" : "Space"), viewer_is_playing(viewer) ? "Pause" : "Play"},
                       {label("← →"), "Seek"},
                       {label("↑ ↓"), "Speed"},
                       {label(pad ? "B" : "Esc"), "Back"},
                       {label("%s", pad ? "Y" : label_key(devices, KEY_R)), "Race"}};
    int left = COUNT_OF(hints) - !viewer->replay.setup.game->draw_ghost;
    for (int row = 0, count; left > 0; row++, left -= count) {
        count = left;
        while (count > 1 &&
               draw_key_hints(NULL, 0, 0, &hints[left - count], count) + 8 > pen_area(pen).w)
            count--;
        double width = draw_key_hints(NULL, 0, 0, &hints[left - count], count) + 8;
        Area panel = {is_at_the_top(bar) ? bar.x : floor(bar.x + (bar.w - width) / 2),
                      hints_y(bar) - row * (KEY_HINT_H + 8), width, KEY_HINT_H + 6};
        draw_panel(pen, panel);
        draw_key_hints(pen, panel.x + 4, panel.y + 3, &hints[left - count], count);
    }
}

void viewer_draw(const Viewer *viewer, const Pen *window, const Settings *settings,
                 const DeviceState *devices) {
    const Run *run = &viewer->playback.run;
    ViewerBar bar = viewer_bar(window->clip);
    Look look = {.still_ms = viewer->ended_ms, .outfit = viewer->outfit};
    if (viewer_is_playing(viewer))
        look.ahead_ms =
            game_ahead_ms(viewer->ahead_ms, viewer->clock, viewer->speed, VIEWER_SPEED_NORMAL);
    if (is_at_the_top(bar.panel))
        look.covered_top = bar.panel.y + bar.panel.h;
    else /* The hints count even while they are hidden, so that the picture stays put. */
        look.covered_bottom = widget_screen(window->clip).h - hints_y(bar.panel);
    Stage stage = game_stage(run->game, window, settings, look);
    herd_draw(viewer->herd, run, &viewer->earlier.run, &stage);

    Pen pen = widget_pen(window);
    draw_bar(viewer, devices, &pen, bar);
    if (!devices->by_touch && (!viewer_is_playing(viewer) || run->ms < HINTS_FOR_MS))
        draw_help(viewer, devices, &pen, bar.panel);
}
