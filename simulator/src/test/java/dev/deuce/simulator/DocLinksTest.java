package dev.deuce.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows every relative link of the manual to its file and heading. */
class DocLinksTest {
    private static final Pattern CODE_BLOCK = Pattern.compile("```.*?```", Pattern.DOTALL);
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)(([^)#]*)(?:#([^)]*))?)\\)");
    private static final Pattern HEADING = Pattern.compile("^#+ (.*)", Pattern.MULTILINE);

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkResolves(Path page) throws IOException {
        assertThat(brokenLinks(page)).isEmpty();
    }

    @Test
    void findsAMissingFileAndAMissingHeading(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("page.md"), """
                # The `first` one, really
                [a](#the-first-one-really) [b](page.md) [c](https://example.org/gone)
                [d](gone.md) [e](page.md#comment)
                ```sh
                # comment
                ```
                """);

        assertThat(brokenLinks(page)).containsExactly("gone.md", "page.md#comment");
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (MatchResult link : RELATIVE_LINK.matcher(prose(page)).results().toList()) {
            Path target = link.group(2).isEmpty() ? page : page.resolveSibling(link.group(2));
            String anchor = link.group(3);
            if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
                broken.add(link.group(1));
            }
        }
        return broken;
    }

    /** The anchors that GitHub derives from a page's headings. */
    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
                .map(title -> title.replaceAll("(?U)[^\\w -]", "").replace(' ', '-'))
                .toList();
    }

    private static String prose(Path page) throws IOException {
        return CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
    }

    static List<Path> pages() throws IOException {
        return DocExample.pages(Jvm.ROOT);
    }
}
