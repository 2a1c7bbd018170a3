#!/usr/bin/env bash
# Build, then send an agent that knows nothing through doors that open and close.
source scripts/common.sh

need_build_packages
build release

echo "veer run examples/doors.yaml --out out/demo"
build/veer run examples/doors.yaml --out out/demo
