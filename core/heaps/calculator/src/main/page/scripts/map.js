// Draws the classes of two heaps. One path a colour and one tab stop keep 10,000 cells quick.

const CELL = 24;

/** Up to this many columns, labels are legible even on a phone. */
const LABELLED_COLUMNS = 16;

/**
 * @param {Grid} grid
 * @param {function(string[]): void} choose
 */
function positionMap(grid, choose) {
    const { rows, columns } = grid;
    const small = Math.max(rows.length, columns.length) <= LABELLED_COLUMNS;
    const frame = className => shape('rect', { class: className, width: CELL, height: CELL, visibility: 'hidden' });
    const [chosen, cursor] = [frame('chosen'), frame('cursor')];
    const place = (rect, row, column) => furnish(rect,
        { x: column * CELL, y: row * CELL, visibility: row < 0 || column < 0 ? 'hidden' : 'visible' }, []);
    const readout = element('p', { class: 'readout on-screen', role: 'status' }, word('mapHint'));
    const drawing = shape('svg', { tabindex: 0, role: 'application', 'data-name': 'map' });
    let at = [0, 0];

    const point = (row, column) => {
        at = [Math.max(0, Math.min(rows.length - 1, row)), Math.max(0, Math.min(columns.length - 1, column))];
        place(cursor, ...at);
        readout.textContent = `${grid.rowName} = ${rows[at[0]]}, ${grid.columnName} = ${columns[at[1]]}: `
            + describeClass(grid.classes[at[0]][at[1]]);
    };
    const pointAt = event => {
        const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM().inverse());
        point(Math.floor(y / CELL), Math.floor(x / CELL));
        return x >= 0 && y >= 0;
    };
    const chooseCursor = () => choose([rows[at[0]], columns[at[1]]]);
    drawing.addEventListener('pointermove', pointAt);
    drawing.addEventListener('click', event => pointAt(event) && chooseCursor());
    drawing.addEventListener('keydown', event => {
        const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
        if (step) {
            event.preventDefault();
            point(at[0] + step[0], at[1] + step[1]);
            cursor.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        } else if (event.key === 'Enter' || event.key === ' ') {
            event.preventDefault();
            chooseCursor();
        }
    });

    const draw = enlarged => {
        const labelled = small || enlarged;
        const axes = mapAxes(grid, labelled);
        const [width, height] = [columns.length * CELL + axes.left + axes.size, rows.length * CELL + axes.top + 2];
        furnish(drawing, { viewBox: `${-axes.left} ${-axes.top} ${width} ${height}` },
            [mapAreas(grid), mapLines(grid), labelled && mapLabels(grid), axes.group, chosen, cursor]);
        drawing.style.width = enlarged ? `${width * 1.2}px` : `min(100%, ${Math.min(width * 1.5, 600)}px)`;
    };
    draw(false);
    const map = element('div', { class: 'map' },
        element('div', { class: 'scroller' }, drawing),
        readout,
        !small && element('label', { class: 'check' },
            element('input', { type: 'checkbox', change: event => draw(event.target.checked) }), word('enlarge')));
    map.markChosen = ([row, column]) =>
        grid.selectable && place(chosen, rows.map(String).indexOf(row), columns.map(String).indexOf(column));
    return map;
}

function mapAreas(grid) {
    const outlines = new Map();
    grid.classes.forEach((names, row) => names.forEach((name, column) => {
        const paint = paintOf(name);
        outlines.set(paint, `${outlines.get(paint) ?? ''}M${column * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`);
    }));
    return Array.from(outlines, ([paint, d]) => shape('path', { class: paint, d }));
}

function mapLines({ rows, columns }) {
    const across = rows.map((_, row) => `M0 ${row * CELL}h${columns.length * CELL}`);
    const down = columns.map((_, column) => `M${column * CELL} 0v${rows.length * CELL}`);
    return shape('path', { class: 'lines', d: [...across, ...down].join('') });
}

function mapLabels(grid) {
    return shape('g', { class: 'labels' }, grid.classes.map((names, row) => names.map((name, column) =>
        name !== 'over' && shape('text',
            { class: paintOf(name), x: (column + 0.5) * CELL, y: (row + 0.5) * CELL }, markOf(name)))));
}

/** Numbers the rows and columns in a size that stays legible when the map is shrunk to fit. */
function mapAxes({ rows, columns, rowName, columnName }, labelled) {
    const size = labelled ? 11 : Math.max(columns.length, rows.length) * CELL / 36;
    const widthOf = values => Math.max(...values.map(value => String(value).length)) * size * 0.65;
    const stepFor = room => [1, 2, 5, 10, 20].find(step => step * CELL >= room) ?? 50;
    const ticks = (values, room, attributes) => values.map((value, index) => Number(value) % stepFor(room) === 0
        && shape('text', attributes((index + 0.5) * CELL), String(value)));
    const [left, top] = [widthOf(rows) + size * 2.2, size * 3.2];
    const group = shape('g', { class: 'axes', 'font-size': size },
        ticks(columns, widthOf(columns) + size * 0.6, x => ({ x, y: -size * 0.9 })),
        ticks(rows, size * 1.6, y => ({ x: -size * 0.5, y, class: 'row-tick' })),
        shape('text', { class: 'name', x: columns.length * CELL / 2, y: size * 0.7 - top }, columnName),
        shape('text', { class: 'name', x: size * 0.6 - left, y: rows.length * CELL / 2 }, rowName));
    return { group, left, top, size };
}
