package dev.shortline.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.ManualClock;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.core.Vertx;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentsTest {
    private static final String FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.";
    private static final AgentParser PARSER = new AgentParser();
    private static final Vertx VERTX = Vertx.vertx();

    private final ManualClock clock = new ManualClock();
    private final MeterRegistry metrics = new SimpleMeterRegistry();

    @AfterAll
    static void close() {
        VERTX.closeAndAwait();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Safari    | iOS     | mobile  | Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1
            Chrome    | iOS     | tablet  | Mozilla/5.0 (iPad; CPU OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/126.0.6478.54 Mobile/15E148 Safari/604.1
            Instagram | iOS     | mobile  | Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 Instagram 334.0.4.32.98 (iPhone15,2; iOS 17_5; en_US; en; scale=3.00; 1179x2556; 606473849)
            Chrome    | Android | mobile  | Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36
            Chrome    | Android | mobile  | Mozilla/5.0 (Linux; Android 10; CUBOT X30) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36
            Chrome    | Android | tablet  | Mozilla/5.0 (Linux; Android 14; SM-X710) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36
            Chrome WebView | Android | mobile  | Mozilla/5.0 (Linux; Android 13; V2148A; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/116.0.0.0 Mobile Safari/537.36 MicroMessenger/8.0.47.2560(0x28002F30) WeChat/arm64 NetType/WIFI Language/zh_CN
            Edge      | Windows | desktop | Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0
            Safari    | macOS   | desktop | Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/605.1.15
            Firefox   | Linux   | desktop | Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0
            unknown   | unknown | unknown | Mozilla/5.0
            unknown   | unknown | unknown | ''
            """)
    void peopleAreNoBots(String browser, String os, String device, String userAgent) {
        assertThat(PARSER.parse(userAgent)).isEqualTo(new Agent(false, false, browser, os, device));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | facebookexternalhit/1.1
            true  | Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)
            true  | WhatsApp/2.23.20.0 A
            true  | TelegramBot (like TwitterBot)
            true  | Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)
            false | Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)
            false | Mozilla/5.0+(compatible; UptimeRobot/2.0; http://www.uptimerobot.com/)
            false | Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) HeadlessChrome/126.0.0.0 Safari/537.36
            false | curl/8.5.0
            false | python-requests/2.32.3
            false | node
            """)
    void programsAreBots(boolean preview, String userAgent) {
        assertThat(PARSER.parse(userAgent))
                .extracting(Agent::bot, Agent::preview, Agent::device)
                .containsExactly(true, preview, "bot");
    }

    @Test
    void aFloodOfNewAgentsCostsDetailButNoTotal() {
        Agents agents = new Agents(VERTX, clock, metrics, 10 * FIREFOX.length() + 30);
        agents.rationed(FIREFOX + "0");

        List<Agent> flood = IntStream.range(1, 1000)
                .mapToObj(n -> agents.rationed(FIREFOX + n))
                .toList();

        assertThat(flood).filteredOn(agent -> agent.browser().equals("Firefox")).hasSize(9);
        assertThat(flood).allMatch(agent -> !agent.bot() && agent.device().equals("desktop"));
        assertThat(metrics.get("shortline.agents.unparsed").counter().count()).isEqualTo(990);
        assertThat(agents.rationed("Mozilla/5.0 (compatible; bingbot/2.0)").bot())
                .isTrue();
        assertThat(agents.rationed(FIREFOX + "0").browser()).isEqualTo("Firefox");
        assertThat(agents.parsed(FIREFOX + "500").browser()).isEqualTo("Firefox");
        clock.advance(Duration.ofSeconds(1));
        assertThat(agents.rationed(FIREFOX + "999").browser()).isEqualTo("Firefox");
    }

    @Test
    void moreLookUpsThanMayWaitAreAllAnswered() {
        Agents agents = new Agents(VERTX, clock, metrics);
        List<Uni<Agent>> lookUps = IntStream.range(0, 400)
                .mapToObj(n -> agents.lookUp(FIREFOX + n))
                .toList();

        List<Agent> answers = Uni.join().all(lookUps).andFailFast().await().atMost(Duration.ofMinutes(1));

        assertThat(answers).hasSize(400).allMatch(agent -> agent.device().equals("desktop"));
        assertThat(answers.getFirst().os()).isEqualTo("Linux");
    }
}
