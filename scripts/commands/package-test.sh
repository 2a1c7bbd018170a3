#!/usr/bin/env bash
# Install outside the checkout, then use the program, the CMake package and the Debian package.
# An argument names a configured build folder to install from. FetchContent gets the last commit.
source scripts/common.sh

need_build_packages
need git dpkg-dev file

checkout=$PWD
build_folder=$(realpath "${1:-build}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix="$scratch/moved prefix"

fail() {
  echo "package-test: $*" >&2
  exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
  "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && fail "failed: $*"; }
}

# build_client NAME SOURCE [CMAKE_ARGUMENT...]
build_client() {
  quietly cmake -G Ninja -B "$1" -S "${@:2}"
  quietly cmake --build "$1"
}

check_controller() {
  local others
  quietly "$1"
  others=$(readelf --dynamic "$1" | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p' |
    grep -vE '^(libstdc\+\+|libm|libgcc_s|libc|ld-linux.*)\.so' || true)
  [[ -z $others ]] || fail "$1 links more than the C++ runtime: $others"
}

check_files() {
  local file
  for file in bin/veer include/veer/planners/registry.hpp include/veer/conformance/check.hpp \
    share/bash-completion/completions/veer share/zsh/vendor-completions/_veer \
    share/fish/vendor_completions.d/veer.fish share/veer/schemas/{scenario,suite}.schema.json; do
    [[ -s $1/$file ]] || fail "$file is not in $1"
  done
}

install_and_move() {
  (($#)) || cmake --preset release --log-level=WARNING >/dev/null
  cmake --build "$build_folder" --target veer_installed >&2
  quietly cmake --install "$build_folder" --prefix "$scratch/prefix"
  mv "$scratch/prefix" "$prefix"
  check_files "$prefix"
  if grep -rF --include='*.cmake' -e "$checkout" -e "$scratch" -e /usr/lib "$prefix"; then
    fail "the CMake package names the folders that it was made in, or a library's path"
  fi
}

use_the_program() {
  cp "$checkout"/tests/package/*.yaml .
  quietly "$prefix/bin/veer" run door.yaml --out run
  [[ -s run/trace.jsonl && -s run/run.png ]] || fail "veer run wrote no trace or no picture"
  quietly "$prefix/bin/veer" compare suite.yaml --out comparison
  [[ $(grep -c reached comparison/runs.csv) == 4 && -s comparison/report.html ]] ||
    fail "veer compare did not report four arrivals"
}

embed_with_find_package() {
  build_client found "$prefix/share/veer/examples/controller" -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{YamlCpp,ICU,LibCsv,PNG,GdkPixbuf,ZLIB,Cairo,Cgif,fmt,GEOS,Threads}=ON
  check_controller found/controller
}

embed_with_fetch_content() {
  build_client fetched "$prefix/share/veer/examples/controller" -DCMAKE_UNITY_BUILD=ON \
    -DVEER_GIT_URL="file://$checkout" -DVEER_GIT_TAG="$(git -C "$checkout" rev-parse HEAD)"
  check_controller fetched/controller
}

be_a_subproject() {
  quietly cmake -G Ninja -B parent -S "$checkout/tests/package/parent"
  [[ $(ctest --test-dir parent -N) == *"Total Tests: 0"* ]] || fail "the subproject declares tests"
  quietly cmake --install parent --prefix parent_prefix
  [[ ! -e parent_prefix ]] || fail "the subproject installs files with its parent's"
}

add_a_planner() {
  build_client own "$prefix/share/veer/examples/own_planner" -DCMAKE_PREFIX_PATH="$prefix"
  quietly own/check_wavefront
  [[ $(own/my_veer planners) == *wavefront* ]] || fail "a planner of one's own is not listed"
}

ask_for_a_component_that_is_absent() {
  mkdir absent
  printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(Absent CXX)' \
    'find_package(Veer 1 REQUIRED COMPONENTS core OPTIONAL_COMPONENTS absent)' >absent/CMakeLists.txt
  quietly cmake -G Ninja -B absent/build -S absent -DCMAKE_PREFIX_PATH="$prefix"
}

unpack_the_debian_package() {
  quietly cpack --config "$build_folder/CPackConfig.cmake" -B deb
  dpkg-deb --extract deb/veer_*.deb unpacked
  check_files unpacked/usr
  quietly unpacked/usr/bin/veer run door.yaml --out run
  [[ $(dpkg-deb --field deb/veer_*.deb Depends) == *libyaml-cpp* ]] ||
    fail "the Debian package does not list the libraries that it needs"
}

install_and_move "$@"
cd "$scratch"
for check in use_the_program embed_with_find_package embed_with_fetch_content be_a_subproject \
  add_a_planner ask_for_a_component_that_is_absent unpack_the_debian_package; do
  "$check"
  echo "ok: ${check//_/ }"
done
