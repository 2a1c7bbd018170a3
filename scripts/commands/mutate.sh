#!/usr/bin/env bash
# Plant the faults of tests/mutation/faults.toml, or those named, in a copy; each must fail a test.
source scripts/common.sh

need_test_packages
need git python3
/usr/bin/python3 tests/mutation/mutate.py "$@"
