/* The command line, and the commands that need no window. */
#pragma once

#include "dino/launch.h"

/* Parses the arguments, and runs the command if it needs no window. A failure leaves `why`. */
Outcome cli_run(int argc, char **argv, Launch *launch, Message *why);
