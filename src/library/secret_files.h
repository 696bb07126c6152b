/* The files and folders that are secret: by `secret = yes` in a [files] section of site.conf, or by
 * a name such as "GM notes". */
#pragma once

#include "library/file_settings.h"

/* `path` is a Source's. */
bool secret_files_has(const Settings *settings, Str path);

/* Reports a `secret` that is neither yes nor no, and one whose section covers no file. Both are
 * errors, since a mistyped path would publish what it was meant to hide. Warns of each name
 * that hides something. */
void secret_files_check(const Settings *settings, const Inputs *inputs, Diags *diags);
