#!/usr/bin/env bash
# Build, send an agent that knows nothing through doors that open and close, and compare planners.
source scripts/common.sh

need_build_packages
build release

echo "veer run examples/doors.yaml --out out/demo"
build/veer run examples/doors.yaml --out out/demo

echo
echo "veer compare examples/compare.yaml --out out/compare"
build/veer compare examples/compare.yaml --out out/compare
