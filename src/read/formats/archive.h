/* Reading the members of a zip file, within LIMIT_UNZIPPED_SIZE. Private to read/. */
#pragma once

#include "read/rows/reader.h"

typedef struct Archive Archive;
typedef struct Member Member;

/* The reader's source as an archive that lasts as long as its scratch arena. NULL if refused. */
Archive *archive_open(Reader *reader);

/* Names match in any case, and a bare one in any folder. */
bool archive_has(Archive *archive, Str name);

/* NULL if the file was refused, as it is when the member is missing. */
Member *archive_member(Archive *archive, Str name);

/* The number of bytes read: 0 at the end, or once the file is refused. */
size_t member_read(Member *member, char *bytes, size_t size);
