# A traveller must cross a strait, and the ferry is out at sea. They meet at the best point of
# the shore. At tick 18 a boom closes the channel ahead of them, and they land further south.
version: 1
world:
  rows:
    - "...........WWWWWWWWWWWWW............"
    - "............WWWWWWWWWWWW............"
    - "......@......WWWWWWWWWWWW..........."
    - "......@.......WWWWWWWWWWW..........."
    - "......@........WWWWWWWWWW..........."
    - "......@........WWWWWWWWWW..........."
    - "......@.........WW@@@WWW............"
    - "......@.........WW@@@WW............."
    - "......@........WWW@@@WW............."
    - "......@.......WWWW@@@W.............."
    - "......@......WWWWWWWWW.............."
    - "......@.....WWWWWWWWW..............."
    - "...........WWWWWWWWWW..............."
    - "..........WWWWWWWWWWW..............."
    - ".........WWWWWWWWWWWW..............."
    - ".........WWWWWWWWWWWW..............."
    - ".........WWWWWWWWWWWW..............."
    - ".........WWWWWWWWWWWW..............."
    - "..........WWWWWWWWWWWW.............."
    - "...........WWWWWWWWWWW.............."
  events:
    - {at: 18, block: [21, 0, 21, 9]}
agent:
  start: [2, 4]
  goal: [33, 14]
ferry:
  start: [18, 0]
  terrain: {W: 1}
  boarding: 2
