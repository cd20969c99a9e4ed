// Finds the rates of a model that vary among some cells, so that charts can be drawn against them.

const ratesOf = (cell) => cell.noiseRates ?? { 'chance of a misheard move': cell.noise };
const kindOf = (cell) => Object.keys(ratesOf(cell)).join();
const noisesIn = (cells) => distinct(cells, DIMENSIONS.noise).length;
const noiseless = (cell) => cell.noise === 0;

/** The cells with the selected kind of noise, unless that does not vary and another does. */
function cellsOfOneKind(scope, model) {
  const kinds = groups(scope.filter((cell) => cell.noise > 0), kindOf);
  const merit = (cells) => 2 * Math.min(2, noisesIn(cells)) + Number(cells.includes(model));
  return kinds.reduce((best, cells) => (merit(cells) > merit(best) ? cells : best), []);
}

/**
 * Returns a { name, value, cells, fixed } for each rate that varies, in which the other rates are `fixed` at those of the
 * selected noise. The chances in tables are tied to each other, so those get the first rate that tells them all apart.
 */
function noiseSeries(scope, model) {
  const kind = cellsOfOneKind(scope, model);
  if (kind.length === 0) {
    return [];
  }
  const selected = kind.includes(model) ? model : kind[0];
  const names = Object.keys(ratesOf(selected));
  const series = (name, others) => {
    const value = (cell) => (noiseless(cell) ? 0 : ratesOf(cell)[name]);
    const own = kind.filter((cell) => others.every((other) => ratesOf(cell)[other] === ratesOf(selected)[other]));
    // No noise lies at 0 only on the axis of a rate that all errors are in proportion to.
    const fromZero = value(selected) > 0 && distinct(own, (cell) => (cell.noise / value(cell)).toPrecision(4)).length === 1;
    return {
      name: isolated(printable(name)), value, varies: noisesIn(own) > 1,
      cells: scope.filter((cell) => own.includes(cell) || (fromZero && noiseless(cell))),
      fixed: others.map((other) => `${other} ${ratesOf(selected)[other]}`),
    };
  };
  if (selected.noiseTied) {
    const telling = names.find((name) => distinct(kind, (cell) => ratesOf(cell)[name]).length === noisesIn(kind));
    return [series(telling ?? names[0], [])];
  }
  const all = names.map((name) => series(name, names.filter((other) => other !== name)));
  return all.some(({ varies }) => varies) ? all.filter(({ varies }) => varies) : [all.find(({ value }) => value(selected) > 0)];
}
