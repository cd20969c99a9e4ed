// Draws one quantity against one part of the setting: a line for each coding, in one panel or several.

// A scale is made for the values that it must hold. It has a `range` for the axis, and gives each value its `place`.

function linearScale(values) {
  return { place: (value) => value, range: roundRange(...extremes(values), 6) };
}

/** Linear from -1 to 1 and logarithmic beyond, so that one round and ten thousand both show, with their sign. */
function signedLogScale(values) {
  const place = (value) => (Math.abs(value) <= 1 ? value : Math.sign(value) * (1 + Math.log10(Math.abs(value))));
  const [low, high] = extremes(values).map(place);
  const formatter = (at) => significant(Math.sign(at) * 10 ** (Math.abs(at) - 1));
  return {
    place, remark: '\n(log scale, linear from \u22121 to 1)',
    range: {
      min: Math.floor(low - 0.01), max: (high > 1 ? Math.max(2, high) : 1) + 0.3, interval: 1,
      axisLabel: { showMaxLabel: false, formatter },
    },
  };
}

/** For shares above 0. It leaves room for an arrow below the least. */
function logScale(values) {
  const [least] = extremes([1, ...values]);
  return {
    place: Math.log10, remark: ' (log scale)',
    range: {
      min: Math.floor(Math.log10(least / 3)), max: 0, interval: 1, axisLabel: { formatter: (at) => significant(10 ** at) },
    },
  };
}

const extremes = (values) => [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b), values[0] ?? 0));

/**
 * `panels` is a list of { title, cells }. `x` has a `name`, a cell's `place` and `label`, and tells which cells are
 * `joined`. `y` has a `name` and a `scale`, tells which cells it `has`, and gives their `estimate`, `interval` and `tip`.
 * It may give a cell's `bound`, whether its marker is `ringed`, `hollow` or an `upperLimit`, which cells are `linked`
 * across codings, and the `keys` that explain these for the cells shown. Panels share their axes. The vertical one spans
 * the bound and the codings that are not hidden, and the horizontal one has a tick for each cell, drawn or not.
 */
function curvesLayout(width, panels, x, quantity, legendFor) {
  const cells = panels.flatMap((panel) => panel.cells);
  const legend = legendFor(cells.filter(quantity.has), width);
  const { shown } = legend;
  const ringKey = quantity.ringed && shown.some(quantity.ringed) && { text: 'ringed: some trials failed' };
  const keys = keysLayout([...(quantity.keys?.(shown) ?? []), ringKey].filter(Boolean), width, legend.top);
  const { place, range, remark = '' } = quantity.scale([
    ...shown.flatMap((cell) => [quantity.estimate(cell), ...(quantity.interval(cell) ?? [])]),
    ...cells.flatMap((cell) => quantity.bound?.(cell) ?? []),
  ]);
  const y = { ...quantity, place };
  const nameGap = labelWidth(range) + 16;
  const columns = panelColumns(panels.length, width,
    { least: 185, left: nameGap + textHeight(y.name + remark) + 8, right: 12, gap: 16 });
  const places = distinct(cells, x.place).sort((a, b) => a - b);
  const span = places.at(-1) - places[0] || 1;
  const pad = span * (x.categories ? 0.5 / (places.length - 1) : 0.08);
  const marks = tickMarks(onePerPlace(cells, x), x, columns.width / (span + 2 * pad), pad);
  const { grid, graphic, height } = panelGrid(columns, panels.length > 1 ? panels.map((panel) => panel.title) : [],
    { height: width < 560 ? 250 : 310, top: legend.top + keys.height, below: marks.height + 38 });
  const codings = distinct(shown, (cell) => cell.coding);
  const step = (span + 2 * pad) * (x.categories ? 0.7 / places.length / codings.length
    : Math.min(3 / columns.width, 0.08 / codings.length));
  const shift = (coding) => step * (codings.indexOf(coding) - (codings.length - 1) / 2);
  const drawn = (panel) => panel.cells.filter((cell) => y.has(cell) && codings.includes(cell.coding));
  return {
    height,
    cells: shown,
    grid,
    graphic: [...graphic, ...keys.graphic],
    xAxis: panels.map((_, i) => axis(x.name, marks.height + 13, {
      gridIndex: i, min: places[0] - pad, max: places.at(-1) + pad,
      axisLabel: { show: false }, axisTick: { show: false }, splitLine: { show: false },
    })),
    yAxis: panels.map((_, i) => (grid[i].left === grid[0].left
      ? axis(y.name + remark, nameGap, { gridIndex: i, ...range })
      : axis('', 0, { gridIndex: i, ...range, axisLabel: { show: false } }))),
    series: panels.flatMap((panel, i) => [
      drawing(i, marks.shapes),
      ...(y.bound ? [boundLine(panel.cells, i, x, y, pad)] : []),
      ...(y.linked ? [linkLine(drawn(panel), i, x, y, shift)] : []),
      ...groups(drawn(panel), (cell) => cell.coding)
        .flatMap((line) => curve(line, i, x, y, shift(line[0].coding))),
    ]),
  };
}

