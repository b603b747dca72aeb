package org.lodestone.report.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lodestone.io.output.Content;
import org.lodestone.report.Headline;
import org.lodestone.report.Report;
import org.lodestone.stats.Estimate;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.util.DefaultPrettyPrinter;

/** The format of {@code summary.json}. */
public final class Summary {
    /** The version of the results folder as a whole. */
    static final int FORMAT_VERSION = 1;

    private static final ObjectWriteContext INDENTED = new ObjectWriteContext.Base() {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter();
        }
    };

    private Summary() {}

    public static Content of(Report report) {
        return out -> {
            try (JsonGenerator json = Json.FACTORY.createGenerator(INDENTED, out)) {
                json.writeStartObject();
                json.writeNumberProperty("format_version", FORMAT_VERSION);
                json.writeStringProperty("product_version", report.version());
                json.writeStringProperty("command", report.command());
                json.writeStringProperty("subject", report.subject());
                json.writeObjectPropertyStart("settings");
                for (Map.Entry<String, Object> setting : report.settings().entrySet()) {
                    property(json, setting.getKey(), setting.getValue());
                }
                json.writeEndObject();
                json.writeObjectPropertyStart("headlines");
                report.headlines().forEach(headline -> headline(json, headline));
                json.writeEndObject();
                property(json, "warnings", report.warnings());
                json.writeEndObject();
                json.writeRaw('\n');
            }
        };
    }

    /** What a summary says of its run: a report with no sections. */
    static Report read(Json json) {
        Map<String, Object> settings = new LinkedHashMap<>();
        json.get("settings").members().forEach((name, value) -> settings.put(name, value.setting()));
        return new Report(
                json.get("subject").text(),
                json.get("product_version").text(),
                json.get("command").text(),
                settings,
                List.of());
    }

    private static void headline(JsonGenerator json, Headline headline) {
        Estimate estimate = headline.estimate();
        json.writeObjectPropertyStart(headline.name());
        property(json, "label", headline.label());
        property(json, "value", estimate.value());
        property(json, "low", estimate.low());
        property(json, "high", estimate.high());
        property(json, "note", estimate.note());
        property(json, "published", headline.published());
        json.writeEndObject();
    }

    private static void property(JsonGenerator json, String name, Object value) {
        value(json.writeName(name), value);
    }

    /** What is missing, be it a NaN or an empty text, is null. */
    private static void value(JsonGenerator json, Object value) {
        switch (value) {
            case Double real when !Double.isFinite(real) -> json.writeNull();
            case String text when text.isEmpty() -> json.writeNull();
            case Number number -> json.writeNumber(number.toString());
            case Boolean flag -> json.writeBoolean(flag);
            case List<?> list -> {
                json.writeStartArray();
                list.forEach(item -> value(json, item));
                json.writeEndArray();
            }
            default -> json.writeString(value.toString());
        }
    }
}
