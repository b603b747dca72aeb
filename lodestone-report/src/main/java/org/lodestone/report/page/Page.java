package org.lodestone.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.Utf8ByteOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import org.lodestone.io.output.Content;
import org.lodestone.report.Report;

/** The report as one HTML file that needs no network. The templates escape all text. */
public final class Page {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    private Page() {}

    public static Content of(Report report) {
        return out -> {
            Utf8ByteOutput html = new Utf8ByteOutput();
            TemplateEngine.createPrecompiled(
                            null,
                            ContentType.Html,
                            Page.class.getClassLoader(),
                            Page.class.getPackageName() + ".templates")
                    .render(
                            "page.jte",
                            Map.of(
                                    "report",
                                    report,
                                    "style",
                                    resource("page.css"),
                                    "library",
                                    resource(ECHARTS),
                                    "script",
                                    resource("plots.js")),
                            html);
            html.writeTo(out);
        };
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
