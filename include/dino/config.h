/* Every gameplay constant of every game. Change a line, run scripts/play, and feel it.
 *
 *     X(name, value, unit, lowest, highest, "meaning")
 *
 * A value has up to three decimals; one in MS, POINTS, PERCENT, COUNT or SWITCH is whole. A value
 * outside its range fails the build. The values are those of each game's default mode, and the
 * SET lists say what another mode changes. The same names serve in a tuning file, after --set and
 * in the F1 panel: see docs/tuning.md.
 *
 * A replay made before a constant existed plays it as 0. If 0 is wrong, end the line with one of
 *     "meaning", IF_MISSING(1))      the value that leaves the game as it was without the constant
 *     "meaning", ONLY_WITH(rocks))   it means nothing while the constant `rocks` is 0 */
#pragma once

// clang-format off

/* ================================ runner: a field of 100 x 30 ================================
 * The course follows from the jump, so it stays fair whatever you change: see docs/fairness.md. */

#define RUNNER_CONSTANTS(GROUP, X) \
    GROUP("Jump") \
    X(gravity,           450, UNITS_PER_S2, 20,   5000, "Pull on the dino; less gives a higher, longer jump") \
    X(jump_speed,        135, UNITS_PER_S,  10,    500, "Upward speed at take-off") \
    X(release_gravity,  1.55, TIMES,         1,      5, "Gravity on a rise once jump is let go; 1 gives one height") \
    X(fall_gravity,        1, TIMES,       0.1,     10, "Gravity while falling; more gives a heavier landing", IF_MISSING(1)) \
    X(hang_speed,          0, UNITS_PER_S,   0,    500, "A held jump hangs while it is slower than this; 0 for no hang") \
    X(hang_gravity,      0.5, TIMES,      0.05,      1, "Gravity while a jump hangs", ONLY_WITH(hang_speed)) \
    X(air_jumps,           0, COUNT,         0,      9, "Jumps allowed before landing again; 1 is a double jump") \
    X(glide_speed,         0, UNITS_PER_S,   0,    500, "The fastest fall while jump is held; 0 for no glide") \
    X(jump_buffer,       100, MS,            0,    200, "A press this long before landing jumps on landing") \
    X(can_duck,            1, SWITCH,        0,      1, "Whether duck works, on the ground and in the air") \
    X(drop_speed,         60, UNITS_PER_S,   0,    500, "Duck in the air falls at least this fast") \
    X(drop_gravity,        3, TIMES,         1,     10, "Gravity while duck is held in the air") \
    GROUP("Pace") \
    X(start_speed,        50, UNITS_PER_S,   5,    300, "Speed of the ground and the obstacles at a pace of 1") \
    X(pace_gain,        0.01, TIMES_PER_S,   0,      1, "How fast the pace rises from 1") \
    X(top_pace,          2.6, TIMES,         1,     10, "Where the pace stops rising, if a jump is still fair there") \
    GROUP("Course") \
    X(clear_time,       3000, MS,            0,  60000, "Clear ground before the first obstacle") \
    X(shortest_gap,      500, MS,           50,  20000, "Least time from one obstacle to the next, divided by pace") \
    X(longest_gap,      2000, MS,           50,  20000, "Most time from one obstacle to the next, divided by pace") \
    X(small_cacti,         3, COUNT,         0,      4, "Most small cacti in a group; 0 for none") \
    X(large_cacti,         3, COUNT,         0,      4, "Most large cacti in a group; 0 for none") \
    X(birds,               1, SWITCH,        0,      1, "Whether there are birds") \
    X(birds_from,      40000, MS,            0, 600000, "Time before the first bird") \
    X(most_in_a_row,       2, COUNT,         1,    100, "Most obstacles of one kind in a row, if there is a choice") \
    GROUP("Fairness") \
    X(reaction_time,     250, MS,          250,   1000, "An obstacle is in view this long before it needs a key") \
    X(fair_window,        80, MS,           80,    400, "Every obstacle leaves at least this long to press the key") \
    X(early_slack,       250, MS,            0,   2000, "Rest added to the shortest fair gap; none at top pace") \
    X(redraw_range,      200, MS,           50,   2000, "An unfair gap is redrawn from a range at least this wide") \
    X(cue_lead,          225, MS,            0,    250, "A sound cue comes this long before the moment to act") \
    X(duck_lead,         200, MS,            0,   1000, "The bot and the cues duck up to this much sooner than needed") \
    GROUP("Dino") \
    X(dino_x,              6, UNITS,         0,     50, "From the left edge to the dino") \
    X(dino_width,      8.333, UNITS,         2,     20, "Width, standing") \
    X(dino_height,         9, UNITS,         2,     20, "Height, standing") \
    X(duck_width,         11, UNITS,         2,     20, "Width, ducking") \
    X(duck_height,         5, UNITS,         1,     20, "Height, ducking") \
    X(stride_time,       100, MS,           20,   1000, "Length of each running pose, divided by pace") \
    GROUP("Obstacles") \
    X(small_width,     3.333, UNITS,         1,     20, "Width of a small cactus") \
    X(small_height,    6.667, UNITS,         1,     25, "Height of a small cactus") \
    X(large_width,     4.333, UNITS,         1,     20, "Width of a large cactus") \
    X(large_height,        9, UNITS,         1,     25, "Height of a large cactus") \
    X(bird_width,      7.667, UNITS,         1,     20, "Width of a bird") \
    X(bird_height,         6, UNITS,         1,     20, "Height of a bird") \
    X(low_bird_y,          1, UNITS,         0,     25, "Height above the ground of a bird to jump") \
    X(middle_bird_y,       5, UNITS,         0,     25, "Height above the ground of a bird to duck") \
    X(high_bird_y,        10, UNITS,         0,     25, "Height above the ground of a bird to ignore") \
    GROUP("Score") \
    X(point_distance,      5, UNITS,         0,   1000, "Distance that earns a point; 0 for none") \
    X(point_rate,          0, PER_S,         0,   1000, "Points for staying alive") \
    X(milestone_every,   100, POINTS,        0, 100000, "The score chimes and blinks this often; 0 for never") \
    GROUP("Scenery") \
    X(ground_length,     300, UNITS,       100,   1000, "Length of the strip of ground that repeats") \
    X(night_every,       700, POINTS,        0, 100000, "Night falls this often; 0 for never") \
    X(night_length,      250, POINTS,        1, 100000, "How long a night lasts") \
    GROUP("Journey") \
    X(land_time,           0, MS,            0, 600000, "Length of each of the five lands; 0 for one endless desert") \
    X(finale_time,     12000, MS,         1000,  60000, "Length of the last dash, after the fifth land", ONLY_WITH(land_time)) \
    X(haven_time,      14000, MS,         1000,  60000, "The rest after arriving, before the next round", ONLY_WITH(land_time)) \
    X(first_land,          0, COUNT,         0,      4, "The land in which a run begins, from 0; it has that land's pace", ONLY_WITH(land_time)) \
    X(coyote_time,        80, MS,            0,    200, "A jump still works this long after running off an edge", ONLY_WITH(land_time)) \
    X(spring_boost,     1.14, TIMES,         1,      2, "A spring's throw, against jump_speed", ONLY_WITH(land_time)) \
    X(roll_speed,         18, UNITS_PER_S,   0,    100, "Speed of tumbleweeds and boulders over the ground", ONLY_WITH(land_time)) \
    X(tumbleweed_hop,    2.5, UNITS,         0,     10, "Height of a tumbleweed's hops", ONLY_WITH(land_time)) \
    X(boulder_hop,        14, UNITS,         0,     25, "Height of a boulder's bounces", ONLY_WITH(land_time)) \
    GROUP("Journey: how hard") \
    X(desert_window,      270, MS,          80,   1000, "Obstacles grow until they leave this long for the key, as the desert begins", ONLY_WITH(land_time)) \
    X(jungle_window,      160, MS,          80,   1000, "Obstacles grow until they leave this long for the key, as the jungle begins", ONLY_WITH(land_time)) \
    X(ice_window,         108, MS,          80,   1000, "Obstacles grow until they leave this long for the key, as the ice begins", ONLY_WITH(land_time)) \
    X(caves_window,       104, MS,          80,   1000, "Obstacles grow until they leave this long for the key, as the caves begin", ONLY_WITH(land_time)) \
    X(volcano_window,     102, MS,          80,   1000, "Obstacles grow until they leave this long for the key, in the volcano", ONLY_WITH(land_time)) \
    X(desert_rest,        520, MS,           0,   5000, "Usual rest between set pieces in the desert", ONLY_WITH(land_time)) \
    X(jungle_rest,        340, MS,           0,   5000, "Usual rest between set pieces in the jungle", ONLY_WITH(land_time)) \
    X(ice_rest,           260, MS,           0,   5000, "Usual rest between set pieces in the ice", ONLY_WITH(land_time)) \
    X(caves_rest,         230, MS,           0,   5000, "Usual rest between set pieces in the caves", ONLY_WITH(land_time)) \
    X(volcano_rest,       190, MS,           0,   5000, "Usual rest between set pieces in the volcano", ONLY_WITH(land_time)) \
    X(next_round,        0.85, TIMES,       0.5,      1, "A later round has the volcano's window and rest, times this each", ONLY_WITH(land_time)) \
    X(wave_time,        15000, MS,          3000,  60000, "Windows and rests shrink through a wave of this length", ONLY_WITH(land_time)) \
    X(wave_rest,         1600, MS,           0,   2500, "The lull at the end of each wave", ONLY_WITH(land_time)) \
    X(egg_chance,          55, PERCENT,      0,    100, "Set pieces that have a line of eggs", ONLY_WITH(land_time)) \
    X(power_up_every,   25000, MS,           0, 600000, "A power-up takes the place of a line this often; 0 for never", ONLY_WITH(land_time)) \
    GROUP("Journey: set pieces, by land; 0 for never") \
    X(cacti_from,           1, TIMES,        0,      6, "Where cacti first come: 1 is the start, 2.5 mid-jungle, 6 the finale", ONLY_WITH(land_time)) \
    X(pits_from,         1.12, TIMES,        0,      6, "Where it first comes: a pit", ONLY_WITH(land_time)) \
    X(flyers_from,       1.24, TIMES,        0,      6, "Where it first comes: birds", ONLY_WITH(land_time)) \
    X(tumbleweeds_from,   1.4, TIMES,        0,      6, "Where it first comes: tumbleweeds", ONLY_WITH(land_time)) \
    X(dashes_from,        1.7, TIMES,        0,      6, "Where it first comes: cacti, a pit and birds", ONLY_WITH(land_time)) \
    X(ledges_from,          2, TIMES,        0,      6, "Where it first comes: a ledge", ONLY_WITH(land_time)) \
    X(springs_from,      2.12, TIMES,        0,      6, "Where it first comes: a spring over cacti", ONLY_WITH(land_time)) \
    X(tunnels_from,      2.25, TIMES,        0,      6, "Where it first comes: a tunnel", ONLY_WITH(land_time)) \
    X(forks_from,        2.42, TIMES,        0,      6, "Where it first comes: a high way with eggs, and a low one", ONLY_WITH(land_time)) \
    X(spring_pits_from,  2.54, TIMES,        0,      6, "Where it first comes: a spring over a pit", ONLY_WITH(land_time)) \
    X(stairs_from,       2.64, TIMES,        0,      6, "Where it first comes: two ledges with a pit between", ONLY_WITH(land_time)) \
    X(terraces_from,     2.78, TIMES,        0,      6, "Where it first comes: cacti on a ledge, and a pit", ONLY_WITH(land_time)) \
    X(icicles_from,         3, TIMES,        0,      6, "Where it first comes: icicles", ONLY_WITH(land_time)) \
    X(spikes_from,       3.42, TIMES,        0,      6, "Where it first comes: spikes", ONLY_WITH(land_time)) \
    X(crossings_from,    3.56, TIMES,        0,      6, "Where it first comes: a bridge over spikes", ONLY_WITH(land_time)) \
    X(floes_from,        3.72, TIMES,        0,      6, "Where it first comes: a pit, spikes and icicles", ONLY_WITH(land_time)) \
    X(grottos_from,      3.64, TIMES,        0,      6, "Where it first comes: a tunnel, then icicles", ONLY_WITH(land_time)) \
    X(roofs_from,           4, TIMES,        0,      6, "Where it first comes: a hop under a roof", ONLY_WITH(land_time)) \
    X(boulders_from,     4.42, TIMES,        0,      6, "Where it first comes: a boulder", ONLY_WITH(land_time)) \
    X(roofed_pits_from,   4.2, TIMES,        0,      6, "Where it first comes: a pit under a roof", ONLY_WITH(land_time)) \
    X(galleries_from,    4.72, TIMES,        0,      6, "Where it first comes: a tunnel, a roof and a boulder", ONLY_WITH(land_time)) \
    X(geysers_from,         5, TIMES,        0,      6, "Where it first comes: geysers", ONLY_WITH(land_time)) \
    X(meteorites_from,   5.42, TIMES,        0,      6, "Where it first comes: meteorites", ONLY_WITH(land_time)) \
    X(pillars_from,       5.2, TIMES,        0,      6, "Where it first comes: pillars among pits", ONLY_WITH(land_time)) \
    X(eruptions_from,    5.72, TIMES,        0,      6, "Where it first comes: geysers and meteorites", ONLY_WITH(land_time)) \
    X(showers_from,         6, TIMES,        0,      6, "Where it first comes: a shower of meteorites", ONLY_WITH(land_time)) \
    GROUP("Rewards") \
    X(top_multiplier,      0, COUNT,         0,      9, "The highest multiplier; 0 for no rewards") \
    X(multiplier_time,  9000, MS,          1000, 600000, "The multiplier drops after this long with no egg or close shave", ONLY_WITH(top_multiplier)) \
    X(egg_points,          5, POINTS,         0,   1000, "For an egg, times the multiplier", ONLY_WITH(top_multiplier)) \
    X(line_heat,          34, PERCENT,        0,    100, "An unbroken line of eggs goes this far to the next multiplier", ONLY_WITH(top_multiplier)) \
    X(shave_distance,    0.8, UNITS,          0,     10, "Passing this near to an obstacle is a close shave", ONLY_WITH(top_multiplier)) \
    X(shave_points,       10, POINTS,         0,   1000, "For a close shave, times the multiplier", ONLY_WITH(top_multiplier)) \
    X(shave_heat,         34, PERCENT,        0,    100, "A close shave goes this far to the next multiplier", ONLY_WITH(top_multiplier)) \
    X(shield_time,     12000, MS,             1, 600000, "How long a shield lasts, if nothing breaks it", ONLY_WITH(top_multiplier)) \
    X(shield_grace,      800, MS,             1,  10000, "Nothing hurts for at least this long after it breaks", ONLY_WITH(top_multiplier)) \
    X(feather_time,    10000, MS,             1, 600000, "How long a feather lasts", ONLY_WITH(top_multiplier)) \
    X(feather_speed,      25, UNITS_PER_S,    1,    500, "The fastest fall with a feather, while jump is held", ONLY_WITH(top_multiplier)) \
    X(magnet_time,     12000, MS,             1, 600000, "How long a magnet lasts", ONLY_WITH(top_multiplier)) \
    X(magnet_reach,       25, UNITS,          0,    100, "It draws in the eggs this far ahead", ONLY_WITH(top_multiplier)) \
    GROUP("Practice") \
    X(rewind_time,         0, MS,            0,  10000, "A crash goes back about this far; with 0 it ends the run") \
    X(rewind_pause,      500, MS,          250,   3000, "The world waits this long after going back")

