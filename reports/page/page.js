"use strict";
const report = JSON.parse(document.getElementById("data").textContent);
const cells = report.cells;
const byId = (id) => document.getElementById(id);
const distinct = (items) => [...new Set(items)];
const commas = (value) => value.toLocaleString("en-US");
const isProblem = (cell) => ["fail", "xpass", "error"].includes(cell.status);
// A change names a link mode only if that is not the default for its case.
const otherLinkModeOf = (item) => (item.way || item.link_mode_is_default === false ? item.link_mode : undefined);
const keyOf = (cell) => JSON.stringify([cell.case, cell.target, cell.llvm.replace(/\.[^+]*/, ""), cell.opt, otherLinkModeOf(cell)]);
const placeOf = (cell) => [cell.target, `LLVM ${cell.llvm}`, cell.opt, otherLinkModeOf(cell)].filter(Boolean).join(", ");
const indexOfKey = new Map(cells.map((cell, index) => [keyOf(cell), index]));
const changes = (report.changes ?? []).filter((change) => change.way !== "added").sort((a, b) => b.trips - a.trips);
const changesOf = Map.groupBy(changes, keyOf);

// Each status has a shape of its own, so colour is never needed to tell them apart.
const STATUSES = {
  pass: ["✓", "passed"], fail: ["✕", "failed"], xfail: ["e", "failed as expected"],
  xpass: ["!", "passed unexpectedly"], error: ["?", "could not run"], skip: ["·", "skipped"],
};
const VERDICTS = { held: "Held", failed: "Failed", could_not_tell: "Could not tell", does_not_apply: "Does not apply" };
const checksWith = (cell, verdict) => (verdict === "could_not_tell" ? Object.keys(cell.checks[verdict] ?? {}) : cell.checks[verdict] ?? []);
// Only so much is drawn at once, which keeps a page of any size quick.
const ROWS_AT_ONCE = 100;

// Text only ever becomes a text node.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(2)) if (child !== undefined && child !== false) node.append(child);
  return node;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function table(headings, items, entriesOf) {
  const body = html("tbody");
  const more = html("button", { type: "button", class: "more" });
  const addRows = () => {
    for (const item of items.slice(body.rows.length, body.rows.length + ROWS_AT_ONCE)) {
      const [first, ...rest] = entriesOf(item);
      body.append(html("tr", {}, html("th", { scope: "row" }, first), rest.map((entry) => html("td", {}, entry))));
    }
    more.textContent = `Show more (${commas(items.length - body.rows.length)} left)`;
    more.hidden = body.rows.length === items.length;
  };
  more.addEventListener("click", addRows);
  addRows();
  const head = html("thead", {}, html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, heading))));
  return html("div", {}, html("table", {}, head, body), more);
}

function plot(samples) {
  const [left, right, top, bottom] = [64, 440, 14, 150];
  const widest = Math.max(1, ...samples.map(([n]) => n));
  const deepest = Math.max(1, ...samples.map(([, bytes]) => bytes));
  const points = samples.map(([n, bytes]) => [left + (n / widest) * (right - left), bottom - (bytes / deepest) * (bottom - top)]);
  const label = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, text);
  const describe = ([n, bytes]) => `${commas(bytes)} bytes at n = ${commas(n)}`;
  return svg("svg", { viewBox: "0 0 460 176", role: "img", "aria-label": samples.map(describe).join("; ") },
    svg("polyline", { class: "axis", points: `${left},${top} ${left},${bottom} ${right},${bottom}` }),
    svg("polyline", { class: "depth", points: points.join(" ") }),
    points.map(([cx, cy], i) => svg("circle", { cx, cy, r: 3 }, svg("title", {}, describe(samples[i])))),
    label(left - 6, top + 4, "end", commas(deepest)), label(left - 6, 86, "end", "bytes"), label(left - 6, bottom + 4, "end", "0"),
    label((left + right) / 2, 168, "middle", "loop count"), label(right, 168, "end", commas(widest)));
}

