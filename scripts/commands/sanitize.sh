#!/usr/bin/env bash
# Run the tests under AddressSanitizer and UndefinedBehaviorSanitizer.
source scripts/common.sh

need_test_packages
need clang libclang-rt-dev
build sanitize
ctest --preset sanitize --parallel "$(nproc)" --label-exclude tooling "$@"
