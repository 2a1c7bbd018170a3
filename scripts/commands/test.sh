#!/usr/bin/env bash
# Build and run the tests. Arguments go to ctest.
source scripts/common.sh

need_test_packages
build test
ctest --preset test --parallel "$(nproc)" "$@"
