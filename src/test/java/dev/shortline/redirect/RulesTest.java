package dev.shortline.redirect;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.shortline.link.Target;
import dev.shortline.visitor.Languages;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RulesTest {
    private static final Instant NOON = Instant.parse("2030-01-01T12:00:00Z");

    @Test
    void theFirstRuleWhoseConditionsAllHoldWins() throws IOException {
        Target link = link("""
                {"os": "android", "country": "DE", "url": "android-de"},
                {"os": "iOS", "country": ["AT", "DE"], "query": {"from": "mail"}, "url": "ios-mail"},
                {"device": "mobile", "url": "mobile"}""");

        assertThat(Rules.destination(link, iphoneInGermany(1, "", "from=mail", NOON)))
                .isEqualTo("ios-mail");
        assertThat(Rules.destination(link, iphoneInGermany(1, "", "from=ad", NOON)))
                .isEqualTo("mobile");
    }

    @Test
    void theVisitorsOrderOfLanguagesDecides() throws IOException {
        Target link = link("""
                {"language": "de", "url": "de"}, {"language": "pt-BR", "url": "br"}, {"language": "en", "url": "en"}""");

        assertThat(forLanguages(link, "fr,en-GB;q=0.8,de;q=0.5")).isEqualTo("en");
        assertThat(forLanguages(link, "en;q=0.2,de-CH")).isEqualTo("de");
        assertThat(forLanguages(link, "pt-br")).isEqualTo("br");
        assertThat(forLanguages(link, "pt,del,de;q=0")).isEqualTo("default");
    }

    @Test
    void aTimeWindowIncludesItsStartAndNotItsEnd() throws IOException {
        Target link = link("""
                {"from": "2030-01-01T12:00:00Z", "until": "2030-01-01T12:00:01Z", "url": "sale"}""");

        assertThat(LongStream.of(-1, 0, 999, 1_000))
                .map(millis -> Rules.destination(link, iphoneInGermany(1, "", "", NOON.plusMillis(millis))))
                .containsExactly("default", "sale", "sale", "default");
    }

    @Test
    void aSplitFollowsItsWeights() throws IOException {
        Target link = link("""
                {"split": [{"url": "a", "weight": 1}, {"url": "b", "weight": 3}]}""");

        Map<String, Long> sides = LongStream.range(0, 10_000)
                .mapToObj(visitor -> Rules.destination(link, iphoneInGermany(visitor, "", "", NOON)))
                .collect(groupingBy(side -> side, counting()));

        assertThat(sides).containsOnlyKeys("a", "b");
        assertThat(sides.get("a")).isBetween(2_350L, 2_650L);
    }

    private static String forLanguages(Target link, String accepted) {
        return Rules.destination(link, iphoneInGermany(1, accepted, "", NOON));
    }

    private static Audience iphoneInGermany(long visitor, String languages, String query, Instant time) {
        return new Audience(visitor, "mobile", "iOS", "DE", Languages.preferred(languages), Query.parse(query), time);
    }

    private static Target link(String rules) throws IOException {
        String json = "{\"linkId\": 7, \"routing\": {\"url\": \"default\", \"rules\": [" + rules + "]}}";
        return JsonMapper.builder()
                .findAndAddModules()
                .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
                .build()
                .readValue(json, Target.class);
    }
}