const inOrder = (cells, x) => [...cells].sort((a, b) => x.place(a) - x.place(b));
const onePerPlace = (cells, x) => groups(inOrder(cells, x), x.place).map(([cell]) => cell);

function curve(cells, panel, x, y, shift) {
  const { coding } = cells[0];
  const point = (cell, value) => [x.place(cell) + shift, y.place(value)];
  const intervals = cells.filter(y.interval).map((cell) => y.interval(cell).flatMap((end) => point(cell, end)));
  const hollow = { color: '#fff', borderColor: look(coding).color, borderWidth: 1.5 };
  const lines = groups(inOrder(cells, x), x.joined).map((run) => markers(
    coding,
    panel,
    run.map((cell) => ({
      value: point(cell, y.estimate(cell)), tip: cellTip(cell, ...y.tip(cell)), itemStyle: y.hollow?.(cell) ? hollow : {},
    })),
    { lineStyle: { width: x.joined(run[0]) ? 1.3 : 0 } }));
  const where = (is) => (is ? cells.filter(is) : []).map((cell) => point(cell, y.estimate(cell)));
  return [
    errorBars(coding, panel, intervals), downArrows(coding, panel, where(y.upperLimit)), rings(panel, where(y.ringed)), ...lines,
  ];
}

function linkLine(cells, panel, x, y, shift) {
  const points = inOrder(cells.filter(y.linked), x).map((cell) => [x.place(cell) + shift(cell.coding), y.place(y.estimate(cell))]);
  return drawing(panel, (_, pixel) => (points.length < 2 ? [] : [polyline(points.map((point) => pixel(point)), SOLID)]));
}

function boundLine(cells, panel, x, y, pad) {
  const points = onePerPlace(cells.filter((cell) => y.bound(cell) != null), x)
    .map((cell) => [x.place(cell), y.place(y.bound(cell))]);
  const level = ([place, value]) => [[place - 0.9 * pad, value], [place + 0.9 * pad, value]];
  const lines = x.categories || points.length === 1 ? points.map(level) : points.length > 0 ? [points] : [];
  return drawing(panel, (_, pixel) => lines.map((line) => polyline(line.map((point) => pixel(point)), DASHED)));
}

/**
 * Ticks at the values that were run, and the height of their labels. Names are wrapped. Numbers that do not fit side by
 * side are slanted, and only a tick that is closer to the next label than a line is high has none.
 */
function tickMarks(marked, x, pixelsPerUnit, pad) {
  const labels = marked.map((cell) => (x.categories ? wrapped(x.label(cell), 2 * pad * pixelsPerUnit - 8) : x.label(cell)));
  const apart = (i, j) => (x.place(marked[j]) - x.place(marked[i])) * pixelsPerUnit;
  const slanted = !x.categories && (textWidth(labels.at(-1)) / 2 > pad * pixelsPerUnit + 8
    || labels.some((label, i) => i > 0 && apart(i - 1, i) < (textWidth(labels[i - 1]) + textWidth(label)) / 2 + 2));
  const labelled = [];
  for (let i = marked.length - 1; i >= 0; i--) {
    if (labelled.length === 0 || apart(i, labelled.at(-1)) >= FONT_SIZE) {
      labelled.push(i);
    }
  }
  const font = `12px ${FONT_FAMILY}`;
  const shapes = (area, pixel) => marked.flatMap((cell, i) => {
    const [at, bottom] = [pixel([x.place(cell), 0])[0], area.y + area.height];
    const label = slanted ? { ...caption(labels[i], at, bottom + 9, { align: 'right', font }), rotation: Math.PI / 3 }
      : caption(labels[i], at, bottom + 8, { align: 'center', verticalAlign: 'top', font });
    return [segment([at, bottom], [at, bottom + 5], GREY), ...(labelled.includes(i) ? [label] : [])];
  });
  return { shapes, height: largest(labels, slanted ? textWidth : textHeight) };
}
