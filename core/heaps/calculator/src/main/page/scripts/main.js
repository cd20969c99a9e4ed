// Ties the address, the form and the solver to the views.

const TYPING_PAUSE_MS = 450;

const calculator = {
    /** @type {Game} */
    game: null,
    /** @type {string} the game as the form reads it, which a link may spell otherwise */
    rules: '',
    /** @type {Map<number, function(): void>} restores a form with a wrong box, by the state of its entry in the history */
    drafts: new Map(),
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
    setUpSharing(() => addressOf(calculator.game, calculator.chosen));
    byId('editor').open = matchMedia('(min-width: 56rem)').matches;
    setLanguage(browserLanguage());
    window.addEventListener('popstate', openAddress);
    openAddress();
});

function setUpControls() {
    byId('languages').addEventListener('change', event => {
        setLanguage(event.target.value);
        spellForm();
        solveForm();
    });
    byId('preset').addEventListener('change', event => {
        // Back then leads to the game that the example replaces.
        takeForm();
        history.pushState(null, '', location.href);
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
        if (markFaults(byId('chosen')).length === 0) {
            choose({ values: Array.from(byId('chosen').querySelectorAll('input'), input => input.read()), blunder: false });
        }
    });
    byId('chosen').addEventListener('input', () => fitBoxes(byId('chosen')));
    byId('stop').addEventListener('click', () => {
        calculator.solver.stop();
        calculator.classifier.stop();
    });
}

function openAddress() {
    const address = readAddress(location.hash || savedAddress());
    setLanguage(address?.lang ?? location.hash.match(/lang=(en|ru)/)?.[1] ?? language);
    byId('damaged').hidden = address !== null;
    calculator.game = address?.game ?? PRESETS.demo;
    calculator.chosen = address?.start ?? null;
    Solver.patient = false;
    forgetMatch();
    showForm(calculator.game);
    calculator.rules = JSON.stringify(readForm());
    calculator.drafts.get(history.state)?.();
    solve();
}

function saveAddress() {
    byId('damaged').hidden = true;
    byId('copied').textContent = '';
    history.replaceState(null, '', addressOf(calculator.game, calculator.chosen));
}

/** Makes the game in the form the current one, unless a box is wrong: then it keeps the form for Back. */
function takeForm() {
    if (markFaults(byId('rules')).length > 0) {
        history.replaceState(history.state ?? Math.random(), '');
        calculator.drafts.set(history.state, keepForm());
        return;
    }
    const game = readForm();
    if (JSON.stringify(game) !== calculator.rules) {
        calculator.chosen = null;
        Solver.patient = false;
    }
    calculator.game = game;
    calculator.rules = JSON.stringify(game);
    saveAddress();
}

function solveForm() {
    takeForm();
    return solve();
}

function solvePatiently() {
    Solver.patient = true;
    return solve();
}

/** @returns {Promise<?HTMLElement>} the control to correct, if a rule is wrong */
async function solve() {
    const { game, solver, classifier } = calculator;
    clearTimeout(calculator.typing);
    calculator.typing = null;
    solver.abandon();
    classifier.abandon();
    const [wrong] = markFaults(byId('rules'));
    byId('game-card').hidden = byId('share').hidden = Boolean(wrong);
    byId('preset').value = wrong ? 'own' : presetOf(game);
    if (wrong) {
        showProgress();
        showNoAnswers();
        return pointAt(wrong);
    }
    showStatement(game);
    fill(byId('command'), phrases(commandOf(game)));
    byId('copy-command').disabled = commandOf(game).length === 0;
    setStale(true);
    const response = await solver.ask('answers', game);
    if (response.error) {
        showNoAnswers();
        return showRefusal(response.error);
    }
    setStale(false);
    byId('analysis').hidden = false;
    showScanned(response.scanned ?? []);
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
    showStart(fits ? calculator.chosen : suggestedStart(response));
    classify(response.warnings, chooseAndReveal);
    return null;
}

/** The results of the last game stay in place while the next is solved, so that the page does not jump. */
function setStale(stale) {
    for (const part of [byId('answers'), byId('analysis')]) {
        part.toggleAttribute('inert', stale);
    }
}

function showNoAnswers() {
    setStale(false);
    byId('analysis').hidden = true;
    showScanned([]);
}

function showRefusal(error) {
    if (!error.field) {
        fill(byId('answers'), failure(error, solve));
        return null;
    }
    return pointAt(showMistake(error, calculator.game));
}

/** Shows, in place of the answers, the way to a control that is wrong. */
function pointAt(control) {
    control.closest('details').open = byId('editor').open = true;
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
            numberBox(element('input'), {}))),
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
    clearFaults(byId('chosen'));
    fitBoxes(byId('chosen'));
    markChosenCell(start.values);
    const root = await explore([]);
    if (calculator.shown !== start) {
        return;
    }
    if (root.error) {
        byId('play-card').hidden = true;
        fill(byId('tree'), failure(root.error, () => showStart(start)));
    } else {
        startMatch(root, explore, JSON.stringify([calculator.rules, start.values]));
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
