# veer map generate --kind warehouse --width 200 --height 120 --resolution 0.1 \
#   --passage 14 --size 36 --seed 2 --out warehouse.png
image: warehouse.png
mode: trinary
resolution: 0.1
origin: [0, 0, 0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
