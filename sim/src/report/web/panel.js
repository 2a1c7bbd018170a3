// One run's picture in the player, with its name above and a line about the search below.

import { colourOf, html, outcomeBadge, plannerName, setChildren } from "./dom.js";
import { formatCount, formatNumber, plural } from "./format.js";
import { reasonOf } from "./runs.js";
import { drawScene } from "./scene.js";
import { Tape } from "./tape.js";

const SHAPES = { narrowest: 0.6, widest: 2.6 };
const PIXELS_OF_A_PICK = 18;

export class Panel {
  /** `run` has a label, a planner's index, an outcome and the parsed replay. */
  constructor(run, camera) {
    Object.assign(this, { run, camera, tape: new Tape(run.replay) });
    const { width, height } = run.replay;
    const shape = Math.min(Math.max(width / height, SHAPES.narrowest), SHAPES.widest);
    this.canvas = html("canvas", {
      role: "img",
      tabindex: 0,
      "aria-label": `The map as ${run.label} meets it. Plus and minus zoom, and the arrows pan.`,
      style: `aspect-ratio: ${shape}; max-width: ${66 * shape}vh`,
    });
    camera.listenTo(this.canvas, (place) => this.pick(place));
    this.state = html("span");
    this.caption = html("small");
    const title = html("figcaption", {}, plannerName(run.label, run.planner), this.state);
    this.node = html("figure", { class: "panel" }, title, this.canvas, this.caption);
  }

  /** Follows the agent at `place`, if there is one. */
  pick([x, y]) {
    const gaps = this.tape.frame.agents.map(({ pose }) => Math.hypot(pose[0] - x, pose[1] - y));
    const nearest = gaps.indexOf(Math.min(...gaps));
    const reach = Math.max(0.7, PIXELS_OF_A_PICK / this.camera.viewOf(this.canvas).scale);
    if (gaps[nearest] <= reach) this.camera.follow(nearest);
  }

  draw(time, show) {
    const { run, tape, camera } = this;
    tape.seek(time);
    drawScene(this.canvas, tape, { ...show, camera, colour: colourOf(run.planner) });
    this.canvas.classList.toggle("zoomed", camera.zoom > 1);
    const { state, status, cost, agents } = tape.frame;
    const route = cost != null && `route ${formatNumber(cost)}`;
    const doing = agents.length > 1 ? "" : [state, route].filter(Boolean).join(", ") || status;
    const isOver = tape.ended && run.outcome;
    const text = isOver ? reasonOf({ reason: "", ...run }) : doing.replaceAll("_", " ");
    setChildren(
      this.state,
      html("small", {}, text),
      isOver ? [" ", outcomeBadge(run.outcome)] : null,
    );
    const parts = [this.replanText(time), this.searchText(), ...this.omissions()];
    this.caption.textContent = parts.filter(Boolean).join(" · ");
  }

  replanText(time) {
    const { replans, replans_left_out: leftOut = 0 } = this.run.replay;
    if (!replans) return null;
    const total = (list) => list.reduce((sum, [, count]) => sum + count, 0);
    const [past, all] = [total(replans.filter(([at]) => at <= time)), total(replans) + leftOut];
    if (all === 0) return "no replans";
    const isNow = replans.some(([at]) => at === time);
    return isNow
      ? `replan ${formatCount(past)} of ${formatCount(all)}`
      : `${formatCount(past)} of ${plural(all, "replan")}`;
  }

  searchText() {
    const { lastSearch, replay } = this.tape;
    if (replay.belief_only) return "the map as the robot knew it";
    if (!lastSearch) return "no expansions yet";
    const when = `at ${replay.unit} ${formatNumber(lastSearch.t)}`;
    if (!lastSearch.descent) return `${plural(lastSearch.expansions, "expansion")} ${when}`;
    const { walks, escapes, failures } = lastSearch.descent;
    const drawn = escapes.length + failures.length;
    const share =
      drawn < walks ? `${formatCount(drawn)} drawn` : `${formatCount(failures.length)} failed`;
    return `${plural(walks, "walk")} ${when}${walks > 0 ? `, ${share}` : ""}`;
  }

  omissions() {
    const { stride, block, replans_left_out: leftOut, outcome } = this.run.replay;
    const differs = this.run.drove && outcome && outcome !== this.run.outcome;
    return [
      stride > 1 && `one frame in ${stride}`,
      block > 1 && `cells drawn in ${block} × ${block} blocks`,
      leftOut && `the last ${plural(leftOut, "replan")} not marked`,
      differs && `this repeat of the run ended otherwise: ${outcome}`,
    ];
  }
}
