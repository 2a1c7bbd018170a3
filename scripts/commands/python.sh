#!/usr/bin/env bash
# Build the Python package into build/python, for Debian's python3. With `bench`, time a call.
source scripts/common.sh

need_build_packages
need_python_packages
cmake --preset release --log-level=WARNING -DVEER_BUILD_PYTHON=ON >/dev/null
build release veer_python
if [[ ${1:-} == bench ]]; then
  PYTHONPATH=build/python /usr/bin/python3 -B tests/bench/python_call.py
else
  echo "Built. To use it: export PYTHONPATH=$(printf %q "$PWD/build/python")"
fi
