/* Takes back the messages about a record that a house rule has replaced. */
#pragma once

#include "model/record.h"

/* Call it before the amended record is made, which gives any that still hold again. */
void mended_withdraw_messages(const Record *original, Diags *diags);
