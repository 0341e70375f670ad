#include "dino/stage.h"

#include <math.h>

Stage stage_new(const Pen *window, Box field, double art_per_unit, Look look) {
    WorldScale scale = world_scale_fit(field, window->clip);
    return (Stage){
        .art = pen_at(window, scale.left, scale.top, scale.pixels_per_unit / art_per_unit),
        .hud = pen_at(window, window->clip.x, window->clip.y, world_scale_ui_zoom(window->clip)),
        .field = field,
        .art_per_unit = art_per_unit,
        .look = look};
}

double stage_length(const Stage *stage, Fixed length) {
    return (double)length / UNIT * stage->art_per_unit;
}

double stage_x(const Stage *stage, Fixed x) {
    return stage_length(stage, x - stage->field.x);
}

double stage_y(const Stage *stage, Fixed y) {
    return stage_length(stage, stage->field.y + stage->field.h - y);
}

Area stage_area(const Stage *stage, Box box) {
    return (Area){stage_x(stage, box.x), stage_y(stage, box.y + box.h), stage_length(stage, box.w),
                  stage_length(stage, box.h)};
}

Box stage_box_ahead(const Stage *stage, Box box, Fixed vx, Fixed vy) {
    box.x += llround(stage->look.ahead_ms * (double)vx);
    box.y += llround(stage->look.ahead_ms * (double)vy);
    return box;
}

Area stage_hud_area(const Stage *stage, Box box) {
    Area area = stage_area(stage, box);
    const Pen *art = &stage->art, *hud = &stage->hud;
    return (Area){round((art->x + area.x * art->zoom - hud->x) / hud->zoom),
                  round((art->y + area.y * art->zoom - hud->y) / hud->zoom),
                  round(area.w * art->zoom / hud->zoom), round(area.h * art->zoom / hud->zoom)};
}

Area stage_hud_field(const Stage *stage) {
    return stage_hud_area(stage, stage->field);
}

void stage_sprite(const Stage *stage, Sprite sprite, Box box) {
    draw_sprite_in(&stage->art, sprite, stage_area(stage, box), ROLE_NONE);
}

void stage_outline(const Stage *stage, Box box, Role role) {
    double window_pixels = ceil(stage->hud.zoom / 3);
    draw_frame(&stage->art, stage_area(stage, box), window_pixels / stage->art.zoom, role);
}
