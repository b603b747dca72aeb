package org.lodestone.report.page;

import java.io.StringWriter;
import org.lodestone.report.figure.Axis;
import org.lodestone.report.figure.Guide;
import org.lodestone.report.figure.Plot;
import org.lodestone.report.figure.Point;
import org.lodestone.report.figure.Series;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** A plot as the JSON that {@code plots.js} draws. */
public final class PlotJson {
    private static final JsonFactory JSON = new JsonFactory();

    private PlotJson() {}

    public static String of(Plot plot) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            json.writeStartObject();
            axis(json.writeName("x"), plot.x());
            axis(json.writeName("y"), plot.y());
            json.writeArrayPropertyStart("series");
            plot.series().forEach(series -> series(json, series, plot));
            json.writeEndArray().writeArrayPropertyStart("guides");
            for (Guide guide : plot.guides()) {
                json.writeStartObject()
                        .writeBooleanProperty("vertical", guide.vertical())
                        .writeStringProperty("label", guide.label());
                number(json.writeName("at"), guide.at());
                json.writeEndObject();
            }
            json.writeEndArray().writeEndObject();
        }
        return text.toString();
    }

    private static void axis(JsonGenerator json, Axis axis) {
        json.writeStartObject()
                .writeStringProperty("label", axis.label())
                .writeBooleanProperty("log", axis.logarithmic());
        number(json.writeName("min"), axis.min());
        number(json.writeName("max"), axis.max());
        json.writeEndObject();
    }

    private static void series(JsonGenerator json, Series series, Plot plot) {
        json.writeStartObject()
                .writeStringProperty("name", series.name())
                .writeStringProperty("style", series.style().name())
                .writeStringProperty("ink", series.ink().hex())
                .writeArrayPropertyStart("points");
        for (Point point : series.points()) {
            if (plot.x().canShow(point.x()) && plot.y().canShow(point.y())) {
                json.writeStartArray().writeNumber((float) point.x()).writeNumber((float) point.y());
                if (Double.isFinite(point.low()) && Double.isFinite(point.high())) {
                    json.writeNumber((float) point.low()).writeNumber((float) point.high());
                }
                json.writeEndArray();
            }
        }
        json.writeEndArray().writeEndObject();
    }

    private static void number(JsonGenerator json, double value) {
        if (Double.isFinite(value)) {
            json.writeNumber(value);
        } else {
            json.writeNull();
        }
    }
}
