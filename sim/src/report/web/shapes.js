// Lines and discs on a canvas.

export function drawLine(context, points, colour, width, dashes = []) {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

export function drawDisc(context, [x, y], radius, inside, edge, width = radius / 2.5) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: inside, strokeStyle: edge, lineWidth: width });
  context.fill();
  context.stroke();
}

export function drawPolygon(context, corners, inside, edge, width) {
  drawLine(context, [...corners, ...corners.slice(0, 1)], edge, width);
  context.fillStyle = inside;
  context.fill();
  context.stroke();
}

/** A line with a white edge, which reads on any ground. */
export function drawCasedLine(context, points, colour, width) {
  drawLine(context, points, "#ffffffb0", width * 1.8);
  drawLine(context, points, colour, width);
}

/** Upright text of a fixed size in screen pixels, centred on a place of the map. */
export function drawText(context, [x, y], text, { size, colour, edge, rise = 0 }) {
  const spot = context.getTransform().transformPoint({ x, y });
  context.save();
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(context, { font: `600 ${size}px system-ui, sans-serif`, fillStyle: colour });
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  const [width, height] = [context.canvas.clientWidth, context.canvas.clientHeight];
  let [left, top] = [spot.x / devicePixelRatio, spot.y / devicePixelRatio];
  if (left >= 0 && left <= width && top >= 0 && top <= height) {
    // A name by the canvas's edge moves inwards, so that it is not cut.
    const half = context.measureText(text).width / 2 + 2;
    if (rise > 0) left = Math.min(Math.max(left, half), width - half);
    top += top - rise < size / 2 ? rise : -rise;
    Object.assign(context, { strokeStyle: edge ?? "transparent", lineWidth: 3 });
    context.strokeText(text, left, top);
    context.fillText(text, left, top);
  }
  context.restore();
}
