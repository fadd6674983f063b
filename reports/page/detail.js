// The panel that explains one cell.
const VERDICTS = { held: "Held", failed: "Failed", could_not_tell: "Could not tell", does_not_apply: "Does not apply" };
const checksWith = (cell, verdict) => (verdict === "could_not_tell" ? Object.keys(cell.checks[verdict] ?? {}) : cell.checks[verdict] ?? []);

// `limit` is the size of a stack that overflowed.
function plot(samples, limit) {
  const [left, right, top, bottom] = [68, 440, 14, 150];
  const widest = Math.max(1, ...samples.map(([n]) => n));
  const deepest = Math.max(limit ?? 1, ...samples.map(([, bytes]) => bytes));
  const points = samples.map(([n, bytes]) => [left + (n / widest) * (right - left), bottom - (bytes / deepest) * (bottom - top)]);
  const label = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, text);
  const describe = ([n, bytes]) => `${commas(bytes)} bytes at n = ${commas(n)}`;
  return svg("svg", { viewBox: "0 0 460 176", role: "img", "aria-label": samples.map(describe).join("; ") },
    svg("polyline", { class: "axis", points: `${left},${top} ${left},${bottom} ${right},${bottom}` }),
    limit !== undefined && [svg("line", { class: "limit", x1: left, x2: right, y1: top, y2: top }), label(right, top + 14, "end", "the stack ends here")],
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

function rerunOf(cell) {
  const command = html("pre", { class: "rerun" }, cell.rerun);
  const copy = html("button", { type: "button", id: "copy" }, "Copy");
  copy.addEventListener("click", () => {
    // A page that is not served securely has no clipboard, so the text is left selected too.
    getSelection().selectAllChildren(command);
    navigator.clipboard?.writeText(cell.rerun).then(() => { copy.textContent = "Copied"; });
  });
  return [html("h3", {}, "Rerun ", copy), command];
}

function showCell(index) {
  byId("detail").hidden = index === undefined;
  if (index === undefined) return byId("detail").replaceChildren();
  const cell = cells[index];
  const { stack, handles } = cell;
  const slope = stack?.bytes_per_iteration;
  byId("detail").replaceChildren(html("div", {},
    html("button", { type: "button", id: "close" }, "Close"),
    html("h2", {}, html("span", { class: `mark ${statusOf(index)}` }, STATUSES[statusOf(index)][0]), " ", cell.case),
    html("p", {}, `${STATUSES[statusOf(index)][1]} on ${placeOf(cell)}`),
    cell.reason && html("p", {}, cell.reason),
    changesAt(index).map((change) => html("p", {}, html("b", {}, change.trips ? "It trips the gate: " : "Changed: "), change.message)),
    [...cell.failures, ...cell.allowed ?? []].map((failure, i) => [
      html("h3", {}, failure.kind, i >= cell.failures.length && ", which is allowed"), html("p", {}, failure.message),
      failure.notes && html("pre", {}, withoutFrames(failure.notes, stack).join("\n"))]),
    cell.rerun && rerunOf(cell),
    stack?.frames && frameChart(stack),
    stack && [
      html("h3", {}, "Stack depth"),
      html("p", {}, `Peak ${commas(stack.peak_bytes)} bytes`, slope !== undefined && `; ${commas(slope)} bytes per iteration`),
      stack.samples?.length > 1 && plot(stack.samples, cell.failures.some(({ kind }) => kind === "stack-overflow") ? stack.peak_bytes : undefined)],
    handles && html("p", {}, `Calls: ${commas(handles.calls)}. Lookups: ${commas(handles.lookups)}. Cache hits: ${commas(handles.hits)}.`),
    cell.code_bytes !== undefined && html("p", {}, `Code: ${counted(cell.code_bytes, "byte")}.`),
    cell.front_end && html("p", {}, `Front end: ${cell.front_end}.`),
    cell.link_mode && html("p", {}, `Link mode: ${cell.link_mode}${cell.jit_linker ? `, by ${cell.jit_linker}` : ""}.`),
    cell.executable_stack && html("p", {}, "The image asks for an executable stack."),
    (cell.notes ?? []).map((note) => html("p", {}, note)),
    (cell.unchecked ?? []).map((check) => html("p", { class: "soft" }, `Not checked: ${check}`)),
    cell.checks && [html("h3", {}, "Checks"), Object.entries(VERDICTS).map(([verdict, words]) => {
      const names = checksWith(cell, verdict).map((name) => (verdict === "could_not_tell" ? `${name} (${cell.checks[verdict][name]})` : name));
      return names.length > 0 && html("p", {}, html("b", {}, `${words}: `), names.join(", "));
    })],
    cell.output && [html("h3", {}, "Output"), html("pre", {}, cell.output)]));
}
