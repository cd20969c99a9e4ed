package dev.deuce.simulator.report;

import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.io.files.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins the template, the style, the scripts and the data. Users' text enters only as JSON that holds no markup. */
final class Page {
    /** Each script needs only those before it. */
    private static final List<String> SCRIPTS = List.of(
            "echarts/echarts.min.js",
            "text.js",
            "cells.js",
            "marks.js",
            "legend.js",
            "caveats.js",
            "figure.js",
            "ranking.js",
            "distributions.js",
            "curves.js",
            "trends.js",
            "noise-series.js",
            "noise.js",
            "region.js",
            "strategy.js",
            "hearing.js",
            "automaton.js",
            "numbers.js",
            "page.js");

    private static final Pattern SLOT = Pattern.compile("\\$\\{(\\w+)}");

    private Page() {}

    static void write(Writer out, Report.Data data) throws IOException {
        StringJoiner scripts = new StringJoiner("\n");
        StringJoiner hashes = new StringJoiner(" ");
        for (String name : SCRIPTS) {
            String script = (name.startsWith("echarts/") ? "" : "\n'use strict';\n") + resource(name);
            scripts.add("<script>" + script + "</script>");
            hashes.add("'sha256-" + Base64.getEncoder().encodeToString(Sha256.bytes(script)) + "'");
        }
        String licences = String.join(
                "\n", resource("echarts/NOTICE"), resource("echarts/LICENSE"), resource("echarts/LICENSE-d3"));
        Map<String, String> parts = Map.of(
                // ECharts sets style attributes, which no hash can allow.
                "policy",
                        "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:;"
                                + " style-src 'unsafe-inline'; script-src " + hashes,
                "style", resource("page.css"),
                "licences", licences.replace("&", "&amp;").replace("<", "&lt;"),
                "data", Json.portable(data),
                "scripts", scripts.toString());
        out.write(SLOT.matcher(resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(parts.get(slot.group(1)))));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Page.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IOException("this build of Deuce lacks the report's " + name);
            }
            // A browser hashes a script after it has made the line ends uniform.
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }
}
