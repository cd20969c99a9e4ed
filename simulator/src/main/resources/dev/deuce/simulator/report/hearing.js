// What each side hears on a channel that hides moves, as two tables.

function hearingFigures(model) {
  const { label, hearing } = DATA.channels[model.channel];
  if (!hearing) {
    return [];
  }
  const table = (side, rows) => element('div', { className: 'scroll' }, element('table', {},
    element('caption', {}, `${side} hears`),
    element('thead', {}, element('tr', {},
      ['A\u00a0\\\u00a0B', ...hearing.movesB].map((move) => element('th', { scope: 'col' }, move)))),
    element('tbody', {}, rows.map((row, a) => element('tr', {},
      element('th', { scope: 'row' }, hearing.movesA[a]), row.map((signal) => element('td', {}, signal)))))));
  return [{
    id: 'hearing', title: 'What each side hears', setting: `channel ${label}`,
    note: "A side knows its own move and what it hears, but not its peer's move. Rows are the moves of A, columns those of B."
      + (hearing.a.flat().includes(null) ? ' An empty cell is a forbidden pair.' : ''),
    details: element('div', { className: 'hearing' }, table('A', hearing.a), table('B', hearing.b)),
  }];
}
