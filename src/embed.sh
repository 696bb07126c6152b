#!/bin/sh
# Prints the C definitions that src/base/embedded.h declares. Run it from the repository's root.
set -eu
export LC_ALL=C

files=$(find templates themes -type f ! -name '.*' ! -name '*~' | sort)

echo '#include "base/embedded.h"'

number=0
for file in $files; do
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo 'const Source embedded_files[] = {'
number=0
for file in $files; do
    echo "{{\"$file\", ${#file}}, {(const char *)file_$number, sizeof file_$number - 1}},"
    number=$((number + 1))
done
echo '};'
echo "const size_t embedded_file_count = $number;"

digest=$(find src -name '*.[ch]' | sort | xargs cat | sha256sum | cut -d ' ' -f 1)
echo "const char embedded_source_digest[] = \"$digest\";"
