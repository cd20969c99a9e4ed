package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.sequences.Restoration;
import dev.deuce.codings.store.sequences.SequenceReader;
import dev.deuce.simulator.cli.output.Progress;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The files of reads that make one pool. Each has its own format, and is opened when the one before has ended. */
final class ReadFiles implements Restoration.Sources, Closeable {
    private final List<Input> inputs;
    private final String alphabet;
    private final List<String> damage = new ArrayList<>();
    private @Nullable InputStream stream;
    private @Nullable SequenceReader reader;
    private int opened;
    private boolean mayBeWrapped;

    ReadFiles(List<Input> inputs, String alphabet) {
        this.inputs = inputs;
        this.alphabet = alphabet;
    }

    @Override
    public @Nullable SequenceReader next() throws IOException {
        close();
        if (opened < inputs.size()) {
            Input input = inputs.get(opened++);
            stream = input.open();
            reader = new SequenceReader(stream, input::encoding, alphabet);
            mayBeWrapped |= reader.mayBeWrapped();
        }
        return reader;
    }

    String name() {
        return inputs.get(0).name() + (inputs.size() == 1 ? "" : " and " + (inputs.size() - 1) + " more");
    }

    /** Names the damage in the files that have ended. */
    List<String> damage() {
        return damage;
    }

    boolean mayBeWrapped() {
        return mayBeWrapped;
    }

    /** Returns what a progress bar asks for while they are read. */
    Supplier<Progress.State> progress() throws IOException {
        long sum = 0;
        for (Input input : inputs) {
            sum = sum < 0 || input.kilobytes() < 0 ? -1 : sum + input.kilobytes();
        }
        long total = sum;
        return () -> new Progress.State(
                inputs.stream().mapToLong(Input::kilobytesRead).sum(), total, "kB read");
    }

    @Override
    public void close() throws IOException {
        if (reader != null) {
            String file = inputs.size() == 1 ? "" : inputs.get(opened - 1).name() + ", ";
            reader.damage().forEach(sentence -> damage.add(file + sentence));
            reader = null;
        }
        if (stream != null) {
            stream.close();
            stream = null;
        }
    }
}
