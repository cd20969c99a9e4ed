// The form of rules: shows a game, reads it back, and marks a mistake at its field.

const MOST_HEAPS = 3;

const NOTATION_EXAMPLES = {
    heap: 'x*3-2',
    if: 'x/2 if x%2==0',
    for: 'x+k for k=1..3 if x>=y',
    all: '[a-3,b-3]',
    once: 'once *3',
    chip: '(x+3,y)',
    condition: 'max>=15 or sum>=25',
    distance: 'sqrt(x^2+y^2)>=13',
    ask: 'all L2&blunder',
    total: 'min sum W1',
};

/** @param {function(): void} onEdit */
function setUpForm(onEdit) {
    const grow = (list, child) => {
        byId(list).append(child);
        child.querySelector('select, input')?.focus();
        announceEdit();
    };
    byId('rules').addEventListener('input', () => {
        arrangeForm();
        onEdit();
    });
    byId('add-move').addEventListener('click', () => grow('moves', moveField({ kind: 'move.add', value: '' })));
    byId('add-ask').addEventListener('click', () => grow('asks', askField('')));
    byId('add-heap').addEventListener('click', () => {
        grow('heaps', heapInput('1', byId('heaps').children.length));
        byId('heaps').lastChild.select();
    });
    byId('remove-heap').addEventListener('click', () => {
        byId('heaps').lastChild.remove();
        announceEdit();
        byId('add-heap').focus();
    });
    numberBox(byId('stock').querySelector('input'), { least: 0, optional: true });
}

/** Writes the formulas of the form, and the examples of them, in the page's language. */
function spellForm() {
    for (const input of byId('rules').querySelectorAll('.formula input')) {
        input.value = spelled(inEnglish(input.value));
    }
    byId('asks').querySelectorAll('input').forEach(input => input.placeholder = spelled('min W2'));
    fill(byId('notation'), Object.entries(NOTATION_EXAMPLES).map(([key, example]) => [
        element('dt', {}, element('code', {}, spelled(example))),
        element('dd', { 'data-word': `notation.${key}` }),
    ]));
}

function announceEdit() {
    byId('rules').dispatchEvent(new Event('input'));
}

/** @param {Game} game */
function showForm(game) {
    // A comma inside max(,) does not part heaps. The last field takes any surplus, for the solver to refuse.
    const parts = game.start.replace(/^\(([^()]*,[^()]*)\)$/, '$1').split(/,(?![^(]*\))/);
    const heaps = parts.length > MOST_HEAPS ? [...parts.splice(0, MOST_HEAPS - 1), parts.join(',')] : parts;
    fill(byId('heaps'), heaps.map(heapInput));
    fill(byId('ranges'), ['K', 'S'].map(name => rangeField(name, game.ranges.find(range => range[0] === name))));
    fill(byId('moves'), game.moves.map(move => moveField(recognise(MOVE_KINDS, move))));
    for (const [name, kinds] of [['end', END_KINDS], ['overshoot', OVERSHOOT_KINDS]]) {
        fill(byId(name), byId(name).firstChild, choiceField(kinds, name, recognise(kinds, game[name])));
    }
    byId('no-repeat').value = game.noRepeat;
    byId('count').value = game.count;
    byId('stock').querySelector('input').value = game.stock;
    byId('negative').checked = game.negative;
    fill(byId('asks'), game.asks.map(askField));
    byId('more').open = optionsOf(game).some(([name]) => /^(no-repeat|count|stock|negative|ask)$/.test(name));
    spellForm();
    arrangeForm();
    filledFields('ranges', true).forEach(field => field.hidden = false);
}

/** @returns {function(): void} brings the form back as it is now, even with boxes that no game can hold */
function keepForm() {
    const lists = ['heaps', 'ranges', 'moves', 'end', 'overshoot', 'asks'].map(id => [byId(id), [...byId(id).children]]);
    const controls = Array.from(byId('rules').querySelectorAll('input, select'), node => [node, node.value, node.checked]);
    return () => {
        lists.forEach(([list, fields]) => fill(list, fields));
        controls.forEach(([node, value, checked]) => Object.assign(node, { value, checked }));
        setLanguage(language);
        spellForm();
        arrangeForm();
    };
}

