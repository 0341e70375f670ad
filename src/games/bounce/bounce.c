/* A ball that bounces for ever. Nudge it from one lit corner to the next without touching a wall
 * between them. This is the smallest whole game, and docs/adding-a-game.md walks through it. */
#include "sprites/bounce.h"
#include "dino/config.h"
#include "dino/game.h"
#include "dino/rng.h"
#include "dino/tuning_table.h"

#include <string.h>

#define FIELD_W (1000 * UNIT)
#define FIELD_H (600 * UNIT)

enum { BOUNCE_WALL = EVENT_FIRST_OWN, BOUNCE_CORNER };

typedef struct Bounce {
    struct {
        TUNING_FIELDS(BOUNCE_CONSTANTS)
    } tuning;
    Rng rng;
    Box ball;
    int heading;     /* anticlockwise from the right, in HEADINGS to a full turn */
    int64_t held_ms; /* for how long the ball has been nudged */
    int lit;         /* the corner to hit: 1 for the right, plus 2 for the top */
    int streak, best;
} Bounce;

_Static_assert(sizeof(Bounce) <= GAME_STATE_MAX, "the state must fit a run");

TUNING_TABLE(constants, BOUNCE_CONSTANTS);

/* Each leg and its opposite in the list make a right triangle with the same whole hypotenuse, so
 * the ball has exactly the same speed on every heading. */
static const int LEGS[] = {169, 272, 425, 520, 576, 663, 744, 817, 884, 943, 975, 1020, 1071, 1092};
enum { HYPOTENUSE = 1105, QUARTER = COUNT_OF(LEGS), HALF = 2 * QUARTER, HEADINGS = 4 * QUARTER };

/* The upward part of the velocity; with `turn` a QUARTER, the rightward part. */
static Fixed velocity(const Bounce *bounce, int turn) {
    int heading = (bounce->heading + turn) % HEADINGS;
    int leg = LEGS[min_of(heading % HALF, HALF - 1 - heading % HALF)];
    return bounce->tuning.ball_speed / HYPOTENUSE * (heading < HALF ? leg : -leg);
}

static Box corner(const Bounce *bounce, int which) {
    Fixed size = bounce->tuning.corner_size;
    return (Box){which & 1 ? FIELD_W - size : 0, which & 2 ? FIELD_H - size : 0, size, size};
}

static void start(void *state, const Tuning *tuning, uint64_t seed) {
    Bounce *bounce = state;
    memcpy(&bounce->tuning, tuning, sizeof bounce->tuning);
    Fixed size = bounce->tuning.ball_size;
    bounce->ball = (Box){(FIELD_W - size) / 2, (FIELD_H - size) / 2, size, size};
    bounce->rng = rng_new(seed, 0);
    bounce->heading = QUARTER / 2 + QUARTER * (int)rng_between(&bounce->rng, 0, 3);
    bounce->lit = (int)rng_between(&bounce->rng, 0, 3);
}

/* Turns the ball toward the keys: at once, and again each nudge_ms. */
static void nudge(Bounce *bounce, Actions held) {
    int x = has_action(held, ACTION_RIGHT) - has_action(held, ACTION_LEFT);
    int y = has_action(held, ACTION_UP) - has_action(held, ACTION_DOWN);
    bounce->held_ms = x || y ? bounce->held_ms + 1 : 0;
    if (bounce->held_ms == 0 || (bounce->held_ms - 1) % bounce->tuning.nudge_ms != 0) return;
    bool to_its_left = velocity(bounce, QUARTER) * y > velocity(bounce, 0) * x;
    bounce->heading = (bounce->heading + (to_its_left ? 1 : HEADINGS - 1)) % HEADINGS;
}

/* Moves along one axis. What would pass a wall is mirrored, so that no distance is lost. */
static bool hits_wall(Fixed *at, Fixed speed, Fixed last) {
    Fixed wanted = *at + speed;
    *at = 2 * clamp(wanted, 0, last) - wanted;
    return *at != wanted;
}

static Events score_hit(Bounce *bounce) {
    if (box_overlaps(bounce->ball, corner(bounce, bounce->lit))) {
        bounce->best = (int)max_of(bounce->best, ++bounce->streak);
        bounce->lit ^= (int)rng_between(&bounce->rng, 1, 3);
        return EVENT_BIT(BOUNCE_CORNER);
    }
    bool in_a_corner = false;
    for (int which = 0; which < 4; which++)
        in_a_corner |= box_overlaps(bounce->ball, corner(bounce, which));
    if (!in_a_corner) bounce->streak = 0;
    return EVENT_BIT(BOUNCE_WALL);
}

