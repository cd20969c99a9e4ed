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

/**
 * Finds the kind that is written exactly so; anything else is a formula.
 * @param {Kinds} kinds
 * @param {string} text
 * @returns {{kind: string, value: string}}
 */
function recognise(kinds, text) {
    const number = text.match(/\d+/g)?.find((_, index) => index === (text.includes('..') ? 1 : 0)) ?? '';
    const kind = Object.keys(kinds).find(key => kinds[key].replaceAll('#', number) === text);
    return kind ? { kind, value: number } : { kind: 'formula', value: text };
}

/**
 * @param {Kinds} kinds
 * @param {string} name the key of the list's accessible name
 * @param {string} text the rule to begin with
 * @param {HTMLElement} [button] goes at the end of the row
 * @returns {HTMLElement} a field whose `read()` gives the rule in the solver's notation
 */
function choiceField(kinds, name, text, button) {
    let { kind, value } = recognise(kinds, text);
    const select = element('select', { 'data-name': name },
        [...Object.keys(kinds), 'formula'].map(key => element('option', { value: key, 'data-word': key })));
    const input = element('input', { value });
    const field = element('div', { class: 'field' }, element('div', { class: 'row' }, select, input, button));
    const arrange = () => {
        const formula = kind === 'formula';
        select.value = kind;
        field.classList.toggle('formula', formula);
        input.hidden = !formula && !kinds[kind].includes('#');
        input.inputMode = formula ? 'text' : 'numeric';
        input.dataset.name = formula ? 'formulaText' : 'number';
        translate(input);
    };
    field.read = () => kind === 'formula' ? input.value.trim() : kinds[kind].split('#').join(input.value.trim());
    select.addEventListener('input', () => {
        if (select.value === 'formula') {
            input.value = field.read();
        } else if (kind === 'formula') {
            input.value = input.value.match(/\d+/)?.[0] ?? '';
        }
        kind = select.value;
        arrange();
    });
    arrange();
    return field;
}
