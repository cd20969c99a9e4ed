package dev.deuce.simulator.io.document;

import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.TableNoise;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A noise as a user names it: by a short form, by a file, or by the JSON of a file itself.
 *
 * @param files the file that was read, if any
 */
public record NoiseSource(NoiseModel model, List<Path> files) {
    /**
     * Reads a noise. A short form wins over a file of the same name.
     *
     * @param folder what a path is relative to
     * @throws IllegalArgumentException if the text is no short form and names no file
     * @throws IOException with the place and the cause, if a file is refused
     */
    public static NoiseSource of(String text, Path folder) throws IOException {
        if (text.strip().startsWith("{")) {
            return new NoiseSource(NoiseTree.read(Document.parseJson("the noise", text), "table"), List.of());
        }
        try {
            return new NoiseSource(NoiseModel.named(text), List.of());
        } catch (IllegalArgumentException noShortForm) {
            File file = folder.toString().isEmpty() || new File(text).isAbsolute()
                    ? new File(text)
                    : new File(folder.toFile(), text);
            if (text.isBlank() || !(file.exists() || text.matches("(?is).*\\.(ya?ml|json)"))) {
                throw noShortForm;
            }
            return new NoiseSource(read(file.toPath()), List.of(file.toPath()));
        }
    }

    public static TableNoise read(Path file) throws IOException {
        return NoiseTree.read(Document.read(file), Document.stem(file));
    }
}