// A bar for each frame, as long as its share of the largest.
function frameChart(stack) {
  const largest = Math.max(1, ...stack.frames.map((frame) => frame.bytes));
  const nameOf = (frame) => (frame.library ? `${frame.function ? `${frame.function} and below, ` : ""}in ${frame.library}` : frame.function);
  return [
    html("h3", {}, "Frames at the peak", stack.frames_n !== undefined && ` for n = ${commas(stack.frames_n)}`),
    html("p", { class: "soft" }, `On ${stack.thread ? `thread ${stack.thread}` : "the main thread"}, from the innermost out.`),
    html("ol", { class: "frames" }, stack.frames.slice(0, ROWS_AT_ONCE).map((frame) => {
      const bar = html("span", { class: frame.library ? "bar library" : "bar" });
      bar.style.width = `${(100 * frame.bytes) / largest}%`;
      return html("li", {}, html("b", {}, commas(frame.bytes)),
        html("span", {}, nameOf(frame), frame.count && `, ${commas(frame.count)} frames`, frame.line && html("span", { class: "soft" }, ` ${frame.line}`), bar));
    })),
    stack.frames.length > ROWS_AT_ONCE && html("p", {}, `And ${commas(stack.frames.length - ROWS_AT_ONCE)} more, which are in the JSON.`)];
}

// The chart shows what these notes list.
const withoutFrames = (notes, stack) => (stack?.frames ? notes.filter((note) => !/^(at the peak| )/.test(note)) : notes);

function showCell(index) {
  const cell = cells[index];
  const { stack, handles } = cell;
  const slope = stack?.bytes_per_iteration;
  byId("detail").replaceChildren(html("div", {},
    html("h2", {}, html("span", { class: `mark ${cell.status}` }, STATUSES[cell.status][0]), " ", cell.case),
    html("p", {}, `${STATUSES[cell.status][1]} on ${placeOf(cell)}`),
    cell.reason && html("p", {}, cell.reason),
    (changesOf.get(keyOf(cell)) ?? []).map((change) => html("p", {}, html("b", {}, "Changed: "), change.message)),
    [...cell.failures, ...cell.allowed ?? []].map((failure, i) => [
      html("h3", {}, failure.kind, i >= cell.failures.length && ", which is allowed"), html("p", {}, failure.message),
      failure.notes && html("pre", {}, withoutFrames(failure.notes, stack).join("\n"))]),
    stack?.frames && frameChart(stack),
    stack && [
      html("h3", {}, "Stack depth"),
      html("p", {}, `Peak ${commas(stack.peak_bytes)} bytes`, slope !== undefined && `; ${commas(slope)} bytes per iteration`),
      stack.samples?.length > 1 && plot(stack.samples)],
    handles && html("p", {}, `Calls: ${commas(handles.calls)}. Lookups: ${commas(handles.lookups)}. Cache hits: ${commas(handles.hits)}.`),
    cell.front_end && html("p", {}, `Front end: ${cell.front_end}.`),
    cell.link_mode && html("p", {}, `Link mode: ${cell.link_mode}${cell.jit_linker ? `, by ${cell.jit_linker}` : ""}.`),
    cell.executable_stack && html("p", {}, "The image asks for an executable stack."),
    (cell.notes ?? []).map((note) => html("p", {}, note)),
    (cell.unchecked ?? []).map((check) => html("p", { class: "soft" }, `Not checked: ${check}`)),
    cell.checks && [html("h3", {}, "Checks"), Object.entries(VERDICTS).map(([verdict, words]) => {
      const names = checksWith(cell, verdict).map((name) => (verdict === "could_not_tell" ? `${name} (${cell.checks[verdict][name]})` : name));
      return names.length > 0 && html("p", {}, html("b", {}, `${words}: `), names.join(", "));
    })],
    cell.output && [html("h3", {}, "Output"), html("pre", {}, cell.output)],
    cell.rerun && [html("h3", {}, "Rerun"), html("pre", { class: "rerun" }, cell.rerun)]));
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  document.querySelector(`#grid [data-cell="${index}"]`)?.setAttribute("aria-current", "true");
}

function markOf(index) {
  const cell = cells[index];
  const [symbol, words] = STATUSES[cell.status];
  const title = `${placeOf(cell)}: ${words}`;
  return html("button", { type: "button", class: `mark ${cell.status}`, "data-cell": index, title, "aria-label": title }, symbol);
}

