# Four agents cross at a junction of narrow lanes, and a fifth has parked in the middle of one.
# The highest priority never stops; the others wait, or step into a side lane and come back.
version: 1
world:
  rows:
    - "@@@@@@@@@@...@@@@@@@@@@"
    - "@@@@@@@@@@...@@@@@@@@@@"
    - "@@@@@@@@@@@.@@@@@@@@@@@"
    - "@@@@@@@@@@@.@@@@@@@@@@@"
    - "@@@@@@@@@@@..@@@@@@@@@@"
    - "@@@@@@@@@@@.@@@@@@@@@@@"
    - "...@@.@@@@@.@@@@@@@@..."
    - "......................."
    - "...@@@@@@@@.@@@.@@@@..."
    - "@@@@@@@@@@@.@@@@@@@@@@@"
    - "@@@@@@@@@@..@@@@@@@@@@@"
    - "@@@@@@@@@@@.@@@@@@@@@@@"
    - "@@@@@@@@@@@.@@@@@@@@@@@"
    - "@@@@@@@@@@...@@@@@@@@@@"
    - "@@@@@@@@@@...@@@@@@@@@@"
agents:
  - {start: [0, 6], goal: [22, 6], priority: 4}
  - {start: [22, 8], goal: [0, 8], priority: 3}
  - {start: [10, 0], goal: [10, 14], priority: 2}
  - {start: [12, 14], goal: [12, 0], priority: 1}
  - {start: [6, 7], goal: [6, 7], priority: 0}
