// Restates the rules in words, to check against the task and to head a printed page.

/** @returns {?string} null for a formula */
function ruleInWords(kinds, text) {
    const { kind, value } = recognise(kinds, text);
    if (kind === 'formula') {
        return null;
    }
    return `${kind}.full` in WORDS ? word(`${kind}.full`, value) : `${word(kind)} ${value}`.trim();
}

/** The solver quotes a rule as a formula, which a reader who chose it from a list has never seen. */
function withRulesInWords(message, { moves, end, overshoot }) {
    const kinds = new Map([...moves.map(move => [move, MOVE_KINDS]), [end, END_KINDS], [overshoot, OVERSHOOT_KINDS]]);
    return message.replace(/([«'])([^«»']+)([»'])/g, (_, opening, quoted, closing) => {
        const rule = inEnglish(quoted);
        return opening + ((kinds.has(rule) && ruleInWords(kinds.get(rule), rule)) || quoted) + closing;
    });
}

/** @param {Game} game */
function showStatement(game) {
    const phrase = (kinds, text) => ruleInWords(kinds, text) ?? element('code', {}, spelled(text));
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
        row('count', game.count !== DEFAULT_COUNT && word(`count.${game.count}`)),
        row('also', game.negative && word('negative').toLowerCase()));
}
