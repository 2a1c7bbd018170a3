#!/usr/bin/env bash
# Run the tests of the worker pool under ThreadSanitizer.
source scripts/common.sh

need clang libclang-rt-dev libgtest-dev
mkdir -p build/race
# The pool needs none of the libraries, so only its own sources are compiled.
clang++ -std=c++20 -O1 -gline-tables-only -fsanitize=thread -Isim/src -Icore/include \
  sim/src/compare/pool/*.cpp tests/unit/pool/*.cpp -lgtest_main -lgtest -o build/race/pool_test
# This sanitizer cannot start where the kernel randomises addresses widely.
fixed_addresses=(setarch --addr-no-randomize)
"${fixed_addresses[@]}" true 2>/dev/null || fixed_addresses=()
TSAN_OPTIONS=halt_on_error=1 "${fixed_addresses[@]}" build/race/pool_test --gtest_brief=1 \
  --gtest_repeat=5
