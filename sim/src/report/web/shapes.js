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
