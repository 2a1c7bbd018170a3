#!/usr/bin/env bash
# Time the default planner on maps of 1, 10 and 100 million cells, and plot it. Needs 4 GB.
source scripts/common.sh

need_test_packages
build test scale_bench
build/test/tests/bench/scale/scale_bench "${1:-docs/images/scale.svg}"
