// The replay: runs of one world side by side, under one clock.

import {
  chooser,
  colourOf,
  html,
  note,
  outcomeBadge,
  plannerName,
  section,
  setChildren,
} from "./dom.js";
import { formatNumber, plural } from "./format.js";
import { robotKey } from "./robots.js";
import { drawScene, INK, VIEWS } from "./scene.js";
import { Tape } from "./tape.js";

const SPEEDS = [0.25, 1, 4];
const PANELS_AT_FIRST = 4;

/** One run's picture and the line under it. */
class Panel {
  constructor(run) {
    this.run = run;
    this.tape = new Tape(run.replay);
    const { width, height } = run.replay;
    this.canvas = html("canvas", {
      role: "img",
      "aria-label": `The map as ${run.label} meets it`,
      style: `aspect-ratio: ${width} / ${height}; max-width: ${(68 * width) / height}vh`,
    });
    this.state = html("span");
    this.caption = html("small");
    const title = html("figcaption", {}, plannerName(run.label, run.planner), this.state);
    this.node = html("figure", { class: "panel" }, title, this.canvas, this.caption);
  }

  draw(time, view) {
    this.tape.seek(time);
    drawScene(this.canvas, this.tape, view, colourOf(this.run.planner));
    const { frame, lastSearch, ended } = this.tape;
    const cost = frame.cost != null && `route ${formatNumber(frame.cost)}`;
    const doing = [frame.state, cost].filter(Boolean).join(", ") || frame.status;
    const hasOutcome = ended && this.run.outcome;
    const label = html("small", {}, doing.replace("_", " "));
    setChildren(this.state, hasOutcome ? outcomeBadge(this.run.outcome) : label);
    this.caption.textContent = lastSearch
      ? `${plural(lastSearch.expansions, "expansion")} at ${this.run.replay.unit} ${formatNumber(lastSearch.t)}`
      : "no expansions yet";
    const { stride, block, belief_only: isRecording } = this.run.replay;
    if (isRecording) this.caption.textContent = "the map as the robot knew it";
    if (stride > 1) this.caption.append(` · one frame in ${stride}`);
    if (block > 1) this.caption.append(` · cells drawn in ${block} × ${block} blocks`);
  }
}

class Player {
  constructor() {
    this.view = VIEWS[0];
    this.speed = 1;
    this.playing = false;
    this.button = html("button", {
      type: "button",
      class: "play",
      onclick: () => this.play(!this.playing),
    });
    const oninput = (event) => this.stopAt(Number(event.target.value));
    this.slider = html("input", { type: "range", min: 0, "aria-label": "Time", oninput });
    this.clock = html("output");
    this.toggles = html("div", { class: "legend" });
    this.stage = html("div", { class: "stage" });
    this.key = html("div", { class: "legend key" });
    new ResizeObserver(() => requestAnimationFrame(() => this.draw())).observe(this.stage);
  }

  load(stored) {
    const runs = stored.map((run) => ({ ...run, replay: JSON.parse(run.replay) }));
    this.panels = runs.map((run) => new Panel(run));
    const frames = runs.flatMap((run) => run.replay.frames);
    this.times = [...new Set(frames.map((frame) => frame.t))].sort((a, b) => a - b);
    this.unit = runs[0].replay.unit;
    setChildren(this.key, mapKey(runs.map((run) => run.replay)));
    this.slider.max = this.times.length - 1;
    for (const panel of this.panels.slice(PANELS_AT_FIRST)) panel.node.hidden = true;
    setChildren(this.toggles, runs.length > 2 && this.panels.map((panel) => this.toggle(panel)));
    setChildren(
      this.stage,
      this.panels.map((panel) => panel.node),
    );
    this.stopAt(0);
  }

  toggle({ node, run }) {
    const onchange = (event) => {
      node.hidden = !event.target.checked;
      this.draw();
    };
    const box = html("input", { type: "checkbox", checked: !node.hidden, onchange });
    return html("label", {}, box, plannerName(run.label, run.planner));
  }

