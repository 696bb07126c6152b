#!/bin/sh
# Prints the C definitions that src/base/embedded.h declares. Run it from the repository's root,
# with the name of a file that holds what origin.sh printed.
set -eu
export LC_ALL=C

# embed NAME FOLDER...: the files under the folders, as the array NAMEs and the size NAME_count.
embed() {
    name=$1
    shift
    files=$(find "$@" -type f ! -name '.*' ! -name '*~' | sed 's|^\./||' | sort)

    number=0
    for file in $files; do
        echo "static const unsigned char ${name}_${number}[] = {"
        od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
        echo '0};'
        number=$((number + 1))
    done

    echo "const Source ${name}s[] = {"
    number=0
    for file in $files; do
        bytes=${name}_$number
        echo "{{\"$file\", ${#file}}, {(const char *)$bytes, sizeof $bytes - 1}},"
        number=$((number + 1))
    done
    echo '};'
    echo "const size_t ${name}_count = $number;"
}

echo '#include "base/embedded.h"'
embed embedded_file templates themes
(cd src/cli/starter && embed embedded_starter_file .)

digest=$(find src -name '*.[ch]' | sort | xargs cat | cksum)
echo "const char embedded_source_digest[] = \"$digest\";"

read -r address commit < "$1" || true
echo "const char embedded_origin[] = \"$address\";"
echo "const char embedded_commit[] = \"$commit\";"
