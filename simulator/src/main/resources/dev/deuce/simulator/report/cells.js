// The data. A cell is one coding under one setting.

const DATA = JSON.parse(document.getElementById('data').textContent,
  (key, value) => (typeof value === 'string' ? printable(value) : value));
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
const ONE_DRAW_PER_KIND = distinct(CELLS, (cell) => cell.inputs + cell.draw).length
  === distinct(CELLS, (cell) => cell.inputs).length;

/** The parts of a setting, each as the text that tells its values apart. */
const DIMENSIONS = {
  channel: (cell) => DATA.channels[cell.channel].label,
  bits: (cell) => cell.bits.join(':'),
  inputs: (cell) => (ONE_DRAW_PER_KIND ? cell.inputs : `${cell.inputs} (${cell.draw})`),
  noise: (cell) => String(cell.noise),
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
const totalBits = (cell) => cell.bits[0] + cell.bits[1];
const margin = (cell) => (cell.meanCi ? cell.meanCi[1] - cell.mean : 0);
const meanText = (cell) => decimal(cell.mean) + (cell.meanCi ? ` \u00b1 ${decimal(margin(cell))}` : '');

/** The lower bound on the mean where it applies: on random inputs without noise. */
const boundOf = (cell) => (cell.inputs === 'random' && cell.noise === 0 ? cell.limit ?? null : null);

/** Everything that makes a cell less than a full, clean measurement. */
function remarks(cell) {
  const kinds = Object.entries(cell.failuresByKind ?? {}).map(([kind, count]) => `${count} ${kind}`).join(', ');
  return [
    cell.declined != null && `declined: ${cell.declined}`,
    cell.error != null && `error: ${cell.error}`,
    cell.trials < cell.requested && `partial: ${cell.trials} of ${counted(cell.requested, 'trial')}`,
    cell.failures > 0 && `${cell.failures} of ${counted(cell.trials, 'trial')} failed (${kinds})`,
    cell.guaranteeBroken && `broke its guarantee of ${cell.guarantee} rounds`,
    cell.farBelowLimit && 'further below the bound than chance explains; test it with deuce check',
  ].filter(Boolean);
}

/** The lines of a cell's tooltip. */
const cellTip = (cell, ...lines) => [cell.coding, describeSetting(cell), ...lines, ...remarks(cell)];

const meanTip = (cell) => `mean ${meanText(cell)} rounds in ${counted(cell.trials - cell.failures, 'trial')}`;

const survivorsNote = (cells) => (cells.some((cell) => measured(cell) && cell.failures > 0)
  ? ' Failed trials are left out, which biases the rounds: short exchanges survive more often.' : '');
