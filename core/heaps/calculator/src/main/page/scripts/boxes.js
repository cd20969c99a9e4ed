// The boxes of the form. Each has `read()`, which gives what it holds, and `fault()`, which says in the reader's words what
// is wrong with that, if anything is.

const MOST_DIGITS = 18;
const MINUS = /[−–—]/g;
const MINUS_SIGN = '-';

/**
 * @typedef {object} NumberRule
 * @property {string} [sign] a pattern for the sign that the box stands for, which the reader may type too
 * @property {number} [least] by default 0, or no bound if the game allows negative numbers
 * @property {boolean} [optional]
 */

/**
 * @param {string} typed
 * @param {NumberRule} rule
 * @returns {?string} the number in plain digits; null if the text is anything else
 */
function wholeNumber(typed, { sign = '\\+' }) {
    const pattern = new RegExp(`^(?:(?:${sign})\\s*|(-)\\s*)?(\\d+|\\d{1,3}(?:\\s\\d{3})+)$`, 'u');
    const [, minus = '', digits] = typed.replace(MINUS, MINUS_SIGN).trim().match(pattern) ?? [];
    return digits === undefined ? null : String(BigInt(minus + digits.replace(/\s/g, '')));
}

/**
 * @param {string} typed
 * @param {NumberRule} rule
 * @returns {?string}
 */
function numberFault(typed, rule) {
    const number = wholeNumber(typed, rule);
    const least = rule.least ?? (byId('negative').checked ? -Infinity : 0);
    if (!typed.trim()) {
        return rule.optional ? null : word('fault.empty');
    }
    if (number === null) {
        return word('fault.number');
    }
    if (Number(number) < least) {
        return word('fault.least', least);
    }
    return number.replace(MINUS_SIGN, '').length > MOST_DIGITS ? word('fault.long') : null;
}

/**
 * @param {HTMLInputElement} input
 * @param {NumberRule} rule
 */
function numberBox(input, rule) {
    input.read = () => wholeNumber(input.value, rule) ?? input.value.trim();
    input.fault = () => numberFault(input.value, rule);
    return input;
}

/** A heap is a number, or a plain expression in S and K. `7S` is more likely two heaps in one box than a product. */
function heapBox(input) {
    const expression = () => input.value.toUpperCase().replaceAll('К', 'K').replace(MINUS, MINUS_SIGN).replaceAll('×', '*').trim();
    const isExpression = () => /[SK]/.test(expression()) && /^(\d+|[SK])(\s*[-+*/]\s*(\d+|[SK]))*$/.test(expression());
    input.read = () => isExpression() ? expression() : wholeNumber(input.value, {}) ?? input.value.trim();
    input.fault = () => {
        if (isExpression()) {
            return null;
        }
        return wholeNumber(input.value, {}) === null ? word('fault.heap') : numberFault(input.value, {});
    };
    return input;
}

/** A link may hold any formula that the command takes. Until the reader changes such a value, the solver judges it. */
function trustingLink(input) {
    const { fault } = input;
    input.fault = () => input.value && input.value === input.defaultValue ? null : fault();
    return input;
}

/** Widens each box that is too narrow for its text. */
function fitBoxes(form) {
    for (const input of form.querySelectorAll('input')) {
        input.style.setProperty('--length', (input.value || input.placeholder).length);
    }
}

function clearFaults(form) {
    form.querySelectorAll('.error').forEach(message => message.remove());
    for (const control of form.querySelectorAll('[aria-invalid]')) {
        control.removeAttribute('aria-invalid');
        control.removeAttribute('aria-describedby');
    }
}

/** Puts a message at the end of a part of a form, and marks the controls that it is about. */
function markFault(place, controls, message) {
    const id = `fault-${place.closest('form').id}-${place.closest('form').querySelectorAll('.error').length}`;
    for (const control of controls) {
        control.setAttribute('aria-invalid', 'true');
        control.setAttribute('aria-describedby', id);
    }
    // A message of several lines points at a place in a formula.
    place.append(element('p', { id, class: message.includes('\n') ? 'error pointing' : 'error', role: 'alert' }, message));
}

/** @returns {HTMLElement[]} the controls of a form that are wrong, each of which it marks */
function markFaults(form) {
    clearFaults(form);
    const wrong = Array.from(form.querySelectorAll('input, select'))
        .filter(control => !control.closest('.field[hidden], input[hidden]') && control.fault?.());
    wrong.forEach(control => markFault(control.closest('.field, fieldset, form'), [control], control.fault()));
    return wrong;
}
