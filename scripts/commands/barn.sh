#!/usr/bin/env bash
# Drive every BARN world and print the score. --physics drives in MuJoCo, and --noisy is harder.
source scripts/common.sh

need_build_packages
need python3
build release
python3 -B scripts/barn.py --veer build/veer --data "$VEER_DATA/barn" "$@"