static Events step(void *state, Command command) {
    Bounce *bounce = state;
    Box *ball = &bounce->ball;
    nudge(bounce, command.held);
    bool side = hits_wall(&ball->x, velocity(bounce, QUARTER), FIELD_W - ball->w);
    bool top_or_bottom = hits_wall(&ball->y, velocity(bounce, 0), FIELD_H - ball->h);
    if (side) bounce->heading = (HEADINGS + HALF - 1 - bounce->heading) % HEADINGS;
    if (top_or_bottom) bounce->heading = HEADINGS - 1 - bounce->heading;
    return side || top_or_bottom ? score_hit(bounce) : 0;
}

static Standing standing(const void *state) {
    return (Standing){.score = ((const Bounce *)state)->best};
}

static uint64_t checksum(const void *state) {
    const Bounce *bounce = state;
    uint64_t hash = hash_add(box_hash(bounce->rng.state, bounce->ball), bounce->heading);
    hash = hash_add(hash_add(hash, bounce->held_ms), bounce->lit);
    return hash_add(hash_add(hash, bounce->streak), bounce->best);
}

static void describe(const void *state, Json *json) {
    const Bounce *bounce = state;
    json_open_thing(json, "ball", bounce->ball);
    json_speed(json, "vx", velocity(bounce, QUARTER));
    json_speed(json, "vy", velocity(bounce, 0));
    json_close(json, '}');
    json_open_thing(json, "corner", corner(bounce, bounce->lit));
    json_close(json, '}');
    json_int(json, "streak", bounce->streak);
}

/* Holds the keys that point at the lit corner, on each axis until the ball is level with it. */
static Input bot(const void *state, void *memory) {
    (void)memory;
    const Bounce *bounce = state;
    Box ball = bounce->ball;
    Box goal = corner(bounce, bounce->lit);
    Actions across = ACTION_BIT(bounce->lit & 1 ? ACTION_RIGHT : ACTION_LEFT);
    Actions along = ACTION_BIT(bounce->lit & 2 ? ACTION_UP : ACTION_DOWN);
    bool below_or_above = box_overlaps(ball, (Box){goal.x, 0, goal.w, FIELD_H});
    bool beside = box_overlaps(ball, (Box){0, goal.y, FIELD_W, goal.h});
    return (Input){.held = below_or_above == beside ? across | along : beside ? across : along};
}

static void draw(const void *state, const Stage *stage) {
    const Bounce *bounce = state;
    const Pen *pen = &stage->art;
    Area field = stage_area(stage, stage->field);
    draw_rect(pen, pen_area(pen), ROLE_BOUNCE_DECK);
    draw_sprite(pen, SPRITE_BOUNCE_POOL, (field.w - SPRITE_BOUNCE_POOL.w) / 2,
                (field.h - SPRITE_BOUNCE_POOL.h) / 2);
    for (int which = 0; which < 4; which++)
        stage_sprite(stage, SPRITE_BOUNCE_CORNER[which == bounce->lit], corner(bounce, which));
    Pen water = pen_clipped(pen, field);
    Pen faint = pen_faded(&water, OPAQUE / 3);
    Pen shadow = pen_at(&faint, 4, 6, 1);
    draw_sprite_in(&shadow, SPRITE_BOUNCE_BALL, stage_area(stage, bounce->ball), ROLE_BOUNCE_SHADE);
    stage_sprite(stage, SPRITE_BOUNCE_BALL, bounce->ball);
}

static void draw_hud(const void *state, const Stage *stage) {
    const Bounce *bounce = state;
    Area field = stage_hud_field(stage);
    draw_text(&stage->hud, field.x + (int)(field.w / 2), field.y + 8,
              (TextStyle){ROLE_TEXT, ALIGN_CENTRE, ROLE_BOUNCE_RIM}, "Streak %d   Best %lld",
              bounce->streak, (long long)max_of(bounce->best, stage->look.best));
}

static const Mode modes[] = {
    {.name = "classic", .title = "Classic", .summary = "Watch it go, or chase the lit corner."}};

const Game BOUNCE_GAME = {
    .name = "bounce",
    .title = "Bounce",
    .help = "The ball bounces for ever, and you can only nudge it. Hit one lit corner after "
            "another: a wall between corners ends the streak.",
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
    .draw_hud = draw_hud,
    .sounds = {[BOUNCE_WALL] = SOUND_BOUNCE_WALL, [BOUNCE_CORNER] = SOUND_BOUNCE_CORNER},
};
