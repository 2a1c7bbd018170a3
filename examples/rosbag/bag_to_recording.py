#!/usr/bin/env python3
"""Turns the laser scans and odometry of a ROS 1 or ROS 2 bag into a recording for `veer replay`.

    pip install rosbags
    python3 bag_to_recording.py drive.bag drive.veer --scan /scan --odom /odom
    veer replay drive.veer --out out/drive

The recording has one step for each scan, at the time of its last beam, on a blank map. It holds no
commands, so the replay shows what a Navigator would have mapped and tracked. Each lidar's mount is
looked up in /tf and /tf_static, from the odometry's child frame.
"""

import argparse
import bisect
import math
import struct
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator

import numpy as np
from rosbags.highlevel import AnyReader, AnyReaderError
from rosbags.typesys import Stores, get_typestore

MAP_MARGIN = 8.0  # Metres of map around the path: as far as beams clear.
MOST_CELLS = 1 << 26
UNKNOWN = b"\xff"


class BagError(Exception):
    """The bag cannot be used, for the reason given."""


@dataclass
class Drive:
    """What is needed of a bag."""

    # Time, x, y, yaw, speed and turn rate.
    odometry: list[tuple[float, ...]] = field(default_factory=list)
    scans: list[Any] = field(default_factory=list)
    base_frame: str = ""
    # For each frame, its parent and the 4 × 4 transform into that.
    parents: dict[str, tuple[str, Any]] = field(default_factory=dict)

    def state_at(self, time: float) -> list[float]:
        """The pose and velocity, between the two nearest odometry messages."""
        after = bisect.bisect_left(self.odometry, (time,), 1, len(self.odometry) - 1)
        first, second = np.array(self.odometry[after - 1 : after + 1])
        second[3] = first[3] + math.remainder(second[3] - first[3], math.tau)
        part = (time - first[0]) / max(second[0] - first[0], 1e-9)
        return [float(value) for value in (first + (second - first) * part)[1:]]

    def mount_of(self, frame: str) -> Any:
        """The transform from a sensor's frame to the robot's."""
        (root, sensor), (base_root, base) = self.rooted(frame), self.rooted(self.base_frame)
        if root != base_root:
            raise BagError(f"no transform leads from '{self.base_frame}' to '{frame}'")
        return np.linalg.inv(base) @ sensor

    def rooted(self, frame: str) -> tuple[str, Any]:
        frame, transform = frame.lstrip("/"), np.eye(4)
        for _ in self.parents:
            if frame not in self.parents:
                break
            frame, step = self.parents[frame]
            transform = step @ transform
        return frame, transform


def stamp_of(message: Any) -> float:
    return float(message.header.stamp.sec + message.header.stamp.nanosec * 1e-9)


def end_of(scan: Any) -> float:
    return stamp_of(scan) + max(float(scan.time_increment) * (len(scan.ranges) - 1), 0.0)


