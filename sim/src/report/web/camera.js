// Which part of a map the panels show, and the mouse, fingers and keys that change that.
// Places are in cells, with whole numbers at their centres.

const FEWEST_CELLS_ACROSS = 6;
const ZOOM_STEP = 1.6;
const PIXELS_OF_A_KEY = 40;
const PIXELS_OF_A_CLICK = 5;
const SCROLLING_MS = 400;

let scrolledAt = -Infinity;
addEventListener("scroll", (event) => {
  scrolledAt = event.timeStamp;
});

export class Camera {
  constructor({ width, height, y_up: yUp }, onChange) {
    Object.assign(this, { size: [width, height], down: yUp ? -1 : 1, onChange });
    this.zoom = 1;
    this.centre = [0, 0];
    this.followed = -1;
  }

  /** The canvas's pixels to a cell, and the place at its middle, which never leaves the map. */
  viewOf(canvas, centre = this.centre) {
    const room = [canvas.clientWidth, canvas.clientHeight];
    const scale = this.zoom * Math.min(room[0] / this.size[0], room[1] / this.size[1]);
    const middle = this.size.map((cells, axis) => {
      const half = Math.min(room[axis] / scale, cells) / 2;
      return Math.min(Math.max(centre[axis] + 0.5, half), cells - half) - 0.5;
    });
    return { scale, middle };
  }

  placeAt(canvas, { clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const { scale, middle } = this.viewOf(canvas);
    return [
      middle[0] + (clientX - box.left - box.width / 2) / scale,
      middle[1] + (this.down * (clientY - box.top - box.height / 2)) / scale,
    ];
  }

  /** Keeps the place `about` where it is on the canvas. */
  zoomBy(factor, canvas, about) {
    const { middle } = this.viewOf(canvas);
    const most = Math.max(2, Math.max(...this.size) / FEWEST_CELLS_ACROSS);
    const zoom = Math.min(Math.max(this.zoom * factor, 1), most);
    this.centre = (about ?? middle).map(
      (fixed, i) => fixed + ((middle[i] - fixed) * this.zoom) / zoom,
    );
    this.zoom = zoom;
    this.onChange();
  }

  zoomIn(canvas) {
    this.zoomBy(ZOOM_STEP, canvas);
  }

  zoomOut(canvas) {
    this.zoomBy(1 / ZOOM_STEP, canvas);
  }

  fit() {
    Object.assign(this, { zoom: 1, followed: -1 });
    this.onChange();
  }

  /** Moves the map by screen pixels. */
  pan(canvas, dx, dy) {
    const { scale, middle } = this.viewOf(canvas);
    this.centre = [middle[0] - dx / scale, middle[1] - (this.down * dy) / scale];
    this.followed = -1;
    this.onChange();
  }

  /** `agent` is -1 for nobody. */
  follow(agent) {
    this.followed = agent;
    if (agent >= 0 && this.zoom === 1) this.zoom = Math.max(2, Math.max(...this.size) / 160);
    this.onChange();
  }

  /** Lets `canvas` steer. `onPick` gets the place of a click. */
  listenTo(canvas, onPick) {
    canvas.addEventListener("wheel", (event) => this.onWheel(canvas, event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.onKey(canvas, event));
    const pointers = new Map();
    let travelled = 0;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, event);
      travelled = 0;
    });
    canvas.addEventListener("pointermove", (event) => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      pointers.set(event.pointerId, event);
      const gap = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      const other = [...pointers.values()].find((each) => each !== event);
      travelled += gap(event, last);
      if (other) {
        this.zoomBy(
          gap(event, other) / (gap(last, other) || 1),
          canvas,
          this.placeAt(canvas, other),
        );
      } else if (travelled > PIXELS_OF_A_CLICK) {
        this.pan(canvas, event.clientX - last.clientX, event.clientY - last.clientY);
      }
    });
    canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("pointerup", (event) => {
      const isClick = pointers.delete(event.pointerId) && travelled <= PIXELS_OF_A_CLICK;
      if (isClick) onPick(this.placeAt(canvas, event));
    });
  }

  /** A page that is being scrolled goes on scrolling. */
  onWheel(canvas, event) {
    const scrolls =
      event.timeStamp - scrolledAt < SCROLLING_MS || (this.zoom === 1 && event.deltaY > 0);
    if (scrolls && !event.ctrlKey) return;
    event.preventDefault();
    const turn = Math.min(Math.max(-event.deltaY / 200, -0.5), 0.5);
    this.zoomBy(Math.exp(turn), canvas, this.placeAt(canvas, event));
  }

  onKey(canvas, event) {
    const pan = (dx, dy) => () => this.pan(canvas, dx * PIXELS_OF_A_KEY, dy * PIXELS_OF_A_KEY);
    const action = {
      "+": () => this.zoomIn(canvas),
      "=": () => this.zoomIn(canvas),
      "-": () => this.zoomOut(canvas),
      0: () => this.fit(),
      ArrowLeft: pan(1, 0),
      ArrowRight: pan(-1, 0),
      ArrowUp: pan(0, 1),
      ArrowDown: pan(0, -1),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
}
