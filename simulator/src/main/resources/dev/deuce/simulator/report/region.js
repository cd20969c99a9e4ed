// The capacity region of one channel, with the rates that the codings reached.

/** Is drawn if the channel's limits can be solved, and otherwise says why not. */
function regionFigures(model) {
  const { region, noRegion } = DATA.channels[model.channel];
  const figure = { id: 'region', title: 'Capacity region', setting: describeSetting(model) };
  if (!region) {
    return [{ ...figure, note: `Not drawn: ${noRegion}.` }];
  }
  const cells = cellsLike(model).filter((cell) => sendsBits(cell) && cell.mean > 0 && cell.failures === 0);
  return [{
    ...figure,
    scope: cellsLike(model),
    whyAbsent: (cell) => measured(cell) && failed(cell) && 'some trials failed',
    layout: (width, _, legendFor) => regionLayout(region, legendFor(cells, width), width),
    note: (region.outer ? shannonNote(region) : capacityNote(region))
      + ` cannot exceed ${decimal(region.sumBound, 4, 'ceil')} bits a round. A marker is a coding's bits `
      + 'divided by its estimated mean rounds; chance, short messages or inputs that are not random can put it outside.'
      + deadEndNote(model),
  }];
}

function capacityNote({ border, convex }) {
  return (convex ? 'The grey region is' : 'The grey dots are') + ' achievable in the long run without noise. '
    + (oneWay(border) ? 'Only one side can send, and its rate' : 'The dashed line is a bound: the sum of both rates');
}

function shannonNote({ alone }) {
  return (alone ? "The grey region is Shannon's inner bound, the best that was found for independent moves. It is achievable "
      + 'with a chance of error that vanishes, and a coding that adapts to what it hears can beat it. '
    : 'No inner bound is known for a channel with several states. ')
    + "The outer bound is the lesser of Shannon's and of what revealing the moves would allow. By it the sum of both rates";
}

const DOTTED = { stroke: INK, lineDash: [1.5, 3], lineWidth: 1.3 };

/** A side can always send less, so a border goes on straight to both axes. */
const toAxes = (border) => (border.length ? [[0, border[0][1]], ...border, [border.at(-1)[0], 0]] : []);

/** The lines of a channel that hides moves, which a key names. */
function shannonLines({ border, outer, alone, sumBound, innerSum }) {
  return [
    { text: `outer bound: sum at most ${decimal(sumBound, 4, 'ceil')}`, line: DASHED, points: toAxes(outer) },
    ...(alone ? [
      { text: `inner bound: sum reaches ${decimal(innerSum, 4, 'floor')}`, line: SOLID, points: toAxes(border) },
      { text: 'taking turns', line: DOTTED, points: [[0, alone[1]], [alone[0], 0]] },
    ] : []),
  ];
}

const oneWay = (border) => [0, 1].some((side) => border.every((rates) => rates[side] === 0));

function regionLayout(region, { top: belowLegend, shown: cells }, width) {
  const { border, convex, sumBound, outer = [] } = region;
  const lines = region.outer ? shannonLines(region) : [];
  const keys = keysLayout(lines, width, belowLegend);
  const top = belowLegend + keys.height;
  const rates = (cell) => cell.bits.map((bits) => bits / cell.mean);
  const reach = Math.max(0.1, ...border.flat(), ...outer.flat(), ...cells.flatMap(rates));
  const interval = [0.05, 0.1, 0.2, 0.5, 1, 2].find((step) => reach / step < 8) ?? 5;
  const max = interval * Math.ceil(1.02 * reach / interval);
  const side = Math.min(width - 76, 420);
  const along = Math.min(max, sumBound);
  const shapes = (_, pixel) => [
    ...(convex ? [{
      type: 'polygon', shape: { points: [[0, 0], ...toAxes(border)].map((point) => pixel(point)) },
      style: { fill: '#000', fillOpacity: 0.07, stroke: GREY, lineWidth: oneWay(border) ? 5 : 1 },
    }] : []),
    ...lines.map(({ points, line }) => polyline(points.map((point) => pixel(point)), line)),
    ...(!region.outer && sumBound < 2 * max && !oneWay(border)
      ? [segment(pixel([along, sumBound - along]), pixel([sumBound - along, along]), INK, { lineDash: [6, 3] })] : []),
  ];
  const ratesText = ([a, b]) => `A ${decimal(a, 4)}, B ${decimal(b, 4)} bits a round`;
  return {
    height: top + 8 + side + 50,
    cells,
    graphic: keys.graphic,
    grid: { left: Math.max(56, (width - side) / 2), top: top + 8, width: side, height: side },
    xAxis: axis('bits a round from A', 28, { min: 0, max, interval }),
    yAxis: axis('bits a round from B', 40, { min: 0, max, interval }),
    series: [
      drawing(0, shapes),
      {
        type: 'scatter', symbolSize: convex ? 3 : 6, itemStyle: { color: GREY },
        data: border.map((value) => ({ value, tip: ['achievable', ratesText(value)] })),
      },
      ...cells.map((cell) => markers(cell.coding, 0,
        [{ value: rates(cell), tip: cellTip(cell, ratesText(rates(cell)), meanTip(cell)) }], { symbolSize: 10 })),
    ],
  };
}
