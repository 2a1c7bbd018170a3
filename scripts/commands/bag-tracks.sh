#!/usr/bin/env bash
# Replay the labelled ROS bag, and score its tracks. $PYTHON must have the rosbags package.
source scripts/common.sh

python=${PYTHON:-python3}
archive=$VEER_DATA/bags/general_tracking_moving_1.bag.zip
if [[ ! -f $archive ]]; then
  echo "skipped: there is no $archive; set VEER_DATA"
  exit
fi
"$python" -c 'import rosbags' || { echo "bag-tracks: install rosbags, or set PYTHON" >&2 && exit 2; }

need_build_packages
build release
out=out/bag
bag=$out/$(basename "$archive" .zip)
"$python" -m zipfile --extract "$archive" $out
"$python" -B examples/rosbag/bag_to_recording.py "$bag" $out/drive.veer
build/veer replay $out/drive.veer --out $out
PYTHONPATH=examples/rosbag "$python" -B tests/bench/perception/score_bag.py "$bag" $out/replay.jsonl
