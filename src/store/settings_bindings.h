/* The fields that hold an action's keys or buttons, as names with commas between them. */
#pragma once

#include "dino/settings_fields.h"

bool field_read_bindings(const Field *field, const char *text, Message *why);
Message field_bindings_text(const Field *field);
