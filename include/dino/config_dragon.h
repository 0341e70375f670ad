// clang-format off

/* ================================ dragon: a field of 1000 x 600 ================================ */

#define DRAGON_CONSTANTS(GROUP, X) \
    GROUP("Dragon") \
    X(dragon_width,      75, UNITS,         20,   200, "Width of the dragon") \
    X(dragon_height,     70, UNITS,         20,   200, "Height of the dragon") \
    X(start_x,          200, UNITS,          0,   980, "Where its left side starts") \
    X(start_y,          300, UNITS,          0,   580, "Where its underside starts") \
    X(dragon_speed,     400, UNITS_PER_S,   20,  3000, "Speed of flight on each axis, by keys or pointer") \
    X(wing_pose_ms,      30, MS,            10,  1000, "Time for each of the nine wing poses") \
    X(scroll_speed,     133, UNITS_PER_S,    0,  2000, "Speed of the backdrop's nearest layer") \
    GROUP("Lives") \
    X(lives,              3, COUNT,          0,     9, "Each touch or escape costs one; with 0 nothing hurts") \
    X(grace_ms,        2000, MS,             1, 10000, "After a lost life, no other is lost for this long") \
    X(dragon_core,       30, PERCENT,        5,   100, "The middle of the dragon's box, where it can be hurt") \
    X(enemy_core,        55, PERCENT,        5,   100, "The middle of an enemy's or bolt's box, which hurts") \
    GROUP("Fire") \
    X(fireball_size,     32, UNITS,          8,   100, "Width and height of a fireball") \
    X(fireball_speed,   760, UNITS_PER_S,   50,  3000, "Its speed to the right") \
    X(fireball_range,   520, UNITS,        100,  1000, "How far it flies before it burns out") \
    X(reload_ms,        200, MS,             1,  3000, "Shortest time from one breath of fire to the next") \
    X(hold_to_fire,       1, SWITCH,         0,     1, "Holding the key keeps firing") \
    X(top_power,          3, COUNT,          1,     5, "Most fireballs in a breath; a gem adds one, a hurt takes one") \
    X(fireball_spread,   56, UNITS_PER_S,    0,   500, "How fast the fireballs of one breath part") \
    X(gem_every,         18, COUNT,          0,   100, "Kills for each gem dropped; 0 for no gems") \
    X(gem_size,          40, UNITS,         10,   100, "Width and height of a gem") \
    X(gem_speed,        150, UNITS_PER_S,   10,  1000, "Its drift to the left") \
    GROUP("Waves") \
    X(wave_size,          7, COUNT,          0,   100, "Arrivals in the first wave; 0 for one wave without end") \
    X(wave_growth,        2, COUNT,          0,    20, "More arrivals in each later wave") \
    X(wave_rest_ms,    2200, MS,             0, 10000, "Calm before each wave") \
    X(gap_min_ms,       900, MS,           100, 60000, "Shortest time between arrivals, divided by the pace") \
    X(gap_max_ms,      1800, MS,           100, 60000, "Longest time between arrivals, divided by the pace") \
    X(pace_growth,     0.12, TIMES,          0,     1, "Added each wave to the pace, which multiplies enemy speeds") \
    X(top_pace,           4, TIMES,          1,     6, "The pace starts at 1 and stops here") \
    X(edge_margin,       40, UNITS,          0,   100, "Room left above and below enemies, and behind a boss") \
    GROUP("Demon: flies straight") \
    X(demon_size,       128, UNITS,         20,   300, "Width and height") \
    X(demon_speed,      110, UNITS_PER_S,   10,  1000, "Speed to the left") \
    X(demon_health,       3, COUNT,          1,    50, "Fireballs that it takes") \
    X(demon_points,      30, POINTS,         0,  1000, "Score for one") \
    GROUP("Bat: weaves, in a flock") \
    X(bat_wave,           2, COUNT,          0,   100, "First wave with bats; 0 for none") \
    X(bat_size,          64, UNITS,         20,   200, "Width and height") \
    X(bat_speed,        135, UNITS_PER_S,   10,  1000, "Speed to the left") \
    X(bat_health,         1, COUNT,          1,    50, "Fireballs that it takes") \
    X(bat_points,        10, POINTS,         0,  1000, "Score for one") \
    X(bat_weave,         70, UNITS,          0,   300, "How far it swings up and down, if there is room") \
    X(bat_weave_ms,    2400, MS,           200, 20000, "Time for one swing up and down") \
    X(flock_size,         3, COUNT,          1,     8, "Bats in one arrival") \
    X(flock_gap_ms,     480, MS,            50,  3000, "Time between them, divided by the pace") \
    GROUP("Skull: lurks, then darts at the dragon") \
    X(skull_wave,         3, COUNT,          0,   100, "First wave with skulls; 0 for none") \
    X(skull_size,        72, UNITS,         20,   200, "Width and height") \
    X(skull_speed,      320, UNITS_PER_S,   10,  1000, "Speed to the left in a dart, and its most up or down") \
    X(skull_health,       3, COUNT,          1,    50, "Fireballs that it takes") \
    X(skull_points,      50, POINTS,         0,  1000, "Score for one") \
    X(skull_dart_ms,    500, MS,           100,  5000, "Length of a dart") \
    X(skull_lurk_ms,    800, MS,             0,  5000, "Time still between darts") \
    GROUP("Boss: holds the right side and spits bolts") \
    X(boss_every,         5, COUNT,          0,   100, "One wave in this many is a boss; 0 for none") \
    X(boss_size,        240, UNITS,         60,   400, "Width and height") \
    X(boss_speed,       110, UNITS_PER_S,   10,  1000, "Speed at which it enters") \
    X(boss_health,      170, COUNT,          1,  2000, "Fireballs that the first one takes") \
    X(boss_growth,       50, COUNT,          0,  1000, "More for each later one") \
    X(boss_points,      500, POINTS,         0, 10000, "Score for one; it also gives back a lost life") \
    X(boss_sway_ms,    7000, MS,          1000, 60000, "Time for one swing up and down the field") \
    X(volley_ms,       2000, MS,           200, 20000, "Time between volleys, divided by the pace") \
    X(volley_size,        3, COUNT,          1,     9, "Bolts in a volley, fanned around the dragon") \
    X(rage_health,       50, PERCENT,        0,   100, "With this much health or less, it rages") \
    X(rage_bolts,         2, COUNT,          0,     8, "More bolts in each volley of a rage") \
    X(bolt_size,         30, UNITS,          8,   100, "Width and height of a bolt") \
    X(bolt_speed,       210, UNITS_PER_S,   50,  1000, "Its speed") \
    X(bolt_spread,     0.27, TIMES,          0,     1, "Distance between bolts, for each unit flown") \
    GROUP("Score") \
    X(streak_step,       10, COUNT,          1,   100, "Kills without a hurt that raise the multiplier by one") \
    X(top_multiplier,     5, COUNT,          1,     9, "The multiplier starts at 1 and stops here") \
    X(gem_points,        50, POINTS,         0,  1000, "Score for a gem")

/* Mode classic: lone demons for ever, one fireball a press, and nothing to lose. */
#define DRAGON_CLASSIC(SET) \
    SET(start_x,           400) \
    SET(dragon_speed,      167) \
    SET(lives,               0) \
    SET(fireball_speed,    333) \
    SET(fireball_range,   1000) \
    SET(reload_ms,           1) \
    SET(hold_to_fire,        0) \
    SET(gem_every,           0) \
    SET(wave_size,           0) \
    SET(wave_rest_ms,        0) \
    SET(gap_min_ms,       5000) \
    SET(gap_max_ms,      15000) \
    SET(edge_margin,         0) \
    SET(demon_speed,        67) \
    SET(demon_health,        1) \
    SET(demon_points,       10) \
    SET(bat_wave,            0) \
    SET(skull_wave,          0) \
    SET(boss_every,          0) \
    SET(top_multiplier,      1)

// clang-format on
