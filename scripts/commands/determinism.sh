#!/usr/bin/env bash
# Check that traces are the same under GCC and Clang, debug and optimised, and on aarch64.
# Arguments choose among the builds below; the first is the one that the others must match.
source scripts/common.sh

all_builds=(gcc-release gcc-debug clang-release clang-debug aarch64)
(($#)) || set -- "${all_builds[@]}"
for name; do
  [[ " ${all_builds[*]} " == *" $name "* ]] ||
    { echo "determinism: there is no build '$name'; choose from ${all_builds[*]}" >&2 && exit 2; }
done

need_test_packages
need clang g++-aarch64-linux-gnu qemu-user
root=build/determinism

configure() {
  cmake -G Ninja --log-level=WARNING -DCMAKE_UNITY_BUILD=ON "$@" >/dev/null
}

# Writes to the folder $2 the traces of the scenarios made in code, and of every example.
trace_natively() {
  local name=$1 traces=$2 compiler=g++ type=Release scenario
  [[ $name == gcc-* ]] || compiler=clang++
  [[ $name == *-release ]] || type=Debug
  configure -S . -B "$root/$name" -DCMAKE_CXX_COMPILER=$compiler -DCMAKE_BUILD_TYPE=$type \
    -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DVEER_BUILD_TESTS=ON
  cmake --build "$root/$name" --target veer veer_traces >&2
  "$root/$name/tests/determinism/veer_traces" >"$traces/made_in_code"
  grep -rlE --include='*.yaml' '^agents?:' examples | while read -r scenario; do
    # Exit code 1 is a run that did not arrive, which has a trace all the same.
    "$root/$name/veer" run "$scenario" --out "$root/run" >/dev/null || (($? == 1))
    mv "$root/run/trace.jsonl" "$traces/${scenario//\//-}"
  done
}

trace_on_aarch64() {
  configure -S tests/determinism/cross -B "$root/aarch64" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++
  cmake --build "$root/aarch64" >&2
  qemu-aarch64 "$root/aarch64/veer_traces" >"$1/made_in_code"
}

rm -rf "$root/traces"
status=0
for name; do
  traces=$root/traces/$name
  mkdir -p "$traces"
  if [[ $name == aarch64 ]]; then trace_on_aarch64 "$traces"; else trace_natively "$name" "$traces"; fi
  for trace in "$traces"/*; do
    printf '%-14s %.16s %7d lines  %s\n' "$name" "$(sha256sum <"$trace")" "$(wc -l <"$trace")" \
      "${trace##*/}"
    expected=$root/traces/$1/${trace##*/}
    [[ $1 == aarch64 && ! -e $expected ]] || cmp "$expected" "$trace" || status=1
  done
done
((status)) || echo "determinism: the traces of $* are the same"
exit "$status"
