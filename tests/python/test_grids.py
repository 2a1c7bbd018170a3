import pickle

import numpy as np
import pytest

import veer

KEYS = [
    np.s_[2, 3],
    np.s_[-1, -2],
    np.s_[1],
    np.s_[1:4, 2:99],
    np.s_[:, 5],
    np.s_[4:2, :],
    np.s_[::2, ::-3],
    np.s_[[0, 4], [1, 7]],
    np.s_[...],
    np.eye(6, 8, dtype=bool),
]


@pytest.mark.parametrize("key", KEYS)
def test_indexes_as_numpy_does(key):
    array = np.arange(48, dtype=np.uint8).reshape(6, 8)
    grid = veer.Grid.from_array(array)
    assert np.array_equal(grid[key], array[key])
    before = grid.revision
    grid[key] = array[key] = 200
    assert np.array_equal(grid, array)
    assert grid.revision - before == np.sum(array == 200)


def test_takes_any_layout_and_booleans():
    walls = np.eye(3, 5, dtype=bool).T[::-1]
    assert np.array_equal(veer.Grid.from_array(walls), walls * veer.LETHAL)


@pytest.mark.parametrize("costs", [[[-1]], [[256]], [[0.5]], [[np.nan]], [["a"]], [1], [[]]])
def test_refuses_what_is_no_grid_of_costs(costs):
    with pytest.raises(veer.Error):
        veer.Grid.from_array(costs)


def test_a_write_that_would_miss_the_journal_raises(walled):
    for copy in (np.asarray(walled), walled[0], walled[:2, :2]):
        with pytest.raises(ValueError, match="read-only"):
            copy[0] = 9
    with pytest.raises(IndexError):
        walled[10, 0] = 9


def test_inflation_follows_its_source():
    grid = veer.Grid(40, 20, resolution=0.05)
    margin = grid.inflated(robot_radius=0.22, radius=0.55)
    planner = veer.make_planner("auto", margin)
    assert planner.plan((2, 10), (38, 10)).cost == pytest.approx(1.8)
    grid[10, 20] = veer.LETHAL
    assert planner.plan((2, 10), (38, 10)).cost > 2
    assert list(margin[10, 24:26]) == [veer.INSCRIBED, int(252 * np.exp(-3 * 0.03))]
    with pytest.raises(veer.Error, match="source"):
        margin[0, 0] = 1


def test_maps_and_pickles_keep_the_frame(examples, tmp_path):
    loaded = veer.load_map(examples / "maps/warehouse.yaml")
    veer.save_map(loaded, tmp_path / "größe.yaml")
    for grid in veer.load_map(tmp_path / "größe.yaml").grid, pickle.loads(
        pickle.dumps(loaded.grid)
    ):
        assert np.array_equal(grid, loaded.grid)
        assert grid.centre_of((3, 4)) == loaded.grid.centre_of((3, 4))
        assert grid.cell_at(grid.centre_of((3, 4))) == (3, 4)
    with pytest.raises(veer.Error, match="absent.map"):
        veer.load_map(tmp_path / "absent.map")
