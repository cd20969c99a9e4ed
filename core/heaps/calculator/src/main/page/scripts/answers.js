// Shows the verdict on a fixed start, or the answers to the reader's questions and the exam's.

/**
 * @typedef {object} Answer
 * @property {?string} label
 * @property {string} text what to write down
 * @property {number} [wanted] how many of the least starts that is, if there are more
 * @property {string} [all] every start, if there are more
 * @property {string[]} [sameFor] other readings of the task that have this answer
 * @property {string[]} notes
 * @property {Start[]} starts
 */

const MOST_STARTS_OFFERED = 5;

/** Longer lists are set in plain type, so that the short answers stand out. */
const LONGEST_BOLD_TEXT = 36;

/**
 * @param {{warnings: string[], verdict?: string[], asked?: Answer[], exam?: {title: string, answers: Answer[]}[]}} all
 * @param {function(Start): void} onChoose
 */
function showAnswers({ warnings: notes, verdict = [], asked = [], exam = [] }, onChoose) {
    const answerBlock = answer => element('div', { class: 'answer' },
        answer.label && element('p', { class: 'label' }, answer.label),
        element('p', { class: 'value' }, answerText(answer.text)),
        answer.all && element('p', { class: 'all' }, `${word(`wanted.${answer.wanted}`)} `, answerText(answer.all)),
        answer.sameFor?.map(label => element('p', { class: 'all' }, word('sameFor', label))),
        warnings(answer.notes),
        answer.starts.length > 0 && element('div', { class: 'starts' },
            element('span', { class: 'hint' }, word('explain')),
            answer.starts.slice(0, MOST_STARTS_OFFERED).map(({ values, blunder }) => element('button',
                { click: () => onChoose({ values, blunder }) },
                values.length > 1 ? `(${values.join(', ')})` : values[0]))));
    const question = (className, number, title, answers) => element('div', { class: `question ${className}` },
        element('span', { class: 'number' }, number),
        element('div', {}, title && element('h3', {}, title), answers.map(answerBlock)));
    fill(byId('answers'),
        verdict.map(sentence => element('p', { class: 'verdict' }, sentence)),
        asked.length > 0 && question('asked', '?', '', asked),
        exam.map(({ title, answers }) => {
            const [, number, text] = title.match(/^(\d*)\.?\s*(.*)$/s);
            return question('exam', number, text, answers);
        }),
        warnings(notes));
}

/** Keeps pairs and runs, such as (7, 2-21), on one line. */
function answerText(text) {
    return element('span', { class: text.length > LONGEST_BOLD_TEXT && 'long' },
        phrases(text.match(/(?:\([^)]*\)|\S)+/g) ?? []));
}

/**
 * Picks a start worth explaining: one that the reader asked for, else one of task 20, whose tree shows the most.
 * @returns {Start}
 */
function suggestedStart({ scanned = [], asked = [], exam = [] }) {
    const answers = [...asked, ...[1, 2, 0].flatMap(task => exam[task]?.answers ?? [])];
    const answer = answers.find(({ starts }) => starts.length > 0);
    return answer?.starts[0] ?? { values: scanned.map(range => range.match(/-?\d+/)[0]), blunder: false };
}
