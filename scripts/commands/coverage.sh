#!/usr/bin/env bash
# Measure the tests' line coverage of core, fields and planners; fail if one is under 95%.
source scripts/common.sh

need_test_packages
need gcovr

folder=build/coverage
build coverage
find "$folder" -name '*.gcda' -delete
ctest --preset coverage --parallel "$(nproc)" --label-exclude tooling "$@"

mkdir -p "$folder/report"
gcovr "$folder" --filter '(core|fields|planners)/' -j "$(nproc)" \
  --json "$folder/lines.json" --html-details "$folder/report/index.html"
status=0
for module in core fields planners; do
  printf '%-10s' "$module"
  gcovr --add-tracefile "$folder/lines.json" --filter "$module/" --fail-under-line 95 \
    --txt "$folder/$module.txt" --print-summary | grep '^lines' || status=1
done
echo "The lines that never ran are in $folder/report/index.html"
exit "$status"
