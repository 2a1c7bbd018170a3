#!/usr/bin/env bash
# Build, send an agent through doors that open and close and a robot through a crowd, and compare planners.
source scripts/common.sh

need_build_packages
build release

echo "veer run examples/doors.yaml --out out/demo"
build/veer run examples/doors.yaml --out out/demo

echo
echo "veer run examples/crowd.yaml --out out/crowd"
build/veer run examples/crowd.yaml --out out/crowd

echo
echo "veer compare examples/compare.yaml --out out/compare"
build/veer compare examples/compare.yaml --out out/compare
