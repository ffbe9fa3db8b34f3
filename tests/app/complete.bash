# bash complete.bash LINE...: prints what Tab offers at the end of each line, on one line each.
source /usr/share/bash-completion/bash_completion
source "$(dirname "$0")/../../resources/completion/lampwork.bash"

for COMP_LINE in "$@"; do
    COMP_POINT=${#COMP_LINE}
    # Readline also breaks words at these.
    spaced=${COMP_LINE//=/ = }
    read -ra COMP_WORDS <<<"${spaced//:/ : }"
    [[ $COMP_LINE == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    COMPREPLY=()
    _lampwork
    echo "${COMPREPLY[*]}"
done
