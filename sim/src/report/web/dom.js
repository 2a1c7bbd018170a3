// Builds elements. Strings only ever become text nodes, so a user's label cannot become markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return setChildren(node, children);
}

/** Replaces the children. Lists are flattened; null and false are left out. */
export function setChildren(node, ...children) {
  node.replaceChildren(
    ...children.flat(Infinity).filter((child) => child != null && child !== false),
  );
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A section with a heading, and controls beside it. */
export function section(id, title, controls, ...content) {
  const tools = html("div", { class: "controls" }, controls);
  return html("section", { id }, html("header", {}, html("h2", {}, title), tools), content);
}

/** A drop-down list that calls `onChoice` with the index chosen. */
export function chooser(label, choices, onChoice, selected = 0) {
  const options = choices.map((text, i) => html("option", { selected: i === selected }, text));
  const onchange = (event) => onChoice(event.target.selectedIndex);
  return html("select", { "aria-label": label, onchange }, options);
}

export function note(...text) {
  return html("p", { class: "note" }, text);
}

export function button(text, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, text);
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setAvailable(control, available) {
  control.setAttribute("aria-disabled", !available);
}

/** A shell command, and a button that copies it. */
export function commandLine(text) {
  const code = html("code", { class: "command" }, text);
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      copy.textContent = "Selected";
    }
    setTimeout(() => setChildren(copy, "Copy"), 2000);
  });
  return html("div", { class: "copyable" }, code, copy);
}

const SERIES = [
  "#2b7bd6",
  "#e8710a",
  "#129c6b",
  "#c94f9b",
  "#8260d8",
  "#b08a00",
  "#16a0b5",
  "#d64545",
];

/** The colour of the planner with this index, the same all through the page. */
export function colourOf(planner) {
  return SERIES[planner] ?? `hsl(${(planner * 137.5) % 360} 55% 50%)`;
}

export function plannerName(label, planner) {
  const swatch = html("i", { class: "swatch", style: `background: ${colourOf(planner)}` });
  return html("span", { class: "planner" }, swatch, label);
}

export function outcomeBadge(outcome, text = outcome) {
  return html("span", { class: outcome === "reached" ? "badge good" : "badge bad" }, text);
}
