image: floor.pgm
resolution: 0.5
origin: [-2, -1, 0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
mode: trinary
