// The filters, the causes and the grid. The address holds all the state, and each change of it draws the page again.
const FILTERS = { case: "Case", status: "Status", kind: "Kind", target: "Target", llvm: "LLVM", opt: "Pipeline", link_mode: "Link mode" };
const CAUSES_AT_ONCE = 6;
const valuesOf = (axis) => distinct(cells.map((cell) => cell[axis]).filter(Boolean));
const kindsOf = (cell) => cell.failures.map((failure) => failure.kind);
const trips = (index) => changesAt(index).some((change) => change.trips);
// The lower, the sooner it should be looked at.
const urgencyOf = (index) => [trips(index), isProblem(index), view.recorded[index], true].findIndex(Boolean);
const state = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

// An empty value is left out, except that an empty `cell` means that none is open.
function go(changed, how = "pushState") {
  const entries = Object.entries({ ...state(), ...changed }).filter(([name, value]) => value || (name === "cell" && value === ""));
  history[how](null, "", `#${new URLSearchParams(entries)}`);
  draw();
}

function hasStatus(index, status) {
  if (status === "problems") return isProblem(index);
  return status === "changed" ? changesAt(index).length > 0 : statusOf(index) === status;
}

// Of a cell, or of a change whose cell has gone.
const isPlaced = (item, wanted) => item.case.toLowerCase().includes((wanted.case ?? "").toLowerCase()) &&
  ["target", "opt", "link_mode"].every((axis) => !wanted[axis] || wanted[axis] === item[axis]) &&
  (!wanted.llvm || majorOf(wanted.llvm) === majorOf(item.llvm));

function cellsMatching(wanted) {
  const ofCause = wanted.cause && new Set(view.causes[wanted.cause - 1]?.cells);
  return [...cells.keys()].filter((index) => isPlaced(cells[index], wanted) && (!ofCause || ofCause.has(index)) &&
    (!wanted.status || hasStatus(index, wanted.status)) && (!wanted.kind || kindsOf(cells[index]).includes(wanted.kind)));
}

function drawSection(id, ...contents) {
  byId(id).hidden = !contents.some(Boolean);
  byId(id).lastElementChild.replaceChildren(...contents.filter(Boolean));
}

const linkTo = (index, text) => (index === undefined ? text : html("button", { type: "button", class: "link", "data-cell": index }, text));
const extentOf = (items) => `${counted(items.length, "cell")} in ${counted(distinct(items.map((item) => item.case)).length, "case")}`;

function drawCauses(wanted) {
  const matching = new Set(cellsMatching({ ...wanted, cause: "" }));
  const causes = view.causes.map((cause, i) => ({ ...cause, number: String(i + 1), cells: cause.cells.filter((index) => matching.has(index)) }))
    .filter((cause) => cause.cells.length > 0);
  drawSection("causes", causes.length > 0 && table(null, causes, (cause) => [
    html("button", { type: "button", class: cause.recorded ? "cause recorded" : "cause", "data-cause": cause.number,
      "aria-pressed": wanted.cause === cause.number }, cause.label, cause.recorded && " (recorded)"),
    [html("b", {}, extentOf(cause.cells.map((index) => cells[index]))), " ", html("span", { class: "soft" }, `such as: ${cause.example}`)]], CAUSES_AT_ONCE));
}

function markOf(index) {
  const [symbol, words] = STATUSES[statusOf(index)];
  const title = `${cells[index].case} on ${placeOf(cells[index])}: ${words}${trips(index) ? ", and trips the gate" : ""}`;
  return html("button", { type: "button", class: `mark ${statusOf(index)}${trips(index) ? " trips" : ""}`, "data-cell": index, tabindex: -1, title, "aria-label": title }, symbol);
}

