#!/bin/sh
# Prints a module, after all that it imports, as one module without comments or indentation.
# Usage: bundle.sh FILE
#
# This is no parser. It relies on the style of these files: each import is of names, from a relative
# path and without `as`; `export` stands only before a declaration; and no string or template has a
# line that begins like a comment. All top-level names share one scope, so two that are the same
# are refused. Nothing is exported.
set -eu
awk '
function plain(path) {
    while (sub(/\/\.\//, "/", path) || sub(/\/[^.\/][^\/]*\/\.\.\//, "/", path)) continue
    return path
}

function fail(why) {
    print "bundle.sh: " why | "cat >&2"
    exit 1
}

function declare(line, file) {
    if (!sub(/^(export )?(async )?(function\*?|class|const|let) /, "", line)) return
    if (!match(line, /^[A-Za-z_0-9]+/)) return
    line = substr(line, 1, RLENGTH)
    if (line in owner) fail(owner[line] " and " file " both declare " line)
    owner[line] = file
}

function emit(file,    line, text, folder, name, in_comment, in_import, status) {
    if (file in seen) return
    seen[file] = 1
    folder = file
    sub(/[^\/]*$/, "", folder)
    while ((status = (getline line < file)) > 0) {
        declare(line, file)
        sub(/^ +/, "", line)
        if (in_comment || line ~ /^\/\*/) {
            in_comment = line !~ /\*\//
            line = in_comment ? "" : substr(line, index(line, "*/") + 2)
        }
        if (in_import || line ~ /^import \{/) {
            in_import = !match(line, /\047[^\047]*\047;$/)
            name = substr(line, RSTART + 1, RLENGTH - 3)
            if (!in_import) emit(plain(folder name))
        } else if (line != "" && line !~ /^\/\//) {
            sub(/^export /, "", line)
            text = text line "\n"
        }
    }
    if (status < 0) fail("cannot read " file)
    close(file)
    printf "%s", text
}

BEGIN { emit(plain(ARGV[1])) }
' "$1"
