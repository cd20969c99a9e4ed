// A game against the perfect opponent.

/** Larger heaps are shown by their number alone. */
const MOST_STONES_DRAWN = 120;

/** A second tap within this time lands on a button that the reader has not seen yet. */
const DOUBLE_TAP_MS = 500;

let lastTap = -Infinity;

/** @type {?{address: string, root: Position, explore: Explorer, turns: Array<{index: number, move: object, position: Position}>}} */
let match = null;

function setUpPlay() {
    byId('sides').addEventListener('change', () => playFrom([]));
    byId('restart').addEventListener('click', () => playFrom([]));
    byId('undo').addEventListener('click', () => playFrom(match.turns.slice(0, lastTurnOfReader())));
    byId('hints').addEventListener('change', drawMatch);
}

/**
 * @param {Position} root
 * @param {Explorer} explore
 * @param {string} address names the game and the start. If they are those in play, the moves so far are kept
 */
async function startMatch(root, explore, address) {
    const before = match;
    const turns = [];
    for (const { index } of before?.address === address ? before.turns : []) {
        const move = (turns[turns.length - 1]?.position ?? root).moves[index];
        const position = await explore([...turns.map(turn => turn.index), index]);
        if (position.error || match !== before) {
            return;
        }
        turns.push({ index, move, position });
    }
    match = { address, root, explore, turns };
    byId('play-card').hidden = root.moves.length === 0;
    await playFrom(turns);
}

function forgetMatch() {
    match = null;
}

function tapMove(event, index) {
    // A click from the keyboard has no count of taps.
    if (event.detail === 0 || event.timeStamp - lastTap > DOUBLE_TAP_MS) {
        lastTap = event.timeStamp;
        playMove(index);
    }
}

function isReadersTurn(turn) {
    return turn % 2 === Number(byId('sides').querySelector(':checked').value);
}

function lastTurnOfReader() {
    return match.turns.length - (isReadersTurn(match.turns.length - 1) ? 1 : 2);
}

function currentPosition() {
    return match.turns[match.turns.length - 1]?.position ?? match.root;
}

/** Sets the moves played so far, and lets the computer reply if it is to move. */
async function playFrom(turns) {
    match = { ...match, turns };
    drawMatch();
    const { moves, over } = currentPosition();
    if (!over && moves.length > 0 && !isReadersTurn(turns.length)) {
        await playMove(Math.max(0, moves.findIndex(move => move.best)));
    }
}

async function playMove(index) {
    const before = match;
    const move = currentPosition().moves[index];
    const position = await before.explore([...before.turns.map(turn => turn.index), index]);
    if (match !== before) {
        return;
    }
    if (position.error) {
        fill(byId('turn'));
        fill(byId('options'), failure(position.error, () => playMove(index)));
    } else {
        await playFrom([...before.turns, { index, move, position }]);
    }
}

function drawMatch() {
    const { turns } = match;
    const position = currentPosition();
    const readersTurn = isReadersTurn(turns.length);
    const ended = position.over || position.moves.length === 0;
    const reply = readersTurn && turns[turns.length - 1]?.move;
    const outcome = word((position.result === 'win') === readersTurn ? 'youWon' : 'youLost');
    const option = (move, index) => element('li', {}, element('button', { click: event => tapMove(event, index) },
        moveText(move),
        byId('hints').checked && element('small', {}, word(`hint.${move.result}`))));

    // The pressed button is about to go. The next Tab from the status line reaches the new moves.
    if (byId('options').contains(document.activeElement)) {
        byId('turn').focus({ preventScroll: true });
    }
    fill(byId('board'), position.heaps.map(heapPicture));
    fill(byId('turn'),
        reply && `${word('replied', `${reply.move} → ${reply.label}`)} `,
        element('b', {}, ended ? outcome : word(readersTurn ? 'yourMove' : 'solving')));
    fill(byId('options'), !ended && readersTurn
        && pagedList('options', [...position.moves.keys()], index => option(position.moves[index], index)));
    fill(byId('history'), turns.map(({ move }, turn) => element('li', {},
        `${word(isReadersTurn(turn) ? 'you' : 'computer')}: `, moveText(move), move.note && `, ${move.note}`)));
    byId('undo').disabled = byId('restart').disabled = lastTurnOfReader() < 0;
}

/** @param {string} size */
function heapPicture(size) {
    const count = Number(size) <= MOST_STONES_DRAWN ? Number(size) : 0;
    const base = Math.ceil((Math.sqrt(8 * Math.max(count, 0) + 1) - 1) / 2);
    const stones = [];
    for (let row = 0; stones.length < count; row++) {
        for (let place = 0; place < base - row && stones.length < count; place++) {
            stones.push(shape('circle', { cx: (place + (row + 1 - base) / 2) * 10, cy: -5 - row * 8.7, r: 4.4 }));
        }
    }
    const [width, height] = [base * 10, base * 8.7 + 2];
    return element('div', { class: 'heap' },
        count > 0 && shape('svg',
            { 'viewBox': `${-width / 2} ${-height} ${width} ${height}`, 'width': width * 1.3, 'aria-hidden': 'true' },
            stones),
        element('b', {}, size));
}
