/* Reads a zip file in memory with libzip. Nothing is written to disk, so a member's name cannot
 * lead to a file there. */
#include "read/formats/archive.h"

#include "base/limits.h"

#include <zip.h>

struct Archive {
    Reader *reader;
    zip_t *zip;
    size_t unzipped;
};

struct Member {
    Archive *archive;
    zip_file_t *file; /* NULL once it has been read */
    Str name;
};

static void release_zip(void *zip)
{
    zip_discard(zip);
}

static void close_member(void *handle)
{
    Member *member = handle;
    if (member->file) {
        zip_fclose(member->file);
        member->file = NULL;
    }
}

Archive *archive_open(Reader *reader)
{
    Str bytes = reader->source->text;
    zip_error_t error;
    zip_error_init(&error);

    zip_source_t *source = must_allocate(zip_source_buffer_create(bytes.data, bytes.len, 0, NULL));
    zip_t *zip = zip_open_from_source(source, ZIP_RDONLY, &error);
    zip_error_fini(&error);
    if (!zip) {
        zip_source_free(source);
        Diag *diag = reader_refuse(reader, span_of_file(reader->source),
                                   "this is not a zip archive, as a file of its type must be");
        diag_hint(diag, "it may be damaged, locked with a password or only renamed: save it again");
        return NULL;
    }

    arena_defer(reader->scratch, release_zip, zip);
    Archive *archive = NEW(reader->scratch, Archive);
    *archive = (Archive){.reader = reader, .zip = zip};
    return archive;
}

static zip_int64_t locate(Archive *archive, Str name)
{
    const char *path = str_terminated(archive->reader->scratch, name);
    zip_int64_t index = zip_name_locate(archive->zip, path, 0);
    return index >= 0 ? index : zip_name_locate(archive->zip, path, ZIP_FL_NOCASE | ZIP_FL_NODIR);
}

bool archive_has(Archive *archive, Str name)
{
    return locate(archive, name) >= 0;
}

static bool check_size(Archive *archive, uint64_t more)
{
    Reader *reader = archive->reader;
    if (more > LIMIT_UNZIPPED_SIZE - archive->unzipped) {
        reader_refuse(reader, span_of_file(reader->source),
                      "the file unzips to more than the limit of %d MiB",
                      LIMIT_UNZIPPED_SIZE / MEBIBYTE);
    }
    return !reader->refused;
}

static void report_unreadable(Reader *reader, Str name, const char *reason)
{
    reader_refuse(reader, span_of_file(reader->source), "cannot unzip '" STR_FMT "': %s",
                  STR_ARG(name), reason);
}

Member *archive_member(Archive *archive, Str name)
{
    Reader *reader = archive->reader;
    if (reader->refused) {
        return NULL;
    }

    zip_int64_t index = locate(archive, name);
    zip_stat_t stat;
    if (index < 0 || zip_stat_index(archive->zip, (zip_uint64_t)index, 0, &stat) != 0) {
        report_unreadable(reader, name, "the archive has no such file");
        return NULL;
    }
    if (!check_size(archive, stat.size)) {
        return NULL;
    }

    zip_file_t *file = zip_fopen_index(archive->zip, (zip_uint64_t)index, 0);
    if (!file) {
        report_unreadable(reader, name, zip_strerror(archive->zip));
        return NULL;
    }

    Member *member = NEW(reader->scratch, Member);
    *member = (Member){.archive = archive, .file = file, .name = name};
    arena_defer(reader->scratch, close_member, member);
    return member;
}

size_t member_read(Member *member, char *bytes, size_t size)
{
    Archive *archive = member->archive;
    if (!member->file || archive->reader->refused) {
        return 0;
    }

    /* The size that the archive declares may be false. */
    zip_int64_t count = zip_fread(member->file, bytes, size);
    if (count < 0) {
        report_unreadable(archive->reader, member->name, zip_file_strerror(member->file));
    }
    if (count <= 0 || !check_size(archive, (uint64_t)count)) {
        close_member(member);
        return 0;
    }

    archive->unzipped += (size_t)count;
    return (size_t)count;
}
