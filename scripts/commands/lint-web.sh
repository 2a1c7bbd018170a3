#!/usr/bin/env bash
# Check the format and lint of the report's script and styles. --write fixes what it can.
source scripts/common.sh

command -v npx >/dev/null || need npm
cd sim/src/report/web
npx --yes @biomejs/biome@2.6.11 check --error-on-warnings "$@"
