// Runs after the compiled solver, which defines ask. Replies come in the order of the requests.
self.onmessage = event => {
    try {
        self.postMessage(self.ask(event.data));
    } catch {
        // The solver reports every fault of the rules itself, so memory or the stack has run out.
        self.postMessage(null);
    }
};
