# Completion for bash. It reads the names from mazed's own help, so it never falls behind.
# shellcheck shell=bash

# The values of a parameter that are plain words, one a line.
_mazed_values() {
    "$1" "$2" --help | sed -n "s/^  ${3//[^a-z_]/}=//p" | tr '|' '\n' | grep -E '^[a-z0-9][a-z0-9-]*$'
}

_mazed() {
    local program=$1 command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]} words=
    local before=${COMP_WORDS[COMP_CWORD - 1]} name=
    # The shell parts name=value into three words.
    if [[ $word == = ]]; then
        name=$before word=
    elif [[ $before == = ]]; then
        name=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $before == --* ]]; then
        name=$before
    fi
    name=${name#--}

    if ((COMP_CWORD == 1)) || [[ $command == serve || $command == -* ]]; then
        words=$("$program" --help | grep -oE '^  --[a-z-]+')
        ((COMP_CWORD > 1)) || words+=" serve $("$program" --help | grep -oE '^  [a-z]+')"
    elif [[ $before == -o || $name == output || $name == queries ]]; then
        return
    elif [[ $name ]]; then
        words=$(_mazed_values "$program" "$command" "${name//-/_}" 2>/dev/null)
    elif [[ $word == -* ]]; then
        words="-o --help $("$program" "$command" --help 2>/dev/null | sed -n 's/^  \([a-z_]*\)=.*/--\1/p')"
    else
        words=$("$program" "$command" --help 2>/dev/null | grep -oE '^  [a-z_]+=')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if [[ ${COMPREPLY[0]-} == *= ]]; then
        compopt -o nospace 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
    return 0
}

complete -o default -F _mazed mazed
