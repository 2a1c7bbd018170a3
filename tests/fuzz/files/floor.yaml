image: floor.pgm
mode: trinary
resolution: 0.5
origin: [-1.0, 0.0, 0.3]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
