#!/usr/bin/env bash
# Park a car, a cart and an omnidirectional base for twenty seeds each, and print a table.
source scripts/common.sh

need_build_packages
need python3
build release
python3 -B scripts/manoeuvres.py --veer build/veer --data "$VEER_DATA" "$@"