// Each target and pipeline has a column, whatever the other filters leave in it.
function drawGrid(shown, wanted) {
  const [targets, pipelines] = ["target", "opt"].map((axis) => (wanted[axis] ? [wanted[axis]] : valuesOf(axis)));
  const lineOf = (cell) => [valuesOfLlvm.length > 1 && `LLVM ${cell.llvm}`, otherLinkModeOf(cell)].filter(Boolean).join(", ");
  const rows = groupBy(shown, (index) => JSON.stringify([cells[index].case, lineOf(cells[index])]))
    .map((indices) => ({ indices, urgency: Math.min(...indices.map(urgencyOf)) })).sort((a, b) => a.urgency - b.urgency);
  const head = html("thead", {},
    html("tr", {}, html("th", { scope: "col", rowspan: 2 }, "case"), targets.map((target) => html("th", { scope: "colgroup", colspan: pipelines.length }, target))),
    html("tr", {}, targets.map(() => pipelines.map((opt) => html("th", { scope: "col" }, opt)))));
  const entriesOf = ({ indices }) => {
    const first = cells[indices[0]];
    const markAt = (target, opt) => indices.filter((index) => cells[index].target === target && cells[index].opt === opt).map(markOf);
    return [[first.case, lineOf(first) && html("span", { class: "soft" }, ` ${lineOf(first)}`)], ...targets.flatMap((target) => pipelines.map((opt) => markAt(target, opt)))];
  };
  byId("grid").replaceChildren(rows.length === 0 ? "No cell matches." : table(head, rows, entriesOf));
  byId("count").textContent = `${shown.length < cells.length ? `${commas(shown.length)} of ` : ""}${counted(cells.length, "cell")}`;
}

function drawChanges(shown, wanted) {
  const isShown = (change) => (indexOfKey.has(keyOf(change)) ? shown.has(indexOfKey.get(keyOf(change)))
    : isPlaced(change, wanted) && !wanted.kind && !wanted.cause && [undefined, "problems", "changed"].includes(wanted.status));
  const groups = view.changeGroups.map((group) => group.map((i) => report.changes[i]).filter(isShown)).filter((group) => group.length > 0);
  drawSection("changes", groups.length > 0 && table(["", "cells", "such as", "change"], groups, (group) => {
    const [first] = group;
    // A cell that has gone is in no other table.
    const gone = group.slice(1, ROWS_AT_ONCE).filter((change) => !indexOfKey.has(keyOf(change)));
    return [first.trips && first.way === "better" ? "unexpected" : first.way, extentOf(group),
      [first, ...gone].map((change) => html("div", {}, linkTo(indexOfKey.get(keyOf(change)), change.case), ` on ${placeOf(change)}`)), first.message];
  }));
}

function drawUnchecked(shown) {
  const all = shown.flatMap((index) => (cells[index].unchecked ?? []).map((sentence) => ({ ...cells[index], sentence, index })));
  drawSection("unchecked", all.length > 0 && table(["check", "cells", "such as"], groupBy(all, (item) => item.sentence),
    (group) => [group[0].sentence, extentOf(group), linkTo(group[0].index, group[0].case)]));
}

const valuesOfLlvm = valuesOf("llvm").filter((llvm) => llvm !== "none");
let drawn = { filters: null, shown: [] };
let opened;

function draw() {
  const { cell: key, ...wanted } = state();
  for (const field of byId("filters").elements) {
    if (field.name && field.value !== (wanted[field.name] ?? "")) field.value = wanted[field.name] ?? "";
  }
  if (drawn.filters !== JSON.stringify(wanted)) {
    drawn = { filters: JSON.stringify(wanted), shown: cellsMatching(wanted) };
    drawCauses(wanted);
    drawGrid(drawn.shown, wanted);
    drawChanges(new Set(drawn.shown), wanted);
    drawUnchecked(drawn.shown);
  }
  const mostUrgent = () => [0, 1].map((urgency) => drawn.shown.find((index) => urgencyOf(index) === urgency)).find((index) => index !== undefined);
  opened = key === "" ? undefined : (drawn.shown.includes(indexOfKey.get(key)) ? indexOfKey.get(key) : mostUrgent());
  showCell(opened);
  // The grid is one stop for Tab, and the arrow keys move within it.
  for (const mark of document.querySelectorAll("#grid [aria-current]")) mark.removeAttribute("aria-current");
  markInGrid(opened)?.setAttribute("aria-current", "true");
  makeTabStop(markInGrid(opened) ?? document.querySelector("#grid .mark"));
}

