package dev.deuce.simulator.report;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The one headless Chromium of this JVM. It starts when it is first needed, and ends with the JVM. */
final class Chromium {
    private static final int PATIENCE_SECONDS = 120;

    private static URI address;

    private Chromium() {}

    /** Finds {@code chromium} on a search path. Without it the test is skipped, except in CI. */
    static Path find(String searchPath, boolean inCi) {
        Optional<Path> found = Stream.of(searchPath.split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
        Assumptions.assumeTrue(found.isPresent() || inCi, "chromium is not on PATH");
        return found.orElseThrow(() -> new AssertionError("CI is set, but chromium is not on PATH"));
    }

    /** Returns where it takes the DevTools protocol, on a loopback port. */
    static synchronized URI address() throws IOException, InterruptedException {
        if (address == null) {
            address = start(find(System.getenv().getOrDefault("PATH", ""), System.getenv("CI") != null));
        }
        return address;
    }

    private static URI start(Path program) throws IOException, InterruptedException {
        Path profile = Files.createTempDirectory(Path.of("target"), "chromium").toAbsolutePath();
        Path log = profile.resolve("chromium.log");
        List<String> command = new ArrayList<>(List.of(
                program.toString(),
                "--headless",
                // Tests change the address faster than Chromium lets a page do.
                "--disable-ipc-flooding-protection",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + profile,
                "--remote-debugging-port=0"));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add("--no-sandbox");
        }
        command.add("about:blank");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }));
        Path portFile = profile.resolve("DevToolsActivePort");
        for (int wait = 0; wait < PATIENCE_SECONDS * 20 && process.isAlive(); wait++) {
            List<String> lines = Files.exists(portFile) ? Files.readAllLines(portFile) : List.of();
            if (lines.size() == 2) {
                return URI.create("ws://127.0.0.1:" + lines.get(0) + lines.get(1));
            }
            Thread.sleep(50);
        }
        throw new AssertionError("chromium did not start: " + Files.readString(log));
    }
}
