"""A long file that is cut short is refused without being held in memory."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from comparing import EXAMPLES, VEER, run_veer

MEGABYTE = 1 << 20
DESCRIPTION = """image: floor.img
resolution: 1
origin: [0, 0, 0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
"""


def png_chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png_header(side: int) -> bytes:
    """Of 16-bit RGB."""
    fields = struct.pack(">IIBBBBB", side, side, 16, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", fields)


def bmp_header(side: int) -> bytes:
    """Of 24 bits a pixel."""
    return b"BM" + struct.pack("<IIIIiiHH24x", 54 + 3 * side * side, 0, 54, 40, side, side, 1, 24)


def map_header(side: int) -> bytes:
    return f"type octile\r\nheight {side}\r\nwidth {side}\r\nmap\r\n".encode()


class LongFileTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "floor.yaml").write_text(DESCRIPTION)

    def write(self, header: bytes, row: bytes, rows: int, length: int = 0) -> Path:
        """Returns the map to open. Zeros, which take no room on a disk, make up any `length`."""
        is_image = not header.startswith(b"type")
        with (self.folder / ("floor.img" if is_image else "floor.map")).open("wb") as file:
            file.writelines([header] + [row] * rows)
            file.truncate(max(length, file.tell()))
        return self.folder / ("floor.yaml" if is_image else "floor.map")

    def refusal(self, *words: str | Path) -> tuple[str, float]:
        """The error, and the peak of memory in megabytes."""
        # AddressSanitizer would keep what is freed.
        sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=0"
        with tempfile.TemporaryFile("w+") as errors:
            process = subprocess.Popen(
                [VEER, *words],
                env=os.environ | {"ASAN_OPTIONS": sanitizer},
                stderr=errors,
            )
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            self.assertEqual(process.returncode, 2)
            errors.seek(0)
            return errors.read(), usage.ru_maxrss / 1024

    def test_a_cut_file_takes_little_memory(self) -> None:
        jpeg = (EXAMPLES.parent / "tests/fuzz/files/half_wall.jpg").read_bytes()
        _, usual = self.refusal("map", "info", self.write(b"P5 9 9 255\n", b"", 0))
        long = 80 * MEGABYTE
        for header, row, rows, length, cause in (
            (map_header(10000), b"." * 10000 + b"\r\n", 8000, 0, ":8004: the file is cut short"),
            (map_header(10000), b"." * 10000 + b"\r\n", 10, long, "binary data"),
            (b"P2 5000 5000 255\n", b"254 " * 5000, 4000, 0, "5000 × 5000 pixels"),
            (b"P5 10000 10000 255\n", b"", 0, long, "10000 × 10000 pixels"),
            (png_header(9000) + b"\x7f\0\0\0IDAT", b"", 0, long, "9000 × 9000 pixels"),
            (bmp_header(8000), b"", 0, long, "8000 × 8000 pixels"),
            (jpeg[:-2], b"", 0, long, "16 × 8 pixels"),
        ):
            with self.subTest(cause):
                error, peak = self.refusal("map", "info", self.write(header, row, rows, length))
                self.assertIn(cause, error)
                self.assertLess(peak - usual, 50)

    def test_a_cut_list_takes_little_memory(self) -> None:
        _, usual = self.refusal("check", self.folder / "absent.scen")
        self.write(map_header(2), b"..\n", 2)
        robot = "agent: {model: differential, start: [1, 1, 0], goal: [3, 3]}"
        floor = "bounds: [0, 0, 4, 4], resolution: 0.5"
        script = "version 2\nheight 2\nwidth 2\ncost 1 octile\npatch list\ncommands\nQ 0 0 0 1 0 1"
        (self.folder / "script").write_text(script)
        (self.folder / "posts").write_text(
            f"world: {{{floor}, discs: {{file: list, radius: 0.1}}}}\n{robot}"
        )
        (self.folder / "tracks").write_text(
            f"world: {{{floor}, movers: [{{tracks: list, radius: 0.1}}]}}\n{robot}"
        )
        query = "0 floor.map 2 2 0 0 1 0 1"
        patch = "patch 0\nheight 2\nwidth 2\nmap\n"
        for command, file, heading, row, end, cause in (
            ("check", "list", "version 1", query, query[:-4], "list:8002: a query is"),
            ("run", "posts", "x,y", "2,2", "2,", "list:8002: y is missing"),
            ("run", "tracks", "t,id,x,y", "0,1,2,2", "0,1", "list:8002: x is missing"),
            ("check", "script", "type patch\npatches 1", "", patch + "..\n.", "0 of the 1 patches"),
        ):
            with self.subTest(cause):
                with (self.folder / "list").open("w") as text:
                    text.writelines([heading + "\n"] + [row.ljust(10000) + "\n"] * 8000 + [end])
                error, peak = self.refusal(command, self.folder / file)
                self.assertIn(cause, error)
                self.assertLess(peak - usual, 50)

    def test_a_whole_list_may_lack_its_last_line_end(self) -> None:
        padding = (" " * 10000 + "\n") * 1700
        patches = [f"patch {index}\nheight 1\nwidth 2\nmap\n.." for index in range(2)]
        (self.folder / "list").write_text(f"type patch\npatches 2\n{padding.join(patches)}")
        heading = "version 2\nheight 2\nwidth 2\ncost 1 octile\npatch list\ncommands\n"
        (self.folder / "script").write_text(f"{heading}{padding}Q 0 0 0 1 0 1\nP 0 1 0 0")
        checked = json.loads(run_veer("check", self.folder / "script", "--json"))
        self.assertEqual((checked["queries"], checked["mismatches"]), (1, 0))

    def test_a_whole_file_is_not_taken_for_a_cut_one(self) -> None:
        # Padded or of deep pixels, so that each passes 16 MB with few cells.
        side = 1700
        pixels = zlib.compress((b"\0" + b"\xff" * 6 * side) * side, level=0)
        png = png_header(side) + png_chunk(b"IDAT", pixels) + png_chunk(b"IEND", b"")
        note = b" # 1 2 3" + b" " * 200_000 + b"\n"
        for header, row, rows in (
            (map_header(100), b"." * 100 + b" " * 200_000 + b"\r\n", 100),
            (b"P1 100 100\n", b"0" * 100 + note, 100),
            (b"\xef\xbb\xbfP2 100 100 255\n", b"254 " * 100 + note, 100),
            (b"P6 1700 1700 65535\n", b"\xff" * 6 * side, side),
            (png, b"", side),
            (bmp_header(2400), b"\xff" * 3 * 2400, 2400),
        ):
            with self.subTest(header[:8]):
                info = json.loads(run_veer("map", "info", self.write(header, row, rows), "--json"))
                self.assertEqual(info["free"], rows * rows)
