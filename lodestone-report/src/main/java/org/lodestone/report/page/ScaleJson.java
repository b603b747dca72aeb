package org.lodestone.report.page;

import java.io.StringWriter;
import org.lodestone.report.figure.Plot;
import org.lodestone.report.figure.Scale;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** A plot's two scales, as the JSON that {@code plots.js} draws it on. */
public final class ScaleJson {
    private static final JsonFactory JSON = new JsonFactory();

    private ScaleJson() {}

    public static String of(Plot plot) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            json.writeStartObject();
            scale(json.writeName("x"), Scale.horizontal(plot));
            scale(json.writeName("y"), Scale.vertical(plot));
            json.writeEndObject();
        }
        return text.toString();
    }

    private static void scale(JsonGenerator json, Scale scale) {
        json.writeStartObject()
                .writeNumberProperty("min", scale.min())
                .writeNumberProperty("max", scale.max())
                .writeArrayPropertyStart("ticks");
        for (Scale.Tick tick : scale.ticks()) {
            json.writeStartArray()
                    .writeNumber(tick.at())
                    .writeString(tick.label())
                    .writeEndArray();
        }
        json.writeEndArray().writeEndObject();
    }
}
