// What a figure or table must say about itself, even when it is taken out of the page.

const MOST_PLACES = 8;

function caveats(cells) {
  const some = (has) => `${cells.filter(has).length} of ${counted(cells.length, 'cell')} here`;
  const imprecise = (cell) => cell.missedPrecision;
  const fewFailures = (cell) => cell.missedFailures;
  return [
    DATA.notBegun > 0 && `Partial: the sweep is unfinished, with ${counted(DATA.notBegun, 'cell')} not begun.`,
    cells.some(partial) && `Partial: trials are missing in ${some(partial)}.`,
    cells.some(imprecise) && `The precision asked for was missed in ${some(imprecise)}.`,
    cells.some(fewFailures) && `The cap on trials came before the failures asked for in ${some(fewFailures)}.`,
  ].filter(Boolean);
}

/** Names each coding that failed in some of the cells, with its worst share of failed trials. */
function failureCaveats(cells) {
  const share = (cell) => cell.failures / cell.trials;
  const items = groups(cells.filter(failed), (cell) => cell.coding).map((own) => {
    const worst = own.reduce((a, b) => (share(b) > share(a) ? b : a));
    return `${worst.coding} ${own.length > 1 ? 'up to ' : ''}${worst.failures} of ${worst.trials}`;
  });
  return items.length === 0 ? [] : [`Failed trials, which the rounds leave out: ${items.join('; ')}.`];
}

/** Why a cell has no rounds to draw, if it has none. */
function whyUnmeasured(cell) {
  const reasons = { 'declined': cell.declined != null, 'ended by an error': cell.error != null, 'no trial done': !cell.trials };
  return measured(cell) ? null : Object.keys(reasons).find((reason) => reasons[reason]) ?? 'every trial failed';
}

/** Names the cells of a figure's scope that are not drawn, by reason and coding. `why` gives the figure's own reasons. */
function absenceCaveats(scope, drawn, why = () => null) {
  const shown = new Set(drawn);
  const reason = (cell) => why(cell) || whyUnmeasured(cell) || 'no bits sent';
  const varying = Object.entries(DIMENSIONS).filter(([, value]) => distinct(scope, value).length > 1);
  const place = (cell) => varying.map(([name, value]) => `${name} ${value(cell)}`).join(' ');
  const places = (cells) => (varying.length === 0 ? ''
    : ` (${cells.length > MOST_PLACES ? counted(cells.length, 'cell') : cells.map(place).join(', ')})`);
  return groups(scope.filter((cell) => !shown.has(cell)), reason).map((absent) => {
    const alike = groups(groups(absent, (cell) => cell.coding), places);
    const items = alike.map((codings) => codingList(codings.map(([cell]) => cell)) + places(codings[0]));
    return `Not drawn, ${reason(absent[0])}: ${items.join('; ')}.`;
  });
}
