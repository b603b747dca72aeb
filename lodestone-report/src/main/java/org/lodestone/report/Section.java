package org.lodestone.report;

import java.util.ArrayList;
import java.util.List;
import org.lodestone.report.figure.Figure;
import org.lodestone.stats.Estimate;

/**
 * What one analysis contributes to a report. All text is plain, never markup.
 *
 * @param source the paper and figures that it follows; empty if none
 * @param introduction a paragraph on what is measured
 * @param opening whether it comes first on the page, before the headline numbers
 * @param warnings what could mislead a reader: shown on the terminal, in the summary and on the page
 */
public record Section(
        String title,
        String source,
        String introduction,
        List<Headline> headlines,
        List<Figure> figures,
        List<Table> tables,
        List<String> warnings,
        List<Method> methods,
        boolean opening) {
    public static Builder titled(String title, String source, String introduction) {
        return new Builder(title, source, introduction);
    }

    /** Collects the parts, in the order in which they are shown. */
    public static final class Builder {
        private final String title;
        private final String source;
        private final String introduction;
        private final List<Headline> headlines = new ArrayList<>();
        private final List<Figure> figures = new ArrayList<>();
        private final List<Table> tables = new ArrayList<>();
        private final List<String> warnings = new ArrayList<>();
        private final List<Method> methods = new ArrayList<>();
        private boolean opening;

        private Builder(String title, String source, String introduction) {
            this.title = title;
            this.source = source;
            this.introduction = introduction;
        }

        public Builder headline(String name, String label, Estimate estimate, String published) {
            headlines.add(new Headline(name, label, estimate, published));
            return this;
        }

        public Builder figure(Figure figure) {
            figures.add(figure);
            return this;
        }

        /** Tables of one name, from any sections, must have the same columns, and become one file. */
        public Builder table(Table table) {
            tables.add(table);
            return this;
        }

        public Builder warning(String sentence) {
            warnings.add(sentence);
            return this;
        }

        /** Adds a sentence to the methods paragraph. One that several sections give appears once. */
        public Builder method(String sentence, Citation... citations) {
            methods.add(new Method(sentence, List.of(citations)));
            return this;
        }

        /** Puts the section at the top of the page. */
        public Builder opening() {
            opening = true;
            return this;
        }

        public Section build() {
            return new Section(
                    title,
                    source,
                    introduction,
                    List.copyOf(headlines),
                    List.copyOf(figures),
                    List.copyOf(tables),
                    List.copyOf(warnings),
                    List.copyOf(methods),
                    opening);
        }
    }
}
