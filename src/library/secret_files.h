/* The files and folders that site.conf makes secret, with `secret = yes` in a [files] section. */
#pragma once

#include "library/file_settings.h"

/* `path` is a Source's. */
bool secret_files_has(const Settings *settings, Str path);

/* Reports a `secret` that is neither yes nor no, and one whose section covers no file. Both are
 * errors, since a mistyped path would publish what it was meant to hide. */
void secret_files_check(const Settings *settings, const Inputs *inputs, Diags *diags);
