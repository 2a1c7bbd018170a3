#!/usr/bin/env bash
# Fuzz each file reader for SECONDS (default 60). Name fuzzers after that to run only those.
source scripts/common.sh

seconds=${1:-60}
names=("${@:2}")
((${#names[@]})) || names=(images maps recordings records results scenarios suites)
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: ./dev fuzz [SECONDS [images|maps|recordings|records|results|scenarios|suites]...]" >&2
  exit 2
fi

need_build_packages
need clang libclang-rt-dev
out=build/fuzz
cmake -S tests/fuzz -B $out -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ \
  -DCMAKE_UNITY_BUILD=ON >/dev/null
cmake --build $out --target write_image_seeds "${names[@]/#/fuzz_}" >&2

mkdir -p $out/seeds $out/faults
$out/write_image_seeds $out/seeds
find examples -name '*.yaml' -exec cp {} $out/seeds \;
# The readers' own keys and keywords.
grep -rhoE '"([a-z_.]{2,30}|[A-Z ]{4})"' config/src planners/src/recorder | sort -u >$out/words

status=0
for name in "${names[@]}"; do
  mkdir -p "$out/corpus/$name"
  if "$out/fuzz_$name" "$out/corpus/$name" $out/seeds tests/fuzz/files -dict=$out/words \
    -max_total_time="$seconds" -max_len=4096 -timeout=20 -malloc_limit_mb=100 \
    -artifact_prefix="$out/faults/$name-" 2>"$out/$name.log"; then
    echo "$name: $(sed -n 's/^Done //p' "$out/$name.log"), no fault"
  else
    tail -n 40 "$out/$name.log" >&2
    echo "$name: FAULT; its input is in $out/faults and its log is $out/$name.log"
    status=1
  fi
done
exit $status
