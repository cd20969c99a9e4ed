package dev.deuce.simulator.sweep;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.spec.Spec;
import dev.deuce.simulator.io.document.Node;
import dev.deuce.simulator.plugin.Plugins;
import dev.deuce.simulator.plugin.guard.Guard;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The codings that a sweep can name, and the plug-in behind each. */
final class CodingResolver {
    private final Duration patience;
    private final Set<Path> seen = new HashSet<>();
    private final Map<String, GridPlugin> pluginOf = new HashMap<>();
    private Codings codings;

    CodingResolver(Codings installed, Duration patience) {
        this.codings = installed;
        this.patience = patience;
    }

    /** Throws {@link IllegalArgumentException} unless every coding of the plug-in can be loaded. */
    void load(Path path) throws IOException {
        if (seen.add(Files.exists(path) ? path.toRealPath() : path)) {
            GridPlugin plugin = GridPlugin.of(path);
            List<String> before = codings.names();
            codings = Plugins.load(codings, List.of(path), patience).orThrow();
            if (plugin.saved().sha256() == null) {
                throw new IllegalArgumentException(
                        path + ": not all of it can be read, so a change would go unnoticed");
            }
            codings.names().stream().filter(name -> !before.contains(name)).forEach(name -> pluginOf.put(name, plugin));
        }
    }

    boolean knows(String spec) {
        return codings.names().contains(spec.split(":", 2)[0].strip());
    }

    GridCoding find(Node.Scalar typed) throws IOException {
        Spec spec = Spec.parse(typed.text());
        String name = new Node.Scalar(typed.place(), spec.name()).asOneOf("coding", codings.names());
        Coding coding = codings.find(new Spec(name, spec.parameters()).toString(), Whitening.NONE);
        return new GridCoding(Guard.around(coding, new Watchdog(patience)), Optional.ofNullable(pluginOf.get(name)));
    }
}
