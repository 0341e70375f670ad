/* All the way round, each obstacle and pickup of a journey has 3:1 against what is behind it.
 * An edge stands out by its dark line or by the bright rim just inside, so each pixel of a
 * silhouette's edge needs one of that contrast within two pixels. */
#include "look_course.h"

#include "sprites/course.h"

#include <string.h>

enum { REACH = 2, MOST_ROLES = (2 * REACH + 1) * (2 * REACH + 1), MOST_EDGES = 4000 };
enum { VARIANTS = 6, BLEND_MS = 3500, HAVEN = LAND_COUNT };
enum { WELCOME_MS = 1200 /* the family comes into view about so long before the haven begins */ };

/* The roles near a pixel of an edge, and the first place where they were met. */
typedef struct Edge {
    Role roles[MOST_ROLES]; /* in order, and then ROLE_NONE */
    const char *name;
    int x, y;
} Edge;

/* All that one land shows before its scenery. */
typedef struct Cast {
    Edge edges[MOST_EDGES];
    int edge_count;
    bool behind[ROLE_COUNT]; /* the roles of its hollows, posts and hangers */
} Cast;

static Run run;
static Cast casts[LAND_COUNT + 1];
static uint32_t roles[LOOK_H][LOOK_W];

static bool is_clear(int x, int y) {
    return x >= 0 && x < LOOK_W && y >= 0 && y < LOOK_H && roles[y][x] == ROLE_NONE;
}

static void add_edge(Cast *cast, const char *name, int x, int y) {
    bool near[ROLE_COUNT] = {false};
    for (int64_t row = max_of(y - REACH, 0); row <= min_of(y + REACH, LOOK_H - 1); row++)
        for (int64_t at = max_of(x - REACH, 0); at <= min_of(x + REACH, LOOK_W - 1); at++)
            near[roles[row][at]] = true;
    Edge edge = {.name = name, .x = x, .y = y};
    int count = 0;
    for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++)
        if (near[role]) edge.roles[count++] = role;
    for (int i = 0; i < cast->edge_count; i++)
        if (memcmp(cast->edges[i].roles, edge.roles, sizeof edge.roles) == 0) return;
    assert_true(cast->edge_count < MOST_EDGES);
    cast->edges[cast->edge_count++] = edge;
}

static void add_painted(Cast *cast, const char *name) {
    for (int y = 0; y < LOOK_H; y++)
        for (int x = 0; x < LOOK_W; x++)
            if (!is_clear(x, y) && (is_clear(x - 1, y) || is_clear(x + 1, y) ||
                                    is_clear(x, y - 1) || is_clear(x, y + 1)))
                add_edge(cast, name, x, y);
}

static void add_sprites(Cast *cast, const char *name, const Sprite *sprites, int count) {
    static DrawList list;
    Pen pen = draw_list_begin(&list, LOOK_W, LOOK_H, THEME_DESERT);
    draw_rect(&pen, pen_area(&pen), ROLE_NONE);
    for (int i = 0; i < count; i++)
        draw_sprite(&pen, sprites[i], 10 + 50 * i, 10);
    look_paint_roles(roles[0], &list);
    add_painted(cast, name);
}

static void add_obstacle(Cast *cast, ObstacleKind kind, Land land, int variant) {
    static uint32_t with_behind[LOOK_H][LOOK_W];
    look_stage_alone(&run, kind, land)->variant = (uint8_t)variant;
    look_paint_obstacles(roles[0], &run, LOOK_W, LOOK_H, DEPTH_TERRAIN);
    add_painted(cast, OBSTACLE_KINDS[kind].name);
    look_paint_obstacles(with_behind[0], &run, LOOK_W, LOOK_H, DEPTH_BEHIND);
    for (int y = 0; y < LOOK_H; y++)
        for (int x = 0; x < LOOK_W; x++)
            if (is_clear(x, y)) cast->behind[with_behind[y][x]] = true;
}

/* A picture from assets/pictures is in colours of its own, which have no roles to judge. */
static bool is_drawn_in_roles(ObstacleKind kind) {
    return OBSTACLE_KINDS[kind].pictures->sheet->swatch_count > 0;
}

