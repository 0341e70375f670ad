#include "damage.h"

#include <limits.h>

static int64_t pair(int a, int b) {
    return (int64_t)((uint64_t)(uint32_t)a << 32 | (uint32_t)b);
}

static uint64_t hash_command(const DrawCommand *command) {
    Sprite sprite = command->sprite;
    Rect visible = command->visible;
    uint64_t hash = hash_add(HASH_START, pair((int)command->role, command->opacity));
    hash = hash_add(hash_add(hash, pair(visible.x, visible.y)), pair(visible.w, visible.h));
    hash = hash_add(hash, (int64_t)(intptr_t)sprite.sheet);
    hash = hash_add(hash_add(hash, pair(sprite.x, sprite.y)), pair(sprite.w, sprite.h));
    hash = hash_add(hash_add(hash, (int64_t)command->x), (int64_t)command->w);
    return hash_add(hash_add(hash, (int64_t)(command->y * 65536)), (int64_t)(command->h * 65536));
}

static uint64_t hash_frame(const DrawList *list, const Palette *palette) {
    uint64_t hash = hash_add(HASH_START, pair(list->width, list->height));
    for (int role = 0; role < ROLE_COUNT; role++)
        hash = hash_add(hash, palette->rgb[role]);
    for (const Tint *tint = palette->tints; tint < palette->tints + SUBJECT_COUNT; tint++)
        hash = HASH_ALL(hash, tint->black, tint->scales[0], tint->scales[1], tint->scales[2]);
    return hash;
}

/* Adds a stretch of cells, as part of the rectangle above it where they line up. */
static void add_rect(Damage *damage, Rect rect) {
    if (rect.w == 0) return;
    for (Rect *above = damage->rects; above < damage->rects + damage->count; above++)
        if (above->x == rect.x && above->w == rect.w && above->y + above->h == rect.y) {
            above->h += rect.h;
            return;
        }
    damage->rects[damage->count++] = rect;
}

/* Each rectangle costs a pass over the list and a request to the display, so where most of what
 * encloses them is damaged, all of that is cheaper. */
static void join_if_dense(Damage *damage) {
    int64_t area = 0, left = INT_MAX, top = INT_MAX, right = 0, bottom = 0;
    for (const Rect *rect = damage->rects; rect < damage->rects + damage->count; rect++) {
        area += (int64_t)rect->w * rect->h;
        left = min_of(left, rect->x);
        top = min_of(top, rect->y);
        right = max_of(right, rect->x + rect->w);
        bottom = max_of(bottom, rect->y + rect->h);
    }
    if (area == 0 || 4 * area < 3 * (right - left) * (bottom - top)) return;
    damage->rects[0] = (Rect){(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
    damage->count = 1;
}

void damage_find(Damage *damage, const DrawList *list, const Palette *palette) {
    Rect window = {0, 0, list->width, list->height};
    int cell_w = (window.w - 1) / DAMAGE_COLUMNS + 1;
    int cell_h = (window.h - 1) / DAMAGE_ROWS + 1;

    uint64_t cells[DAMAGE_ROWS][DAMAGE_COLUMNS] = {{0}};
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++) {
        uint64_t hash = hash_command(each);
        Rect at = each->visible;
        int first = at.x / cell_w;
        int last = (at.x + at.w - 1) / cell_w;
        for (int row = at.y / cell_h; row * cell_h < at.y + at.h; row++)
            for (int column = first; column <= last; column++)
                cells[row][column] = cells[row][column] * 31 + hash;
    }

    uint64_t frame = hash_frame(list, palette);
    damage->count = 0;
    for (int row = 0; row < DAMAGE_ROWS; row++) {
        Rect changed = {0, row * cell_h, 0, cell_h};
        for (int column = 0; column < DAMAGE_COLUMNS; column++) {
            uint64_t hash = cells[row][column] + frame;
            if (hash != damage->cells[row][column]) {
                changed.w += cell_w;
            } else {
                if (changed.w > 0) add_rect(damage, rect_intersect(changed, window));
                changed.x = (column + 1) * cell_w;
                changed.w = 0;
            }
            damage->cells[row][column] = hash;
        }
        add_rect(damage, rect_intersect(changed, window));
    }
    join_if_dense(damage);
}
