import json
import signal
import subprocess
import sys

import pandas as pd
import pytest
from own_planner import GreedyFirst, PlainAStar

import veer

SCENARIO = """
version: 1
world: {rows: [".....@.....", "...........", ".....@....."], events: [{at: 2, block: [5, 1, 5, 1]},
  {at: 1, clear: [5, 2, 5, 2]}]}
agent: {start: [0, 1], goal: [10, 1], knows: map}
"""


@pytest.fixture
def suite(tmp_path):
    (tmp_path / "door.yaml").write_text(SCENARIO)
    (tmp_path / "suite.yaml").write_text(
        "version: 1\nscenarios: [door.yaml]\nseeds: [1, 2]\nsweep: {costs.moves: [four, eight]}\n"
        "planners: [astar, {name: dijkstra, label: '=1'}, {name: auto, label: '007'}]\n"
    )
    return tmp_path / "suite.yaml"


def timeless(result):
    return {key: value for key, value in result.items() if "seconds" not in key}


def test_run_gives_what_the_program_prints(examples, program, tmp_path):
    result = veer.run(examples / "doors.yaml", {"planner.name": "astar"}, out=tmp_path)
    printed = json.loads(program("run", examples / "doors.yaml", "--json", "--planner", "astar"))
    assert result.keys() == printed.keys() and timeless(result) == timeless(printed)
    assert (tmp_path / "trace.jsonl").stat().st_size > 0


def test_a_simulation_steps(examples):
    simulation = veer.Simulation(examples / "crowd.yaml", {"limits.time": 1})
    with pytest.raises(IndexError):
        simulation.copy_belief()
    robots = [robot for [robot] in simulation]
    assert robots[-1].time > 0.8 and robots[-1].pose != robots[0].pose and simulation.movers
    assert simulation.copy_belief().shape == simulation.copy_world().shape
    assert simulation.result["outcome"] == "timeout" and not simulation.step()


def test_rows_load_into_pandas(suite):
    told = []
    table = pd.DataFrame(veer.compare(suite, progress=lambda *count: told.append(count)).rows)
    assert set(table.planner) == {"astar", "=1", "007"} and told[-1] == (12, 12)
    assert table.expansions.dtype == int and set(table.outcome) == {"reached"}
    assert table.groupby("costs.moves").cost.mean()["four"] == 12


def test_a_planner_in_python_is_compared_afresh_each_time(suite, tmp_path):
    veer.register_planner("mine", PlainAStar)
    table = pd.DataFrame(veer.compare(suite, planners=["mine", "astar"], out=tmp_path / "out").rows)
    by_planner = table.groupby("planner")
    assert by_planner.cost.sum()["mine"] == pytest.approx(by_planner.cost.sum()["astar"])
    assert by_planner.expansions.min()["mine"] > 0

    class Broken(PlainAStar):
        def search(self, query):
            raise KeyError("lost")

    veer.register_planner("mine", Broken)
    rows = veer.compare(suite, planners=["mine", "astar"], out=tmp_path / "out").rows
    assert all("lost" in row["reason"] for row in rows if row["planner"] == "mine")


def test_conformance_passes_a_true_claim_and_catches_a_false_one():
    class Boastful(GreedyFirst):
        exact = True

    veer.register_planner("true", PlainAStar)
    veer.register_planner("false", Boastful)
    report = veer.check_planner("true", edits=500)
    assert report and report.answers > 0 and report.success_rate == 1
    assert "the cheapest costs" in veer.check_planner("false", edits=500).fault
    with pytest.raises(veer.Error, match="already"):
        veer.register_planner("astar", PlainAStar)


def test_a_planner_in_python_is_paused_and_told_of_changes(walled):
    queries = []

    class Attentive(PlainAStar):
        def search(self, query):
            queries.append(query)
            return super().search(query)

    veer.register_planner("mine", Attentive)
    planner = veer.make_planner("mine", walled)
    assert planner.plan((1, 0), (19, 0), expansions=3).status == "pending"
    assert planner.plan((1, 0), (19, 0)) and len(queries) == 1
    walled[8, 10] = veer.LETHAL
    assert planner.plan((1, 0), (19, 0)) and queries[-1].changed == [(10, 8)]


def test_ctrl_c_ends_a_comparison(suite):
    class Endless(PlainAStar):
        def search(self, query):
            while True:
                yield query.start

    veer.register_planner("endless", Endless)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    for long_job in (
        lambda: veer.compare(suite, planners=["endless"]),
        lambda: veer.check_planner("endless"),
        lambda: veer.check_planner("astar", edits=10**12),
    ):
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.5)
            long_job()


def test_the_sweep_example_draws(examples, tmp_path):
    script = examples / "python/plot_sweep.py"
    subprocess.run([sys.executable, script, tmp_path / "sweep.svg", "--seeds", "2"], check=True)
    assert "dstar_lite" in (tmp_path / "sweep.svg").read_text()
