// What all charts are made of. ECharts reads templates in a formatter that is a string, and markup in a style that has
// `rich`, so every formatter here is a function and no style is rich. Series are named by number.

const INK = '#222';
const GREY = '#666';
const FAINT = '#e6e6e6';
const AMBER = '#7a4b00';

// The palette of Okabe and Ito with wine for its yellow, which is too pale on white. 8 and 7 give 56 distinct pairs.
const COLOURS = ['#e69f00', '#56b4e9', '#009e73', '#cc79a7', '#0072b2', '#d55e00', '#000000', '#882255'];
const MARKERS = [
  'M0 0H10V10H0Z', 'M5 0L10 10H0Z', 'M0 0H10L5 10Z', 'M5 0L10 5L5 10L0 5Z', 'M0 5A5 5 0 0 1 10 5A5 5 0 0 1 0 5Z',
  'M2 0L5 3L8 0L10 2L7 5L10 8L8 10L5 7L2 10L0 8L3 5L0 2Z', 'M3 0H7V3H10V7H7V10H3V7H0V3H3Z',
];

/** How a coding looks, the same in every chart. */
function look(coding) {
  const number = CODINGS.indexOf(coding);
  return { name: String(number), color: COLOURS[number % COLOURS.length], outline: MARKERS[number % MARKERS.length] };
}

const onPanel = (panel) => ({ xAxisIndex: panel, yAxisIndex: panel });

const tickText = (value) => significant(value, 12);

/** A range with round ends that holds two values, in about so many steps of 1, 2 or 5 times a power of ten. */
function roundRange(low, high, steps, leastStep = 0) {
  const rough = Math.max((high - low || Math.abs(high) / 10 || 1) / steps, leastStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const interval = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const first = Math.floor(low / interval);
  const last = Math.max(Math.ceil(high / interval), first + 1);
  return { min: Number((first * interval).toPrecision(12)), max: Number((last * interval).toPrecision(12)), interval };
}

/** The width of the widest label on an axis. */
function labelWidth({ min, max, interval, axisLabel }) {
  const values = Array.from({ length: Math.floor((max - min) / interval + 1e-6) + 1 }, (_, i) => min + i * interval);
  return largest(values, (value) => textWidth((axisLabel?.formatter ?? tickText)(value)));
}

/** The finest round range whose labels fit side by side in a width. */
function horizontalRange(low, high, width, leastStep) {
  const fits = (range) => (labelWidth(range) + 6) * (range.max - range.min) / range.interval <= width;
  const ranges = [7, 5, 3, 2, 1].map((steps) => roundRange(low, high, steps, leastStep));
  return ranges.find(fits) ?? ranges.at(-1);
}

function axis(name, nameGap, more) {
  return {
    type: 'value', name, nameGap, nameLocation: 'middle',
    // Without a line height ECharts measures a Chinese letter, and the result depends on the fonts installed.
    nameTextStyle: { color: INK, fontSize: FONT_SIZE, lineHeight: 16 },
    axisLine: { show: true, onZero: false, lineStyle: { color: GREY } },
    axisTick: { show: true },
    splitLine: { lineStyle: { color: FAINT } },
    ...more,
    axisLabel: { color: INK, lineHeight: 14, formatter: tickText, ...more?.axisLabel },
  };
}

function caption(text, x, y, more) {
  const font = `${FONT_SIZE}px ${FONT_FAMILY}`;
  const style = { text, font, fill: INK, lineHeight: LINE_HEIGHT, verticalAlign: 'middle', ...more };
  return { type: 'text', x, y, silent: true, style };
}

function segment([x1, y1], [x2, y2], stroke, more) {
  return { type: 'line', silent: true, shape: { x1, y1, x2, y2 }, style: { stroke, lineWidth: 1, ...more } };
}

const SOLID = { stroke: GREY, lineWidth: 1.6 };
const DASHED = { stroke: INK, lineDash: [6, 3] };

const polyline = (points, line) => ({ type: 'polyline', silent: true, shape: { points }, style: { fill: 'none', ...line } });

/** Shapes placed by a function of the panel's rectangle and its map from values to pixels. */
function drawing(panel, shapes) {
  return {
    type: 'custom', ...onPanel(panel), silent: true, z: 1, data: [[NaN, NaN]],
    renderItem: ({ coordSys }, api) => ({ type: 'group', children: shapes(coordSys, api.coord) }),
  };
}

/** A coding's markers. Each point has a `value` and the lines of its `tip`. */
function markers(coding, panel, points, more) {
  const { name, color, outline } = look(coding);
  return {
    type: 'line', ...onPanel(panel), name, symbol: `path://${outline}`, symbolSize: 9, showAllSymbol: true, clip: false,
    z: 4, data: points, itemStyle: { color }, lineStyle: { width: 0 }, ...more,
  };
}

/** A coding's intervals, each given as [x1, y1, x2, y2]. */
function errorBars(coding, panel, intervals) {
  const { name, color } = look(coding);
  const renderItem = (_, api) => {
    const ends = [0, 2].map((i) => api.coord([api.value(i), api.value(i + 1)]));
    const [dx, dy] = api.value(0) === api.value(2) ? [3, 0] : [0, 4];
    const caps = ends.map(([x, y]) => [[x - dx, y - dy], [x + dx, y + dy]]);
    return { type: 'group', children: [ends, ...caps].map((line) => segment(...line, color, { lineWidth: 1.3 })) };
  };
  return {
    type: 'custom', ...onPanel(panel), name, silent: true, z: 3, data: intervals, renderItem,
    encode: { x: [0, 2], y: [1, 3] }, itemStyle: { color },
  };
}

/** The arrows that mark some of a coding's points as upper limits. */
function downArrows(coding, panel, points) {
  const line = { stroke: look(coding).color, lineWidth: 1.3 };
  return drawing(panel, (_, pixel) => points.map((point) => pixel(point))
    .map(([x, y]) => polyline([[x, y], [x, y + 18], [x - 3, y + 13], [x, y + 18], [x + 3, y + 13]], line)));
}

/** The rings that mark means which leave out failed trials. */
const rings = (panel, points) => drawing(panel, (_, pixel) => points.map((point) => pixel(point))
  .map(([cx, cy]) => ({ type: 'circle', shape: { cx, cy, r: 9.5 }, style: { fill: 'none', stroke: AMBER, lineWidth: 1.5 } })));

/** Divides a width into equal columns for some panels. */
function panelColumns(count, width, { least, left, right, gap }) {
  const rows = Math.ceil(count / Math.max(1, Math.floor(width / least)));
  const columns = Math.ceil(count / rows);
  return { count, rows, columns, left, gap, width: (width - left - right + gap) / columns - gap };
}

/** Lays out the panels under their titles, if any. Returns their rectangles, the titles and the height of the whole. */
function panelGrid({ count, rows, columns, left, gap, width }, titles, { height, top, below }) {
  // A title is bold, and so wider than it is measured.
  const texts = titles.map((title) => wrapped(title, width * 0.9));
  const above = 10 + largest(texts, textHeight);
  const pitch = above + height + below;
  const grid = Array.from({ length: count }, (_, i) => ({
    left: left + (i % columns) * (width + gap), top: top + Math.floor(i / columns) * pitch + above, width, height,
  }));
  const style = { align: 'center', verticalAlign: 'bottom', font: `bold ${FONT_SIZE}px ${FONT_FAMILY}` };
  const graphic = texts.map((text, i) => caption(text, grid[i].left + width / 2, grid[i].top - 5, style));
  return { grid, graphic, height: top + rows * pitch };
}
