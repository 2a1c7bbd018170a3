#!/usr/bin/env bash
# Check the exact planners against the reference search: soak [ANSWERS [SEED [LARGE]]], 100 million unless told.
source scripts/common.sh

need_test_packages
build test veer_soak
time build/test/tests/conformance/veer_soak "$@"