/* The dino is judged by its line and its skin. Nothing else runs through the haven. */
static void gather_cast(int land) {
    Cast *cast = &casts[land];
    cast->edges[cast->edge_count++] =
        (Edge){.roles = {ROLE_RUNNER_LINE, ROLE_DINO}, .name = "dino"};
    if (land == HAVEN) return;
    const Sprite pickups[] = {SPRITE_EGG, SPRITE_SHIELD, SPRITE_FEATHER, SPRITE_MAGNET};
    add_sprites(cast, "pickup", pickups, COUNT_OF(pickups));
    add_sprites(cast, "warning", (Sprite[]){SPRITE_WARNING, SPRITE_LANDING_MARK}, 2);
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        for (int variant = 0; variant < VARIANTS && is_drawn_in_roles(kind); variant++)
            add_obstacle(cast, kind, (Land)land, variant);
}

/* Frames share most of their colours, and each is judged about once. */
static bool is_new(uint64_t key) {
    static uint64_t judged[1 << 20];
    uint64_t *slot = &judged[(key ^ key >> 32) % COUNT_OF(judged)];
    bool fresh = *slot != key;
    *slot = key;
    return fresh;
}

static void assert_stands_out(int land, const Backdrop *backdrop, Theme theme, uint32_t behind) {
    if (!is_new(HASH_ALL(HASH_START, land, theme, backdrop->darkness, behind))) return;
    const Cast *cast = &casts[land];
    double level = look_brightness(behind);
    for (const Edge *edge = cast->edges; edge < cast->edges + cast->edge_count; edge++) {
        double best = 0;
        for (const Role *role = edge->roles; *role != ROLE_NONE && best < 3; role++) {
            double ratio = look_brightness(backdrop->palette.rgb[*role]) / level;
            best = fmax(best, fmax(ratio, 1 / ratio));
        }
        if (best < 3)
            fail_msg("%s at (%d, %d) has %.2f:1 against %06x: land %d, theme %d, darkness %d",
                     edge->name, edge->x, edge->y, best, behind, land, theme, backdrop->darkness);
    }
}

static int land_at(const Runner *runner, int64_t ms) {
    Place place = journey_place(&runner->tuning, max_of(ms, 0));
    return place.chapter == CHAPTER_HAVEN ? HAVEN : (int)place.land;
}

/* Anything may pass before any pixel of the frame. While two lands blend, so may the other's. */
static void assert_frame_is_clear(Theme theme, Daylight daylight) {
    static Backdrop backdrop;
    look_backdrop(&backdrop, &run, theme, (Look){.daylight = daylight});
    const Runner *runner = look_runner(&run);
    int64_t ms = runner->world.pace.ms;
    int earlier = land_at(runner, ms - BLEND_MS), later = land_at(runner, ms + BLEND_MS);
    if (land_at(runner, ms + WELCOME_MS) == HAVEN) earlier = later = HAVEN;
    for (int land = 0; land <= HAVEN; land++) {
        if (land != earlier && land != later) continue;
        const uint32_t *pixels = backdrop.pixels[0];
        for (int at = 0; at < LOOK_W * LOOK_H; at++)
            if (at < LOOK_W || (pixels[at] != pixels[at - LOOK_W] && pixels[at] != pixels[at - 1]))
                assert_stands_out(land, &backdrop, theme, pixels[at]);
        for (Role role = ROLE_NONE + 1; role < ROLE_COUNT; role++)
            if (casts[land].behind[role])
                assert_stands_out(land, &backdrop, theme, backdrop.palette.rgb[role]);
    }
}

/* Through two rounds, with their blends and twilights. */
TEST(obstacles_pickups_and_the_dino_stand_out_in_every_land_theme_and_hour) {
    for (int land = 0; land <= HAVEN; land++)
        gather_cast(land);
    Setup setup = look_journey("14000");
    test_set(&setup, "haven_time", "14000");
    run_start(&run, &setup);
    for (const Runner *runner = look_runner(&run);
         journey_place(&runner->tuning, runner->world.pace.ms).round < 2; look_travel(&run, 400))
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            for (Daylight daylight = 0; daylight < DAYLIGHT_COUNT; daylight++)
                assert_frame_is_clear(theme, daylight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(obstacles_pickups_and_the_dino_stand_out_in_every_land_theme_and_hour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
