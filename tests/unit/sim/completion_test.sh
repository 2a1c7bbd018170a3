#!/usr/bin/env bash
# Asks the bash completion of the program $1 what it offers. Run it from the root of the checkout.
set -euo pipefail

eval "$("$1" completion bash)"

# offers EXPECTED WORD...
offers() {
  local expected=$1
  shift
  COMP_WORDS=(veer "$@")
  COMP_CWORD=$#
  _veer
  [[ ${COMPREPLY[*]} == "$expected" ]] && return
  echo "after 'veer $*' it offers '${COMPREPLY[*]}' and not '$expected'" >&2
  exit 1
}

offers 'plan planners' pl
offers '--version' --v
offers '--seed --set' run --se
offers 'examples/doors.yaml' run examples/door
offers 'dijkstra' run examples/doors.yaml --planner dij
offers 'examples' run --out exa
offers 'zsh' completion z
offers 'info' map in
