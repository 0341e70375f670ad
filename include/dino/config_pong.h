// clang-format off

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

// clang-format on
