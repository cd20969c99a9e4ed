// Ties the address, the form and the solver to the views.

const TYPING_PAUSE_MS = 450;

const calculator = {
    /** @type {Game} */
    game: null,
    /** @type {?Start} the reader's choice, which goes into the address */
    chosen: null,
    /** @type {?Start} the start of the tree and of play */
    shown: null,
    /** @type {?number} the timer that waits for a pause in typing */
    typing: null,
    /** @type {Solver} for answers and single positions */
    solver: null,
    /** @type {Solver} for the whole game, which must not hold up the tree or play */
    classifier: null,
};

document.addEventListener('DOMContentLoaded', () => {
    calculator.solver = new Solver(showProgress);
    calculator.classifier = new Solver(showProgress);
    fill(byId('preset'), [...Object.keys(PRESETS), 'own'].map(name =>
        element('option', { value: name, 'data-word': `preset.${name}`, disabled: name === 'own' && '' })));
    setUpForm(() => {
        clearTimeout(calculator.typing);
        calculator.typing = setTimeout(solveForm, TYPING_PAUSE_MS);
        showProgress();
    });
    setUpPlay();
    setUpControls();
    byId('editor').open = matchMedia('(min-width: 56rem)').matches;
    setLanguage(browserLanguage());
    window.addEventListener('hashchange', openAddress);
    openAddress();
});

function setUpControls() {
    byId('languages').addEventListener('change', event => {
        setLanguage(event.target.value);
        solveForm();
    });
    byId('preset').addEventListener('change', event => {
        showForm(PRESETS[event.target.value]);
        solveForm();
    });
    byId('rules').addEventListener('submit', async event => {
        event.preventDefault();
        const pressedButton = document.activeElement?.tagName !== 'INPUT';
        const mistaken = await solveForm();
        if (mistaken) {
            mistaken.focus();
        } else if (pressedButton) {
            reveal(byId('results'));
        }
    });
    byId('chosen').addEventListener('submit', event => {
        event.preventDefault();
        choose({ values: Array.from(byId('chosen').querySelectorAll('input'), input => input.value), blunder: false });
    });
    byId('stop').addEventListener('click', () => {
        calculator.solver.stop();
        calculator.classifier.stop();
    });
    byId('copy-link').addEventListener('click', () =>
        copy(location.href.split('#')[0] + addressOf(calculator.game, calculator.chosen)));
    byId('copy-command').addEventListener('click', () => copy(commandOf(calculator.game).join(' ')));
    byId('print').addEventListener('click', () => window.print());
}

function openAddress() {
    const address = readAddress(location.hash);
    setLanguage(address?.lang ?? location.hash.match(/lang=(en|ru)/)?.[1] ?? language);
    byId('damaged').hidden = address !== null;
    calculator.game = address?.game ?? PRESETS.demo;
    calculator.chosen = address?.start ?? null;
    showForm(calculator.game);
    solve();
}

function saveAddress() {
    byId('damaged').hidden = true;
    byId('copied').textContent = '';
    history.replaceState(null, '', addressOf(calculator.game, calculator.chosen));
}

function solveForm() {
    const game = readForm();
    if (addressOf(game, null) !== addressOf(calculator.game, null)) {
        calculator.chosen = null;
    }
    calculator.game = game;
    saveAddress();
    return solve();
}

/** @returns {Promise<?HTMLElement>} the control to correct, if a rule is wrong */
async function solve() {
    const { game, solver, classifier } = calculator;
    clearTimeout(calculator.typing);
    calculator.typing = null;
    solver.abandon();
    classifier.abandon();
    clearMistake();
    showStatement(game);
    byId('preset').value = presetOf(game);
    fill(byId('command'), phrases(commandOf(game)));
    setStale(true);
    const response = await solver.ask('answers', game);
    setStale(false);
    byId('analysis').hidden = Boolean(response.error);
    if (response.error) {
        return showRefusal(response.error);
    }
    const chooseAndReveal = start => {
        choose(start);
        reveal(byId('strategy'));
    };
    const fits = calculator.chosen?.values.length === response.parameters.length;
    showAnswers(response, chooseAndReveal);
    showParameters(response.parameters);
    fill(byId('tree'), placeholder());
    byId('play-card').hidden = true;
    byId('board').classList.toggle('plane', game.negative);
    showStart(fits ? calculator.chosen : suggestedStart(response, game));
    classify(response.warnings, chooseAndReveal);
    return null;
}

/** The results of the last game stay in place while the next is solved, so that the page does not jump. */
function setStale(stale) {
    for (const part of [byId('answers'), byId('analysis')]) {
        part.toggleAttribute('inert', stale);
    }
}

function showRefusal(error) {
    if (!error.field) {
        fill(byId('answers'), failure(error, solve));
        return null;
    }
    const control = showMistake(error, calculator.game);
    const click = () => {
        control.closest('details').open = byId('editor').open = true;
        control.focus();
    };
    fill(byId('answers'), element('p', { class: 'warning' },
        `${word('mistake')} `, element('button', { class: 'link', click }, word('showMistake'))));
    return control;
}

async function classify(knownWarnings, onChoose) {
    byId('classes-card').hidden = false;
    fill(byId('classes'), placeholder());
    const response = await calculator.classifier.ask('classes', calculator.game);
    if (response.error) {
        fill(byId('classes'), failure(response.error, () => classify(knownWarnings, onChoose)));
    } else {
        showClasses(response, knownWarnings, onChoose);
        markChosenCell(calculator.shown.values);
    }
}

function showParameters(names) {
    fill(byId('chosen'),
        names.map(name => element('label', { class: 'row' }, `${name} =`,
            element('input', { required: '', pattern: '-?[0-9]{1,18}' }))),
        names.length > 0 && element('button', {}, word('show')));
}

/** @param {Start} start */
function choose(start) {
    calculator.chosen = start;
    saveAddress();
    showStart(start);
}

/** @param {Start} start */
async function showStart(start) {
    const { game, solver } = calculator;
    const explore = path => solver.ask('position', game, start.values, path);
    calculator.shown = start;
    byId('chosen').querySelectorAll('input').forEach((input, index) => input.value = start.values[index]);
    markChosenCell(start.values);
    const root = await explore([]);
    if (calculator.shown !== start) {
        return;
    }
    if (root.error) {
        byId('play-card').hidden = true;
        fill(byId('tree'), failure(root.error, () => showStart(start)));
    } else {
        startMatch(root, explore);
        showTree(root, explore, start.blunder, blunder => choose({ ...start, blunder }));
    }
}

function showProgress() {
    const busy = calculator.solver.busy || calculator.classifier.busy;
    byId('busy').hidden = !busy;
    document.body.classList.toggle('working', busy || calculator.typing !== null);
}

function reveal(section) {
    section.focus({ preventScroll: true });
    section.scrollIntoView({ block: 'start' });
}

async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
        byId('copied').textContent = word('copied');
    } catch {
        byId('copied').textContent = word('notCopied');
    }
}
