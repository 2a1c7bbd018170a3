// The legend of the player: all that the panels on show can draw, and nothing else.

import { agentColour, MOST_NAMED, PLAN_INK } from "./agents.js";
import { INK, terrainInk } from "./cells.js";
import { html } from "./dom.js";
import { formatNumber } from "./format.js";
import { robotKey } from "./robots.js";
import { agentName } from "./scene.js";
import { hasGradedShade } from "./tape.js";

const keyEntry = (kind, style, text) => html("span", {}, html("i", { class: kind, style }), text);
const keyPatch = (ink, text) => keyEntry("patch", `background: rgb(${ink})`, text);
const keyRamp = (from, to, text) =>
  keyEntry("patch ramp", `background: linear-gradient(90deg, rgb(${from}), rgb(${to}))`, text);
const keySymbol = ([kind, ink, text]) => keyEntry(kind, ink && `color: ${ink}`, text);

function groundKey(replays, frames, view) {
  const [{ belief_only: isRecording, centimetre: hasRobots, terrain, altitude }] = replays;
  const compares = view.compares && !isRecording;
  const isGraded = frames.some(
    ({ world, belief }) => hasGradedShade(world) || hasGradedShade(belief),
  );
  const heights = altitude && `${formatNumber(altitude.low)} to ${formatNumber(altitude.high)}`;
  return [
    keyPatch(INK.free, "open ground"),
    keyPatch(INK.unseen, "not seen"),
    keyPatch(INK.wall, compares ? "known wall" : "wall"),
    compares && keyPatch(INK.unseenWall, "wall not seen"),
    compares && keyPatch(INK.goneWall, "believed, but gone"),
    isGraded && keyPatch(INK.graded, hasRobots ? "near a wall" : "costly ground"),
    terrain?.names.map((name, i) => keyPatch(terrainInk(terrain.names, i), name)),
    altitude && keyRamp(INK.free, INK.high, `altitude, ${heights}`),
  ];
}

function searchKey(frames) {
  const hasWalks = (list) => frames.some(({ descent }) => descent?.[list].length > 0);
  return [
    frames.some(({ order }) => order) && keyRamp(INK.first, INK.last, "expanded, first to last"),
    frames.some(({ expanded }) => expanded) && keyPatch(INK.first, "expanded"),
    frames.some(({ field }) => field) &&
      keyRamp(INK.lowField, INK.highField, "potential, low to high"),
    hasWalks("minima") && keySymbol(["ring", PLAN_INK.minimum, "local minimum"]),
    hasWalks("escapes") && keySymbol(["line", PLAN_INK.escape, "walk that escaped"]),
    hasWalks("failures") && keySymbol(["line thin", PLAN_INK.failure, "walk that failed"]),
  ];
}

function agentsKey([replay], frames) {
  const { agents } = replay.frames.at(-1);
  const hasRepairs = frames.some((frame) => frame.agents.some(({ before }) => before));
  const named = agents.map((_, i) => ["disc", agentColour(i), agentName(replay, i)]);
  const everyone = `${agents.length} agents; zoom in for their numbers`;
  const team = agents.length > MOST_NAMED ? [["disc", null, everyone]] : named;
  const alone = agents[0].robot ? [] : [["disc", null, "agent"]];
  return [
    ...(agents.length > 1 ? team : alone),
    ["ring", null, "goal"],
    ["line", null, "route"],
    hasRepairs && ["dashed", PLAN_INK.dropped, "route before the replan"],
    replay.travels && ["trail", null, "travelled"],
  ]
    .filter(Boolean)
    .map(keySymbol);
}

export function mapKey(replays, view) {
  if (replays.length === 0) return [];
  const frames = replays.flatMap((replay) => replay.frames);
  return [
    groundKey(replays, frames, view),
    searchKey(frames),
    agentsKey(replays, frames),
    robotKey(replays).map(keySymbol),
  ];
}
