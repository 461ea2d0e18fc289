package dev.shortline.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shortline.platform.http.Problem;
import dev.shortline.testing.Damage;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeTest {
    @ParameterizedTest
    @ValueSource(strings = {"Menu", "q3_plan-2", "menü", "菜单", "हिन्दी", "🚀", "❤️", "👍🏽", "🇩🇪", "👩‍💻", "1️⃣"})
    void lettersOfAnyScriptDigitsAndEmojiAreKeptAsTyped(String typed) {
        assertThat(Code.parse("code", typed).text()).isEqualTo(typed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "a b", "a/b", "a.b", "a+", "a%20", "a#", "a\u200bb", "\u0301a", "\u3164", "API", "app", "q"})
    void anythingElseAndReservedWordsAreRefused(String typed) {
        assertThatThrownBy(() -> Code.parse("code", typed)).isInstanceOf(Problem.class);
    }

    @Test
    void lengthIsCountedInCharacters() {
        assertThat(Code.parse("code", "🚀".repeat(64)).text()).hasSize(128);
        assertThatThrownBy(() -> Code.parse("code", "a".repeat(65))).hasMessageContaining("64");
    }

    @ParameterizedTest
    @CsvSource({"MENU, menu", "MENÜ, menu\u0308", "❤️, ❤", "menu/, menu", "menu.), menu", "菜单。, 菜单", "菜单！）, 菜单"})
    void aVisitMatchesInFoldedForm(String visited, String typed) {
        assertThat(Code.visited(visited).map(Code::folded))
                .contains(Code.parse("code", typed).folded());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/", "\uFE0F", "\uFE0E\uFE0F."})
    void aVisitThatFoldsToNothingNamesNoCode(String visited) {
        assertThat(Code.visited(visited)).isEmpty();
    }

    @Test
    void accentsCount() {
        assertThat(Code.parse("code", "menü").folded()).isNotEqualTo("menu");
    }

    @Property(seed = "1")
    void generatedCodesHaveNoLookAlikes(@ForAll long seed) {
        assertThat(Code.random(new Random(seed)).text()).matches("[a-z2-9&&[^ilo]]{7}");
    }

    @Property(seed = "2", tries = 20_000)
    void everyAcceptedCodeIsFoundByVisitingIt(@ForAll @StringLength(min = 1, max = 3) String typed) {
        Code code;
        try {
            code = Code.parse("code", typed);
        } catch (Problem refusal) {
            assertThat(refusal.details().status()).isEqualTo(400);
            return;
        }
        assertThat(Code.visited(Urls.decode(Urls.encode(code.text()))).map(Code::folded))
                .contains(code.folded());
        assertThat(new Code(code.folded()).folded()).isEqualTo(code.folded());
    }

    @Property(seed = "3", tries = 20_000)
    void noVisitedPathNamesAnythingButACodeOfItsDomain(@ForAll long seed) {
        Damage damage = new Damage("%", "%2F", "%00", "%EF%B8%8F", "%ED%A0%BD", "/", ".", "。", "+", "İ", "\uFE0F");
        String path = damage.to("Men%C3%BC-%F0%9F%9A%80", new Random(seed));

        Code.visited(Urls.decode(path))
                .ifPresent(code -> assertThat(code.address("example.com")).matches("example\\.com/[^/A-Z]+"));
    }
}
