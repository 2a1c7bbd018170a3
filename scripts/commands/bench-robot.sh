#!/usr/bin/env bash
# Time inflation and the control loop, and replay a laser log. An argument picks one part.
source scripts/common.sh

need_test_packages
build test robot_bench
build/test/tests/bench/robot/robot_bench "$@"