  get shown() {
    return this.panels.filter((panel) => !panel.node.hidden);
  }

  draw() {
    const step = Math.floor(this.position);
    const time = this.times[step];
    this.slider.value = step;
    this.clock.textContent = `${this.unit} ${formatNumber(time)} of ${formatNumber(this.times.at(-1))}`;
    this.stage.dataset.panels = this.shown.length;
    for (const panel of this.shown) panel.draw(time, this.view);
  }

  stopAt(position) {
    this.position = position;
    this.play(false);
    this.draw();
  }

  nextReplan() {
    const now = this.times[Math.floor(this.position)];
    const isNext = (frame) => frame.t > now && frame.expansions > 0;
    const times = this.shown.map(({ run }) => run.replay.frames.find(isNext)?.t ?? Infinity);
    this.stopAt(this.times.indexOf(Math.min(this.times.at(-1), ...times)));
  }

  play(playing) {
    this.playing = playing;
    this.button.textContent = playing ? "Pause" : "Play";
    cancelAnimationFrame(this.request);
    if (!playing) return;
    const last = this.times.length - 1;
    if (this.position >= last) this.position = 0;
    const stepsPerSecond = Math.max(12, last / 25);
    let before = null;
    const advance = (now) => {
      this.position += ((now - (before ?? now)) / 1000) * stepsPerSecond * this.speed;
      before = now;
      if (this.position >= last) return this.stopAt(last);
      this.draw();
      this.request = requestAnimationFrame(advance);
    };
    this.request = requestAnimationFrame(advance);
  }
}

function mapKey(replays) {
  const patch = (ink, text) =>
    html("span", {}, html("i", { class: "patch", style: `background: rgb(${ink})` }), text);
  const stroke = (kind, text) => html("span", {}, html("i", { class: kind }), text);
  const symbol = ([kind, ink, text]) =>
    html("span", {}, html("i", { class: kind, style: `color: ${ink}` }), text);
  const [{ belief_only: isRecording, centimetre: hasRobots }] = replays;
  return [
    patch(INK.wall, "known wall"),
    !isRecording && patch(INK.unseenWall, "wall not seen"),
    !isRecording && patch(INK.goneWall, "believed, but gone"),
    patch(INK.unseen, "not seen"),
    hasRobots && !isRecording && patch(INK.graded, "near a wall"),
    !hasRobots && patch(INK.expanded, "expanded at the last replan"),
    stroke("route", "route"),
    stroke("trail", "travelled"),
    robotKey(replays).map(symbol),
  ];
}

/** Each of `worlds` has a title and the runs to show together. */
export function replaySection(worlds, selection) {
  if (worlds.length === 0) return section("replay", "Replay", null, note("No replay was kept."));
  const player = new Player();
  const titles = worlds.map((world) => world.title);
  const setView = (i) => Object.assign(player, { view: VIEWS[i] }).draw();
  const setSpeed = (i) => Object.assign(player, { speed: SPEEDS[i] });
  player.load(worlds[0].runs);
  const isRecording = player.panels[0].run.replay.belief_only;
  const layers = VIEWS.map((view) => view.name);
  const controls = [
    worlds.length > 1 && chooser("World", titles, (i) => player.load(worlds[i].runs)),
    !isRecording && chooser("Layers", layers, setView),
  ];
  const transport = html(
    "div",
    { class: "transport" },
    player.button,
    player.slider,
    player.clock,
    !isRecording &&
      html("button", { type: "button", onclick: () => player.nextReplan() }, "Next replan"),
    chooser(
      "Speed",
      SPEEDS.map((speed) => `${speed}×`),
      setSpeed,
      1,
    ),
  );
  const screen = html("div", {}, player.stage, transport);
  const parts = [player.toggles, screen, player.key, selection && note(selection)];
  return section("replay", "Replay", controls, parts);
}
