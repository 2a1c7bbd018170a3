// The replay: runs of one world side by side, under one clock.

import { Camera } from "./camera.js";
import { VIEWS } from "./cells.js";
import {
  button,
  chooser,
  html,
  note,
  plannerName,
  section,
  setAvailable,
  setChildren,
} from "./dom.js";
import { formatNumber } from "./format.js";
import { mapKey } from "./key.js";
import { Panel } from "./panel.js";
import { agentName } from "./scene.js";

const SPEEDS = [0.25, 1, 4];
const PANELS_AT_FIRST = 4;
const STEPS_OF_A_SEARCH = 63;

export class Player {
  /** Each of `worlds` has a title and the runs to show together. `remark` goes under them. */
  constructor(worlds, remark) {
    this.worlds = worlds;
    this.show = { view: VIEWS[0], reveal: 1 };
    this.speed = 1;
    this.panels = [];
    // The reader's own choices, by planner. They outlast a change of world.
    this.wanted = new Map();
    this.makeControls();
    this.stage = html("div", { class: "stage" });
    this.key = html("div", { class: "legend key" });
    this.absence = note();
    const screen = html("div", {}, this.tools, this.stage, this.transport);
    this.body = html("div", {}, this.title, this.toggles, screen, this.key);
    const controls = [this.worldSlot, this.layers];
    this.node = section(
      "replay",
      "Replay",
      controls,
      this.body,
      this.absence,
      remark && note(remark),
    );
    new ResizeObserver(() => requestAnimationFrame(() => this.draw())).observe(this.stage);
  }

  makeControls() {
    const range = (label, max, onValue) => {
      const oninput = (event) => onValue(Number(event.target.value));
      return html("input", {
        type: "range",
        min: 0,
        max,
        value: max,
        "aria-label": label,
        oninput,
      });
    };
    this.worldSlot = html("div", { class: "slot wide" });
    this.followSlot = html("div", { class: "slot" });
    this.title = html("p", { class: "chosen" });
    this.toggles = html("div", { class: "legend toggles" });
    const layerNames = VIEWS.map((view) => view.name);
    this.layers = chooser("Layers", layerNames, (i) => {
      this.show.view = VIEWS[i];
      this.showPanels();
    });
    this.playButton = button("Play", () => this.play(!this.playing), { class: "play" });
    this.slider = range("Time", 0, (position) => this.stopAt(position));
    this.marks = html("div", { class: "marks" });
    this.clock = html("output");
    this.next = button("Next replan", () => this.nextReplan(), { class: "next" });
    this.search = range("Share of the search", STEPS_OF_A_SEARCH, (step) => {
      this.show.reveal = step / STEPS_OF_A_SEARCH;
      this.draw();
    });
    this.searchLabel = html("label", { class: "search" }, "Last search, step by step", this.search);
    const speeds = SPEEDS.map((speed) => `${speed}×`);
    const speed = chooser("Speed", speeds, (i) => Object.assign(this, { speed: SPEEDS[i] }), 1);
    const timeline = html("div", { class: "timeline" }, this.slider, this.marks);
    const inReach = [this.playButton, timeline, this.clock, this.next, speed];
    this.transport = html("div", { class: "transport" }, inReach);
    const zoom = (text, label, act) =>
      button(text, () => this.shown.length > 0 && act(this.shown[0].canvas), {
        "aria-label": label,
      });
    this.tools = html(
      "div",
      { class: "tools" },
      zoom("+", "Zoom in", (canvas) => this.camera.zoomIn(canvas)),
      zoom("−", "Zoom out", (canvas) => this.camera.zoomOut(canvas)),
      zoom("Fit", "Fit the map", () => this.camera.fit()),
      this.followSlot,
      html("small", { class: "hint" }, "Scroll or pinch to zoom, and drag to pan."),
      this.searchLabel,
    );
  }

  /** Offers the worlds of one scenario, or of all for -1. */
  narrow(scenario) {
    const worlds = this.worlds.filter((world) => scenario < 0 || world.scenario === scenario);
    const titles = worlds.map((world) => world.title);
    const world = worlds.includes(this.world) ? this.world : worlds[0];
    this.offered = worlds;
    this.worldChooser = chooser(
      "World",
      titles,
      (i) => this.load(worlds[i]),
      worlds.indexOf(world),
    );
    setChildren(this.worldSlot, worlds.length > 1 && this.worldChooser);
    this.body.hidden = !world;
    this.absence.textContent = world ? "" : "No replay was kept here.";
    if (!world) this.play(false);
    else if (world !== this.world) this.load(world);
  }

  worldWith({ trial, planner }) {
    const holdsIt = (world) => world.runs.some((run) => run.planner === planner);
    return this.worlds.find((world) => world.trial === trial && holdsIt(world));
  }