const markInGrid = (index) => document.querySelector(`#grid [data-cell="${index}"]`);

function makeTabStop(mark) {
  document.querySelector('#grid [tabindex="0"]')?.setAttribute("tabindex", -1);
  mark?.setAttribute("tabindex", 0);
}

function moveInGrid(event) {
  const [down, across] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  let entry = event.target.closest("td");
  if (down === undefined || !entry) return;
  event.preventDefault();
  const { rows } = entry.closest("table");
  for (let row = entry.parentElement.rowIndex, column = entry.cellIndex; (entry = rows[row += down]?.cells[column += across]);) {
    const mark = entry.querySelector(".mark");
    if (!mark) continue;
    makeTabStop(mark);
    return mark.focus();
  }
}

function closeCell() {
  const mark = markInGrid(opened);
  go({ cell: "" });
  makeTabStop(mark ?? document.querySelector("#grid .mark"));
  mark?.focus();
}

function onClick({ target }) {
  const { cell, cause } = target.dataset ?? {};
  if (cause !== undefined) {
    go({ cause: state().cause === cause ? "" : cause, cell: undefined });
    document.querySelector(`[data-cause="${cause}"]`)?.focus();
  } else if (cell !== undefined) {
    go({ cell: keyOf(cells[cell]) });
    // Where the panel is not beside the grid, it has to be brought into view.
    if (getComputedStyle(byId("detail")).position !== "sticky") byId("detail").focus();
  } else if (target.id === "close") {
    closeCell();
  }
}

function drawFilters() {
  const statuses = distinct([...cells.keys()].map(statusOf));
  const choices = { status: ["problems", ...(view.changeGroups.length > 0 ? ["changed"] : []), ...statuses], kind: distinct(cells.flatMap(kindsOf)) };
  for (const [name, label] of Object.entries(FILTERS)) {
    const values = choices[name] ?? valuesOf(name);
    const field = name === "case" ? html("input", { name, type: "search" })
      : html("select", { name }, html("option", { value: "" }, "all"), values.map((value) => html("option", { value }, value)));
    if (name === "case" || values.length > (name === "kind" ? 0 : 1)) byId("filters").append(html("label", {}, `${label} `, field));
  }
  // Each letter that is typed need not be a step for Back.
  byId("filters").addEventListener("input", ({ target }) =>
    go({ [target.name]: target.value }, target.name === "case" && state().case ? "replaceState" : "pushState"));
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  fill(byId("legend"), {}, statuses.map((status) =>
    [html("span", { class: "key" }, html("span", { class: `mark ${status}` }, STATUSES[status][0]), ` ${STATUSES[status][1]}`), " "]));
  if (report.changes?.some((change) => change.trips)) byId("legend").append(html("span", { class: "key" }, html("span", { class: "mark trips" }, "\u00a0"), " trips the gate"));
}

drawFilters();
draw();
drawSection("trends", ...view.trends.map(([headings, ...rows]) => table(headings, rows, (row) => row)));
drawSection("support", report.support && table(["target", "LLVM", "strategy", "result", "bytes", "nest", "executable stack", "why"], report.support,
  (row) => [row.target, row.llvm, row.strategy, row.works || row.stage === "error" ? row.stage : `${row.stage} fails`, row.bytes ?? "",
    row.nest_register, { true: "yes", false: "no" }[row.executable_stack], row.message]));
drawSection("notes", ...(report.notes ?? []).map((note) => html("p", {}, note)));
drawSection("tools", report.tools && table(["tool", "version"], Object.entries(report.tools), (entry) => entry));
addEventListener("popstate", draw);
document.addEventListener("click", onClick);
document.addEventListener("keydown", (event) => event.key === "Escape" && opened !== undefined && closeCell());
byId("grid").addEventListener("keydown", moveInGrid);
