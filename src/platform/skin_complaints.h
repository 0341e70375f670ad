/* What is wrong with the skin in use, waiting to be told. */
#pragma once

#include "dino/base.h"

/* `stamp` is that of the file at fault, or 0. The same words are told again only with another
 * stamp, that is, for a file that has been saved again. */
void skin_complain(uint64_t stamp, Message complaint);

/* Those that found no room come last, as a count. */
bool skin_complaints_take(Message *complaint);

/* With each listing of the folder, those that found no room have another chance. */
void skin_complaints_begin_listing(void);
void skin_complaints_take_back_listing(void);

/* For another skin. */
void skin_complaints_forget(void);
