package dev.deuce.simulator.plugin;

import dev.deuce.core.coding.Coding;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Enumeration;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes the JDK and Deuce from outside a plug-in's jar, and nothing else, so that the plug-in runs with its own version
 * of a library that Deuce has too. The parent is Deuce's loader and not the platform's, because some services of the JDK,
 * such as its random generators, are found only through the application's loader.
 */
final class JarClassLoader extends URLClassLoader {
    private static final Pattern DEUCE = Pattern.compile("dev\\.deuce\\.(core|codings|simulator)(\\..*)?");
    private static final Set<String> JDK = ModuleLayer.boot().modules().stream()
            .filter(module -> module.getName().matches("(java|jdk)\\..*"))
            .flatMap(module -> module.getPackages().stream())
            .collect(Collectors.toUnmodifiableSet());

    static {
        registerAsParallelCapable();
    }

    JarClassLoader(URL jar) {
        super(new URL[] {jar}, Coding.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (isShared(name, '.')) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> known = findLoadedClass(name);
            return known == null ? findClass(name) : known;
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        return isShared(name, '/') ? super.getResource(name) : findResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        return isShared(name, '/') ? super.getResources(name) : findResources(name);
    }

    private static boolean isShared(String name, char separator) {
        String inPackage =
                name.substring(0, Math.max(0, name.lastIndexOf(separator))).replace(separator, '.');
        return JDK.contains(inPackage) || DEUCE.matcher(inPackage).matches();
    }
}