#define RUNNER_CLASSIC(SET) \
    SET(release_gravity,   1) \
    SET(can_duck,          0) \
    SET(top_pace,          4) \
    SET(clear_time,      500) \
    SET(small_cacti,       0) \
    SET(large_cacti,       1) \
    SET(birds,             0) \
    SET(early_slack,       0) \
    SET(dino_x,            1) \
    SET(point_distance,    0) \
    SET(point_rate,       10) \
    SET(milestone_every,   0) \
    SET(night_every,       0)

#define RUNNER_JOURNEY(SET) \
    SET(land_time,     60000) \
    SET(clear_time,      600) \
    SET(pace_gain,     0.003) \
    SET(milestone_every, 1000) \
    SET(top_multiplier,    5)

#define RUNNER_PRACTICE(SET) \
    SET(rewind_time,    2000)

#define RUNNER_TRAINING(SET) RUNNER_JOURNEY(SET) RUNNER_PRACTICE(SET)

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

/* ================================= pong: a field of 1000 x 600 ================================= */

#define PONG_CONSTANTS(GROUP, X) \
    GROUP("Ball") \
    X(ball_radius,      20, UNITS,         5,   80, "Radius of the ball") \
    X(ball_speed,      720, UNITS_PER_S, 100, 2000, "Speed across the field at a pace of 1") \
    X(slow_pace,       0.7, TIMES,       0.2,    1, "Pace of a serve with the slow ball") \
    X(fast_pace,       1.3, TIMES,         1,    2, "Pace of a serve with the fast ball") \
    X(rally_gain,     0.04, TIMES,         0,    1, "Pace that each return adds") \
    X(top_pace,        2.6, TIMES,         1,    5, "Pace at which a rally stops gaining") \
    GROUP("Serve") \
    X(serve_ms,        800, MS,            1, 5000, "Wait on the centre line before each serve") \
    X(serve_climb_min,  40, UNITS_PER_S,   0, 2000, "Least speed up or down of a serve, at a pace of 1") \
    X(serve_climb_max, 160, UNITS_PER_S,   0, 2000, "Greatest speed up or down of a serve, at a pace of 1") \
    GROUP("Paddles") \
    X(paddle_width,     20, UNITS,         5,   80, "Width of a paddle") \
    X(paddle_height,   100, UNITS,        20,  500, "Height of a paddle") \
    X(paddle_margin,    10, UNITS,         0,  200, "Gap between a paddle and its side of the field") \
    X(paddle_speed,    360, UNITS_PER_S,  10, 3000, "Speed of a player's paddle") \
    GROUP("Return") \
    X(tip_climb,       280, UNITS_PER_S,   0, 2000, "Speed up or down off a paddle's tip, at a pace of 1") \
    X(calm_returns,     12, COUNT,         0,  100, "Returns in a rally before they begin to scatter") \
    X(scatter,          20, UNITS_PER_S,   0,  500, "Random climb that each later return adds, which ends any rally") \
    GROUP("Computer") \
    X(easy_speed,       60, UNITS_PER_S,   0, 3000, "Speed of the easy computer's paddle") \
    X(medium_speed,    240, UNITS_PER_S,   0, 3000, "Speed of the medium computer's paddle") \
    X(hard_speed,      380, UNITS_PER_S,   0, 3000, "Speed of the hard computer's paddle") \
    X(computer_aim,     70, PERCENT,       0,  100, "How far toward a tip the computer may try to take the ball") \
    GROUP("Match") \
    X(win_points,       11, POINTS,        1,   99, "Points that win a match") \
    X(win_margin,        2, POINTS,        1,   10, "Lead that the winner needs") \
    X(two_players,       0, SWITCH,        0,    1, "A second player has the right paddle") \
    X(first_speed,       1, COUNT,         0,    2, "Ball until one is chosen: 0 slow, 1 normal, 2 fast") \
    X(first_level,       1, COUNT,         0,    2, "Computer until one is chosen: 0 easy, 1 medium, 2 hard")

#define PONG_VERSUS(SET) \
    SET(two_players, 1)

/* ================================ bounce: a field of 1000 x 600 ================================ */

#define BOUNCE_CONSTANTS(GROUP, X) \
    GROUP("Ball") \
    X(ball_size,    60, UNITS,       10,  200, "Width and height of the ball") \
    X(ball_speed,  360, UNITS_PER_S, 10, 3000, "Speed of the ball, which never changes") \
    X(nudge_ms,     40, MS,           1, 1000, "Time in which a held key turns the ball by about 6 degrees") \
    GROUP("Score") \
    X(corner_size, 100, UNITS,       10,  300, "How far a corner reaches along each of its walls")

// clang-format on
