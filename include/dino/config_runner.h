// clang-format off

/* ================================ runner: a field of 100 x 30 ================================
 * The course follows from the jump, so it stays fair whatever you change: see docs/fairness.md. */

#define RUNNER_CONSTANTS(GROUP, X) \
    GROUP("Jump") \
    X(gravity,           450, UNITS_PER_S2, 20,   5000, "Pull on the dino; less gives a higher, longer jump") \
    X(jump_speed,        135, UNITS_PER_S,  10,    500, "Upward speed at take-off") \
    X(release_gravity,  1.55, TIMES,         1,      5, "Gravity on a rise once jump is let go; 1 gives one height") \
    X(jump_buffer,       100, MS,            0,    200, "A press this long before landing jumps on landing") \
    X(can_duck,            1, SWITCH,        0,      1, "Whether duck works, on the ground and in the air") \
    X(drop_speed,         60, UNITS_PER_S,   0,    500, "Duck in the air falls at least this fast") \
    X(drop_gravity,        3, TIMES,         1,     10, "Gravity while duck is held in the air") \
    GROUP("Pace") \
    X(start_speed,        50, UNITS_PER_S,   5,    300, "Speed of the ground and the obstacles at a pace of 1") \
    X(pace_gain,        0.01, TIMES_PER_S,   0,      1, "How fast the pace rises from 1") \
    X(top_pace,          2.6, TIMES,         1,     10, "Where the pace stops rising") \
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

#define RUNNER_PRACTICE(SET) \
    SET(rewind_time,    2000)

// clang-format on
