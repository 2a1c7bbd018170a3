#!/usr/bin/env bash
# Drive through generated and recorded crowds in both plants, and print a table.
source scripts/common.sh

need_build_packages
need python3
build release
python3 -B scripts/crowds.py --veer build/veer --data "$VEER_DATA" "$@"
