// The ways to pass a game on: as a link, as a copy of the page, or as a command.

/** The page as it was loaded, before any script drew on it. */
const BLANK_PAGE = document.documentElement.cloneNode(true);

/** @param {function(): string} address gives the fragment of the game that is shown */
function setUpSharing(address) {
    // An address on the reader's own disk opens nothing for anybody else.
    const hosted = location.protocol.startsWith('http');
    byId('copy-link').hidden = !hosted;
    byId('save-page').hidden = hosted;
    byId('share-hint').dataset.word = hosted ? 'linkHint' : 'pageHint';
    byId('copy-link').addEventListener('click', () => copy(location.href.split('#')[0] + address()));
    byId('save-page').addEventListener('click', () => savePage(address()));
    byId('copy-command').addEventListener('click', () => copy(byId('command').textContent));
    byId('print').addEventListener('click', () => window.print());
}

/** Returns the fragment of the game that this copy of the page was saved with, if any. */
function savedAddress() {
    return document.documentElement.dataset.game ?? '';
}

function savePage(fragment) {
    BLANK_PAGE.dataset.game = fragment;
    const href = URL.createObjectURL(new Blob([`<!DOCTYPE html>\n${BLANK_PAGE.outerHTML}`], { type: 'text/html' }));
    element('a', { href, download: 'heaps-game.html' }).click();
}

async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
        byId('copied').textContent = word('copied');
    } catch {
        byId('copied').textContent = word('notCopied');
    }
}
