// The report, and ways to make elements.
"use strict";
const { report, view } = JSON.parse(document.getElementById("data").textContent);
const cells = report.cells;
const byId = (id) => document.getElementById(id);
const distinct = (items) => [...new Set(items)];
const commas = (value) => value.toLocaleString("en-US");
const counted = (count, noun) => `${commas(count)} ${noun}${count === 1 ? "" : "s"}`;

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

const statusOf = (index) => (view.recorded[index] ? "recorded" : cells[index].status);
const isProblem = (index) => ["fail", "xpass", "error"].includes(statusOf(index));
const majorOf = (llvm) => llvm.replace(/\.[^+]*/, "");
// A change names a link mode only if that is not the default for its case.
const otherLinkModeOf = (item) => (item.way || item.link_mode_is_default === false ? item.link_mode : undefined);
const keyOf = (cell) => [cell.target, majorOf(cell.llvm), cell.opt, otherLinkModeOf(cell) ?? "", cell.case].join(" ");
const placeOf = (cell) => [cell.target, `LLVM ${cell.llvm}`, cell.opt, otherLinkModeOf(cell)].filter(Boolean).join(", ");
const indexOfKey = new Map(cells.map((cell, index) => [keyOf(cell), index]));
const changesByCell = new Map(groupBy((report.changes ?? []).filter((change) => change.way !== "added"), keyOf)
  .map((changes) => [indexOfKey.get(keyOf(changes[0])), changes]));
const changesAt = (index) => changesByCell.get(index) ?? [];

// Each status has a shape of its own, so colour is never needed to tell them apart.
const STATUSES = {
  pass: ["✓", "passed"], fail: ["✕", "failed"], xfail: ["e", "failed as expected"], recorded: ["r", "failed as the baseline records"],
  xpass: ["!", "passed unexpectedly"], error: ["?", "could not run"], skip: ["·", "skipped"],
};
// Only so much is drawn at once, which keeps a page of any size quick.
const ROWS_AT_ONCE = 100;

// Text only ever becomes a text node.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(3)) if (child !== undefined && child !== false) node.append(child);
  return node;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// `head` is a list of headings, an element, or null for none.
function table(head, items, entriesOf, atFirst = ROWS_AT_ONCE) {
  const body = html("tbody");
  const more = html("button", { type: "button", class: "more" });
  const addRows = (count) => {
    for (const item of items.slice(body.rows.length, body.rows.length + count)) {
      const [first, ...rest] = entriesOf(item);
      body.append(html("tr", {}, html("th", { scope: "row" }, first), rest.map((entry) => html("td", {}, entry))));
    }
    more.textContent = `Show more (${commas(items.length - body.rows.length)} left)`;
    more.hidden = body.rows.length === items.length;
  };
  more.addEventListener("click", () => addRows(ROWS_AT_ONCE));
  addRows(atFirst);
  const headings = Array.isArray(head) ? html("thead", {}, html("tr", {}, head.map((heading) => html("th", { scope: "col" }, heading)))) : head;
  return html("div", {}, html("table", {}, headings ?? false, body), more);
}
