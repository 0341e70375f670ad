#pragma once

#include "dino/herd.h"

struct Herd {
    int owners;
    PlayerName leader_name;
    int count;
    Trail trails[];
};
