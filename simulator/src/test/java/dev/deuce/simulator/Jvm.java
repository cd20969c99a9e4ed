package dev.deuce.simulator;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Starts JVMs like the one that runs the tests. */
public final class Jvm {
    /** The class path of the tests. */
    public static final String CLASS_PATH = System.getProperty("java.class.path");

    /** The root of the repository; Maven runs tests in their module's folder. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private Jvm() {}

    /** Returns a {@code java} command with the tests' class path and more folders of classes. */
    public static ProcessBuilder command(List<Path> moreClasses, List<String> arguments) {
        StringJoiner classPath = new StringJoiner(File.pathSeparator).add(CLASS_PATH);
        moreClasses.forEach(folder -> classPath.add(folder.toString()));
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        List<String> command =
                new ArrayList<>(List.of(java.toString(), "-XX:TieredStopAtLevel=1", "-cp", classPath.toString()));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }
}
