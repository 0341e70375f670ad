#include "ground.h"

void ground_step(Ground *ground, const RunnerTuning *tuning, Fixed speed) {
    ground->distance += speed;
    ground->offset += speed;
    if (ground->offset >= tuning->ground_length) ground->offset -= tuning->ground_length;
}
