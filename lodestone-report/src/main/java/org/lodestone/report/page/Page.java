package org.lodestone.report.page;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.Utf8ByteOutput;
import org.lodestone.io.output.Content;
import org.lodestone.report.Report;

/** The report as one HTML file that needs no network. */
public final class Page {
    private Page() {}

    public static Content of(Report report) {
        return out -> {
            Utf8ByteOutput html = new Utf8ByteOutput();
            TemplateEngine.createPrecompiled(
                            null,
                            ContentType.Html,
                            Page.class.getClassLoader(),
                            Page.class.getPackageName() + ".templates")
                    .render("page.jte", report, html);
            html.writeTo(out);
        };
    }
}
