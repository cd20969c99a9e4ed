package dev.deuce.simulator.cli.store;

import static dev.deuce.simulator.cli.output.TextTable.decimal;

import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code deuce encode} wrote, by the keys of the JSON. What only blocks have is null for one sequence. */
record EncodeSummary(
        String channel,
        String alphabet,
        long bytes,
        long symbols,
        long blocks,
        long parityBlocks,
        int groups,
        @Nullable Integer blockBits,
        @Nullable Integer payloadBits,
        @Nullable Integer strandLength,
        @Nullable String id,
        double bitsPerSymbol,
        double capacity,
        boolean certified,
        List<String> stricterRules,
        String decodeCommand) {
    static final List<String> COLUMNS = List.of(
            "bytes symbols blocks parityBlocks blockBits bitsPerSymbol capacity certified groups payloadBits strandLength id decodeCommand"
                    .split(" ", -1));

    void print(PrintWriter out) {
        long length = symbols / blocks;
        if (strandLength == null) {
            out.println(
                    "Wrote " + bytes + " bytes as one sequence of " + symbols + " symbols. One wrong symbol loses it.");
        } else {
            out.println("Wrote " + bytes + " bytes as " + blocks + " blocks of " + length + " symbols, which hold "
                    + blockBits + " bits each, " + payloadBits + " of them payload.");
            if (strandLength > length) {
                out.println("With flanks and spacers, a strand has " + strandLength + " symbols, and the order "
                        + blocks * strandLength + ".");
            }
            out.println(whatMayBeLost());
        }
        out.println("That is " + decimal(bitsPerSymbol, 4) + " bits of the file a symbol; the capacity is "
                + (certified ? "" : "at least ") + decimal(capacity, 4) + ".");
        stricterRules.forEach(rule -> out.println("A window has too many states: " + rule + "."));
        out.println("Keep this command with "
                + (strandLength == null ? "the sequence:" : "the pool, and give it your reads:"));
        out.println("  " + decodeCommand);
    }

    private String whatMayBeLost() {
        if (parityBlocks == 0) {
            return "There is no redundancy: one lost block loses the file.";
        }
        return groups == 1
                ? "Any " + parityBlocks + " of them may be lost."
                : "They are dealt in turn to " + groups + " groups, each of which may lose " + parityBlocks / groups
                        + ". So any " + parityBlocks / groups + " may be lost, or " + parityBlocks + " in a row.";
    }
}
