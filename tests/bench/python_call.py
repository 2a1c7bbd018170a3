"""Times a call of plan() whose route still holds. That is an upper bound on what Python adds."""

import timeit

import veer

CALLS = 100_000

planner = veer.make_planner("auto", veer.Grid(400, 300))
seconds = min(timeit.repeat(lambda: planner.plan((20, 150), (380, 170)), number=CALLS, repeat=5))
print(f"plan(), with the library's own work: {seconds / CALLS * 1e6:.2f} µs a call")
