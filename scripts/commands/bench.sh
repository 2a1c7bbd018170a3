#!/usr/bin/env bash
# Time the planners beside Boost.Graph's A*, then under each cost model. Takes --quick, and --benchmark_filter=REGEX, models or crossover.
source scripts/common.sh

need_test_packages
build test planners_bench replanning_bench
programs=build/test/tests/bench
[[ " $* " == *" models "* || " $* " == *" crossover "* ]] || "$programs/planners/planners_bench" "$@"
[[ $* == *--benchmark_* ]] || "$programs/replanning/replanning_bench" "$@"