/** @returns {Game} */
function readForm() {
    const texts = list => filledFields(list).map(field => field.read());
    return {
        start: Array.from(byId('heaps').children, input => input.read()).join(','),
        ranges: texts('ranges'),
        moves: Array.from(byId('moves').children, field => field.read()),
        end: byId('end').querySelector('.field').read(),
        overshoot: byId('overshoot').querySelector('.field').read(),
        noRepeat: byId('no-repeat').value,
        stock: byId('stock').querySelector('input').read(),
        negative: byId('negative').checked,
        count: byId('count').value,
        asks: texts('asks'),
    };
}

function filledFields(list, evenHidden = false) {
    const blank = input => !input.hidden && !input.value.trim();
    return Array.from(byId(list).children).filter(field =>
        (evenHidden || !field.hidden) && !Array.from(field.querySelectorAll('input')).every(blank));
}

/** Offers a range only for a letter that the rules use. */
function arrangeForm() {
    const { start, moves, end, overshoot } = readForm();
    const rules = ` ${[start.toUpperCase(), ...moves, end, overshoot].join(' ')} `;
    const [rangeOfK, rangeOfS] = byId('ranges').children;
    rangeOfK.hidden = !/\P{L}[KК]\P{L}/u.test(rules);
    rangeOfS.hidden = !/\P{L}S\P{L}/iu.test(rules);
    byId('add-heap').disabled = byId('heaps').children.length >= MOST_HEAPS;
    byId('remove-heap').disabled = byId('heaps').children.length <= 1;
    fitBoxes(byId('rules'));
}

/** Shows, where the reader set no end of a range, the one that follows from the game. */
function showScanned(ranges) {
    for (const field of byId('ranges').children) {
        const [, least = '1', greatest = '…'] =
            ranges.find(range => range[0] === field.dataset.parameter)?.match(/=(.*)\.\.(.*)/) ?? [];
        const [from, to] = field.querySelectorAll('input');
        from.placeholder = from.value ? '1' : least;
        to.placeholder = to.value ? '…' : greatest;
    }
    fitBoxes(byId('rules'));
}

function heapInput(value, index) {
    return trustingLink(heapBox(element('input', { value, 'data-name': 'heap', 'data-of': index + 1 })));
}

function rangeField(name, range = '') {
    const [least, ...rest] = range.slice(2).split('..');
    const end = (value, key) =>
        trustingLink(numberBox(element('input', { value, 'data-name': key, 'data-of': name }), { optional: true }));
    const [from, to] = [end(least, 'from'), end(rest.join('..'), 'to')];
    const first = () => from.read() || '1';
    const { fault } = to;
    const isEmpty = () => !from.fault() && to.read() && Number(to.read()) < Number(first());
    to.fault = () => fault() ?? (isEmpty() ? word('fault.least', first()) : null);
    const field = element('div', { class: 'field', 'data-parameter': name },
        element('div', { class: 'row' }, from, element('span', {}, `≤ ${name} ≤`), to));
    field.read = () => `${name}=${first()}..${to.read()}`;
    return field;
}

function moveField(rule) {
    return choiceField(MOVE_KINDS, 'move', rule, removeButton());
}

function askField(value) {
    const input = element('input', { value, 'data-name': 'ask', placeholder: spelled('min W2') });
    const field = element('div', { class: 'field formula' }, element('div', { class: 'row' }, input, removeButton()));
    field.read = () => inEnglish(input.value.trim());
    return field;
}

function removeButton() {
    const click = event => {
        const field = event.currentTarget.closest('.field');
        field.parentElement.nextElementSibling.focus();
        field.remove();
        announceEdit();
    };
    return element('button', { type: 'button', class: 'icon quiet', 'data-name': 'remove', click }, '×');
}

/**
 * @param {Failure} error with a field
 * @param {Game} game
 * @returns {HTMLElement} the control to correct
 */
function showMistake({ field, index, message }, game) {
    const place = {
        range: () => byId('ranges').querySelector(`[data-parameter=${game.ranges[index]?.[0] ?? 'S'}]`),
        move: () => byId('moves').children[index],
        ask: () => filledFields('asks')[index],
    }[field]?.() ?? byId(field);
    const inputs = place.querySelectorAll('input:not([hidden])');
    markFault(place, inputs, withControls(withRulesInWords(message, game)));
    place.hidden = false;
    return inputs[0] ?? place.querySelector('select, button');
}
