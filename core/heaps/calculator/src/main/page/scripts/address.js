// Keeps the game in the address: #start=7,S&move=+1&move=*2&end=sum%3E=77&count=own-moves&at=31&lang=ru
// The keys are the command's options, plus `at` and `blunder`. Links must open for ever: add keys, never change one.

const ANY_TEXT = /(?:)/;

/** What may follow each key. A flag has no value. */
const ADDRESS_KEYS = new Map(Object.entries({
    'start': ANY_TEXT,
    'range': /^[SK]=.*\.\./,
    'move': ANY_TEXT,
    'end': ANY_TEXT,
    'overshoot': ANY_TEXT,
    'no-repeat': /^(none|opponent|own)$/,
    'stock': ANY_TEXT,
    'negative': /^$/,
    'count': /^(plies|own-moves)$/,
    'ask': ANY_TEXT,
    'at': /^-?\d+(,-?\d+)?$/,
    'blunder': /^$/,
    'lang': /^(en|ru)$/,
}));

/**
 * @param {Game} game
 * @param {?Start} start
 */
function addressOf(game, start) {
    const encode = text => text.replace(/[^\w+*/,.=-]/gu, character =>
        Array.from(new TextEncoder().encode(character), byte => `%${byte.toString(16).padStart(2, '0')}`)
            .join('').toUpperCase());
    // The language comes last, because messengers cut punctuation off the end of a link.
    const options = [
        ...optionsOf(game).filter(([name]) => name !== 'count'),
        ['count', game.count],
        start?.values.length && ['at', start.values.join(',')],
        start?.blunder && ['blunder'],
        ['lang', language],
    ];
    return `#${options.filter(Boolean).map(option => option.map(encode).join('=')).join('&')}`;
}

/**
 * @param {string} fragment with its #, or empty
 * @returns {?{game: ?Game, start: ?Start, lang: ?string}} null if the address is damaged
 */
function readAddress(fragment) {
    const pairs = fragment.slice(1).split('&').filter(Boolean).map(readPair);
    if (pairs.includes(null)) {
        return null;
    }
    const all = wanted => pairs.filter(([key]) => key === wanted).map(([, value]) => value);
    const one = key => all(key)[0];
    const filled = key => all(key).filter(value => value.trim());
    if (pairs.some(([key]) => !['range', 'move', 'ask'].includes(key) && all(key).length > 1)) {
        return null;
    }
    const lang = one('lang') ?? null;
    if (one('start') === undefined) {
        return pairs.every(([key]) => key === 'lang') ? { game: null, start: null, lang } : null;
    }
    const game = {
        start: one('start'),
        ranges: all('range'),
        moves: filled('move'),
        end: one('end') ?? '',
        overshoot: one('overshoot') ?? '',
        noRepeat: one('no-repeat') ?? 'none',
        stock: one('stock') ?? '',
        negative: one('negative') !== undefined,
        count: one('count') ?? DEFAULT_COUNT,
        asks: filled('ask'),
    };
    const blunder = one('blunder') !== undefined;
    return { game, start: one('at') || blunder ? { values: one('at')?.split(',') ?? [], blunder } : null, lang };
}

/** Not URLSearchParams, which would read the move +1 as a space and a one. */
function readPair(text) {
    const [key, ...rest] = text.split('=');
    try {
        const value = decodeURIComponent(rest.join('='));
        return ADDRESS_KEYS.get(key)?.test(value) ? [key, value] : null;
    } catch {
        return null;
    }
}
