// A channel's automaton as an arc diagram: the states in a row, arcs to the right above it and arcs to the left below.

const NAME_WIDTH = 110;
const LABEL_WIDTH = 180;
const PAIRS_LABELLED = 3;
const ARROWS_LISTED_OPEN = 12;

/** Is drawn for a channel of at most 16 states, and otherwise says why not. */
function automatonFigures(model) {
  const { label, automaton, noAutomaton, hearing } = DATA.channels[model.channel];
  if (hearing && automaton?.states.length === 1) {
    // The tables of what is heard say it all.
    return [];
  }
  const figure = { id: 'automaton', title: 'The channel', setting: `channel ${label}` };
  if (!automaton) {
    return [{ ...figure, note: `Not drawn: ${noAutomaton}.` }];
  }
  return [{
    ...figure,
    layout: (width) => automatonLayout(automaton, width),
    note: `Play starts in the shaded state. Arrows carry ${automaton.moves}; those on no arrow are forbidden.`,
    details: automaton.arrows.some(({ count }) => count > PAIRS_LABELLED) && element('details',
      { className: 'note', open: automaton.arrows.length <= ARROWS_LISTED_OPEN },
      element('summary', {}, 'The arrows as a list'),
      element('ul', {}, automaton.arrows.map((arrow) => element('li', {}, arrowLines(automaton, arrow).join(': '))))),
  }];
}

/** Starts from the channel's own order, and moves one state at a time while that saves long arcs and crossings. */
function stateOrder({ states, arrows }) {
  const cost = (order) => {
    const long = arrows.map(({ from, to }) => [order.indexOf(from), order.indexOf(to)])
      .filter(([from, to]) => Math.abs(to - from) > 1);
    const cross = ([a, b], [c, d]) => (a < c && c < b && b < d) || (a > c && c > b && b > d);
    return long.reduce((sum, arc) => sum + 1 + long.filter((other) => cross(arc, other)).length, 0);
  };
  let best = [...states.keys()];
  let least = cost(best);
  for (let before = Infinity; least < before;) {
    before = least;
    for (const state of states.keys()) {
      for (const place of states.keys()) {
        const order = best.filter((other) => other !== state);
        order.splice(place, 0, state);
        const price = cost(order);
        [best, least] = price < least ? [order, price] : [best, least];
      }
    }
  }
  return best;
}

function arrowLines({ states }, { from, to, pairs, count }) {
  const more = count - pairs.length;
  return [
    `${states[from]} \u2192 ${states[to]}`,
    pairs.map((pair) => pair.join('/')).join(', ') + (more ? ` and ${more} more` : ''),
  ];
}

/** The pairs stand in one line if they fit, then one to a line, and then each move has lines of its own. */
function arrowLabel({ pairs, count }) {
  const joined = (parts, mark, space) => {
    const line = parts.join(mark + space);
    return line.includes('\n') || textWidth(line) > LABEL_WIDTH ? parts.join(`${mark}\n`) : line;
  };
  const shown = count > PAIRS_LABELLED ? [...pairs.slice(0, PAIRS_LABELLED - 1), ['\u2026']] : pairs;
  return joined(shown.map((pair) => joined(pair.map((move) => wrapped(move, LABEL_WIDTH)), '/', '')), ',', ' ');
}

function automatonLayout(automaton, room) {
  const { states, start, arrows } = automaton;
  const order = stateOrder(automaton);
  const names = states.map((name) => wrapped(name, NAME_WIDTH));
  const labels = arrows.map(arrowLabel);
  const nodeHeight = largest(names, textHeight) + 15;
  const labelHeight = largest(labels, textHeight);
  const nodeWidth = Math.max(44, ...names.map((name) => textWidth(name) + 20));
  const widest = largest(labels, textWidth);
  const pitch = Math.max(nodeWidth + 16, widest + 34, Math.min(room / states.length, 190));
  const width = Math.max(room, Math.ceil(pitch * (states.length - 1) + Math.max(nodeWidth, widest) + 12));
  const column = (state) => width / 2 + pitch * (order.indexOf(state) - (states.length - 1) / 2);

  // On each side a longer arc is higher. Above the row, loops clear the labels between neighbours, and longer arcs those
  // of the loops.
  const span = ({ from, to }) => order.indexOf(to) - order.indexOf(from);
  const spans = distinct(arrows, span);
  const loopRise = spans.includes(1) ? 2 * labelHeight + 14 : 44;
  const rise = (length) => {
    const below = spans.filter((other) => other / length > 0 && other / length < 1);
    const step = labelHeight + 11;
    if (length > 1 && spans.includes(0)) {
      return loopRise + step * (1.5 + below.filter((other) => other > 1).length);
    }
    return length === 0 ? loopRise : step * (1 + below.length);
  };
  const reach = (side) => largest(spans.filter(side), rise) + nodeHeight / 2 + labelHeight + 9;
  const row = reach((length) => length >= 0);

  const arcs = arrows.map((arrow, i) => {
    const length = span(arrow);
    const outward = length >= 0 ? -1 : 1;
    const inset = length === 0 ? -8 : Math.sign(length) * (nodeWidth / 2 - 12) / Math.abs(length) ** 0.7;
    const [x1, x2] = [column(arrow.from) + inset, column(arrow.to) - inset];
    const lean = length === 0 ? -20 : (x2 - x1) * (Math.abs(length) === 1 ? 0.25 : 0.06);
    const [y, apex] = [row + outward * nodeHeight / 2, outward * rise(length)];
    const curve = { x1, y1: y, cpx1: x1 + lean, cpy1: y + apex * 4 / 3, cpx2: x2 - lean, cpy2: y + apex * 4 / 3, x2, y2: y };
    // Among other arcs a label must sit on its own to be told apart.
    const alone = length === 0 || !spans.some((other) => other * length > 0 && other !== length);
    const lift = alone ? outward * (textHeight(labels[i]) / 2 + 3) : 0;
    return {
      tip: arrowLines(automaton, arrow),
      shapes: arrowShapes(curve, labels[i], [(x1 + x2) / 2, y + apex + lift]),
    };
  });
  const nodes = states.map((name, state) => ({
    tip: [name, state === start ? 'the start' : 'a state'],
    shapes: [{
      type: 'rect',
      shape: { x: column(state) - nodeWidth / 2, y: row - nodeHeight / 2, width: nodeWidth, height: nodeHeight, r: 12 },
      style: { fill: state === start ? '#ddd' : '#fff', stroke: INK, lineWidth: state === start ? 2 : 1 },
    }, caption(names[state], column(state), row, { align: 'center' })],
  }));
  const parts = [...arcs, ...nodes];
  return {
    width,
    height: row + reach((length) => length < 0),
    series: [{
      type: 'custom', coordinateSystem: 'none', data: parts.map(({ tip }) => ({ value: 0, tip })),
      renderItem: ({ dataIndex }) => ({ type: 'group', children: parts[dataIndex].shapes }),
    }],
  };
}

function arrowShapes(curve, label, [x, y]) {
  const rotation = -Math.atan2(curve.y2 - curve.cpy2, curve.x2 - curve.cpx2);
  const head = { points: [[0, 0], [-9, -3.5], [-9, 3.5]] };
  return [
    { type: 'bezierCurve', shape: curve, style: { stroke: GREY, fill: 'none', lineWidth: 1.2 } },
    { type: 'polygon', x: curve.x2, y: curve.y2, rotation, shape: head, style: { fill: GREY } },
    { ...caption(label, x, y, { align: 'center', backgroundColor: '#fff', padding: [1, 3] }), silent: false, z2: 9 },
  ];
}
