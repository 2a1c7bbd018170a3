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

/** Where a place of the map is on the screen. */
export function spotOf(context, [x, y]) {
  const spot = context.getTransform().transformPoint({ x, y });
  return [spot.x / devicePixelRatio, spot.y / devicePixelRatio];
}

/**
 * Upright text of a fixed size in screen pixels, centred on a place of the map.
 * `move` is given that spot on the screen and the text's width, and answers with a better spot.
 */
export function drawText(context, place, text, { size, colour, edge, move = (spot) => spot }) {
  const [left, top] = spotOf(context, place);
  context.save();
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(context, { font: `600 ${size}px system-ui, sans-serif`, fillStyle: colour });
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  const [width, height] = [context.canvas.clientWidth, context.canvas.clientHeight];
  if (left >= 0 && left <= width && top >= 0 && top <= height) {
    const middle = move([left, top], context.measureText(text).width);
    Object.assign(context, { strokeStyle: edge ?? "transparent", lineWidth: 3 });
    context.strokeText(text, ...middle);
    context.fillText(text, ...middle);
  }
  context.restore();
}
