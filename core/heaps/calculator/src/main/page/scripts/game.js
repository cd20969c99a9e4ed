// The rules of a game as text, and the examples to start from.

/**
 * @typedef {object} Game the options of `deuce heaps`, as the solver takes them
 * @property {string} start
 * @property {string[]} ranges
 * @property {string[]} moves
 * @property {string} end
 * @property {string} overshoot
 * @property {'none'|'opponent'|'own'} noRepeat
 * @property {string} stock
 * @property {boolean} negative
 * @property {'plies'|'own-moves'} count
 * @property {string[]} asks
 */

/** @typedef {{values: string[], blunder: boolean}} Start values of the parameters, and how the tree begins */

const DEFAULT_COUNT = 'own-moves';

/**
 * @param {Partial<Game>} rules
 * @returns {Game}
 */
function gameOf(rules) {
    return {
        start: '', ranges: [], moves: [], end: '', overshoot: '', noRepeat: 'none', stock: '', negative: false,
        count: DEFAULT_COUNT, asks: [], ...rules,
    };
}

/** Lists what differs from the defaults as options of the command: [name, value], or [name] for a flag. */
function optionsOf(game) {
    return [
        ['start', game.start],
        ...game.ranges.map(range => ['range', range]),
        ...game.moves.map(move => ['move', move]),
        game.end && ['end', game.end],
        game.overshoot && ['overshoot', game.overshoot],
        game.noRepeat !== 'none' && ['no-repeat', game.noRepeat],
        game.stock && ['stock', game.stock],
        game.negative && ['negative'],
        game.count !== DEFAULT_COUNT && ['count', game.count],
        ...game.asks.map(ask => ['ask', ask]),
    ].filter(Boolean);
}

/**
 * Writes the command that solves the game, as its name and then each option. Double quotes work both in a POSIX shell and
 * in Windows' cmd, once % and ! are spelled otherwise.
 * @returns {string[]} nothing if a rule has a sign that would break out of the quotes, which no valid one does
 */
function commandOf(game) {
    const respell = text => text.replace(/\s*%\s*/g, ' mod ').replace(/!\s*=/g, '<>').replaceAll('!', ' not ').trim();
    const quote = text => /^[\w+,./=-]+$/.test(text) ? text : `"${respell(text)}"`;
    const options = language === 'en' ? optionsOf(game) : [...optionsOf(game), ['lang', language]];
    const words = options.map(([name, value]) =>
        value === undefined ? `--${name}` : `--${name}${value.startsWith('-') ? '=' : ' '}${quote(value)}`);
    return options.some(([, value = '']) => /["“”„$`\\\p{Cc}]/u.test(value)) ? [] : ['deuce heaps', ...words];
}

/** @type {Object<string, Game>} None has a range, which would stay behind when the reader changes the game. */
const PRESETS = {
    demo: gameOf({ start: '7,S', moves: ['+1', '*2'], end: 'sum>=77' }),
    single: gameOf({ start: 'S', moves: ['+1', '*2'], end: 'sum>=29' }),
    overshoot: gameOf({ start: 'S', moves: ['+1', '*3'], end: 'sum>=65', overshoot: 'sum>100' }),
    threshold: gameOf({ start: '1,1', moves: ['+1'], end: 'sum>=6' }),
    taking: gameOf({ start: 'S', moves: ['-2', '-5', '/3'], end: 'sum<=19' }),
    pairs: gameOf({ start: 'K,S', moves: ['+1', '*2'], end: 'sum>=30' }),
    total: gameOf({
        start: 'K,S', moves: ['x+k for k=1..3 if x>=y', '*2 if x<y'], end: 'sum>=60', asks: ['min sum W1'],
    }),
    three: gameOf({ start: '2,3,4', moves: ['*2', '[a+2,b+2,c+2]'], end: 'max>=15 or sum>=25' }),
    noRepeat: gameOf({ start: 'S', moves: ['+1', '+2', '*3'], end: 'sum>=62', noRepeat: 'opponent' }),
    chip: gameOf({
        start: '5,2', moves: ['(x+3,y)', '(x,y+3)', '(x,y+4)'], end: 'sqrt(x^2+y^2)>=13', negative: true,
    }),
    oddRemainder: gameOf({ start: 'S', moves: ['-2', '-7', '/2'], end: 'sum<3', overshoot: 'sum<3 and sum%2==1' }),
};

/** Names the example that has these rules, or else 'own'. */
function presetOf(game) {
    const text = rules => JSON.stringify(optionsOf(rules));
    return Object.keys(PRESETS).find(name => text(PRESETS[name]) === text(game)) ?? 'own';
}
