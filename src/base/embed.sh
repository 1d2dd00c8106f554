#!/bin/sh
# Prints one of the C tables that base/embedded.h declares. The assembler reads the files, since a
# compiler takes many seconds over a font that is written out as numbers.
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
    symbol=${table}_$count
    # The checksum makes this text change with the file, for tools that cache by it.
    printf '__asm__(".pushsection .rodata\\n%s: .incbin \\"%s\\"\\n.byte 0\\n.popsection /* %s */");\n' \
        "$symbol" "$file" "$(cksum <"$file")"
    echo "extern const unsigned char ${symbol}[] __attribute__((visibility(\"hidden\")));"
    rows="$rows{\"$name\", $symbol, $(wc -c <"$file")}, "
done
echo "const EmbeddedFile ${table}[] = {$rows{0}};"
