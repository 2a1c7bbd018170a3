# shellcheck shell=bash
# What every ./dev command shares. Commands run from the root of the checkout.
set -euo pipefail

export VEER_DATA=${VEER_DATA:-$PWD/../shared/data}
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# Installs those of the named Debian packages that are missing.
need() {
  if ! command -v dpkg-query >/dev/null; then
    echo "note: this is not a Debian system; install the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_build_packages() {
  need g++ cmake ninja-build libeigen3-dev libyaml-cpp-dev libpng-dev zlib1g-dev libcli11-dev \
    libfmt-dev nlohmann-json3-dev libgeos-dev libcairo2-dev fonts-dejavu-core libcsv-dev libicu-dev \
    libgdk-pixbuf-2.0-dev libcgif-dev pkgconf
  need libmujoco-dev || echo "note: without MuJoCo, there is no plant that drives in physics" >&2
}

need_python_packages() {
  need python3-dev pybind11-dev python3-numpy
}

need_test_packages() {
  need_build_packages
  need libgtest-dev libgmock-dev libbenchmark-dev libboost-graph-dev chromium python3
  need python3-jsonschema python3-yaml firefox-esr
  need_python_packages
  need python3-pytest python3-pandas python3-matplotlib
}

# build PRESET [TARGET...]
build() {
  local preset=$1
  shift
  cmake --preset "$preset" --log-level=WARNING >/dev/null
  cmake --build --preset "$preset" --target "${@:-all}" >&2
}
