// Builds elements. Strings become text nodes, so nothing from the address or a field is ever read as markup.

/** @param {string} id */
function byId(id) {
    return document.getElementById(id);
}

/**
 * @param {string} tag
 * @param {Object<string, *>} [attributes] a function is a listener; null and false are left out
 * @param {...(Node|string|null|false|Array)} children
 * @returns {HTMLElement}
 */
function element(tag, attributes = {}, ...children) {
    return furnish(document.createElement(tag), attributes, children);
}

/** Like {@link element}, for SVG. */
function shape(tag, attributes = {}, ...children) {
    return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

function furnish(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === 'function') {
            node.addEventListener(name, value);
        } else if (value !== null && value !== false) {
            node.setAttribute(name, value);
        }
    }
    fill(node, ...children);
    return translate(node);
}

/** Replaces the children of a node, leaving out those that are absent. */
function fill(node, ...children) {
    node.replaceChildren(...children.flat(2).filter(Boolean));
}

/** @param {string[]} texts */
function warnings(texts) {
    return texts.map(text => element('p', { class: 'warning' }, withControls(text)));
}

/** The solver's sentences name options of the command, which here are controls of the form. Its errors begin in lower case. */
function withControls(text) {
    return text.replace(/--(range|negative|end|count (plies|own-moves))/g, option => word(option))
        .replace(/^\p{Ll}/u, letter => letter.toUpperCase());
}

/**
 * Says why there is no result.
 * @param {Failure} error
 * @param {function(): void} retry offered if the reader stopped the solver
 */
function failure(error, retry) {
    return element('div', { class: 'failure' },
        element('p', { class: 'warning' }, withControls(error.message)),
        error.stopped && element('button', { click: retry, 'data-word': 'retry' }),
        error.tooLarge && patienceButton());
}

/** Offers the solver's full limits, which can take minutes in a browser. */
function patienceButton() {
    return !Solver.patient && element('button', { class: 'patience', click: solvePatiently, 'data-word': 'patience' });
}

/** Joins phrases with spaces, so that a line breaks between them rather than inside one. */
function phrases(texts) {
    return texts.map((text, index) => [index > 0 && ' ', element('span', { class: 'phrase' }, text)]);
}

function placeholder() {
    return element('p', { class: 'hint', 'data-word': 'solving' });
}

/** A list of the first few items, with a button for more: a position can have thousands of moves. */
function pagedList(className, items, render) {
    const pageSize = 24;
    const list = element('ul', { class: className });
    const showFrom = first => {
        const page = items.slice(first, first + pageSize).map(render);
        const left = items.length - first - pageSize;
        list.append(...page);
        if (left > 0) {
            const click = () => {
                more.remove();
                showFrom(first + pageSize)[0].querySelector('button')?.focus();
            };
            const more = element('li', {}, element('button', { class: 'link', click }, word('showMore', left)));
            list.append(more);
        }
        return page;
    };
    showFrom(0);
    return list;
}
