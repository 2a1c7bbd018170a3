#!/usr/bin/env bash
# Drive every BARN world and print success, collisions and score. --noisy makes it harder.
source scripts/common.sh

need_build_packages
need python3
build release
python3 scripts/barn.py --veer build/veer --data "$VEER_DATA/barn" "$@"