function drawGrid() {
  const wanted = Object.fromEntries(new FormData(byId("filters")));
  const hasStatus = (cell) =>
    ({ "": true, problems: isProblem(cell), changed: wanted.status === "changed" && changesOf.has(keyOf(cell)) })[wanted.status] ??
    cell.status === wanted.status;
  const shown = [...cells.keys()].filter((index) => {
    const cell = cells[index];
    return cell.case.toLowerCase().includes(wanted.case.toLowerCase()) && hasStatus(cell) &&
      ["target", "llvm", "opt", "link_mode"].every((axis) => wanted[axis] === "" || wanted[axis] === cell[axis]);
  });
  const targets = distinct(shown.map((index) => cells[index].target));
  // Cases with a problem come first.
  const rows = [...Map.groupBy(shown, (index) => cells[index].case)]
    .map(([name, indices]) => ({ name, indices, urgent: indices.some((index) => isProblem(cells[index])) }))
    .sort((a, b) => b.urgent - a.urgent);
  // A line of marks for each LLVM and link mode, and a mark for each pipeline.
  const marks = (indices) => [...Map.groupBy(indices, (index) => `${cells[index].llvm} ${cells[index].link_mode}`).values()]
    .map((line) => html("div", { class: "marks" }, line.map(markOf)));
  byId("grid").replaceChildren(rows.length === 0 ? "No cell matches." : table(["case", ...targets], rows, ({ name, indices }) =>
    [name, ...targets.map((target) => marks(indices.filter((index) => cells[index].target === target)))]));
}

function drawFilters() {
  const choice = (name, label, values) => html("label", {}, `${label} `,
    html("select", { name }, html("option", { value: "" }, "all"), values.map((value) => html("option", { value }, value))));
  const valuesOf = (axis) => distinct(cells.map((cell) => cell[axis]).filter(Boolean));
  byId("filters").append(html("label", {}, "Case ", html("input", { name: "case", type: "search" })),
    choice("status", "Status", ["problems", ...(changes.length > 0 ? ["changed"] : []), ...valuesOf("status")]),
    choice("target", "Target", valuesOf("target")), choice("llvm", "LLVM", valuesOf("llvm")), choice("opt", "Pipeline", valuesOf("opt")),
    choice("link_mode", "Link mode", valuesOf("link_mode")));
  byId("filters").addEventListener("input", drawGrid);
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  fill(byId("legend"), {}, [`Across: ${valuesOf("opt").join(", ")}. Down: LLVM ${valuesOf("llvm").join(", ")}.`,
    Object.entries(STATUSES).map(([status, [symbol, words]]) => [html("span", { class: "key" }, [html("span", { class: `mark ${status}` }, symbol), ` ${words}`]), " "])]);
}

function drawSection(id, headings, items, entriesOf) {
  byId(id).hidden = items.length === 0;
  byId(id).append(table(headings, items, entriesOf));
}

drawFilters();
drawGrid();
drawSection("changes", ["", "case", "where", "change"], changes, (change) => {
  const index = indexOfKey.get(keyOf(change));
  return [change.trips && change.way === "better" ? "unexpected" : change.way,
    index === undefined ? change.case : html("button", { type: "button", class: "link", "data-cell": index }, change.case),
    placeOf(change), change.message];
});
const unchecked = cells.flatMap((cell, index) => (cell.unchecked ?? []).map((sentence) => ({ sentence, index })));
drawSection("unchecked", ["case", "cells", "check"],
  [...Map.groupBy(unchecked, ({ sentence, index }) => JSON.stringify([cells[index].case, sentence])).values()],
  ([{ sentence, index }, ...more]) =>
    [html("button", { type: "button", class: "link", "data-cell": index }, cells[index].case), more.length + 1, sentence]);
drawSection("support", ["target", "LLVM", "strategy", "result", "bytes", "nest", "executable stack", "why"], report.support ?? [],
  (row) => [row.target, row.llvm, row.strategy, row.works || row.stage === "error" ? row.stage : `${row.stage} fails`, row.bytes ?? "",
    row.nest_register, { true: "yes", false: "no" }[row.executable_stack], row.message]);
drawSection("tools", ["tool", "version"], Object.entries(report.tools ?? {}), (entry) => entry);
for (const note of report.notes ?? []) byId("gate").after(html("p", {}, `Note: ${note}`));
document.addEventListener("click", (event) => {
  if (event.target.dataset?.cell !== undefined) showCell(Number(event.target.dataset.cell));
});
if (cells.some(isProblem)) showCell(cells.findIndex(isProblem));
