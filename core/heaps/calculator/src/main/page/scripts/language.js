// Puts the page's labels in the reader's language. Sentences about a game come from the solver.

/** @type {'en'|'ru'} */
let language = 'en';

function browserLanguage() {
    return navigator.languages.map(tag => tag.slice(0, 2)).find(tag => tag === 'en' || tag === 'ru') ?? 'en';
}

/**
 * @param {string} key
 * @param {...(string|number)} values for {0}, {1} and so on
 */
function word(key, ...values) {
    return WORDS[key][language === 'en' ? 0 : 1].replace(/\{(\d)}/g, (_, index) => values[index]);
}

/** Gives an element the text named by data-word and the accessible name named by data-name. */
function translate(node) {
    if (node.hasAttribute('data-word')) {
        node.textContent = word(node.dataset.word);
    }
    if (node.hasAttribute('data-name')) {
        node.setAttribute('aria-label', word(node.dataset.name, node.dataset.of));
    }
    return node;
}

/** @param {'en'|'ru'} chosen */
function setLanguage(chosen) {
    language = chosen;
    document.documentElement.lang = chosen;
    document.title = `${word('title')} · Deuce`;
    document.querySelector(`#languages [value=${chosen}]`).checked = true;
    document.querySelectorAll('[data-word], [data-name]').forEach(translate);
}