  has(run) {
    return this.worldWith(run) != null;
  }

  watch(run) {
    this.wanted.set(run.planner, true);
    this.load(this.worldWith(run));
    this.worldChooser.selectedIndex = this.offered.indexOf(this.world);
    this.node.scrollIntoView();
    this.playButton.focus({ preventScroll: true });
  }

  load(world) {
    this.world = world;
    const runs = world.runs.map((run) => ({ ...run, replay: JSON.parse(run.replay) }));
    const [{ replay }] = runs;
    this.camera = new Camera(replay, () => this.draw());
    this.panels = runs.map((run) => new Panel(run, this.camera));
    const timesOf = ({ tape }) => [
      tape.replay.frames.map(({ t }) => t),
      tape.stops.map(([t]) => t),
    ];
    this.times = [...new Set(this.panels.map(timesOf).flat(2))].sort((a, b) => a - b);
    this.unit = replay.unit;
    this.slider.max = this.times.length - 1;
    this.title.textContent = world.scenario != null ? world.title : "";
    this.next.textContent = replay.replans ? "Next replan" : "Next search";
    this.layers.hidden = Boolean(replay.belief_only);

    const names = replay.frames.at(-1).agents.map((_, i) => `Follow ${agentName(replay, i)}`);
    const choices = ["Follow nobody", ...(names.length > 1 ? names : ["Follow the agent"])];
    this.follow = chooser("Follow", choices, (i) => this.camera.follow(i - 1));
    setChildren(this.followSlot, this.follow);

    const failed = (panel) => Number(panel.run.outcome !== "reached");
    const failuresFirst = this.panels.toSorted((a, b) => failed(b) - failed(a));
    for (const [rank, { node, run }] of failuresFirst.entries()) {
      node.hidden = !(this.wanted.get(run.planner) ?? rank < PANELS_AT_FIRST);
    }
    const canChoose = runs.length > 1 || this.shown.length === 0;
    setChildren(this.toggles, canChoose && this.panels.map((panel) => this.toggle(panel)));
    const nodes = this.panels.map((panel) => panel.node);
    setChildren(this.stage, nodes);
    this.position = 0;
    this.play(false);
    this.showPanels();
  }

  toggle({ node, run }) {
    const onchange = (event) => {
      node.hidden = !event.target.checked;
      for (const panel of this.panels) this.wanted.set(panel.run.planner, !panel.node.hidden);
      this.showPanels();
    };
    const box = html("input", { type: "checkbox", checked: !node.hidden, onchange });
    return html("label", {}, box, plannerName(run.label, run.planner));
  }

  get shown() {
    return this.panels.filter((panel) => !panel.node.hidden);
  }

  /** Brings the legend and the slider's marks in line with the panels that are on show. */
  showPanels() {
    const replays = this.shown.map(({ run }) => run.replay);
    setChildren(this.key, mapKey(replays, this.show.view));
    const showsSearch = (frame) => frame.order || frame.descent;
    this.searchLabel.hidden = !replays.some((replay) => replay.frames.some(showsSearch));
    const times = new Set(this.shown.flatMap(({ tape }) => tape.stops.map(([time]) => time)));
    this.stops = [...this.times.keys()].filter((step) => times.has(this.times[step]));
    const mark = (step) =>
      html("i", { style: `left: ${(100 * step) / (this.times.length - 1 || 1)}%` });
    this.marks.replaceChildren(...this.stops.map(mark));
    this.stage.dataset.panels = this.shown.length;
    this.draw();
  }

  draw() {
    if (!this.world) return;
    const step = Math.floor(this.position);
    const time = this.times[step];
    this.slider.value = step;
    this.search.value = this.show.reveal * STEPS_OF_A_SEARCH;
    this.follow.selectedIndex = this.camera.followed + 1;
    this.clock.textContent = `${this.unit} ${formatNumber(time)} of ${formatNumber(this.times.at(-1))}`;
    setAvailable(this.next, this.stops.at(-1) > step);
    for (const panel of this.shown) panel.draw(time, this.show);
  }

  stopAt(position) {
    this.position = position;
    this.play(false);
    this.draw();
  }

  nextReplan() {
    const stop = this.stops.find((step) => step > this.position);
    if (stop != null) this.stopAt(stop);
  }

  play(playing) {
    this.playing = playing;
    this.show.reveal = 1;
    this.playButton.textContent = playing ? "Pause" : "Play";
    cancelAnimationFrame(this.request);
    if (!playing) return;
    const last = this.times.length - 1;
    if (this.position >= last) this.position = 0;
    const trueSpeed = this.unit === "second" ? last / this.times.at(-1) : 12;
    const stepsPerSecond = Math.max(trueSpeed || 12, last / 40);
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
