// The figures that vary one part of the setting: the length or the channel.

const MOST_PANELS = 12;
const SIDEWAYS = ' Bars are 95% intervals. Codings are shifted a little sideways.';

const SCALES = { Scale: ['logarithmic', 'linear'] };

const hasBits = (cell) => totalBits(cell) > 0;
const sendsBits = (cell) => measured(cell) && hasBits(cell);

const PER_BIT = {
  name: 'mean rounds per bit',
  has: sendsBits,
  ringed: failed,
  scale: linearScale,
  estimate: (cell) => cell.mean / totalBits(cell),
  interval: (cell) => cell.meanCi?.map((end) => end / totalBits(cell)),
  bound: (cell) => (boundOf(cell) == null ? null : boundOf(cell) / totalBits(cell)),
  tip: (cell) => [`${decimal(PER_BIT.estimate(cell), 5)} rounds per bit`, meanTip(cell)],
};

const ABOVE_BOUND = {
  name: 'mean rounds above the lower bound',
  has: (cell) => sendsBits(cell) && boundOf(cell) != null,
  ringed: failed,
  estimate: (cell) => cell.mean - cell.limit,
  interval: (cell) => cell.meanCi?.map((end) => end - cell.limit),
  bound: () => 0,
  hollow: withinError,
  tip: (cell) => [`above the lower bound of ${boundText(cell)}: ${distanceText(cell)}`, meanTip(cell)],
};

const varies = (cells, value) => distinct(cells, value).length > 1;
const perBitNote = (cells) => 'Estimated mean rounds divided by the bits of both messages.'
  + (cells.some((cell) => boundOf(cell) != null) ? ' The dashed line is the lower bound.' : '');

/** Names the channels that a figure leaves out for their lengths, as it does a one-sided one beside equal lengths. */
function absentNote(candidates, cells) {
  const absent = candidates.filter((cell) => !cells.some((shown) => shown.channel === cell.channel));
  return absent.length === 0 ? ''
    : ` Left out for other lengths: ${distinct(absent, DIMENSIONS.channel).join(', ')}; the menus at the top select them.`;
}

/** The axes along which lengths may lie on one line with a given pair: the same ratio, or one side fixed. */
function lengthAxes({ bits: [a, b] }) {
  const logarithmic = (name, held, side, has) => ({
    name: `${name} (log scale)`, held, has, joined: () => true,
    place: (cell) => Math.log10(cell.bits[side]), label: (cell) => String(cell.bits[side]),
  });
  const oneSide = (side, fixed) => ({
    name: `bits from ${'AB'[side]}`, held: `${fixed} bits from ${'BA'[side]}`, joined: () => true,
    has: (cell) => cell.bits[1 - side] === fixed,
    place: (cell) => cell.bits[side], label: (cell) => String(cell.bits[side]),
  });
  const sameRatio = (cell) => cell.bits[0] * b === cell.bits[1] * a && a + b > 0;
  const side = a > 0 ? 0 : 1;
  return [
    a === b ? logarithmic('bits each way', 'equal lengths', 0, sameRatio)
      : logarithmic(`bits from ${'AB'[side]}`, `lengths in the ratio ${a}:${b}`, side, sameRatio),
    oneSide(1, a),
    oneSide(0, b),
  ];
}

/** Appear with two lengths on one of the axes above. Rounds above the bound also need random inputs and no noise. */
function lengthFigures(model) {
  const candidates = cellsLike(model, 'channel', 'bits').filter(hasBits);
  const own = (cells) => cells.filter((cell) => cell.channel === model.channel);
  const x = lengthAxes(model).find((along) => varies(own(candidates).filter(along.has), DIMENSIONS.bits));
  if (!x) {
    return [];
  }
  const cells = candidates.filter(x.has);
  const channels = groups(cells, DIMENSIONS.channel);
  const several = channels.length > 1 && channels.length <= MOST_PANELS;
  const panels = (choices) => (several && choices.Channels === 'all' ? channels : [own(cells)])
    .map((panel) => ({ title: DIMENSIONS.channel(panel[0]), cells: panel }));
  const figure = (id, title, note, menus, y) => (!own(cells).some(y({}).has) ? [] : [{
    id, title, note: note + SIDEWAYS + survivorsNote(cells) + absentNote(candidates, cells),
    setting: (choices) => describeSetting(model, 'bits', ...(panels(choices).length > 1 ? ['channel'] : []))
      + ` \u00b7 ${x.held}`,
    scope: (choices) => panels(choices).flatMap((panel) => panel.cells),
    whyAbsent: (cell) => measured(cell) && 'no bound known',
    menus: { ...(several && { Channels: ['all', 'selected'] }), ...menus },
    layout: (width, choices, legendFor) => curvesLayout(width, panels(choices), x, y(choices), legendFor),
  }]);
  return [
    ...figure('per-bit', 'Rounds per bit against length', perBitNote(cells), {}, () => PER_BIT),
    ...figure('above-bound', 'Rounds above the bound against length',
      'Estimated mean minus the lower bound, which is the dashed line. No true mean is below it, but an estimate can '
        + 'be by chance. A marker is hollow where chance explains its distance from the bound.',
      SCALES,
      (choices) => ({ ...ABOVE_BOUND, scale: choices.Scale === 'linear' ? linearScale : signedLogScale })),
  ];
}

/** Appears with two channels at the same lengths. */
function channelFigures(model) {
  const cells = cellsLike(model, 'channel').filter(hasBits);
  const order = distinct(cells, (cell) => cell.channel);
  const x = {
    name: 'channel', categories: true, joined: () => false,
    place: (cell) => order.indexOf(cell.channel), label: DIMENSIONS.channel,
  };
  return order.length < 2 || !cells.some(measured) ? [] : [{
    id: 'channels', title: 'Rounds per bit on each channel', setting: describeSetting(model, 'channel'), scope: cells,
    note: perBitNote(cells) + SIDEWAYS + survivorsNote(cells)
      + absentNote(cellsLike(model, 'channel', 'bits').filter(hasBits), cells),
    layout(room, _, legendFor) {
      const width = Math.max(room, 80 + 100 * order.length);
      return { width, ...curvesLayout(width, [{ cells }], x, PER_BIT, legendFor) };
    },
  }];
}
