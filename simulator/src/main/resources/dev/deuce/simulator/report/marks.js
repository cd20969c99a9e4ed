// What all charts are made of. ECharts reads templates in a formatter that is a string, and markup in a style that has
// `rich`, so every formatter here is a function and no style is rich. Series are named by number.

const INK = '#222';
const GREY = '#666';
const FAINT = '#e6e6e6';

// The palette of Okabe and Ito with wine for its yellow, which is too pale on white. 8 and 7 give 56 distinct pairs.
const COLOURS = ['#e69f00', '#56b4e9', '#009e73', '#cc79a7', '#0072b2', '#d55e00', '#000000', '#882255'];
const MARKERS = [
  'rect', 'triangle', 'path://M0 0H10L5 10Z', 'diamond', 'circle',
  'path://M2 0L5 3L8 0L10 2L7 5L10 8L8 10L5 7L2 10L0 8L3 5L0 2Z', 'path://M3 0H7V3H10V7H7V10H3V7H0V3H3Z',
];

/** How a coding looks, the same in every chart. */
function look(coding) {
  const number = CODINGS.indexOf(coding);
  return { name: String(number), color: COLOURS[number % COLOURS.length], symbol: MARKERS[number % MARKERS.length] };
}

const onPanel = (panel) => ({ xAxisIndex: panel, yAxisIndex: panel });

function axis(name, nameGap, more) {
  return {
    type: 'value', name, nameGap, nameLocation: 'middle',
    // Without a line height ECharts measures a Chinese letter, and the result depends on the fonts installed.
    nameTextStyle: { color: INK, fontSize: FONT_SIZE, lineHeight: 16 },
    axisLine: { show: true, onZero: false, lineStyle: { color: GREY } },
    axisTick: { show: true },
    splitLine: { lineStyle: { color: FAINT } },
    ...more,
    axisLabel: {
      color: INK, lineHeight: 14, hideOverlap: true, formatter: (value) => significant(value, 10), ...more?.axisLabel,
    },
  };
}

function caption(text, x, y, more) {
  const font = `${FONT_SIZE}px ${FONT_FAMILY}`;
  return { type: 'text', x, y, silent: true, style: { text, font, fill: INK, verticalAlign: 'middle', ...more } };
}

function segment([x1, y1], [x2, y2], stroke, more) {
  return { type: 'line', silent: true, shape: { x1, y1, x2, y2 }, style: { stroke, lineWidth: 1, ...more } };
}

/** Shapes placed by a function of the panel's rectangle and its map from values to pixels. */
function drawing(panel, shapes) {
  return {
    type: 'custom', ...onPanel(panel), silent: true, z: 1, data: [[NaN, NaN]],
    renderItem: ({ coordSys }, api) => ({ type: 'group', children: shapes(coordSys, api.coord) }),
  };
}

/** A coding's markers. Each point has a `value` and the lines of its `tip`. */
function markers(coding, panel, points, more) {
  const { name, color, symbol } = look(coding);
  return {
    type: 'line', ...onPanel(panel), name, symbol, symbolSize: 9, showAllSymbol: true, clip: false, z: 4, data: points,
    itemStyle: { color }, lineStyle: { width: 0 }, ...more,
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

/** A legend at the top for the codings of some cells, and the height that it takes. */
function legendFor(cells, width) {
  const codings = CODINGS.filter((coding) => cells.some((cell) => cell.coding === coding));
  const label = (name) => shortened(CODINGS[Number(name)], Math.min(240, width - 40));
  const gap = 14;
  let rows = 1;
  let used = 0;
  for (const coding of codings) {
    const needed = 16 + textWidth(label(look(coding).name));
    if (used > 0 && used + needed > width - 20) {
      rows++;
      used = 0;
    }
    used += needed + gap;
  }
  const data = codings.map((coding) => ({ name: look(coding).name, icon: look(coding).symbol }));
  const legend = {
    data, formatter: label, top: 4, left: 'center', itemWidth: 11, itemHeight: 11, itemGap: gap,
    textStyle: { color: INK, fontSize: FONT_SIZE },
  };
  return { legend, height: rows * (FONT_SIZE + gap) + 8 };
}

/** Lays out equal panels in rows. Returns their rectangles and the height of the whole. */
function panelGrid(count, width, { least, height, top, left, right, gap, above, below }) {
  const rows = Math.ceil(count / Math.max(1, Math.floor(width / least)));
  const columns = Math.ceil(count / rows);
  const pitch = above + height + below;
  const step = (width - left - right + gap) / columns;
  const grid = Array.from({ length: count }, (_, i) => ({
    left: left + (i % columns) * step,
    top: top + Math.floor(i / columns) * pitch + above,
    width: step - gap,
    height,
  }));
  return { grid, height: top + rows * pitch };
}

function panelTitle(text, panel) {
  const style = { align: 'center', font: `bold ${FONT_SIZE}px ${FONT_FAMILY}` };
  return caption(shortened(text, panel.width * 0.9), panel.left + panel.width / 2, panel.top - 12, style);
}
