/* Steering: keys fly the dragon, a held button draws it to the pointer, and a button pressed on
 * the dragon drags it. */
#include "dragon.h"

#include <stdlib.h>

static int axis(Actions held, Action less, Action more) {
    return has_action(held, more) - has_action(held, less);
}

static Point key_direction(Actions held) {
    return (Point){axis(held, ACTION_LEFT, ACTION_RIGHT), axis(held, ACTION_DOWN, ACTION_UP)};
}

static Box moved_within_field(Box box, Fixed dx, Fixed dy) {
    box.x = clamp(box.x + dx, 0, FIELD_W - box.w);
    box.y = clamp(box.y + dy, 0, FIELD_H - box.h);
    return box;
}

Box dragon_steered(const Dragon *dragon, Box box, Actions held, int64_t ms) {
    Point way = key_direction(held);
    Fixed reach = dragon->tuning.dragon_speed * ms;
    return moved_within_field(box, way.x * reach, way.y * reach);
}

/* The nearest of the eight directions; right for none. 12/29 is the tangent of 22.5 degrees. */
static Facing facing_along(Point way) {
    static const Facing compass[3][3] = {{FACING_DOWN_LEFT, FACING_DOWN, FACING_DOWN_RIGHT},
                                         {FACING_LEFT, FACING_RIGHT, FACING_RIGHT},
                                         {FACING_UP_LEFT, FACING_UP, FACING_UP_RIGHT}};
    int column = llabs(way.x) * 29 <= llabs(way.y) * 12 ? 1 : way.x > 0 ? 2 : 0;
    int row = llabs(way.y) * 29 <= llabs(way.x) * 12 ? 1 : way.y > 0 ? 2 : 0;
    return compass[row][column];
}

static Point to_pointer(const Flight *flight) {
    Point centre = centre_of(flight->box);
    return (Point){flight->pointer.x - centre.x, flight->pointer.y - centre.y};
}

/* A pointer on the dragon has no direction worth turning to: the least twitch would spin it. */
static void face_pointer(Flight *flight) {
    if (!box_contains(flight->box, flight->pointer.x, flight->pointer.y))
        flight->facing = facing_along(to_pointer(flight));
}

static void follow_pointer(Flight *flight, Fixed speed) {
    Box box = flight->box;
    if (flight->dragged) {
        flight->box = moved_within_field(box, flight->pointer.x - flight->grip.x - box.x,
                                         flight->pointer.y - flight->grip.y - box.y);
        return;
    }
    /* The last step is only as long as the way that is left, so the dragon never overshoots. */
    Point way = to_pointer(flight);
    flight->box = moved_within_field(box, clamp(way.x, -speed, speed), clamp(way.y, -speed, speed));
}

static Events read_pointer(Flight *flight, Command command) {
    Point pointer = {command.pointer_x, command.pointer_y};
    bool grabbing = has_action(command.held, ACTION_GRAB);
    bool released = flight->grabbing && !grabbing;
    if (grabbing || pointer.x != flight->pointer.x || pointer.y != flight->pointer.y)
        flight->follows_pointer = true;
    if (has_action(command.pressed, ACTION_GRAB)) {
        flight->dragged = box_contains(flight->box, pointer.x, pointer.y);
        flight->grip = (Point){pointer.x - flight->box.x, pointer.y - flight->box.y};
    }
    if (released) flight->dragged = false;
    flight->pointer = pointer;
    flight->grabbing = grabbing;
    return released ? EVENT_BIT(EVENT_ROAR) : 0;
}

Events dragon_fly(Dragon *dragon, Command command) {
    Flight *flight = &dragon->flight;
    Events events = read_pointer(flight, command);
    Point keys = key_direction(command.held);
    if (flight->grabbing) {
        follow_pointer(flight, dragon->tuning.dragon_speed);
    } else if (keys.x != 0 || keys.y != 0) {
        flight->box = dragon_steered(dragon, flight->box, command.held, 1);
        flight->follows_pointer = false;
    }
    if (flight->follows_pointer)
        face_pointer(flight);
    else
        flight->facing = facing_along(keys);
    return events;
}
