#!/usr/bin/env bash
# Time the planners beside Boost.Graph's A*. Takes --quick and --benchmark_filter=REGEX.
source scripts/common.sh

need_test_packages
build test planners_bench
build/test/tests/bench/planners/planners_bench "$@"
