#!/usr/bin/env bash
# Drive random bodies through random rooms: soak-robot [DRIVES [FIRST_SEED [omni | car]]], 20,000 unless told.
source scripts/common.sh

need_test_packages
build test veer_robot_soak
time build/test/tests/robot_soak/veer_robot_soak "$@"
