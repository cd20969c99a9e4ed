/** @typedef {{message: string, field?: ?string, index?: number, stopped?: boolean, tooLarge?: boolean}} Failure */

/** The compiled solver in a worker. A search cannot be interrupted, so stopping it ends the worker. */
class Solver {
    /** @type {?string} */
    static source = null;

    /** @type {?Worker} */
    worker = null;

    /** @type {Array<function(object): void>} */
    waiting = [];

    /** Whether the reader has chosen to wait for a large game. */
    static patient = false;

    /** @param {function(): void} onChange called when it may have become busy or idle */
    constructor(onChange) {
        this.onChange = onChange;
    }

    get busy() {
        return this.waiting.length > 0;
    }

    /**
     * @param {'answers'|'classes'|'position'} op
     * @param {Game} game
     * @param {string[]} [values] of the parameters
     * @param {number[]} [path] indices of the moves from the start
     * @returns {Promise<object>} the response, or {error: Failure}
     */
    ask(op, game, values = [], path = []) {
        return new Promise(resolve => {
            this.waiting.push(resolve);
            try {
                this.worker ??= this.launch();
                this.worker.postMessage(
                    JSON.stringify({ op, lang: language, patient: Solver.patient, ...spelledGame(game), values, path }));
            } catch {
                this.fail({ message: word('noWorker') });
            }
            this.onChange();
        });
    }

    /** Answers every open request with "stopped". */
    stop() {
        if (this.busy) {
            this.fail({ message: word('stopped'), stopped: true });
        }
    }

    /** Drops the open requests. Their promises never settle, so nothing of an old game is drawn over a new one. */
    abandon() {
        if (this.busy) {
            this.waiting = [];
            this.terminate();
        }
    }

    launch() {
        Solver.source ??= URL.createObjectURL(
            new Blob([byId('solver-source').textContent], { type: 'text/javascript' }));
        const worker = new Worker(Solver.source);
        worker.onerror = () => this.fail({ message: word('noWorker') });
        worker.onmessage = event => {
            if (event.data === null) {
                this.fail({ message: word('tooLarge') });
            } else {
                this.waiting.shift()(JSON.parse(event.data));
                this.onChange();
            }
        };
        return worker;
    }

    fail(error) {
        this.waiting.splice(0).forEach(resolve => resolve({ error }));
        this.terminate();
    }

    terminate() {
        if (this.worker) {
            this.worker.onmessage = this.worker.onerror = null;
            this.worker.terminate();
            this.worker = null;
        }
        this.onChange();
    }
}
