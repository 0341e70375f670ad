/* A ball that bounces off four walls for ever. */
#include "dino/config.h"
#include "dino/game.h"
#include "dino/tuning_table.h"

#include <string.h>

typedef struct Bounce {
    struct {
        TUNING_FIELDS(BOUNCE_CONSTANTS)
    } tuning;
    Box ball;
    Fixed vx, vy;
} Bounce;

_Static_assert(sizeof(Bounce) <= GAME_STATE_MAX, "the state must fit a run");

TUNING_TABLE(constants, BOUNCE_CONSTANTS);

#define FIELD_W (1000 * UNIT)
#define FIELD_H (600 * UNIT)

static void start(void *state, const Tuning *tuning, uint64_t seed) {
    Bounce *bounce = state;
    memcpy(&bounce->tuning, tuning, sizeof bounce->tuning);
    Fixed size = bounce->tuning.ball_size;
    bounce->ball = (Box){(FIELD_W - size) / 2, (FIELD_H - size) / 2, size, size};
    bounce->vx = bounce->tuning.ball_speed * (seed % 2 ? 4 : -4) / 5;
    bounce->vy = bounce->tuning.ball_speed * 3 / 5;
}

static Events step(void *state, Command command) {
    Bounce *bounce = state;
    (void)command;
    bounce->ball.x += bounce->vx;
    bounce->ball.y += bounce->vy;
    if (bounce->ball.x < 0 || bounce->ball.x + bounce->ball.w > FIELD_W) bounce->vx *= -1;
    if (bounce->ball.y < 0 || bounce->ball.y + bounce->ball.h > FIELD_H) bounce->vy *= -1;
    return 0;
}

static Standing standing(const void *state) {
    (void)state;
    return (Standing){0};
}

static uint64_t checksum(const void *state) {
    return box_hash(HASH_START, ((const Bounce *)state)->ball);
}

static void describe(const void *state, Json *json) {
    json_open_thing(json, "ball", ((const Bounce *)state)->ball);
    json_close(json, '}');
}

static Input bot(const void *state, void *memory) {
    (void)state, (void)memory;
    return (Input){0};
}

static void draw(const void *state, const Stage *stage) {
    draw_rect(&stage->art, pen_area(&stage->art), ROLE_PANEL);
    draw_rect(&stage->art, stage_area(stage, ((const Bounce *)state)->ball), ROLE_TEXT);
}

static const Mode modes[] = {{.name = "classic", .title = "Classic", .summary = "Watch it go."}};

const Game BOUNCE_GAME = {
    .name = "bounce",
    .title = "Bounce",
    .help = "A ball bounces for ever.",
    .field = {0, 0, FIELD_W, FIELD_H},
    .art_per_unit = 0.4,
    .actions = ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_LEFT) |
               ACTION_BIT(ACTION_RIGHT),
    .constants = constants,
    .constant_count = TUNING_COUNT,
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .start = start,
    .step = step,
    .standing = standing,
    .checksum = checksum,
    .describe = describe,
    .bot = bot,
    .draw = draw,
};
