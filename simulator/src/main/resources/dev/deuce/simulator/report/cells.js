// The data. A cell is one coding under one setting.

// A command is copied from the page, so it must not gain invisible characters.
const DATA = JSON.parse(document.getElementById('data').textContent, (key, value) => {
  if (typeof value !== 'string') {
    return value;
  }
  return key === 'command' ? printable(value) : isolated(printable(value));
});
const CELLS = DATA.cells;

/** Groups items by a key, in the order of first appearance. */
function groups(items, key) {
  const found = new Map();
  for (const item of items) {
    const name = key(item);
    (found.get(name) ?? found.set(name, []).get(name)).push(item);
  }
  return [...found.values()];
}

const distinct = (items, key) => [...new Set(items.map(key))];

const CODINGS = distinct(CELLS, (cell) => cell.coding);
const ONE_KEY_PER_DRAW = distinct(CELLS, (cell) => [cell.inputs, cell.seed, cell.key].join()).length
  === distinct(CELLS, (cell) => [cell.inputs, cell.seed].join()).length;

/** The parts of a setting, each as the text that tells its values apart. */
const DIMENSIONS = {
  channel: (cell) => DATA.channels[cell.channel].label,
  bits: (cell) => cell.bits.join(':'),
  inputs: (cell) => (ONE_KEY_PER_DRAW ? cell.inputs : `${cell.inputs} (${cell.key})`),
  noise: (cell) => cell.noiseLabel ?? String(cell.noise),
  seed: (cell) => cell.seed,
};

const dimensionsBut = (free) => Object.keys(DIMENSIONS).filter((name) => !free.includes(name));

/** The cells that share the setting of a given one, except in the dimensions named. */
function cellsLike(model, ...free) {
  const fixed = dimensionsBut(free).map((name) => DIMENSIONS[name]);
  return CELLS.filter((cell) => fixed.every((value) => value(cell) === value(model)));
}

function describeSetting(cell, ...free) {
  return dimensionsBut(free).map((name) => `${name} ${DIMENSIONS[name](cell)}`).join(' \u00b7 ');
}

const measured = (cell) => cell.mean != null;
const failed = (cell) => cell.failures > 0;
const totalBits = (cell) => cell.bits[0] + cell.bits[1];
const partial = (cell) => cell.trials < cell.requested;
const margin = (cell) => cell.margin ?? 0;

/** Orders the cells of one setting. Those without trials come last. */
const bestFirst = (cells) => [...cells].sort((a, b) => (a.rank ?? CELLS.length) - (b.rank ?? CELLS.length));

// Rounds and rates have as many decimals as in the terminal's tables.
const rounds = (cell, value, mode) => decimal(value, totalBits(cell) < 1e6 ? 2 : 0, mode);
const rate = (cell, value) => decimal(value, Math.max(4, String(cell.trials).length + 2));

const withMargin = (cell, value) => rounds(cell, value) + (cell.meanCi ? ` \u00b1 ${rounds(cell, cell.margin)}` : '');
const meanText = (cell) => withMargin(cell, cell.mean);
const boundText = (cell) => rounds(cell, cell.limit, 'floor');
const failedText = (cell) => `${cell.failures} of ${cell.trials} failed`;
const bitErrorText = (cell) => (cell.bitErrorRate === 0 ? '0' : cell.bitErrorRate.toExponential(2));
const rateInterval = (cell) => cell.failureRateCi.map((end) => rate(cell, end)).join(' to ');

/** The lower bound on the mean where it applies: on random inputs without noise. */
const boundOf = (cell) => (cell.inputs === 'random' && cell.noise === 0 ? cell.limit ?? null : null);

/** Whether chance does not explain the distance of the mean from the bound. If it does, the sign means nothing. */
const apartFromBound = (cell) => cell.aboveLimit > margin(cell) || cell.farBelowLimit;

/** The bound does not hold for the mean of only those trials that succeeded. */
const withinError = (cell) => cell.aboveLimit != null && !apartFromBound(cell) && cell.failures === 0;

function distanceText(cell) {
  if (withinError(cell)) {
    return 'within error';
  }
  return apartFromBound(cell) ? rounds(cell, cell.aboveLimit) : '\u2013';
}

/** Everything that makes a cell less than a full, clean measurement. */
function remarks(cell) {
  const kinds = Object.entries(cell.failuresByKind ?? {}).map(([kind, count]) => `${count} ${kind}`).join(', ');
  const promise = `${cell.guaranteeClaimed ? 'claim' : 'guarantee'} of at most ${cell.guarantee} rounds`;
  return [
    cell.declined != null && `declined: ${cell.declined}`,
    cell.error != null && `error: ${cell.error}`,
    cell.notes,
    partial(cell) && `partial: ${cell.trials} of ${counted(cell.requested, 'trial')}`,
    cell.missedPrecision && `missed the precision of \u00b1${cell.missedPrecision} rounds in ${counted(cell.trials, 'trial')}`,
    cell.missedFailures && `stopped at the cap on trials, short of ${counted(cell.missedFailures, 'failure')}`,
    cell.failures > 0 && `${cell.failures} of ${counted(cell.trials, 'trial')} failed (${kinds})`,
    cell.guaranteeBroken && `broke its ${promise}`,
    cell.guaranteeBelowBound && `its ${promise} is false: it is below the proved bound on the worst case`,
    cell.farBelowLimit && 'further below the bound than chance explains; test it with deuce check',
  ].filter(Boolean);
}

/** On a channel that hides moves most codings decline in the same words. Those form a group, and any other cell its own. */
const declinedAlike = (cells) => groups(cells, (cell) => (DATA.channels[cell.channel].hearing && cell.declined) || cell);

const codingList = (cells) => cells.map((cell) => cell.coding).join(', ');

/** The lines of a cell's tooltip. */
const cellTip = (cell, ...lines) => [cell.coding, describeSetting(cell), ...lines, ...remarks(cell)];

const meanTip = (cell) => `mean ${meanText(cell)} rounds in ${counted(cell.trials - cell.failures, 'trial')}`;

/** What the bounds on a cell's channel assume, if that changes them. */
const deadEndNote = (cell) => (DATA.channels[cell.channel].deadEnds ? ` ${DATA.channels[cell.channel].deadEnds}` : '');

const survivorsNote = (cells) => (cells.some((cell) => measured(cell) && cell.failures > 0)
  ? ' Failed trials are left out, which biases the rounds: short exchanges survive more often.' : '');
