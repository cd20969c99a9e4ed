// The table of the numbers, and the commands that repeat them.

const orDash = (value, format = String) => (value == null ? '\u2013' : format(value));

const COLUMNS = {
  'trials': (cell) => orDash(cell.trials),
  'failed': (cell) => orDash(cell.failures),
  'mean': (cell) => orDash(cell.mean, decimal),
  '\u00b195%': (cell) => orDash(cell.meanCi, () => decimal(margin(cell))),
  'sd': (cell) => orDash(cell.sd, decimal),
  'fewest seen': (cell) => orDash(cell.min),
  'most seen': (cell) => orDash(cell.max),
  'rounds per bit': (cell) => orDash(cell.roundsPerBit, (ratio) => decimal(ratio, 5)),
  'over target': (cell) => orDash(cell.overTarget),
  'above bound': (cell) => orDash(cell.aboveLimit, decimal),
  'guarantee': (cell) => orDash(cell.noise === 0 ? cell.guarantee : null),
};

function settingRows(cells) {
  const colSpan = Object.keys(COLUMNS).length + 1;
  const bound = cells.map(boundOf).find((value) => value != null);
  const title = `${describeSetting(cells[0])} \u00b7 target ${cells[0].target}`
    + (bound == null ? '' : ` \u00b7 lower bound on the mean ${floored(bound)}`);
  return element('tbody', {},
    element('tr', {}, element('th', { scope: 'rowgroup', colSpan }, title)),
    cells.flatMap((cell) => [
      element('tr', {},
        element('th', { scope: 'row' }, cell.coding),
        Object.values(COLUMNS).map((value) => element('td', {}, value(cell)))),
      ...remarks(cell).map((remark) => element('tr', {}, element('td', { className: 'remarks', colSpan }, remark))),
    ]));
}

function numbersTable(cells) {
  const head = ['coding', ...Object.keys(COLUMNS)].map((name) => element('th', { scope: 'col' }, name));
  return element('table', {},
    element('thead', {}, element('tr', {}, head)),
    groups(cells, (cell) => describeSetting(cell)).map(settingRows));
}

function numbersSection(model) {
  const cells = cellsLike(model);
  const holder = element('div', { className: 'scroll' }, numbersTable(cells));
  const scope = menu('Settings', ['selected', 'all'], 0,
    (index) => holder.replaceChildren(numbersTable(index === 0 ? cells : CELLS)));
  return element('section', { id: 'numbers' },
    element('div', { className: 'heading' }, element('h2', {}, 'The numbers'), cells.length < CELLS.length && scope),
    holder,
    element('p', { className: 'note' }, 'Rounds are those of the trials that did not fail. \u00b195% is half the '
      + 'interval of the mean. "Over target" counts trials. A guarantee holds for every input without noise.'));
}

function repeatSection(model) {
  const cells = cellsLike(model);
  return element('section', { id: 'repeat' },
    element('h2', {}, 'To repeat it'),
    element('p', { className: 'setting' }, describeSetting(model)),
    distinct(cells, (cell) => cell.command).map((command) => element('pre', {}, command)),
    distinct(cells, (cell) => cell.origin).map((origin) => element('p', { className: 'note' }, origin)));
}
