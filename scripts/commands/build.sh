#!/usr/bin/env bash
# Build the optimised program, build/veer.
source scripts/common.sh

need_build_packages
build release
