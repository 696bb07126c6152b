/* The help texts and the man page, written from the commands' own tables. */
#pragma once

#include "cli/command.h"

/* `commands` ends with NULL. */
void help_write_overview(Buf *out, const Command *const *commands);
void help_write_man_page(Buf *out, const Command *const *commands);
void help_write_command(Buf *out, const Command *command);
