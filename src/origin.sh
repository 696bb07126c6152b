#!/bin/sh
# Prints the address and the commit of the Git repository in the current folder, on one line, for
# `spellpress init` to write into its workflow. Prints nothing if others could not clone it.
set -eu

# A tarball may have been unpacked inside some other project's repository.
[ -e .git ] || exit 0
origin=$(git config --get remote.origin.url 2> /dev/null) || exit 0
commit=$(git rev-parse --verify --quiet HEAD) || exit 0

# A workflow has no SSH key, so such an address becomes HTTPS. Credentials are left out.
address=$(printf '%s\n' "$origin" | sed -E \
    -e 's/[?#].*//' \
    -e 's|^ssh://([^/]*@)?([^/:]+)(:[0-9]+)?/|https://\2/|' \
    -e 's|^[^/@:]+@([^/:]+):/?|https://\1/|' \
    -e 's|^(https?://)[^/]*@|\1|')

# The host must be a name with a dot in it: not localhost, and not a numeric address.
if printf '%s\n' "$address" |
    grep -Eqx 'https?://([A-Za-z0-9-]+\.)+[A-Za-z]+(:[0-9]+)?/[A-Za-z0-9._~/-]+'; then
    echo "$address $commit"
fi
