#!/usr/bin/env bash
# Time the planners beside Boost.Graph's A*, then under each cost model, then poses. Takes --quick, and --benchmark_filter=REGEX, models, crossover or poses.
source scripts/common.sh

need_test_packages
build test planners_bench replanning_bench poses_bench
programs=build/test/tests/bench
case " $* " in
  *" poses "*) "$programs/poses/poses_bench" "$@" ;;
  *" models "* | *" crossover "*) "$programs/replanning/replanning_bench" "$@" ;;
  *--benchmark_*) "$programs/planners/planners_bench" "$@" ;;
  *)
    for program in planners replanning poses; do "$programs/$program/${program}_bench" "$@"; done
    ;;
esac
