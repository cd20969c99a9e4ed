// Draws the winner's strategy as a tree whose branches are fetched as they unfold.

/**
 * @typedef {object} Position
 * @property {string} label
 * @property {string[]} heaps
 * @property {string} class
 * @property {'win'|'loss'|'draw'|'unknown'} result for the player to move
 * @property {boolean} over
 * @property {?string} note on the move that led here
 * @property {Array<Position & {move: string, best: boolean, inStrategy: boolean, blunder: boolean}>} [moves]
 */

/** @typedef {function(number[]): Promise<Position|{error: Failure}>} Explorer finds the position after some moves */

const FIRST_TREE_SIZE = 14;
const TREE_GROWTH = 40;

/**
 * @param {Position & {sentence: string, blunderSentence: ?string, players: string[], printed: object, printedBlunders: object}} root
 * @param {Explorer} explore
 * @param {boolean} wantsBlunder whether to begin with the unlucky moves, if there are any
 * @param {function(boolean): void} onBlunder
 */
async function showTree(root, explore, wantsBlunder, onBlunder) {
    const canBlunder = root.moves.some(move => move.blunder);
    const blunder = wantsBlunder && canBlunder;
    const winner = blunder || root.result === 'loss' ? 1 : 0;

    const stepOf = (move, ply, tag) => element(tag, { class: `step ${(ply - 1) % 2 === winner ? 'winner' : ''}` },
        element('span', { class: 'player' }, root.players[(ply - 1) % 2]),
        moveText(move),
        !move.over && classBadge(move.class),
        move.note && element('span', { class: 'note' }, move.note));
    const rootStep = () => element('span', { class: 'step root' }, element('b', {}, root.label), classBadge(root.class));
    const printedBranches = ({ branches: shown = [], cut }, ply) => element('ul', { class: 'branches' },
        shown.map(move => element('li', {}, stepOf(move, ply, 'span'), !move.over && printedBranches(move, ply + 1))),
        cut && element('li', {}, element('span', { class: 'step cut' }, word('cut'))));

    const branches = (position, path) => {
        const wanted = move => blunder && path.length === 0 ? move.blunder : move.inStrategy;
        const indices = [...position.moves.keys()].filter(index => wanted(position.moves[index]));
        return pagedList('branches', indices, index => branch(position.moves[index], [...path, index]));
    };
    const branch = (move, path) => {
        const step = stepOf(move, path.length, move.over ? 'span' : 'button');
        const item = element('li', {}, step);
        const setOpen = open => {
            step.setAttribute('aria-expanded', open);
            if (step.nextSibling) {
                step.nextSibling.hidden = !open;
            }
            offerGrowth();
        };
        const load = async () => {
            const position = await explore(path);
            step.nextSibling?.remove();
            item.append(position.error ? failure(position.error, load) : branches(position, path));
            setOpen(step.getAttribute('aria-expanded') === 'true');
            return !position.error;
        };
        if (!move.over) {
            step.setAttribute('aria-expanded', false);
            step.depth = path.length;
            step.unfold = async () => {
                setOpen(true);
                return step.nextSibling !== null || load();
            };
            step.addEventListener('click', () =>
                step.getAttribute('aria-expanded') === 'true' ? setOpen(false) : step.unfold());
        }
        return item;
    };

    const size = () => tree.querySelectorAll('.step').length;
    const folded = () => Array.from(tree.querySelectorAll('[aria-expanded=false]'));
    const offerGrowth = () => grower.disabled = folded().length === 0;
    const growTo = async limit => {
        while (tree.isConnected && size() < limit && folded().length > 0) {
            const shallowest = folded().reduce((best, step) => step.depth < best.depth ? step : best);
            if (!await shallowest.unfold()) {
                return;
            }
        }
    };
    const grower = element('button', { id: 'unfold', click: () => growTo(size() + TREE_GROWTH) }, word('unfold'));
    const tree = element('div', { class: 'tree scroller on-screen' }, rootStep(), branches(root, []));
    const printed = element('div', { class: 'on-paper' },
        rootStep(), printedBranches(blunder ? root.printedBlunders : root.printed, 1));
    const hasBranches = size() > 1;
    const hadFocus = document.activeElement?.id === 'blunder';
    fill(byId('tree'),
        element('p', { class: 'sentence' }, blunder ? root.blunderSentence : root.sentence),
        hasBranches && [tree, printed, element('p', { class: 'hint' }, word('treeHint'))],
        element('div', { class: 'actions' },
            hasBranches && grower,
            canBlunder && element('label', { class: 'check' },
                element('input', {
                    type: 'checkbox', id: 'blunder', checked: blunder && '',
                    change: event => onBlunder(event.target.checked),
                }),
                word('blunder'))));
    if (hadFocus) {
        byId('blunder')?.focus();
    }
    offerGrowth();
    await growTo(FIRST_TREE_SIZE);
}

/** A move and where it leads. */
function moveText(move) {
    return element('span', { class: 'move' }, element('code', {}, move.move), ' → ', element('b', {}, move.label));
}
