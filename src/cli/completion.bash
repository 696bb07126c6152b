# shellcheck shell=bash
# Bash completion for spellpress. It reads the program's own help, so it cannot go out of date.

_spellpress() {
    local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices=

    if [ "$COMP_CWORD" -eq 1 ]; then
        choices="--help --version $("$program" --help |
            sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')"
    elif [[ $word == -* ]]; then
        choices="--help $("$program" "$command" --help 2> /dev/null |
            sed -n 's/^  \(-[-A-Za-z]*\).*/\1/p')"
    else
        case $previous in
        parse) choices="spell table npc" ;;
        --only) choices="html index pdf cards book" ;;
        --format) [ "$command" = check ] && choices="text json github" ;;
        --game) choices="pathfinder dnd5e dnd5e-2024" ;;
        --theme) choices="parchment slate low-ink" ;;
        --as) choices="text html rtf pdf" ;;
        --paper) choices="a3 a4 a5 a6 letter half-letter legal tabloid card" ;;
        --sides) choices="both fronts backs" ;;
        --overflow) choices="cards back" ;;
        --size) choices="poker bridge tarot 3x5" ;;
        --backs) choices="none long-edge short-edge fold" ;;
        --marks) choices="crop lines none" ;;
        --ruler) choices="yes no" ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _spellpress spellpress
