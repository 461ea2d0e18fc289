package dev.shortline.redirect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.link.SocialCard;
import dev.shortline.redirect.Answer.Outcome;
import dev.shortline.visitor.Languages;
import io.quarkus.qute.Location;
import io.quarkus.qute.Template;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The pages that visitors see, in English or Simplified Chinese. Those that never vary are rendered once. */
@Singleton
final class Pages {
    enum Notice {
        NOT_FOUND(Outcome.NOT_FOUND, 404),
        GONE(Outcome.GONE, 410),
        UNAVAILABLE(Outcome.UNAVAILABLE, 503),
        WITHHELD(Outcome.PAGE, 200),
        PASSWORD(Outcome.PAGE, 200),
        WRONG_PASSWORD(Outcome.REFUSED, 403),
        TOO_MANY_PASSWORDS(Outcome.REFUSED, 429);

        private final Outcome outcome;
        private final int status;

        Notice(Outcome outcome, int status) {
            this.outcome = outcome;
            this.status = status;
        }
    }

    private final Edition english;
    private final Edition chinese;

    Pages(@Location("visitor.html") Template template) {
        english = new Edition(template, "en");
        chinese = new Edition(template, "zh-Hans");
    }

    Answer notice(Visit visit, Notice notice) {
        return Objects.requireNonNull(edition(visit).notices.get(notice));
    }

    /** Shows where a link goes. */
    Answer destination(Visit visit, String url) {
        return render(Outcome.PAGE, 200, edition(visit).page("DESTINATION").data("destination", url));
    }

    /** A person mistaken for a preview bot is sent on, when the destination may be shown. */
    Answer card(Visit visit, SocialCard card, @Nullable String url) {
        TemplateInstance page = edition(visit).page(url == null ? Notice.WITHHELD.name() : "DESTINATION");
        return render(Outcome.PAGE, 200, page.data("card", fields(card)).data("destination", url));
    }

    private static Map<String, String> fields(SocialCard card) {
        return Map.of(
                "title", Objects.requireNonNullElse(card.title(), ""),
                "description", Objects.requireNonNullElse(card.description(), ""),
                "image", Objects.requireNonNullElse(card.image(), ""));
    }

    private Edition edition(Visit visit) {
        String accepted = visit.visitor().acceptLanguage();
        boolean wantsChinese = accepted.contains("zh")
                && Languages.preferred(accepted).stream()
                        .filter(tag -> tag.startsWith("zh") || tag.startsWith("en"))
                        .limit(1)
                        .anyMatch(tag -> tag.startsWith("zh"));
        return wantsChinese ? chinese : english;
    }

    private static Answer render(Outcome outcome, int status, TemplateInstance page) {
        return Answer.page(outcome, status, page.render());
    }

    private static final class Edition {
        private final Template template;
        private final String language;
        private final Properties texts = new Properties();
        private final Map<Notice, Answer> notices = new EnumMap<>(Notice.class);

        Edition(Template template, String language) {
            this.template = template;
            this.language = language;
            try (Reader file =
                    new InputStreamReader(Pages.class.getResourceAsStream(language + ".properties"), UTF_8)) {
                texts.load(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            for (Notice notice : Notice.values()) {
                boolean form = notice == Notice.PASSWORD || notice.outcome == Outcome.REFUSED;
                notices.put(
                        notice,
                        render(
                                notice.outcome,
                                notice.status,
                                page(notice.name()).data("form", form)));
            }
        }

        TemplateInstance page(String name) {
            return template.data("language", language)
                    .data("title", texts.getProperty(name + ".title"))
                    .data("text", texts.getProperty(name + ".text"))
                    .data("passwordLabel", texts.getProperty("password"))
                    .data("continueLabel", texts.getProperty("continue"));
        }
    }
}
