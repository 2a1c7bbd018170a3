"""Scores the tracks of a replay against the people whom a leg_tracker benchmark bag labels.

usage: score_bag.py BAG REPLAY.jsonl, with examples/rosbag on PYTHONPATH
"""

import bisect
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from bag_to_recording import Drive, end_of, flat, open_bag, read_drive, stamp_of

NEAR = 6.0  # Metres from the lidar.
MOVING = 0.3  # m/s.
TRACKED = 0.5  # Metres from a label to its track.
UNLABELLED = 1.0  # Metres from a track to any label.
SPEED_WINDOW = 0.7  # Seconds each way over which a person's labels give their speed.
TARGET = 0.85


@dataclass
class Label:
    scan: int
    time: float
    person: int
    position: Any  # In the odometry frame.
    range: float


def placed(pose: Any, point: Any) -> Any:
    cos, sin = np.cos(pose[2]), np.sin(pose[2])
    return np.array(pose[:2]) + np.array([[cos, -sin], [sin, cos]]) @ point


def read_labels(path: Path, drive: Drive) -> list[Label]:
    """A label has no stamp. It is recorded after its scan, in the lidar's frame."""
    ends = [end_of(scan) for scan in drive.scans]
    mount = flat(drive.mount_of(drive.scans[0].header.frame_id))
    labels = []
    with open_bag(path) as bag:
        wanted = [c for c in bag.connections if c.topic == "/ground_truth_people_tracks"]
        for connection, nanoseconds, data in bag.messages(connections=wanted):
            person = bag.deserialize(data, connection.msgtype)
            scan = bisect.bisect(ends, nanoseconds * 1e-9) - 1
            seen = np.array([person.pose.position.x, person.pose.position.y])
            time = (stamp_of(drive.scans[scan]) + ends[scan]) / 2
            position = placed(drive.state_at(time), placed(mount, seen))
            labels.append(Label(scan, time, person.id, position, float(np.hypot(*seen))))
    return labels


def speed_of(label: Label, labels: list[Label]) -> float:
    """From the person's labels around it, or the nearest other one. 0 if there is none."""
    own = sorted(
        (other for other in labels if other.person == label.person),
        key=lambda other: abs(other.time - label.time),
    )
    around = own[: max(2, sum(abs(other.time - label.time) <= SPEED_WINDOW for other in own))]
    times = [other.time - label.time for other in around]
    if max(times) == min(times):
        return 0.0
    return float(np.hypot(*np.polyfit(times, [other.position for other in around], 1)[0]))


def position_at(track: dict[str, Any], step: dict[str, Any], time: float) -> Any:
    return np.array(track["position"]) + np.array(track["velocity"]) * (time - step["t"])


def main() -> int:
    drive = read_drive(Path(sys.argv[1]), ["/scan"], "/odom")
    labels = read_labels(Path(sys.argv[1]), drive)
    steps = [json.loads(line) for line in Path(sys.argv[2]).read_text().splitlines()]
    assert len(steps) == len(drive.scans), "the replay is not of this bag"

    def gap(label: Label, track: dict[str, Any]) -> float:
        return float(
            np.hypot(*(position_at(track, steps[label.scan], label.time) - label.position))
        )

    walking = [x for x in labels if x.range <= NEAR and speed_of(x, labels) > MOVING]
    found = sum(any(gap(x, track) <= TRACKED for track in steps[x.scan]["tracks"]) for x in walking)
    scans = sorted({label.scan for label in labels})
    moving = [
        (scan, track)
        for scan in scans
        for track in steps[scan]["tracks"]
        if np.hypot(*track["velocity"]) > MOVING
    ]
    unlabelled = [
        track
        for scan, track in moving
        if all(gap(label, track) > UNLABELLED for label in labels if label.scan == scan)
    ]
    coasting = sum(track["unseen_for"] > 0.15 for track in unlabelled)
    print(f"Real bag: {len(steps)} scans, of which {len(scans)} have {len(labels)} labels")
    print(f"  labels within {NEAR:g} m and faster than {MOVING} m/s: {len(walking)}")
    print(f"  with a track within {TRACKED} m: {found} ({found / len(walking):.1%})")
    print(f"  moving tracks on labelled scans: {len(moving)}")
    print(
        f"  with no label within {UNLABELLED:g} m: {len(unlabelled)}, {coasting} of them coasting"
    )
    return 0 if found >= TARGET * len(walking) else 1


if __name__ == "__main__":
    sys.exit(main())
