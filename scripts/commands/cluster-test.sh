#!/usr/bin/env bash
# Run a suite through a real one-node Slurm, and compare its rows with a local run's.
source scripts/common.sh
source scripts/local_slurm.sh

need slurmctld slurmd slurm-client munge python3
if [[ -z ${VEER:-} ]]; then
  need_build_packages
  build release veer
fi
program=$(realpath "${VEER:-build/veer}")
submit=$PWD/scripts/veer-slurm.sh

folder=$(mktemp -d)
chmod 755 "$folder" # munged refuses a socket that not every user can reach.
finish() {
  local code=$?
  stop_slurm
  ((code == 0)) || find "$folder" -name '*.log' -exec tail --lines=8 --verbose {} + >&2
  rm -rf "$folder"
}
trap finish EXIT

# Every name on the way has something that a shell or Slurm could misread.
work="$folder/it's a \"test\" \$(of) 100%a"
suite="a 'quoted' suite.yaml"
out="$work/out; \`put\` %j"
mkdir "$work"
cp -r examples/compare "$work"
cp examples/compare.yaml "$work/$suite"
ln -s "$program" "$work/my veer"
cd "$work" || exit
options=(--set 'agent.sensor={type: "square", range: 7}')

start_slurm "$folder"
VEER="./my veer" "$submit" "$suite" "$out" 3 --time=5 -- "${options[@]}"
wait_until 180 queue_is_empty
cat "$out/logs/merge.log"

"$program" compare "$suite" --out local "${options[@]}" >/dev/null
untimed() { cut --delimiter=, --complement --fields=11,12 "$1/runs.csv"; }
[[ -s $out/report.html ]]
diff <(untimed local) <(untimed "$out")
echo "cluster-test: the $(($(wc -l <local/runs.csv) - 1)) rows from Slurm are those of a local run"
