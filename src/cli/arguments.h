/* Sorting a command line into options and operands. */
#pragma once

#include "cli/command.h"

/* Fills in the call from the words after the command's name, which end with NULL. An option's
 * value follows it, or is joined on (`--out=DIR`, `-j4`). After `--`, all are operands. */
Status arguments_parse(Invocation *call, char **words);
