#!/usr/bin/env bash
# Redraw the picture of docs/planners.md and print its figures: gallery [QUERIES.scen MAP].
source scripts/common.sh

need_test_packages
build test veer_gallery
gallery=build/test/tests/gallery/veer_gallery
$gallery picture docs/images/planners.png
echo "Drew docs/images/planners.png" >&2

if (($# == 0)); then
  set -- "$VEER_DATA/workloads/static/16room_000.scen" "$VEER_DATA/movingai/16room_000.map"
  if [[ ! -f $1 ]]; then
    echo "Skipped the figures: there is no $1; set VEER_DATA" >&2
    exit
  fi
fi
$gallery figures "$@"
