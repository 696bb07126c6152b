/* Hashes the versions of the program and its libraries. They are asked at run time, since shared
 * libraries are upgraded under the program. */
#include "site/program_version.h"

#include "base/embedded.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <cjson/cJSON.h>
#include <cmark.h>
#include <libxml/globals.h>
#include <libxml/parser.h>
#include <pcre2.h>
#include <utf8proc.h>
#include <yaml.h>

Hash program_hash(Arena *arena)
{
    char pcre2_version[64] = "";
    pcre2_config(PCRE2_CONFIG_VERSION, pcre2_version);
    const char *versions[] = {
        embedded_source_digest, cJSON_Version(),    cmark_version_string(),    xmlParserVersion,
        pcre2_version,          utf8proc_version(), yaml_get_version_string(),
    };

    Hasher *hasher = hasher_new(arena);
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        hasher_add(hasher, str_from(versions[i]));
    }
    return hasher_result(hasher);
}
