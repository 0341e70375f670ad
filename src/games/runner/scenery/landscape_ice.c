/* The ice: a shore below mountains, in falling snow, with an aurora by night. */
#include "scenery.h"
#include "sprites/ice.h"

#include <math.h>

enum { SHORE_Y = TRACK_Y - 1, FAR_SHORE_Y = 62, AURORA_OPACITY = 120 };
static const double AURORA_PARALLAX = 0.014;

static const Prop CLOUDS[] = {{&SPRITE_ICE_CLOUD[0], 30, 18},   {&SPRITE_ICE_CLOUD[1], 190, 28},
                              {&SPRITE_ICE_CLOUD[0], 340, 10},  {&SPRITE_ICE_CLOUD[1], 480, 22},
                              {&SPRITE_ICE_CLOUD[2], 130, -22}, {&SPRITE_ICE_CLOUD[2], 400, -58},
                              {&SPRITE_ICE_CLOUD[0], 20, -86},  {&SPRITE_ICE_CLOUD[2], 230, -124}};

static const Prop MOUNTAINS[] = {{&SPRITE_ICE_MOUNTAIN[0], 0, FAR_SHORE_Y},
                                 {&SPRITE_ICE_MOUNTAIN[1], 250, FAR_SHORE_Y},
                                 {&SPRITE_ICE_MOUNTAIN[2], 450, FAR_SHORE_Y}};

static const Prop ICEBERGS[] = {
    {&SPRITE_ICE_ICEBERG[0], 30, 69},  {&SPRITE_ICE_ICEBERG[3], 80, 71},
    {&SPRITE_ICE_ICEBERG[1], 250, 68}, {&SPRITE_ICE_PENGUIN, 272, 51},
    {&SPRITE_ICE_PENGUIN, 280, 51},    {&SPRITE_ICE_PENGUIN, 301, 50},
    {&SPRITE_ICE_ICEBERG[3], 420, 67}, {&SPRITE_ICE_ICEBERG[2], 540, 70},
    {&SPRITE_ICE_ICEBERG[3], 700, 70}, {&SPRITE_ICE_ICEBERG[0], 730, 67}};

static const Prop HERDS[] = {
    {&SPRITE_ICE_MAMMOTH, 150, HORIZON_Y}, {&SPRITE_ICE_CALF, 134, HORIZON_Y},
    {&SPRITE_ICE_MAMMOTH, 104, HORIZON_Y}, {&SPRITE_ICE_PENGUIN, 530, HORIZON_Y},
    {&SPRITE_ICE_PENGUIN, 538, HORIZON_Y}, {&SPRITE_ICE_PENGUIN, 549, HORIZON_Y},
    {&SPRITE_ICE_MAMMOTH, 930, HORIZON_Y}, {&SPRITE_ICE_CALF, 958, HORIZON_Y}};

static const Prop FIRS[] = {
    {&SPRITE_ICE_FIR[1], 0, TRACK_Y},    {&SPRITE_ICE_FIR[0], 20, TRACK_Y},
    {&SPRITE_ICE_FIR[2], 330, TRACK_Y},  {&SPRITE_ICE_FIR[0], 620, TRACK_Y},
    {&SPRITE_ICE_FIR[2], 648, TRACK_Y},  {&SPRITE_ICE_FIR[1], 690, TRACK_Y},
    {&SPRITE_ICE_FIR[1], 1100, TRACK_Y}, {&SPRITE_ICE_FIR[2], 1122, TRACK_Y}};

static const Weather FAR_SNOW = {&SPRITE_ICE_FAR_SNOW, 1,         .cell = 30,
                                 .wind = -4,           .fall = 7, .sway = 2};
static const Weather SNOW = {SPECKS(SPRITE_ICE_SNOW), .cell = 46, .wind = -8, .fall = 20,
                             .sway = 4};

/* Two curtains drift past each other, and each slowly swells and wanes. */
static void draw_aurora(const Pen *art, const Scene *scene, const Stretch *stretch) {
    (void)stretch;
    double drift = scene->scroll.travel * AURORA_PARALLAX, night = 2 * scene->sky.nightfall - 1;
    double top = fmax(pen_area(art).y, -100) * 0.6 - 16;
    for (int i = 0; i < COUNT_OF(SPRITE_ICE_AURORA); i++) {
        double swell = 0.75 + 0.25 * sin(drift / 8 + 2 * i);
        Pen faint = pen_faded(art, (int)(AURORA_OPACITY * night * swell / (1 + i)));
        draw_strip(&faint, SPRITE_ICE_AURORA[i], i ? -drift / 2 : drift, round(top) - 16 * i);
    }
}

static const Layer layers[] = {
    {0, .draw = draw_aurora},
    {0.015, PROPS(CLOUDS), .period = 560},
    {0.02, .strip = &SPRITE_ICE_FAR_RANGE, .y = FAR_SHORE_Y},
    {0.04, PROPS(MOUNTAINS), .period = 680},
    {0.08, .strip = &SPRITE_ICE_SEA, .y = FAR_SHORE_Y + 14},
    {0.1, PROPS(ICEBERGS), .period = 880},
    {0.02, .weather = &FAR_SNOW},
    {0.22, .strip = &SPRITE_ICE_SHORE, .y = SHORE_Y},
    {0.22, PROPS(HERDS), .period = 1200},
    {0.45, PROPS(FIRS), .period = 1450},
    {0.3, .weather = &SNOW},
};

const Landscape ICE_LANDSCAPE = {
    .sky = ROLE_ICE_SKY_0,
    LAYERS(layers),
    .floor = ROLE_ICE_FLOOR,
    .shadow = ROLE_ICE_SHADOW,
    .track = &SPRITE_ICE_TRACK,
    .earth = ROLE_ICE_EARTH_0,
    .seams = SPRITE_ICE_EARTH_SEAM,
    FINDS(SPRITE_ICE_EARTH_FIND),
    .veil = SPRITE_ICE_VEIL,
};
