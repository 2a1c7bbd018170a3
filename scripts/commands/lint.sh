#!/usr/bin/env bash
# Check the format and run the linters, on everything or on the folders given.
source scripts/common.sh

need_test_packages
need git clang clang-format clang-tidy shellcheck mypy python3-typeshed black pyflakes3 python3

# The files below the chosen folders whose names match the extended regular expression $1.
files() {
  git ls-files -z --cached --others --exclude-standard -- "${folders[@]}" | grep -zE "$1" |
    while IFS= read -rd '' file; do [[ ! -f $file ]] || printf '%s\0' "$file"; done || true
}

folders=("${@:-.}")
for folder in "${folders[@]}"; do
  [[ -e $folder ]] || { echo "lint: there is no '$folder' in the checkout" >&2 && exit 2; }
done

failed=()
files '\.(cpp|hpp|h)$' | xargs -0r clang-format --dry-run --Werror || failed+=(clang-format)
files '(\.(sh|bash)|^dev|^\.ci/run)$' | xargs -0r shellcheck --external-sources ||
  failed+=(shellcheck)
files '\.pyi?$' | xargs -0r /usr/bin/python3 -m black --check --quiet --diff || failed+=(black)
files '\.py$' | xargs -0r /usr/bin/python3 -m pyflakes || failed+=(pyflakes)
files '\.py$' | { grep -zv '^tests/python/' || true; } |
  MYPYPATH=bindings/python xargs -0r /usr/bin/python3 -m mypy --strict --ignore-missing-imports \
    --scripts-are-modules --cache-dir build/mypy --no-error-summary || failed+=(mypy)

cmake --preset lint --log-level=WARNING >/dev/null
# What needs the headers of ROS is compiled with strict warnings by ./dev ros-test instead.
files '\.cpp$' | { grep -zv /ros2/ || true; } |
  xargs -0r /usr/bin/python3 scripts/tidy.py --build build/lint \
    --jobs "$CMAKE_BUILD_PARALLEL_LEVEL" || failed+=(clang-tidy)

if ((${#failed[@]})); then
  echo "lint: findings from ${failed[*]}" >&2
  exit 1
fi
echo "lint: clean"
