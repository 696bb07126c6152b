/* What build, check and serve share. */
#pragma once

#include "cli/command.h"
#include "site/build.h"

#define OUT_OPTION                                                                                 \
    {                                                                                              \
        "--out", "DIR", "where to write (default: out/ in the site)"                               \
    }
#define THREADS_OPTION                                                                             \
    {                                                                                              \
        "-j", "N", "the most threads to use (default: one for each core)"                          \
    }
#define PUBLISH_OPTION                                                                             \
    {                                                                                              \
        "--publish", "QUERY", "publish these records, whatever site.conf says"                     \
    }
#define SECRETS_OPTION                                                                             \
    {                                                                                              \
        "--secrets", NULL, "make the game master's edition, with all that is secret"               \
    }
#define STRICT_OPTION                                                                              \
    {                                                                                              \
        "--strict", NULL, "fail on warnings too"                                                   \
    }

/* Reads whichever of -C, --only and the options above the command has. False after misuse. */
bool building_options(Invocation *call, BuildOptions *options);

/* Builds, prints the messages, and then prints the summary if all went well. Returns whether it
 * did. The messages are also added to `copy`, unless that is NULL. */
bool building_run(Invocation *call, const BuildOptions *options, Diags *copy);
