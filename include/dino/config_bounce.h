// clang-format off

/* ================================ bounce: a field of 1000 x 600 ================================ */

#define BOUNCE_CONSTANTS(GROUP, X) \
    GROUP("Ball") \
    X(ball_size,    60, UNITS,       10,  200, "Width and height of the ball") \
    X(ball_speed,  360, UNITS_PER_S, 10, 3000, "Speed of the ball, which never changes") \
    X(nudge_ms,     40, MS,           1, 1000, "Time in which a held key turns the ball by about 6 degrees") \
    GROUP("Score") \
    X(corner_size, 100, UNITS,       10,  300, "How far a corner reaches along each of its walls")

// clang-format on
