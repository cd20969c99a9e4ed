// One rule, chosen from a list of common kinds or typed as a formula.

/** @typedef {Object<string, string>} Kinds the notation for each label's key, where # is the reader's number */

/** @type {Kinds} */
const MOVE_KINDS = {
    'move.add': '+#',
    'move.take': '-#',
    'move.multiply': '*#',
    'move.divideDown': '/#',
    'move.divideUp': 'ceil(x/#)',
    'move.divideExactly': 'x/# if x%#==0',
    'move.addUpTo': 'x+k for k=1..#',
    'move.takeUpTo': 'x-k for k=1..#',
    'move.addOther': 'x+y',
    'move.pass': 'once pass',
};

/** @type {Kinds} */
const CONDITION_KINDS = {
    'sum.atLeast': 'sum>=#',
    'sum.atMost': 'sum<=#',
    'sum.above': 'sum>#',
    'sum.below': 'sum<#',
    'max.atLeast': 'max>=#',
    'min.atMost': 'min<=#',
    'product.atLeast': 'product>=#',
};
const END_KINDS = { ...CONDITION_KINDS, 'end.none': '' };
const OVERSHOOT_KINDS = { 'overshoot.none': '', ...CONDITION_KINDS };

const TIMES = { sign: '[*×xXхХ·]', least: 2 };
const DIVIDED = { sign: '[/÷:]', least: 2 };

/** @type {Object<string, NumberRule>} for each kind that has a number */
const NUMBER_RULES = {
    'move.add': { least: 1 },
    'move.take': { sign: '-', least: 1 },
    'move.multiply': TIMES,
    'move.divideDown': DIVIDED,
    'move.divideUp': DIVIDED,
    'move.divideExactly': DIVIDED,
    'move.addUpTo': { least: 1 },
    'move.takeUpTo': { sign: '-', least: 1 },
    'sum.atLeast': { sign: '>=|≥|\\+' },
    'sum.atMost': { sign: '<=|≤|\\+' },
    'sum.above': { sign: '>|\\+' },
    'sum.below': { sign: '<|\\+' },
    'max.atLeast': { sign: '>=|≥|\\+' },
    'min.atMost': { sign: '<=|≤|\\+' },
    'product.atLeast': { sign: '>=|≥|\\+' },
};

/**
 * Finds the kind that is written exactly so, with a number that its box takes; anything else is a formula.
 * @param {Kinds} kinds
 * @param {string} text
 * @returns {{kind: string, value: string}}
 */
function recognise(kinds, text) {
    const number = text.match(/\d+/g)?.find((_, index) => index === (text.includes('..') ? 1 : 0)) ?? '';
    const kind = Object.keys(kinds).find(key => kinds[key].replaceAll('#', number) === text
        && !(key in NUMBER_RULES && numberFault(number, NUMBER_RULES[key])));
    return kind ? { kind, value: number } : { kind: 'formula', value: spelled(text) };
}

/**
 * @param {Kinds} kinds
 * @param {string} name the key of the list's accessible name
 * @param {{kind: string, value: string}} rule to begin with
 * @param {HTMLElement} [button] goes at the end of the row
 * @returns {HTMLElement} a field whose `read()` gives the rule in the solver's notation
 */
function choiceField(kinds, name, { kind, value }, button) {
    const select = element('select', { 'data-name': name },
        [...Object.keys(kinds), 'formula'].map(key => element('option', { value: key, 'data-word': key })));
    const input = element('input', { value });
    const field = element('div', { class: 'field' }, element('div', { class: 'row' }, select, input, button));
    const arrange = () => {
        const formula = kind === 'formula';
        select.value = kind;
        field.classList.toggle('formula', formula);
        input.hidden = !formula && !(kind in NUMBER_RULES);
        input.inputMode = formula ? 'text' : 'numeric';
        input.dataset.name = formula ? 'formulaText' : 'number';
        if (formula) {
            input.read = () => inEnglish(input.value.trim());
            input.fault = () => input.value.trim() ? null : word('fault.formula');
        } else {
            numberBox(input, NUMBER_RULES[kind] ?? {});
        }
        translate(input);
    };
    field.read = () => kind === 'formula' ? input.read() : kinds[kind].split('#').join(input.read());
    select.fault = () => kind === 'move.addOther' && byId('heaps').children.length !== 2 ? word('fault.twoHeaps') : null;
    select.addEventListener('input', () => {
        if (select.value === 'formula') {
            // A wrong number must not become part of a formula that means something else.
            input.value = !input.hidden && input.fault() ? '' : spelled(field.read());
        } else if (kind === 'formula') {
            const rule = recognise(kinds, input.read());
            input.value = rule.kind === 'formula' ? '' : rule.value;
        } else {
            input.value = input.read();
        }
        kind = select.value;
        arrange();
    });
    arrange();
    return field;
}
