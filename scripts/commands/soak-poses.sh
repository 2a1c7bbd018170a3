#!/usr/bin/env bash
# Check the pose planner on random maps, bodies and edits: soak-poses [MAPS [FIRST_SEED]], 10,000 unless told.
source scripts/common.sh

need_test_packages
build test pose_property_test
time build/test/tests/pose_soak/pose_property_test "$@"
