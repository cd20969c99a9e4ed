package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.StorageCode;
import dev.deuce.simulator.results.saved.ShellCommand;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether {@code encode} writes blocks, and how they are protected. */
final class BlockOptions {
    private static final int DNA_LENGTH = 150;
    private static final int DEFAULT_REDUNDANCY = 15;

    @Option(
            names = "--block",
            paramLabel = "N|none",
            description = "Write blocks of exactly N symbols, or one sequence (default: " + DNA_LENGTH
                    + " for DNA and RNA, and otherwise none).")
    private @Nullable String block;

    @Option(
            names = "--redundancy",
            paramLabel = "PERCENT",
            description = "Add so many blocks to every 100, each of which makes up for a lost one (default: "
                    + DEFAULT_REDUNDANCY + ").")
    private @Nullable String redundancy;

    @Option(
            names = "--repair",
            paramLabel = "PERCENT",
            description = "Spread parity through at least this share of each block's bits (default: "
                    + StorageCode.DEFAULT_REPAIR + ").")
    private @Nullable String repair;

    /** Returns the length of a block, or nothing for one sequence. The alphabet is in the order of character codes. */
    OptionalInt length(String alphabet, boolean flanked) {
        OptionalInt length = block != null
                ? length(block)
                : alphabet.matches("(?i)ACG[TU]") ? OptionalInt.of(DNA_LENGTH) : OptionalInt.empty();
        if (length.isPresent()) {
            return length;
        }
        String needless = redundancy != null && redundancy() > 0
                ? "--redundancy"
                : repair != null && repair() > 0 ? "--repair" : flanked ? "--flanks" : null;
        if (needless != null) {
            throw new IllegalArgumentException(needless + " is for blocks, so it needs --block, as in --block 200");
        }
        return OptionalInt.empty();
    }

    double redundancy() {
        return redundancy == null ? DEFAULT_REDUNDANCY : percent("--redundancy", redundancy);
    }

    double repair() {
        return repair == null ? StorageCode.DEFAULT_REPAIR : percent("--repair", repair);
    }

    /** Adds the options that {@code decode} needs for few and poor reads. */
    void addHints(ShellCommand decode, int length) {
        decode.option("--block", length)
                .option("--repair", repair == null ? StorageCode.DEFAULT_REPAIR : repair.replace("%", ""));
    }

    /** Reads the value of {@code --block}. */
    static OptionalInt length(String typed) {
        if (!typed.matches("(?i)none|\\+?\\d{1,9}")) {
            throw new IllegalArgumentException("--block must be a number of symbols or none, not '" + typed + "'");
        }
        return typed.equalsIgnoreCase("none") ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(typed));
    }

    static double percent(String option, String typed) {
        if (!typed.matches("\\d{1,9}(\\.\\d+)?%?")) {
            throw new IllegalArgumentException(option + " must be a percentage such as 10 or 2.5, not '" + typed + "'");
        }
        return Double.parseDouble(typed.replace("%", ""));
    }
}
