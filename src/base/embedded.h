/* What the build puts inside the program. src/embed.sh writes the definitions. */
#pragma once

#include "base/source.h"

/* The repository's templates/ and themes/, sorted by path, such as "templates/spell.html". */
extern const Source embedded_files[];
extern const size_t embedded_file_count;

/* What `init` writes, sorted by path: the files of src/cli/starter/. */
extern const Source embedded_starter_files[];
extern const size_t embedded_starter_file_count;

/* Changes whenever the program's source does, so that a new program trusts no old output. */
extern const char embedded_source_digest[];

/* The Git repository and commit that the program was built from. Both are empty if the repository
 * has no origin that others could clone. */
extern const char embedded_origin[];
extern const char embedded_commit[];
