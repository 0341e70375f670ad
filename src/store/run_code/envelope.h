/* What carries a code's digits through a chat. Every format has the same one:
 *
 *     DinoRun  FORMAT  DIGITS...  CHECK  Rawr
 *
 * It is all letters and digits, so that no program takes any of it for markup, for punctuation or
 * for an option, and the reader can pass over every other character. The two words tell a code from
 * those around it. Without the second it was cut; with both and a wrong check, it was altered. */
#pragma once

#include "dino/os.h"

/* The characters before the digits, and after them. */
enum { ENVELOPE_HEAD = 8, ENVELOPE_TAIL = 9 };

/* Writes those, and a NUL, around the digits that stand at `code + ENVELOPE_HEAD`. */
void envelope_close(char *code, int digit_count);

/* Gives the digits of the one whole code in a message. The caller frees them. */
bool envelope_open(const char *text, size_t size, Bytes *digits, Message *why);
