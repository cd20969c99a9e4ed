// The words of formulas. A game holds the English ones, and the reader sees those of the page's language.

const RUSSIAN_KEYWORDS = {
    and: 'и', or: 'или', not: 'не', if: 'если', for: 'для', once: 'однажды',
    pass: 'пропуск', sum: 'сумма', product: 'произведение', min: 'мин', max: 'макс', sqrt: 'корень',
    abs: 'модуль', ceil: 'вверх', floor: 'вниз', all: 'все', count: 'сколько', draw: 'ничья',
    blunder: 'неудачный', overshoot: 'перебор',
};

/** @param {string} formula */
function spelled(formula) {
    const russian = new Map(Object.entries(RUSSIAN_KEYWORDS));
    return language === 'ru' ? formula.replace(/\p{L}+/gu, name => russian.get(name) ?? name) : formula;
}

/** @param {string} formula */
function inEnglish(formula) {
    const english = new Map(Object.entries(RUSSIAN_KEYWORDS).map(pair => pair.reverse()));
    return formula.replace(/\p{L}+/gu, name => english.get(name.toLowerCase()) ?? name);
}

/** @param {Game} game */
function spelledGame(game) {
    const { start, moves, end, overshoot, asks } = game;
    return {
        ...game, start: spelled(start), moves: moves.map(spelled), end: spelled(end), overshoot: spelled(overshoot),
        asks: asks.map(spelled),
    };
}
