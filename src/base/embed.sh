#!/bin/sh
# Prints one of the C tables that base/embedded.h declares.
# Usage: embed.sh TABLE NAME=FILE...
set -eu
table=$1
shift

echo '#include "base/embedded.h"'
count=0 rows=
for pair; do
    name=${pair%%=*} file=${pair#*=}
    [ -r "$file" ] || { echo "embed.sh: cannot read $file" >&2; exit 1; }
    count=$((count + 1))
    echo "static const unsigned char file${count}[] = {"
    od -An -v -tu1 "$file" | sed 's/ *\([0-9][0-9]*\)/\1,/g'
    echo '0};'
    rows="$rows{\"$name\", file$count, sizeof file$count - 1}, "
done
echo "const EmbeddedFile ${table}[] = {$rows{0}};"