def matrix_of(shift: Any, turn: Any) -> Any:
    cross = np.array([[0, -turn.z, turn.y], [turn.z, 0, -turn.x], [-turn.y, turn.x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] += 2 * turn.w * cross + 2 * cross @ cross
    matrix[:3, 3] = shift.x, shift.y, shift.z
    return matrix


def flat(matrix: Any) -> tuple[float, float, float]:
    return matrix[0, 3], matrix[1, 3], math.atan2(matrix[1, 0], matrix[0, 0])


def open_bag(path: Path) -> Any:
    return AnyReader([path], default_typestore=get_typestore(Stores.LATEST))


def read_drive(path: Path, scan_topics: list[str], odom_topic: str) -> Drive:
    drive = Drive()
    kinds = {topic: "LaserScan" for topic in scan_topics} | {odom_topic: "Odometry"}
    with open_bag(path) as bag:
        for topic, kind in kinds.items():
            offered = sorted({c.topic for c in bag.connections if c.msgtype.endswith("/" + kind)})
            if topic not in offered:
                raise BagError(f"no {kind} topic '{topic}'; it has {', '.join(offered) or 'none'}")
        wanted = [c for c in bag.connections if c.topic in {*kinds, "/tf", "/tf_static"}]
        for connection, _, data in bag.messages(connections=wanted):
            message = bag.deserialize(data, connection.msgtype)
            if connection.topic in scan_topics:
                drive.scans.append(message)
            elif connection.topic == odom_topic:
                pose, twist = message.pose.pose, message.twist.twist
                place = flat(matrix_of(pose.position, pose.orientation))
                drive.odometry.append((stamp_of(message), *place, twist.linear.x, twist.angular.z))
                drive.base_frame = message.child_frame_id or "base_link"
            else:
                for link in message.transforms:
                    if (child := link.child_frame_id.lstrip("/")) not in drive.parents:
                        step = matrix_of(link.transform.translation, link.transform.rotation)
                        drive.parents[child] = link.header.frame_id.lstrip("/"), step
    drive.odometry = sorted(row for row in drive.odometry if math.isfinite(sum(row)))
    if len(drive.odometry) < 2:
        raise BagError(f"'{odom_topic}' has fewer than two usable messages")
    first, last = drive.odometry[0][0], drive.odometry[-1][0]
    drive.scans = sorted((s for s in drive.scans if first <= end_of(s) <= last), key=end_of)
    if not drive.scans:
        raise BagError("no scan is stamped within the time that the odometry covers")
    return drive


def record(tag: bytes, payload: bytes) -> bytes:
    return tag + struct.pack("<I", len(payload)) + payload


def blank_map(drive: Drive, resolution: float) -> bytes:
    path = np.array(drive.odometry)[:, 1:3]
    low = path.min(axis=0) - MAP_MARGIN
    width, height = (math.ceil(side / resolution) for side in path.max(axis=0) + MAP_MARGIN - low)
    if width * height > MOST_CELLS:
        raise BagError(f"the drive spans {width} × {height} cells; raise --resolution")
    return struct.pack("<iidddd", width, height, resolution, *low, 0) + UNKNOWN * int(
        width * height
    )


def scan_payload(scan: Any, mount: Any) -> bytes:
    sense = 1 if mount[2, 2] > 0 else -1  # A lidar that hangs upside down turns the other way.
    angles = sense * scan.angle_min, sense * scan.angle_increment
    limits = scan.range_min, scan.range_max, scan.time_increment
    ranges = np.asarray(scan.ranges, dtype="<f4")
    head = struct.pack("<9dII", stamp_of(scan), *angles, *limits, *flat(mount), 0, len(ranges))
    return head + bytes(ranges.tobytes())


def recording_of(drive: Drive, radius: float, resolution: float) -> Iterator[bytes]:
    yield b"VEERREC\n" + struct.pack("<I", 1)
    yield record(b"OPTS", f"footprint {radius}\n".encode())
    yield record(b"GRID", blank_map(drive, resolution))
    for scan in drive.scans:
        time = end_of(scan)
        state = drive.state_at(time)
        yield record(b"SCAN", scan_payload(scan, drive.mount_of(scan.header.frame_id)))
        yield record(b"ODOM", struct.pack("<3d", *state[:3]))
        yield record(b"STEP", struct.pack("<6d", time, *state))
    yield record(b"END ", b"")


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError("must be above 0")
    return float(text)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("bag", type=Path, help="a .bag file, or the folder of a ROS 2 bag")
    parser.add_argument("recording", type=Path)
    parser.add_argument("--scan", action="append", help="a LaserScan topic; repeatable (/scan)")
    parser.add_argument("--odom", default="/odom", help="the Odometry topic (/odom)")
    parser.add_argument("--radius", type=positive, default=0.3, help="the robot's, in m (0.3)")
    parser.add_argument("--resolution", type=positive, default=0.05, help="the map's, in m (0.05)")
    given = parser.parse_args()
    if given.recording.resolve() == given.bag.resolve():
        parser.error("the recording would overwrite the bag")
    try:
        drive = read_drive(given.bag, given.scan or ["/scan"], given.odom)
        content = b"".join(recording_of(drive, given.radius, given.resolution))
    except (BagError, AnyReaderError, OSError) as error:
        print(f"{given.bag}: {error}", file=sys.stderr)
        return 2
    partial = Path(f"{given.recording}.part")
    try:
        partial.write_bytes(content)
        partial.replace(given.recording)
    except OSError as error:
        partial.unlink(missing_ok=True)
        print(f"{given.recording}: {error.strerror}", file=sys.stderr)
        return 2
    print(f"{given.recording}: {len(drive.scans)} scans")
    return 0


if __name__ == "__main__":
    sys.exit(main())
