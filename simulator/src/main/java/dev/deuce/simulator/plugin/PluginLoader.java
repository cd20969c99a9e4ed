package dev.deuce.simulator.plugin;

import dev.deuce.codings.Codings;
import dev.deuce.core.coding.Coding;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.plugin.guard.Guard;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Gathers the codings of one jar after another, and turns whatever goes wrong into a problem. */
final class PluginLoader {
    private static final int LONGEST_NAME = 200;
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[:,\\p{Cc}\\p{Zl}\\p{Zp}]");

    private final Codings installed;
    private final Watchdog watchdog;
    private final Set<Path> seen = new HashSet<>();
    private final Map<String, String> ownerOfName = new HashMap<>();
    private final List<Coding> codings = new ArrayList<>();
    private final List<Plugins.Problem> problems = new ArrayList<>();

    PluginLoader(Codings installed, Watchdog watchdog) {
        this.installed = installed;
        this.watchdog = watchdog;
        installed.names().forEach(name -> ownerOfName.put(name, "an installed coding"));
    }

    void add(Path path) {
        try {
            if (seen.add(Files.exists(path) ? path.toRealPath() : path)) {
                PluginJar jar = PluginJar.open(path);
                jar.declared().forEach(provider -> add(jar, provider));
            }
        } catch (IOException e) {
            problems.add(new Plugins.Problem(path, Optional.empty(), String.valueOf(e.getMessage()), false));
        }
    }

    Plugins result() {
        return new Plugins(installed.plus(codings), problems);
    }

    private void add(PluginJar jar, String provider) {
        try {
            Class<?> type = Class.forName(provider, false, jar.loader());
            if (!Coding.class.isAssignableFrom(type)
                    || !Modifier.isPublic(type.getModifiers())
                    || Modifier.isAbstract(type.getModifiers())) {
                throw new IllegalArgumentException("the class must be public, not abstract, and implement Coding");
            }
            Coding coding = Guard.make(type, type.getConstructor()::newInstance, watchdog);
            checkName(coding.name());
            String owner = ownerOfName.putIfAbsent(coding.name(), provider + " in " + jar.path());
            if (owner == null) {
                codings.add(coding);
            } else {
                refuse(jar, coding.name(), "duplicate name: " + provider + " shares it with " + owner, false);
            }
        } catch (CodingException e) {
            refuse(jar, e.coding(), e.reason(), true);
        } catch (ClassNotFoundException e) {
            refuse(jar, provider, "the class is declared in " + PluginJar.SERVICES + ", but is not in the jar", false);
        } catch (NoSuchMethodException e) {
            refuse(jar, provider, "the class needs a public constructor without arguments", false);
        } catch (UnsupportedClassVersionError e) {
            refuse(
                    jar,
                    provider,
                    "the class was compiled for a later Java; compile it with --release "
                            + Runtime.version().feature(),
                    false);
        } catch (LinkageError | SecurityException e) {
            refuse(jar, provider, "the class cannot be loaded: " + e, false);
        } catch (IllegalArgumentException e) {
            refuse(jar, provider, String.valueOf(e.getMessage()), false);
        }
    }

    private void refuse(PluginJar jar, String coding, String reason, boolean misbehaved) {
        problems.add(new Plugins.Problem(jar.path(), Optional.of(coding), reason, misbehaved));
    }

    /** A name must survive {@code --codings a,b:key=value} and fit a line of a table. */
    private static void checkName(String name) {
        if (name.isEmpty()
                || name.length() > LONGEST_NAME
                || !name.equals(name.strip())
                || NOT_IN_A_NAME.matcher(name).find()) {
            String shown =
                    name.substring(0, Math.min(name.length(), LONGEST_NAME)).replaceAll("\\p{Cc}", "?");
            throw new IllegalArgumentException("invalid name '" + shown + "': a name has 1 to " + LONGEST_NAME
                    + " characters, no colon, comma or control character, and no space at either end");
        }
    }
}
