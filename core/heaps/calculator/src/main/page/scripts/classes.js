// Shows the class of every start as a strip or a map, and as a table.

/**
 * @typedef {object} Grid
 * @property {?string} rowName null for a strip
 * @property {string} columnName
 * @property {string[]} rows
 * @property {string[]} columns
 * @property {string[][]} classes
 * @property {boolean} selectable whether a cell's row and column are the values of the parameters
 * @property {boolean} cropped
 */

const CLASS_MARKS = { draw: '=', unknown: '?', over: '·' };

/** @param {string} name such as W3 or draw */
function outcomeOf(name) {
    return { W: 'win', L: 'loss' }[name[0]] ?? name;
}

function markOf(name) {
    return CLASS_MARKS[name] ?? name;
}

/** The CSS classes that colour a position. Those that the exam asks about stand out. */
function paintOf(name) {
    return `${outcomeOf(name)}${{ W1: ' at-once', L0: ' at-once', L1: ' at-once', W2: ' soon' }[name] ?? ''}`;
}

function describeClass(name) {
    return `${name in CLASS_MARKS ? '' : `${name}, `}${word(`class.${outcomeOf(name)}`)}`;
}

function classBadge(name) {
    return element('span', { class: `badge ${paintOf(name)}`, title: describeClass(name) }, markOf(name));
}

/**
 * @param {{legend: string, warnings: string[], table: object[], grid: ?Grid, partial?: boolean}} response
 * @param {string[]} known warnings that are shown already
 * @param {function(Start): void} onChoose
 */
function showClasses({ legend, warnings: notes, table, grid, partial }, known, onChoose) {
    const choose = values => grid.selectable && onChoose({ values: values.map(String), blunder: false });
    byId('classes-card').hidden = !grid && table.length === 0;
    fill(byId('classes'),
        grid && [
            colourKey(grid),
            grid.rows.length > 0 ? positionMap(grid, choose) : positionStrip(grid, choose),
            grid.cropped && element('p', { class: 'hint' }, word('cropped')),
        ],
        element('p', { class: 'hint' }, legend),
        grid?.selectable && element('p', { class: 'hint on-screen' }, word('pickHint')),
        table.length > 0 && classTable(table, !grid),
        warnings(notes.filter(note => !known.includes(note))),
        partial && patienceButton());
}

function colourKey(grid) {
    const present = new Set(grid.classes.flat().map(outcomeOf));
    const marks = { win: 'W', loss: 'L', ...CLASS_MARKS };
    return element('ul', { class: 'key' }, Object.keys(marks).filter(outcome => present.has(outcome)).map(outcome =>
        element('li', {}, element('span', { class: `badge ${outcome}` }, marks[outcome]), word(`class.${outcome}`))));
}

function classTable(rows, open) {
    const head = [word('table.class'), word('table.count'), ''].map(text => element(text ? 'th' : 'td', {}, text));
    const body = rows.map(row => element('tr', {},
        element('th', { scope: 'row' }, element('span', { class: `badge ${paintOf(row.class)}` }, row.label)),
        element('td', {}, String(row.count)),
        element('td', {}, row.text)));
    return element('details', { open: open && '' },
        element('summary', {}, word('table')),
        element('table', {}, element('thead', {}, element('tr', {}, head)), element('tbody', {}, body)));
}

/** One tab stop; the arrow keys move between the cells. */
function positionStrip(grid, choose) {
    const cells = grid.columns.map((value, index) => {
        const name = grid.classes[0][index];
        return element('button', {
            'class': paintOf(name),
            'tabindex': index === 0 ? 0 : -1,
            'data-start': grid.selectable && String(value),
            'aria-label': `${grid.columnName} = ${value}: ${describeClass(name)}`,
            'click': () => choose([value]),
        }, element('b', {}, String(value)), element('small', {}, markOf(name)));
    });
    const focusin = event => cells.forEach(cell => cell.tabIndex = cell === event.target ? 0 : -1);
    const keydown = event => {
        const at = cells.indexOf(event.target);
        const line = cells.filter(cell => cell.offsetTop === cells[0].offsetTop).length;
        const next = cells[{
            ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - line, ArrowDown: at + line,
            Home: 0, End: cells.length - 1,
        }[event.key]];
        if (next) {
            event.preventDefault();
            next.focus();
        }
    };
    const strip = element('div', { class: 'strip', role: 'toolbar', 'data-name': 'classes', focusin, keydown }, cells);
    strip.style.setProperty('--digits', Math.max(...grid.columns.map(value => String(value).length)));
    return strip;
}

/** @param {string[]} values of the chosen start */
function markChosenCell(values) {
    for (const cell of byId('classes').querySelectorAll('[data-start]')) {
        cell.setAttribute('aria-current', cell.dataset.start === values.join(','));
    }
    byId('classes').querySelector('.map')?.markChosen(values);
}
