/* A run's mode and constants within a code. The constants are stored as their differences from a
 * frozen set, never from config.h, so a code plays the same whatever becomes of the defaults. */
#pragma once

#include "coder.h"
#include "dino/run.h"

/* Stands for the name of a mode or a constant, so that one added later needs no new format. No
 * two of a game's modes, or of its constants, may have the same one. */
enum { TAG_BITS = 20 };
uint64_t tag_of(const char *name);

/* `setup` has its game. */
bool code_mode(Coder *coder, Setup *setup, Message *why);
void write_constants(Coder *coder, const Setup *setup);
bool read_constants(Coder *coder, Setup *setup, Message *why);
