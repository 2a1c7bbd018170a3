#!/usr/bin/env bash
set -euo pipefail

usage() {
  cat <<'TEXT'
usage: veer-slurm SUITE OUT SHARDS [SBATCH OPTION...] [-- COMPARE OPTION...]

Submits a suite as a Slurm job array, and a job that then merges its shards into OUT.
Prints the two job numbers. The same command resumes shards that were cut short.
Every node must see the suite, OUT and the program, which is $VEER or else `veer`.
An --array option chooses or throttles the shards; the merge is always one job.

  veer-slurm suite.yaml results 20 --time=30 --cpus-per-task=8 --array=0-19%4
TEXT
}

fail() {
  echo "error: $1" >&2
  exit 2
}

# This file is also the script of both jobs. What they need comes as arguments, which Slurm passes
# on untouched, so no name is ever read by a second shell.

run_shard() {
  local veer=$1 out=$2 shards=$3 index=$SLURM_ARRAY_TASK_ID
  shift 3
  exec "$veer" compare --out "$out/shards/$index-of-$shards" --shard "$index/$shards" \
    --jobs "${SLURM_CPUS_PER_TASK:-1}" "$@"
}

run_merge() {
  local veer=$1 out=$2 shards=$3 index folders=()
  for ((index = 0; index < shards; index++)); do folders+=("$out/shards/$index-of-$shards"); done
  exec "$veer" merge "${folders[@]}" --out "$out"
}

# $1 is in the syntax of sbatch --array, such as 0-19%4 or 1,5-9:2.
check_indices() {
  local indices=$1 shards=$2 range='[0-9]{1,9}(-[0-9]{1,9}(:[0-9]+)?)?' ranges part
  [[ $indices =~ ^$range(,$range)*(%[0-9]+)?$ ]] ||
    fail "--array must list shards, as in 0-$((shards - 1))%4, not '$indices'"
  IFS=, read -ra ranges <<<"${indices%\%*}"
  for part in "${ranges[@]}"; do
    part=${part%:*}
    ((10#${part#*-} < shards)) ||
      fail "--array=$indices goes past the last shard, which is $((shards - 1))"
  done
}

# Slurm's indices end at MaxArraySize - 1. Where scontrol does not tell, sbatch decides.
check_array_size() {
  local shards=$1 config pattern='MaxArraySize *= *([0-9]+)'
  config=$(scontrol show config 2>/dev/null) && [[ $config =~ $pattern ]] || return 0
  local most=${BASH_REMATCH[1]}
  ((most > 0)) || fail "this cluster allows no job arrays: its MaxArraySize is 0"
  ((shards <= most)) ||
    fail "$shards shards are more than this cluster's MaxArraySize; use at most $most"
}

submit() {
  (($# >= 3)) || { usage >&2 && exit 2; }
  local suite=$1 out=$2 shards=$3 veer array merge sbatch_options=()
  [[ $shards =~ ^[1-9][0-9]{0,8}$ ]] || fail "SHARDS must be a whole number from 1, not '$shards'"
  local indices=0-$((shards - 1))
  shift 3
  # sbatch takes any clear start of a long option. Its variable would make the merge an array too.
  unset SBATCH_ARRAY_INX
  while (($#)) && [[ $1 != -- ]]; do
    case $1 in
      -a | --ar | --arr | --arra | --array)
        (($# >= 2)) || fail "$1 needs a value, such as $indices%4"
        indices=$2 && shift
        ;;
      --ar=* | --arr=* | --arra=* | --array=*) indices=${1#*=} ;;
      -a*) indices=${1#-a} ;;
      *) sbatch_options+=("$1") ;;
    esac
    shift
  done
  (($# == 0)) || shift

  [[ -f $suite ]] || fail "there is no suite '$suite'"
  [[ $suite != -* ]] || suite=./$suite
  check_indices "$indices" "$shards"
  command -v sbatch >/dev/null || fail "there is no sbatch; run this on a node of a Slurm cluster"
  check_array_size "$shards"
  veer=$(command -v -- "${VEER:-veer}") || fail "there is no program '${VEER:-veer}'; set VEER"
  [[ $veer == /* ]] || veer=$PWD/$veer
  [[ $out == /* ]] || out=$PWD/$out
  [[ $out != *\\* ]] || fail "Slurm cannot write logs below a name with a backslash: $out"
  mkdir -p "$out/logs"

  # In the name of a log, % starts a pattern unless it is doubled.
  local logs=${out//%/%%}/logs sbatch=(sbatch --parsable --open-mode=append)
  array=$("${sbatch[@]}" --job-name=veer-compare --array="$indices" \
    --output="$logs/shard-%a.log" "${sbatch_options[@]}" \
    "${BASH_SOURCE[0]}" --as-shard "$veer" "$out" "$shards" "$suite" "$@")
  array=${array%%;*}
  # It runs after failures too, and then its log names the shards that are missing.
  merge=$("${sbatch[@]}" --job-name=veer-merge --output="$logs/merge.log" "${sbatch_options[@]}" \
    --dependency="afterany:$array" "${BASH_SOURCE[0]}" --as-merge "$veer" "$out" "$shards")
  echo "$array ${merge%%;*}"
  echo "The report will be $out/report.html; the logs are in $out/logs." >&2
}

case ${1:-} in
  --as-shard) run_shard "${@:2}" ;;
  --as-merge) run_merge "${@:2}" ;;
  -h | --help) usage ;;
  *) submit "$@" ;;
esac
