#!/usr/bin/env bash
# Build, install and run the demo with the oldest and the newest tools. Takes old or new; needs micromamba.
source scripts/common.sh

command -v micromamba >/dev/null || { echo "toolchain-test: install micromamba first" >&2 && exit 2; }
need_build_packages

declare -A tools=(
  [old]="gxx=11 cmake=3.22"
  [new]="gxx=14 cmake eigen=5 fmt=12 yaml-cpp=0.8"
)

# check END: the libraries that the tools' prefix lacks are the system's.
check() {
  local folder=$PWD/build/toolchain/$1 multiarch packages
  local prefix=$folder/tools
  read -ra packages <<<"${tools[$1]:?choose old or new}"
  [[ -x $prefix/bin/cmake ]] ||
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${packages[@]}"
  multiarch=$(g++ -print-multiarch)
  local cmake=$prefix/bin/cmake
  local settings=(-G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release
    -DCMAKE_CXX_COMPILER="$prefix/bin/g++" -DCMAKE_LIBRARY_ARCHITECTURE="$multiarch"
    -DCMAKE_CXX_FLAGS="--sysroot=/ -B/usr/lib/$multiarch -idirafter /usr/include/$multiarch"
    -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$prefix/lib:/usr/lib/$multiarch"
    -DCMAKE_CXX_FLAGS_RELEASE=-O1)

  "$cmake" --preset release -B "$folder/build" "${settings[@]}" -DCMAKE_PREFIX_PATH="$prefix" \
    -DVEER_STRICT=ON >/dev/null
  "$cmake" --build "$folder/build" >&2
  rm -rf "$folder/installed" "$folder/client" "$folder/out"
  "$cmake" --install "$folder/build" --prefix "$folder/installed" >/dev/null
  if grep -rF --include='*.cmake' -e "$PWD" -e /usr/lib "$folder/installed"; then
    echo "toolchain-test: the installed package names a library by its path" >&2 && exit 1
  fi

  local examples=$folder/installed/share/veer/examples
  "$cmake" -S "$examples/own_planner" -B "$folder/client" "${settings[@]}" \
    -DCMAKE_PREFIX_PATH="$folder/installed;$prefix" >/dev/null
  "$cmake" --build "$folder/client" >&2
  "$folder/client/check_wavefront"
  "$folder/installed/bin/veer" run "$examples/doors.yaml" --out "$folder/out/demo"
  "$folder/installed/bin/veer" run "$examples/crowd.yaml" --out "$folder/out/crowd"
  "$folder/installed/bin/veer" compare "$examples/compare.yaml" --out "$folder/out/compare"
  echo "ok: ${tools[$1]}"
}

(($#)) || set -- old new
for end; do check "$end"; done
