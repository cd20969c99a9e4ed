package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Side;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Enumeration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Defines its own copy of every class that another loader can see, except the JDK's and Deuce's API. Two sides that are
 * loaded by two of these share no static field.
 */
final class SideLoader extends ClassLoader {
    private static final Pattern API =
            Pattern.compile("dev\\.deuce\\.(core\\..*|codings\\.(split\\.|internal\\.)?[^.]*)");

    private final ClassLoader source;

    SideLoader(Side side, ClassLoader source) {
        super("side-" + side, null);
        this.source = source;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (API.matcher(name).matches()) {
            return Class.forName(name, false, SideLoader.class.getClassLoader());
        }
        try {
            // On the module path this loader also finds the application's classes, which must not be shared.
            Class<?> found = getPlatformClassLoader().loadClass(name);
            if (getPlatformClassLoader().equals(found.getClassLoader())) {
                return found;
            }
        } catch (ClassNotFoundException notOfTheJdk) {
            // The class is defined anew below.
        }
        try (InputStream in = source.getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    @Override
    protected @Nullable URL findResource(String name) {
        return source.getResource(name);
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
        return source.getResources(name);
    }
}
