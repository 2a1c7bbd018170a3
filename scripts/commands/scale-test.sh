#!/usr/bin/env bash
# Time comparisons of 1,000 and 10,000 runs, with one job and two. It needs two idle cores.
source scripts/common.sh

need_build_packages
need python3
build release veer
/usr/bin/python3 -B tests/comparison/scale.py
