"""Grids, and the files that hold them."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core
from ._values import Cell, File, Point, Pose, assignments, warn_of

FREE = 0
MAX_GRADED = 252
INSCRIBED = 253
LETHAL = 254
UNKNOWN = 255


def _bytes_of(values: ArrayLike, what: str) -> NDArray[np.uint8]:
    """Refuses what NumPy would wrap or round, such as the -1 of a ROS map."""
    array = np.asarray(values)
    if array.dtype == np.uint8:
        return array
    if array.dtype.kind not in "iuf" or not np.all(
        (array >= 0) & (array <= 255) & (array % 1 == 0)
    ):
        raise _core.Error(f"{what} must be whole numbers from 0 to 255")
    return array.astype(np.uint8)


def _costs_of(values: ArrayLike) -> NDArray[np.uint8]:
    array = np.asarray(values)
    return _bytes_of(array * np.uint8(LETHAL) if array.dtype == bool else array, "costs")


def _frozen(copy: Any) -> Any:
    """A write to a copy would be lost without a word, so it raises instead."""
    if isinstance(copy, np.ndarray):
        copy.flags.writeable = False
    return copy


def _extent(index: object, size: int) -> tuple[range, int | slice] | None:
    """The rows or columns that an index spans, and the index into those. None if it is fancy."""
    if isinstance(index, slice) and index.step in (None, 1):
        return range(size)[index], slice(None)
    if isinstance(index, int | np.integer) and not isinstance(index, bool):
        if not -size <= int(index) < size:
            raise IndexError(f"index {index} is outside a side of {size} cells")
        return range(int(index) % size, int(index) % size + 1), 0
    return None


class Grid:
    """An occupancy grid, whose changes the planners that follow it see by themselves.

    A cell costs FREE, 1 to MAX_GRADED, INSCRIBED, LETHAL or UNKNOWN. Index it as a NumPy array,
    by [y, x]. Reading gives a read-only copy, and assigning writes the cells that differ. True
    stands for LETHAL. Any thread may use a grid: a write waits for the searches under way.
    """

    __slots__ = ("_grid", "_width", "_height", "_resolution", "_origin")

    def __init__(
        self,
        width: int,
        height: int,
        *,
        resolution: float = 1.0,
        origin: Pose = (0, 0, 0),
        fill: int = FREE,
    ) -> None:
        """`origin` is the outer corner of cell (0, 0), and the grid's yaw about it."""
        self._take(_core.make_grid(width, height, resolution, origin, int(_costs_of(fill))))

    def _take(self, grid: _core.Grid) -> None:
        self._grid = grid
        self._width, self._height, self._resolution, self._origin = grid.describe()

    @classmethod
    def _around(cls, grid: _core.Grid) -> Grid:
        made = cls.__new__(cls)
        made._take(grid)
        return made

    @classmethod
    def from_array(
        cls, costs: ArrayLike, *, resolution: float = 1.0, origin: Pose = (0, 0, 0)
    ) -> Grid:
        """A grid with a copy of `costs`, which has a row for each y."""
        array = _costs_of(costs)
        if array.ndim != 2:
            raise _core.Error(f"costs must have two dimensions, not {array.ndim}")
        grid = cls(array.shape[1], array.shape[0], resolution=resolution, origin=origin)
        grid[:] = array
        return grid

    def to_array(self) -> NDArray[np.uint8]:
        """A copy of the costs, to do with as you like. `grid[:] = array` writes it back."""
        return self._grid.read((0, 0), self._width, self._height)

    def inflated(
        self, robot_radius: float = 0.0, radius: float | None = None, decay: float = 3.0
    ) -> Grid:
        """A read-only grid that follows this one, with a margin of cost around its lethal cells.

        Cells within `robot_radius` are INSCRIBED, and the cost falls by `decay` out to `radius`.
        """
        options = {"robot_radius": robot_radius, "radius": radius, "decay": decay}
        return Grid._around(self._grid.inflated(assignments(options, "inflation")))

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._height

    @property
    def shape(self) -> tuple[int, int]:
        """The height and the width, as for an array."""
        return self._height, self._width

    @property
    def resolution(self) -> float:
        """The side of a cell, in map units."""
        return self._resolution

    @property
    def origin(self) -> Pose:
        """The outer corner of cell (0, 0), and the grid's yaw about it."""
        return self._origin

    @property
    def revision(self) -> int:
        """A count that rises with each cell that changes."""
        return self._grid.revision()

    def cell_at(self, point: Point) -> Cell:
        """The cell that holds a point of the world. It may be outside the grid."""
        return self._grid.cell_at(point)

    def centre_of(self, cell: Cell) -> Point:
        """Where the middle of a cell is in the world."""
        return self._grid.centre_of(cell)

    @property
    def terrain(self) -> NDArray[np.uint8] | None:
        """The code of each cell's letter in `costs.terrain`, such as ord("S"). Assign it whole."""
        return self._shaped(self._grid.terrain)

    @terrain.setter
    def terrain(self, kinds: ArrayLike | None) -> None:
        self._grid.terrain = _bytes_of(self._flat(kinds), "kinds of terrain")

    @property
    def altitude(self) -> NDArray[np.float32] | None:
        """The height of each cell, for `costs.climb` and `costs.descent`. Assign it whole."""
        return self._shaped(self._grid.altitude)

    @altitude.setter
    def altitude(self, heights: ArrayLike | None) -> None:
        self._grid.altitude = self._flat(heights).astype(np.float32)

    def _shaped(self, layer: NDArray[Any]) -> NDArray[Any] | None:
        return _frozen(layer.reshape(self.shape)) if layer.size else None

    def _flat(self, layer: ArrayLike | None) -> NDArray[Any]:
        if layer is not None and np.shape(layer) != self.shape:
            raise _core.Error(f"a layer must have the shape {self.shape}, not {np.shape(layer)}")
        return np.ravel([] if layer is None else layer)

    def _block_for(self, key: Any) -> tuple[Cell, NDArray[np.uint8], Any]:
        """A copy of a block that holds what `key` picks: its corner, and the key into it."""
        row, column = key if isinstance(key, tuple) and len(key) == 2 else (key, slice(None))
        rows, columns = _extent(row, self._height), _extent(column, self._width)
        if rows is None or columns is None:
            return (0, 0), self.to_array(), key
        corner = columns[0].start, rows[0].start
        return corner, self._grid.read(corner, len(columns[0]), len(rows[0])), (rows[1], columns[1])

    def __getitem__(self, key: Any) -> Any:
        _, block, within = self._block_for(key)
        return _frozen(block[within])

    def __setitem__(self, key: Any, costs: ArrayLike) -> None:
        corner, block, within = self._block_for(key)
        block[within] = _costs_of(costs)
        # Another thread may have written the rest of the block since it was copied.
        picked = np.zeros(block.shape, bool)
        picked[within] = True
        self._grid.write(corner, block, picked)

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a grid has no view, since a write to it would not reach the planners")
        array = self.to_array().astype(dtype or np.uint8, copy=False)
        array.flags.writeable = bool(copy)
        return array

    def copy(self) -> Grid:
        """A grid of its own, with the same cells and layers."""
        made = Grid.__new__(Grid)
        made.__setstate__(self.__getstate__())
        return made

    def __getstate__(self) -> tuple[Any, ...]:
        return self.to_array(), self.resolution, self.origin, self.terrain, self.altitude

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        costs, resolution, origin, terrain, altitude = state
        self._take(Grid.from_array(costs, resolution=resolution, origin=origin)._grid)
        self.terrain, self.altitude = terrain, altitude

    def __repr__(self) -> str:
        return f"<Grid {self._width} × {self._height}, resolution {self._resolution:g}>"


def handle_of(grid: Grid) -> _core.Grid:
    if not isinstance(grid, Grid):
        raise TypeError(f"expected a veer.Grid, not {type(grid).__name__}; see Grid.from_array")
    return grid._grid


class Map(NamedTuple):
    """A grid, and which way its y axis points when it is drawn."""

    grid: Grid
    y_axis: Literal["up", "down"] = "up"


def load_map(file: File) -> Map:
    """Reads a Moving AI `.map`, or a ROS `.yaml` with its image."""
    grid, y_up, oddities = _core.load_map(file)
    warn_of(oddities)
    return Map(Grid._around(grid), "up" if y_up else "down")


def save_map(source: Map | Grid, file: File) -> None:
    """Writes the format that the extension names: `.map`, `.yaml`, `.pgm` or `.png`."""
    grid, y_axis = source if isinstance(source, Map) else Map(source)
    _core.save_map(handle_of(grid), y_axis == "up", file)
