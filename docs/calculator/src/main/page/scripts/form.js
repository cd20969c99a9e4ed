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
    byId('add-move').addEventListener('click', () => grow('moves', moveField('+')));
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
    fill(byId('notation'), Object.entries(NOTATION_EXAMPLES).map(([key, example]) => [
        element('dt', {}, element('code', {}, example)),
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
    fill(byId('moves'), game.moves.map(moveField));
    for (const [name, kinds] of [['end', END_KINDS], ['overshoot', OVERSHOOT_KINDS]]) {
        fill(byId(name), byId(name).firstChild, choiceField(kinds, name, game[name]));
    }
    byId('no-repeat').value = game.noRepeat;
    byId('count').value = game.count;
    byId('stock').querySelector('input').value = game.stock;
    byId('negative').checked = game.negative;
    fill(byId('asks'), game.asks.map(askField));
    byId('more').open = optionsOf(game).some(([name]) => /^(no-repeat|count|stock|negative|ask)$/.test(name));
    arrangeForm();
    filledFields('ranges', true).forEach(field => field.hidden = false);
}

/** @returns {Game} */
function readForm() {
    const texts = list => filledFields(list).map(field => field.read());
    return {
        start: Array.from(byId('heaps').children, input => input.value.trim()).join(','),
        ranges: texts('ranges'),
        moves: texts('moves'),
        end: byId('end').querySelector('.field').read(),
        overshoot: byId('overshoot').querySelector('.field').read(),
        noRepeat: byId('no-repeat').value,
        stock: byId('stock').querySelector('input').value.trim(),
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
}

function heapInput(value, index) {
    return element('input', { value, 'data-name': 'heap', 'data-of': index + 1 });
}

function rangeField(name, range = '') {
    const [least, ...rest] = range.slice(2).split('..');
    const from = element('input', { value: least, 'data-name': 'from', 'data-of': name, placeholder: '1' });
    const to = element('input', { value: rest.join('..'), 'data-name': 'to', 'data-of': name, placeholder: '…' });
    const field = element('div', { class: 'field', 'data-parameter': name },
        element('div', { class: 'row' }, from, element('span', {}, `≤ ${name} ≤`), to));
    field.read = () => `${name}=${from.value.trim() || '1'}..${to.value.trim()}`;
    return field;
}

function moveField(text) {
    return choiceField(MOVE_KINDS, 'move', text, removeButton());
}

function askField(value) {
    const input = element('input', { value, 'data-name': 'ask', placeholder: 'min W2' });
    const field = element('div', { class: 'field formula' }, element('div', { class: 'row' }, input, removeButton()));
    field.read = () => input.value.trim();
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

function clearMistake() {
    byId('mistake')?.remove();
    for (const input of byId('rules').querySelectorAll('[aria-invalid]')) {
        input.removeAttribute('aria-invalid');
        input.removeAttribute('aria-describedby');
    }
}

/**
 * @param {Failure} error with a field
 * @param {Game} game
 * @returns {HTMLElement} the control to correct
 */
function showMistake({ field, index, message }, game) {
    const place = {
        range: () => byId('ranges').querySelector(`[data-parameter=${game.ranges[index]?.[0] ?? 'S'}]`),
        move: () => filledFields('moves')[index],
        ask: () => filledFields('asks')[index],
    }[field]?.() ?? byId(field);
    const inputs = place.querySelectorAll('input:not([hidden])');
    for (const input of inputs) {
        input.setAttribute('aria-invalid', 'true');
        input.setAttribute('aria-describedby', 'mistake');
    }
    place.append(element('p', { id: 'mistake', class: 'error', role: 'alert' }, message));
    place.hidden = false;
    place.closest('details').open = byId('editor').open = true;
    return inputs[0] ?? place.querySelector('select, button');
}
