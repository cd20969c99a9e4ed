// The main tree of a subdivision coding on the unit square, after Schalkwijk: a panel for each step, and one for the leaves.

const MOVE_WIDTH = 26;
const WEIGHT_WIDTH = 40;

function strategyFigures(model) {
  return cellsLike(model).filter((cell) => cell.tree || cell.noTree).map((cell) => {
    const { coding, tree, noTree } = cell;
    const figure = { id: `strategy-${look(coding).name}`, title: `The strategy of ${coding}`, setting: describeSetting(cell) };
    if (!tree) {
      return { ...figure, note: `Not drawn: ${noTree}.` };
    }
    const { movesA, movesB } = DATA.channels[cell.channel].hearing;
    const sides = [edgeLabels('A', movesA), edgeLabels('B', movesB)];
    return { ...figure, layout: (width) => ({ ...strategyLayout(tree, sides, width), cells: [cell] }), note: strategyNote(tree) };
  });
}

function strategyNote({ share, rates, nodes }) {
  return "A's message is a height in the square and B's a width; both are cut into atoms, whose weights stand beside the "
    + "last panel. Each other panel is one step, with the moves of A's atoms on the left and those of B's above. Thick lines "
    + 'part what both sides can then tell apart. A light part goes on in the panel of its number. A dark part with a letter is '
    + 'a final rectangle, in which the next tree begins. '
    + (nodes.some(({ kind }) => kind === 'post') ? 'A post takes no round: its edges show bits that are delivered later. ' : '')
    + (share < 1 ? `This tree plays ${decimal(100 * share, 1)}% of the rounds, and a second one the rest. ` : '')
    + `It sends an estimated ${decimal(rates[0], 5)} bits a round from A and ${decimal(rates[1], 5)} from B.`;
}

/** Names that are too long for an edge give way to numbers, which a key explains. */
function edgeLabels(side, moves) {
  if (moves.every((move) => textWidth(move) <= MOVE_WIDTH)) {
    return { label: (move) => move, keys: [] };
  }
  const label = (move) => `#${moves.indexOf(move) + 1}`;
  return { label, keys: [{ text: `moves of ${side}: ${moves.map((move) => `${label(move)} ${move}`).join(', ')}` }] };
}

/** Moves ascending places as little as it takes to keep them a gap apart and between two ends. */
function spreadOut(places, gap, low, high) {
  const spread = [];
  places.forEach((place, i) => spread.push(Math.max(place, i === 0 ? low : spread[i - 1] + gap)));
  return spread.map((place, i) => Math.min(place, high - gap * (places.length - 1 - i)));
}

function strategyLayout({ weightsA, weightsB, nodes }, sides, width) {
  const named = (name) => nodes.find((node) => node.name === name);
  const panels = nodes.filter(({ kind }) => kind !== 'leaf').map(({ name, kind, chance, a, b, children }) => ({
    title: `${name}: ${kind}, chance ${decimal(chance, 3)}`,
    parts: children.map(named),
    edges: [a, b].map((labels, side) => Object.entries(labels)
      .map(([atom, label]) => [Number(atom), kind === 'post' ? label : sides[side].label(label)])),
  })).concat({
    title: 'final rectangles',
    parts: nodes.filter(({ kind }) => kind === 'leaf'),
    edges: [weightsA, weightsB].map((weights) => weights.map((weight, atom) => [atom, decimal(weight, 3)])),
  });
  const keys = keysLayout(sides.flatMap((side) => side.keys), width, 6);
  const side = Math.max(160, weightsB.length * WEIGHT_WIDTH);
  const [pitchX, pitchY] = [side + WEIGHT_WIDTH + 26, side + 62];
  const rows = Math.ceil(panels.length / Math.max(1, Math.floor(width / pitchX)));
  const columns = Math.ceil(panels.length / rows);
  const cuts = (weights, from) => weights.reduce((ends, weight) => [...ends, ends.at(-1) + side * weight], [from]);
  const drawn = panels.flatMap((panel, i) => {
    const x = Math.max(0, (width - columns * pitchX) / 2) + (i % columns) * pitchX + WEIGHT_WIDTH + 6;
    const y = keys.height + Math.floor(i / columns) * pitchY + 50;
    return squareShapes(panel, cuts(weightsB, x), cuts(weightsA, y));
  });
  return {
    width: Math.max(width, pitchX),
    height: keys.height + rows * pitchY,
    graphic: keys.graphic,
    series: [{
      type: 'custom', coordinateSystem: 'none', data: drawn.map(({ tip }) => ({ value: 0, tip })),
      renderItem: ({ dataIndex }) => ({ type: 'group', children: drawn[dataIndex].shapes }),
    }],
  };
}

/** One panel, whose atoms end at the pixels `xs` and `ys`: its frame, and each part with its tooltip. */
function squareShapes({ title, parts, edges }, xs, ys) {
  const [left, right, top, bottom] = [xs[0], xs.at(-1), ys[0], ys.at(-1)];
  const along = (labels, ends, gap) => spreadOut(
    labels.map(([atom]) => (ends[atom] + ends[atom + 1]) / 2), gap, ends[0], ends.at(-1));
  const heights = along(edges[0], ys, LINE_HEIGHT);
  const widths = along(edges[1], xs, largest(edges[1], ([, label]) => textWidth(label)) + 5);
  const grid = { lineDash: [2, 3], lineWidth: 0.6 };
  const frame = [
    caption(title, (left + right) / 2, top - 32, { align: 'center', font: `bold ${FONT_SIZE}px ${FONT_FAMILY}` }),
    ...xs.map((x) => segment([x, top], [x, bottom], GREY, grid)),
    ...ys.map((y) => segment([left, y], [right, y], GREY, grid)),
    ...edges[0].map(([, label], i) => caption(label, left - 6, heights[i], { align: 'right' })),
    ...edges[1].map(([, label], i) => caption(label, widths[i], top - 11, { align: 'center' })),
  ];
  return [
    { shapes: frame.map((shape) => ({ ...shape, z2: 2 })) },
    ...parts.map((part) => ({
      tip: [`${part.name}: ${part.kind}`, `chance ${decimal(part.chance, 5)}`], shapes: partShapes(part, xs, ys),
    })),
  ];
}

/** A part need not hang together, so each of its cells that has room bears its name. */
function partShapes({ name, kind, cells }, xs, ys) {
  const holds = (a, b) => cells.some(([row, column]) => row === a && column === b);
  return cells.flatMap(([a, b]) => {
    const [x, y, farX, farY] = [xs[b], ys[a], xs[b + 1], ys[a + 1]];
    const [width, height] = [farX - x, farY - y];
    const borders = [
      [a - 1, b, [x, y], [farX, y]], [a + 1, b, [x, farY], [farX, farY]],
      [a, b - 1, [x, y], [x, farY]], [a, b + 1, [farX, y], [farX, farY]],
    ].filter(([row, column]) => !holds(row, column));
    const fits = width >= textWidth(name) + 3 && height >= FONT_SIZE;
    return [
      { type: 'rect', shape: { x, y, width, height }, style: { fill: kind === 'leaf' ? '#c8c8c8' : '#f0f0f0' } },
      ...borders.map(([, , from, to]) => ({ ...segment(from, to, INK, { lineWidth: 1.8, lineCap: 'square' }), z2: 3 })),
      ...(fits ? [{ ...caption(name, x + width / 2, y + height / 2, { align: 'center' }), z2: 4 }] : []),
    ];
  });
}
