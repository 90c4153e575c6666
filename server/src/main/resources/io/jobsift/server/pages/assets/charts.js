// The search page's histogram and a job's progress. The page carries their data in attributes.
import { formatTime } from "./times.js";

const DAY = 86_400;
const plots = new Map();
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) plots.get(target)?.setSize({ width: target.clientWidth, height: plots.get(target).height });
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => drawCharts(document));

export function drawCharts(root) {
  for (const [element, plot] of plots) {
    if (!element.isConnected || root.contains(element)) {
      plot.destroy();
      plots.delete(element);
      resizes.unobserve(element);
    }
  }
  for (const element of root.querySelectorAll(".chart")) {
    plots.set(element, element.dataset.histogram ? histogram(element) : progress(element));
    resizes.observe(element);
  }
}

/** A canvas knows nothing of themes, so it needs the colour that a variable has just now. */
function colour(element, variable) {
  element.style.color = `var(${variable})`;
  return getComputedStyle(element).color;
}

function axis(element, options) {
  const grid = { stroke: colour(element, "--line"), width: 1 };
  return { stroke: colour(element, "--faint"), font: "11px system-ui, sans-serif", grid, ticks: { show: false }, ...options };
}

function countAxis(element) {
  return axis(element, { size: 44, values: (_, counts) => counts.map((count) => compact.format(count)) });
}

function histogram(element) {
  const bars = JSON.parse(element.dataset.histogram);
  const width = Number(element.dataset.barSeconds);
  const starts = bars.map((bar) => Date.parse(bar.start) / 1000);
  const end = starts.at(-1) + width;
  const label = (seconds, form) => formatTime(new Date(seconds * 1000), form);
  const tickForm = (step) => (step >= DAY ? "day" : end - starts[0] > DAY ? "minute" : step < 60 ? "clock" : "tick");
  const narrowTo = (plot) => {
    if (plot.select.width < 4) return;
    const address = new URL(location);
    const at = (x, round) => new Date(round(plot.posToVal(x, "x")) * 1000).toISOString().replace(".000", "");
    address.searchParams.set("since", at(plot.select.left, Math.floor));
    address.searchParams.set("until", at(plot.select.left + plot.select.width, Math.ceil));
    ["after", "live"].forEach((name) => address.searchParams.delete(name));
    location.assign(address);
  };
  const describe = ({ cursor }) => {
    const bar = bars[cursor.idx];
    element.title = bar ? `${bar.lines.toLocaleString("en")} lines from ${label(starts[cursor.idx], "second")}` : "";
  };
  return new uPlot(
    {
      width: element.clientWidth,
      height: 130,
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: true, y: false, setScale: false } },
      scales: { x: { range: [starts[0], end] }, y: { range: (_, min, max) => [0, Math.max(2, max * 1.05)] } },
      axes: [
        axis(element, {
          size: 24,
          space: 90,
          grid: { show: false },
          values: (_, ticks, index, space, step) => ticks.map((tick) => label(tick, tickForm(step))),
        }),
        countAxis(element),
      ],
      series: [{}, { fill: colour(element, "--accent"), width: 0, points: { show: false }, paths: uPlot.paths.bars({ size: [0.9] }) }],
      hooks: { setSelect: [narrowTo], setCursor: [describe] },
    },
    [starts.map((start) => start + width / 2), bars.map((bar) => bar.lines)],
    element,
  );
}

function progress(element) {
  const { unit, job, baseline } = JSON.parse(element.dataset.progress);
  const runs = [
    { points: job, label: "This job", stroke: colour(element, "--accent") },
    { points: baseline, label: "Baseline", stroke: colour(element, "--faint"), dash: [6, 4] },
  ].filter((run) => run.points.length > 1);
  const longest = Math.max(...runs.map((run) => run.points.at(-1).seconds));
  const [timeUnit, seconds] = longest > 3 * 3600 ? ["h", 3600] : longest > 180 ? ["min", 60] : ["s", 1];
  const elapsed = (time) => (time === null ? "–" : `${compact.format(time)} ${timeUnit}`);
  return new uPlot(
    {
      width: element.clientWidth,
      height: 190,
      cursor: { y: false, drag: { x: false } },
      legend: { markers: { dash: (_, index) => (runs[index - 1]?.dash ? "dashed" : "solid") } },
      scales: { x: { time: false } },
      axes: [axis(element, { size: 24, space: 80, values: (_, times) => times.map(elapsed) }), countAxis(element)],
      series: [
        { label: "After", value: (_, time) => elapsed(time) },
        ...runs.map(({ points, ...look }) => ({
          ...look,
          width: 2,
          spanGaps: true,
          points: { show: false },
          value: (_, done) => (done == null ? "–" : `${unit} ${done.toLocaleString("en")}`),
        })),
      ],
    },
    uPlot.join(runs.map(({ points }) => [points.map((point) => point.seconds / seconds), points.map((point) => point.done)])),
    element,
  );
}
