#!/usr/bin/env bash
set -euo pipefail

usage() {
  cat <<'TEXT'
usage: veer-slurm SUITE OUT SHARDS [SBATCH OPTION...] [-- COMPARE OPTION...]

Submits a suite as a Slurm job array, and a job that then merges its shards into OUT.
Prints the two job numbers. The same command resumes shards that were cut short.
Every node must see the suite, OUT and the program, which is $VEER or else `veer`.

  veer-slurm suite.yaml results 20 --time=30 --cpus-per-task=8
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

submit() {
  (($# >= 3)) || { usage >&2 && exit 2; }
  local suite=$1 out=$2 shards=$3 veer array merge sbatch_options=()
  shift 3
  while (($#)) && [[ $1 != -- ]]; do sbatch_options+=("$1") && shift; done
  (($# == 0)) || shift

  [[ -f $suite ]] || fail "there is no suite '$suite'"
  [[ $suite != -* ]] || suite=./$suite
  [[ $shards =~ ^[1-9][0-9]*$ ]] || fail "SHARDS must be a whole number from 1, not '$shards'"
  command -v sbatch >/dev/null || fail "there is no sbatch; run this on a node of a Slurm cluster"
  veer=$(command -v -- "${VEER:-veer}") || fail "there is no program '${VEER:-veer}'; set VEER"
  [[ $veer == /* ]] || veer=$PWD/$veer
  [[ $out == /* ]] || out=$PWD/$out
  [[ $out != *\\* ]] || fail "Slurm cannot write logs below a name with a backslash: $out"
  mkdir -p "$out/logs"

  # In the name of a log, % starts a pattern unless it is doubled.
  local logs=${out//%/%%}/logs sbatch=(sbatch --parsable --open-mode=append)
  array=$("${sbatch[@]}" --job-name=veer-compare --array="0-$((shards - 1))" \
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
