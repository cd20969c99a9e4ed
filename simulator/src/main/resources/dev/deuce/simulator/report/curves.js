// Draws one quantity against one part of the setting: a line for each coding, in one panel or several.

// A scale places values on the axis and shapes the axis. ECharts rounds the ends of a range that is `spanned`.
const LINEAR = { place: (value) => value, axis: (low, high) => ({ scale: true, spanned: [low, high] }) };
const SHARE = { place: (value) => value, axis: (_, high) => ({ min: 0, spanned: [0, high] }) };

/** Linear from -1 to 1 and logarithmic beyond, so that one round and ten thousand both show, with their sign. */
const SIGNED_LOG = {
  remark: '\n(log scale, linear from \u22121 to 1)',
  place: (value) => (Math.abs(value) <= 1 ? value : Math.sign(value) * (1 + Math.log10(Math.abs(value)))),
  axis: (low, high) => ({
    min: Math.floor(low - 0.01), max: (high > 1 ? Math.max(2, high) : 1) + 0.3, interval: 1,
    axisLabel: {
      showMaxLabel: false, formatter: (place) => significant(Math.sign(place) * 10 ** (Math.abs(place) - 1)),
    },
  }),
};

/**
 * `panels` is a list of { title, cells }. `x` has a `name`, a cell's `place` and `label`, and tells which cells are
 * `joined`. `y` has a `name`, a `scale`, a cell's `estimate`, `interval` and `tip`, and perhaps its `bound`.
 * Panels share their axes, which span the codings that the legend leaves `shown`.
 */
function curvesLayout(width, panels, x, y, shown) {
  const cells = panels.flatMap((panel) => panel.cells);
  const { legend, height: top } = legendFor(cells, width);
  const titled = panels.length > 1;
  const { grid, height } = panelGrid(panels.length, width, {
    least: 185, height: width < 560 ? 250 : 310, top, left: 86, right: 12, gap: 16, above: titled ? 26 : 8, below: 52,
  });
  const places = distinct(cells, x.place).sort((a, b) => a - b);
  const span = places.at(-1) - places[0] || 1;
  const pad = span * (x.categories ? 0.5 / (places.length - 1) : 0.08);
  const step = (span + 2 * pad) * (x.categories ? 0.7 / places.length / legend.data.length
    : Math.min(3 / grid[0].width, 0.08 / legend.data.length));
  const shift = (coding) => step
    * (legend.data.findIndex(({ name }) => name === look(coding).name) - (legend.data.length - 1) / 2);
  const heights = cells.filter((cell) => shown(cell.coding))
    .flatMap((cell) => [y.estimate(cell), y.interval(cell) ?? [], y.bound?.(cell) ?? []].flat()).map(y.scale.place);
  const { spanned, ...yAxis } = y.scale.axis(...[Math.min, Math.max].map((pick) =>
    heights.reduce((a, b) => pick(a, b), heights[0] ?? 0)));
  return {
    height,
    legend,
    grid,
    graphic: titled ? panels.map((panel, i) => panelTitle(panel.title, grid[i])) : [],
    xAxis: panels.map((_, i) => axis(x.name, 28, {
      gridIndex: i, min: places[0] - pad, max: places.at(-1) + pad,
      axisLabel: { show: false }, axisTick: { show: false }, splitLine: { show: false },
    })),
    yAxis: panels.map((_, i) => (grid[i].left === grid[0].left
      ? axis(y.name + (y.scale.remark ?? ''), 50, { gridIndex: i, ...yAxis })
      : axis('', 0, { gridIndex: i, ...yAxis, axisLabel: { show: false } }))),
    series: panels.flatMap((panel, i) => [
      { type: 'scatter', ...onPanel(i), symbol: 'none', silent: true, data: spanned?.map((end) => [places[0], end]) },
      drawing(i, (area, pixel) => ticks(cells, x, area, pixel)),
      ...(y.bound ? [boundLine(panel.cells, i, x, y, pad)] : []),
      ...groups(panel.cells, (cell) => cell.coding).flatMap((line) => curve(line, i, x, y, shift(line[0].coding))),
    ]),
  };
}

const inOrder = (cells, x) => [...cells].sort((a, b) => x.place(a) - x.place(b));
const onePerPlace = (cells, x) => groups(inOrder(cells, x), x.place).map(([cell]) => cell);

function curve(cells, panel, x, y, shift) {
  const { coding } = cells[0];
  const point = (cell, value) => [x.place(cell) + shift, y.scale.place(value)];
  const intervals = cells.filter(y.interval).map((cell) => y.interval(cell).flatMap((end) => point(cell, end)));
  const lines = groups(inOrder(cells, x), x.joined).map((run) => markers(
    coding,
    panel,
    run.map((cell) => ({ value: point(cell, y.estimate(cell)), tip: cellTip(cell, ...y.tip(cell)) })),
    { lineStyle: { width: x.joined(run[0]) ? 1.3 : 0 } }));
  return [errorBars(coding, panel, intervals), ...lines];
}

function boundLine(cells, panel, x, y, pad) {
  const points = onePerPlace(cells.filter((cell) => y.bound(cell) != null), x)
    .map((cell) => [x.place(cell), y.scale.place(y.bound(cell))]);
  const level = ([place, value]) => [[place - 0.9 * pad, value], [place + 0.9 * pad, value]];
  const lines = x.categories || points.length === 1 ? points.map(level) : points.length > 0 ? [points] : [];
  return drawing(panel, (_, pixel) => lines.map((line) => ({
    type: 'polyline', shape: { points: line.map((point) => pixel(point)) },
    style: { stroke: INK, fill: 'none', lineDash: [6, 3] },
  })));
}

/** Ticks at the values that were run, labelled where there is room. */
function ticks(cells, x, area, pixel) {
  const bottom = area.y + area.height;
  const marked = onePerPlace(cells, x);
  let free = -Infinity;
  return marked.flatMap((cell) => {
    const [at] = pixel([x.place(cell), 0]);
    const label = x.categories ? shortened(x.label(cell), area.width / marked.length - 6) : x.label(cell);
    const tick = segment([at, bottom], [at, bottom + 5], GREY);
    if (at - textWidth(label) / 2 < free) {
      return [tick];
    }
    free = at + textWidth(label) / 2 + 3;
    return [tick, caption(label, at, bottom + 15, { align: 'center', font: `12px ${FONT_FAMILY}` })];
  });
}
