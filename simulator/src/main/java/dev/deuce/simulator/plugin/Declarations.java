package dev.deuce.simulator.plugin;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/**
 * Shows {@link java.util.ServiceLoader} the declarations of one jar, each line as a file of its own. By itself it would
 * take in the class path's too, read only UTF-8 without a mark, and drop a whole file for one bad line.
 */
final class Declarations extends ClassLoader {
    private final List<String> lines;
    private String current = "";

    Declarations(ClassLoader jar, List<String> lines) {
        super(jar);
        this.lines = lines;
    }

    /** Returns the class on the line that was read last, which the service loader's errors do not always name. */
    String current() {
        return current.replaceFirst("#.*", "");
    }

    @Override
    public Enumeration<URL> getResources(String serviceFile) throws IOException {
        List<URL> files = new ArrayList<>();
        for (String line : lines) {
            files.add(new URL("line", "", -1, serviceFile, new URLStreamHandler() {
                @Override
                protected URLConnection openConnection(URL url) {
                    return new URLConnection(url) {
                        @Override
                        public void connect() {}

                        @Override
                        public InputStream getInputStream() {
                            current = line;
                            return new ByteArrayInputStream(line.getBytes(StandardCharsets.UTF_8));
                        }
                    };
                }
            }));
        }
        return Collections.enumeration(files);
    }
}
