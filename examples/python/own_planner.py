#!/usr/bin/env python3
"""Two planners in Python, checked and then compared with a built-in one."""

import heapq
import sys
from collections.abc import Generator
from pathlib import Path

import veer

Cell = tuple[int, int]


class PlainAStar(veer.CustomPlanner):
    """A* as the textbook has it."""

    exact = True
    complete = True

    def priority(self, so_far: float, to_go: float) -> float:
        return so_far + to_go

    def search(self, query: veer.Query) -> Generator[Cell, None, list[Cell] | None]:
        came_from: dict[Cell, Cell] = {}
        queue = [(0.0, 0.0, query.start, query.start)]
        while queue and query.goal not in came_from:
            _, so_far, cell, before = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = before
            yield cell
            for beyond, step in self.steps_from(cell):
                if beyond not in came_from:
                    key = self.priority(so_far + step, self.lower_bound(beyond, query.goal))
                    heapq.heappush(queue, (key, so_far + step, beyond, cell))
        if query.goal not in came_from:
            return None
        route = [query.goal]
        while route[-1] != query.start:
            route.append(came_from[route[-1]])
        return route[::-1]


class GreedyFirst(PlainAStar):
    """Heads for the goal, whatever the way so far has cost."""

    exact = False

    def priority(self, so_far: float, to_go: float) -> float:
        return to_go


if __name__ == "__main__":
    for name, planner in {"plain": PlainAStar, "hasty": GreedyFirst}.items():
        veer.register_planner(name, planner)
        if not (report := veer.check_planner(name)):
            sys.exit(report.fault)
    suite = Path(__file__).parents[1] / "own_planner/suite.yaml"
    print(veer.compare(suite, planners=["plain", "hasty", "astar"], out="out/own").verdict)
