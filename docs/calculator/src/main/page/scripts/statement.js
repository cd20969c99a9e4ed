// Restates the rules in words, to check against the task and to head a printed page.

/** @param {Game} game */
function showStatement(game) {
    const phrase = (kinds, text) => {
        const { kind, value } = recognise(kinds, text);
        if (kind === 'formula') {
            return element('code', {}, text);
        }
        return `${kind}.full` in WORDS ? word(`${kind}.full`, value) : `${word(kind)} ${value}`.trim();
    };
    const row = (key, ...parts) => parts.some(Boolean) && [
        element('dt', {}, word(key)),
        element('dd', {}, parts.filter(Boolean).map((part, index) => [index > 0 && '; ', part])),
    ];
    fill(byId('statement'),
        row('heaps', game.start.replace(/,\s*/g, ', '),
            ...game.ranges.map(range => range.replace(/^(.)=(.*)\.\.(.*)$/, '$2 ≤ $1 ≤ $3').replace(/ ≤ $/, ''))),
        row('moves', ...game.moves.map(move => phrase(MOVE_KINDS, move))),
        row('end', phrase(END_KINDS, game.end)),
        row('overshoot', game.overshoot && phrase(OVERSHOOT_KINDS, game.overshoot)),
        row('noRepeat', game.noRepeat !== 'none' && word(`noRepeat.${game.noRepeat}`)),
        row('stock', game.stock),
        row('count', game.count !== 'plies' && word(`count.${game.count}`)),
        row('also', game.negative && word('negative').toLowerCase()));
}
