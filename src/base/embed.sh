#!/bin/sh
# Prints the C table that base/embedded.h declares.
# Usage: embed.sh FONT SOURCE_DIR FILE...   Each FILE is named by its path below src/.
set -eu
font=$1 source_dir=$2
shift 2

count=0 rows=
embed() {
    [ -r "$2" ] || { echo "embed.sh: cannot read $2" >&2; exit 1; }
    count=$((count + 1))
    echo "static const unsigned char file${count}[] = {"
    od -An -v -tu1 "$2" | sed 's/ *\([0-9][0-9]*\)/\1,/g'
    echo '0};'
    rows="$rows{\"$1\", file$count, sizeof file$count - 1}, "
}

echo '#include "base/embedded.h"'
embed font.ttf "$font"
for file; do
    embed "${file#src/}" "$source_dir/$file"
done
echo "const EmbeddedFile embedded_files[] = {$rows{0}};"
