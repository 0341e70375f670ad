/* A ball that bounces for ever, and scores when it is nudged into the lit corner.
 * This is the smallest whole game: docs/adding-a-game.md walks through it. */
#include "sprites/bounce.h"
#include "dino/config.h"
#include "dino/game.h"
#include "dino/rng.h"
#include "dino/tuning_table.h"
#include "sprites/emblems.h"

#define FIELD_W (1000 * UNIT)
#define FIELD_H (600 * UNIT)

enum { ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT };
enum { BOUNCE_WALL = EVENT_FIRST_OWN, BOUNCE_CORNER };

typedef struct Bounce {
    struct BounceTuning {
        TUNING_FIELDS(BOUNCE_CONSTANTS)
    } tuning;
    Rng rng;
    Box ball;
    int heading;     /* anticlockwise from the right, in HEADINGS to a full turn */
    int lit;         /* the corner to hit: 1 for the right, plus 2 for the top */
    int64_t held_ms; /* for how long a key has been held */
    int64_t score;
} Bounce;

_Static_assert(sizeof(Bounce) <= GAME_STATE_MAX, "the state must fit a run");
TUNING_TABLE(constants, BOUNCE_CONSTANTS);

/* Each leg and its opposite in the list make a right triangle with the same whole hypotenuse, so
 * the ball has exactly the same speed on every heading. */
static const int LEGS[] = {169, 272, 425, 520, 576, 663, 744, 817, 884, 943, 975, 1020, 1071, 1092};
enum { HYPOTENUSE = 1105, QUARTER = COUNT_OF(LEGS), HALF = 2 * QUARTER, HEADINGS = 4 * QUARTER };
enum { UPWARD = 0, RIGHTWARD = QUARTER };

static Fixed velocity(const Bounce *bounce, int axis) {
    int heading = (bounce->heading + axis) % HEADINGS;
    int leg = LEGS[min_of(heading % HALF, HALF - 1 - heading % HALF)];
    return bounce->tuning.ball_speed / HYPOTENUSE * (heading < HALF ? leg : -leg);
}

static Box lit_corner(const Bounce *bounce) {
    Fixed size = bounce->tuning.corner_size;
    return (Box){bounce->lit % 2 * (FIELD_W - size), bounce->lit / 2 * (FIELD_H - size), size,
                 size};
}

static void start(void *state, const Tuning *tuning, uint64_t seed) {
    Bounce *bounce = state;
    bounce->tuning = TUNING_AS(struct BounceTuning, tuning);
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
    bool to_its_left = velocity(bounce, RIGHTWARD) * y > velocity(bounce, UPWARD) * x;
    bounce->heading = (bounce->heading + (to_its_left ? 1 : HEADINGS - 1)) % HEADINGS;
}

/* Moves along one axis. What would pass a wall is mirrored, so that no distance is lost. */
static bool move_hits_wall(Fixed *at, Fixed speed, Fixed last) {
    Fixed wanted = *at + speed;
    *at = 2 * clamp(wanted, 0, last) - wanted;
    return *at != wanted;
}

static Events step(void *state, const Command players[PLAYER_MAX]) {
    Bounce *bounce = state;
    Box *ball = &bounce->ball;
    nudge(bounce, players[0].held);
    bool side = move_hits_wall(&ball->x, velocity(bounce, RIGHTWARD), FIELD_W - ball->w);
    bool top_or_bottom = move_hits_wall(&ball->y, velocity(bounce, UPWARD), FIELD_H - ball->h);
    if (side) bounce->heading = (HEADINGS + HALF - 1 - bounce->heading) % HEADINGS;
    if (top_or_bottom) bounce->heading = HEADINGS - 1 - bounce->heading;
    if (!side && !top_or_bottom) return 0;
    if (!box_overlaps(*ball, lit_corner(bounce))) return EVENT_BIT(BOUNCE_WALL);
    bounce->score++;
    bounce->lit ^= (int)rng_between(&bounce->rng, 1, 3); /* any of the other three */
    return EVENT_BIT(BOUNCE_CORNER);
}

static Standing standing(const void *state) {
    return (Standing){.score = ((const Bounce *)state)->score};
}

static uint64_t checksum(const void *state) {
    const Bounce *bounce = state;
    uint64_t hash = box_hash(bounce->rng.state, bounce->ball);
    return HASH_ALL(hash, bounce->heading, bounce->lit, bounce->held_ms, bounce->score);
}

static void describe(const void *state, Json *json) {
    json_open_thing(json, "ball", ((const Bounce *)state)->ball);
    json_speed(json, "vx", velocity(state, RIGHTWARD));
    json_speed(json, "vy", velocity(state, UPWARD));
    json_close(json, '}');
    json_open_thing(json, "corner", lit_corner(state));
    json_close(json, '}');
}

static Input bot(const void *state, void *memory) {
    (void)memory;
    int lit = ((const Bounce *)state)->lit;
    return (Input){.held = ACTION_BIT(lit % 2 ? ACTION_RIGHT : ACTION_LEFT) |
                           ACTION_BIT(lit / 2 ? ACTION_UP : ACTION_DOWN)};
}

static void draw(const void *state, const Stage *stage) {
    const Bounce *bounce = state;
    const Pen *pen = &stage->art;
    Area field = stage_area(stage, stage->field);
    Sprite pool = SPRITE_BOUNCE_POOL;
    draw_rect(pen, pen_area(pen), ROLE_BOUNCE_DECK);
    draw_sprite(pen, pool, (field.w - pool.w) / 2, (field.h - pool.h) / 2);
    stage_sprite(stage, SPRITE_BOUNCE_CORNER, lit_corner(bounce));
    Pen faint = pen_faded(pen, OPAQUE / 3);
    Pen shadow = pen_at(&faint, 4, 6, 1);
    Box ball =
        stage_box_ahead(stage, bounce->ball, velocity(bounce, RIGHTWARD), velocity(bounce, UPWARD));
    ball.x = clamp(ball.x, 0, FIELD_W - ball.w);
    ball.y = clamp(ball.y, 0, FIELD_H - ball.h);
    draw_sprite_in(&shadow, SPRITE_BOUNCE_BALL, stage_area(stage, ball), ROLE_BOUNCE_SHADE);
    stage_sprite(stage, SPRITE_BOUNCE_BALL, ball);
}

static void draw_hud(const void *state, const Stage *stage) {
    Area field = stage_hud_field(stage);
    TextStyle style = {ROLE_TEXT, ALIGN_CENTRE, ROLE_BOUNCE_RIM};
    draw_text(&stage->hud, field.x + (int)(field.w / 2), field.y + 8, style, "Corners %lld",
              (long long)standing(state).score);
}

static const Mode modes[] = {{.name = "classic",
                              .title = "Corners",
                              .emblem = &SPRITE_EMBLEM_BOUNCE,
                              .summary = "Watch it go, or chase the lit corner."}};

const Game BOUNCE_GAME = {
    .name = "bounce",
    .title = "Bounce",
    .help = "The ball bounces for ever, and you can only nudge it. Each lit corner is a point.",
    .field = {0, 0, FIELD_W, FIELD_H},
    .art_per_unit = 0.4,
    .controls = {&CONTROL_UP, &CONTROL_DOWN, &CONTROL_LEFT, &CONTROL_RIGHT}, /* by action */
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
