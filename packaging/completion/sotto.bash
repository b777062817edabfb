# Completes sotto, sotto-cli and sotto-lab in bash, from what their --help says.

_sotto_complete() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 word help top options
    local -a commands=()
    # The first words of the lines that list options, and of those that list commands.
    local flags='s/^  (-[a-z], ?)?(--?[a-z][a-z-]*).*/\2/p' names='s/^  ([a-z][a-z-]*) .*/\1/p'
    top=$(LC_ALL=C "$program" --help 2>/dev/null)
    help=$top
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -n $word ]] && sed -nE "$names" <<<"$help" | grep -qxF -- "$word"; then
            commands+=("$word")
            help=$(LC_ALL=C "$program" "${commands[@]}" --help 2>/dev/null)
        fi
    done

    # An option's value is left to the shell, which offers files.
    if [[ $previous == -* && $help$top =~ \ \ $previous\ [^\ ] ]]; then
        return
    elif [[ $current == -* ]]; then
        options=$(sed -nE "$flags" <<<"$help"$'\n'"$top" | sort -u)
    else
        options=$(sed -nE "$names" <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$options" -- "$current")
}

complete -o default -F _sotto_complete sotto sotto-cli sotto-lab
