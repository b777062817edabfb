#compdef sotto sotto-cli sotto-lab
# Completes Sotto's programs in zsh, from what their --help says.

local program=${~words[1]} word top help
local -a chosen offers
local flags='s/^  (-[a-z], ?)?(--?[a-z][a-z-]*)( [^ ]+)* *(.*)/\2:\4/p'
local names='s/^  ([a-z][a-z-]*) +(.*)/\1:\2/p'
top=$(LC_ALL=C $program --help 2>/dev/null)
help=$top
for word in ${words[2,CURRENT-1]}; do
    offers=(${(f)"$(sed -nE $names <<<$help)"})
    if (( ${offers[(I)${(b)word}:*]} )); then
        chosen+=($word)
        help=$(LC_ALL=C $program $chosen --help 2>/dev/null)
    fi
done

word=${words[CURRENT-1]}
if [[ $word == -* && $help$top == *"  $word "[^\ ]* ]]; then
    _files
elif [[ $PREFIX == -* ]]; then
    offers=(${(uf)"$(sed -nE $flags <<<$help$'\n'$top)"})
    _describe option offers
else
    offers=(${(f)"$(sed -nE $names <<<$help)"})
    _describe command offers || _files
fi
