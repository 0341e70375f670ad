/* What the hashes in stored files are made and read with. */
#pragma once

#include "dino/base.h"

uint64_t hash_add_word(uint64_t hash, const char *word);
bool parse_hex(const char *text, int digits, uint64_t *value, Message *why);
