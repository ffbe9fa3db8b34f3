# zsh -f complete.zsh LINE...: prints what Tab offers at the end of each line, on one line each.
# Completion needs the line editor, so the script starts a shell on a terminal, which reads it again.
if [[ ! -o interactive ]]; then
  zmodload zsh/zpty
  export script=${0:A} TERM=dumb
  zpty shell zsh -fi
  zpty -w shell 'source $script'
  zpty -r shell output '*<ready>*' || exit 1
  for line in "$@"; do
    zpty -wn shell "$line"$'\t'
    zpty -r shell output '*</offered>*' || exit 1
    print -r -- ${${output##*<offered>}%%</offered>*}
  done
  zpty -d shell
  exit
fi

autoload -U compinit && compinit -D -u
functions[_lampwork]=$(<${script:h:h:h}/resources/completion/lampwork.zsh)
compdef _lampwork lampwork

compadd() {
  # With these options it only sifts words.
  if ((! ${@[(I)-[ADO]]})); then
    local -a sifted
    builtin compadd -O sifted "$@"
    offered+=($sifted)
  fi
  builtin compadd "$@"
}

print-offered() {
  local -aU offered
  zle complete-word
  BUFFER=
  print -r -- "<offered>$offered</offered>"
}
zle -N print-offered
bindkey '^I' print-offered
unsetopt auto_list auto_menu
print '<ready>'
