// The table of the numbers, and the commands that repeat them.

const orDash = (value, format = String) => (value == null ? '\u2013' : format(value));

const ofSurvivors = (cell, figure) => (failed(cell) ? `(${figure})` : String(figure));

const inRounds = (key) => (cell) => orDash(cell[key], (value) => ofSurvivors(cell, rounds(cell, value)));

const COLUMNS = {
  'trials': (cell) => orDash(cell.trials),
  'failed': (cell) => orDash(cell.failures),
  'failure rate': (cell) => orDash(cell.failureRateCi, () => rate(cell, cell.failures / cell.trials)),
  'its 95% interval': (cell) => orDash(cell.failureRateCi, () => rateInterval(cell)),
  'bit error rate': (cell) => orDash(cell.noise === 0 ? null : cell.bitErrorRate, () => bitErrorText(cell)),
  'mean': inRounds('mean'),
  '\u00b195%': inRounds('margin'),
  'sd': inRounds('sd'),
  'fewest seen': (cell) => orDash(cell.min, (least) => ofSurvivors(cell, least)),
  'most seen': (cell) => orDash(cell.max, (most) => ofSurvivors(cell, most)),
  'rounds per bit': (cell) => orDash(cell.roundsPerBit, (ratio) => ofSurvivors(cell, decimal(ratio, 5))),
  'missed': (cell) => orDash(cell.overTarget, (over) => String(over + cell.failures)),
  'above bound': (cell) => orDash(cell.aboveLimit, () => distanceText(cell)),
  'guarantee': (cell) => orDash(cell.noise === 0 && !cell.guaranteeClaimed ? cell.guarantee : null),
  'claim': (cell) => orDash(cell.noise === 0 && cell.guaranteeClaimed ? cell.guarantee : null),
};

function settingRows(cells, columns) {
  const colSpan = columns.length + 1;
  const bounded = cells.find((cell) => boundOf(cell) != null);
  const title = describeSetting(cells[0]) + (cells[0].target == null ? '' : ` \u00b7 target ${cells[0].target}`)
    + (bounded ? ` \u00b7 lower bound on the mean ${boundText(bounded)}` : '');
  return element('tbody', {},
    element('tr', {}, element('th', { scope: 'rowgroup', colSpan }, element('div', {}, title))),
    declinedAlike(cells.some(failed) ? bestFirst(cells) : cells).flatMap(([cell, ...alike]) => [
      element('tr', {},
        element('th', { scope: 'row' }, codingList([cell, ...alike])),
        columns.map((name) => element('td', {}, COLUMNS[name](cell)))),
      ...remarks(cell).map((remark) => element('tr', {}, element('td', { className: 'remarks', colSpan }, element('div', {}, remark)))),
    ]));
}

/** A column that would hold only dashes is left out. */
function numbersTable(cells) {
  const columns = Object.keys(COLUMNS).filter((name) => cells.some((cell) => COLUMNS[name](cell) !== orDash(null)));
  const head = ['coding', ...columns].map((name) => element('th', { scope: 'col' }, name));
  return element('table', {},
    element('caption', {}, caveats(cells).join(' ')),
    element('thead', {}, element('tr', {}, head)),
    groups(cells, (cell) => describeSetting(cell)).map((setting) => settingRows(setting, columns)));
}

function numbersSection(model) {
  const cells = cellsLike(model);
  const holder = element('div', { className: 'scroll' }, numbersTable(cells));
  const scope = menu('Settings', ['selected', 'all'], 0,
    (index) => holder.replaceChildren(numbersTable(index === 0 ? cells : CELLS)));
  return element('section', { id: 'numbers' },
    element('div', { className: 'heading' }, element('h2', {}, 'The numbers'), cells.length < CELLS.length && scope),
    holder,
    element('p', { className: 'note' }, 'Figures in brackets leave out the failed trials. \u00b195% is half the '
      + 'interval of the mean, and a mean whose distance from the bound chance explains is "within error". A guarantee '
      + 'holds for every input without noise.' + (model.target == null ? '' : ' "Missed" counts the trials that failed or ended over the target.')));
}

/** Markup keeps the words of a command whole and in their order, and is not copied with it. */
const commandWord = (word) => (word === ' ' ? word : element('bdi', { dir: 'ltr' }, word));

function repeatSection(model) {
  const cells = cellsLike(model);
  return element('section', { id: 'repeat' },
    element('h2', {}, 'To repeat it'),
    element('p', { className: 'setting' }, describeSetting(model)),
    distinct(cells, (cell) => cell.command).map((command) => (command == null
      ? element('p', { className: 'note' }, 'No command can repeat this: the noise came from a program of its own.')
      : element('pre', {}, command.split(/( )/).map(commandWord)))),
    distinct(cells, (cell) => cell.origin).map((origin) => element('p', { className: 'note' }, origin)));
}
