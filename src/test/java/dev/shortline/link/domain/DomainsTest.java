package dev.shortline.link.domain;

import static dev.shortline.link.TestLink.NEW_URL;
import static dev.shortline.link.TestLink.URL;
import static dev.shortline.link.TestLink.freshCode;
import static dev.shortline.link.TestLink.freshDomain;
import static dev.shortline.stats.Workbench.done;
import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;

import dev.shortline.link.Link;
import dev.shortline.link.LinkCreator;
import dev.shortline.link.LinkDraft;
import dev.shortline.link.TestLink;
import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.restassured.response.ValidatableResponse;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DomainsTest {
    private final String name = freshDomain();
    private Api admin;
    private Api user;

    @Inject
    LinkCreator creator;

    @BeforeEach
    void signIn() {
        admin = Api.admin();
        user = admin.createUser();
    }

    @Test
    void aDomainHasItsOwnCodesRootAndUnknownCodes() {
        TestLink onDefault = TestLink.of(user);
        visit(onDefault.code()).header("Location", URL);

        String path = "/domains/"
                + admin.create(
                        "/domains", Map.of("name", name.toUpperCase(Locale.ROOT), "rootUrl", "example.com/home"));

        visit(onDefault.code()).statusCode(404);
        visit("").header("Location", "https://example.com/home");
        admin.patch(path, Map.of("notFoundUrl", "example.com/lost"))
                .then()
                .body("rootUrl", equalTo("https://example.com/home"));
        visit(onDefault.code()).header("Location", "https://example.com/lost");
        TestLink.of(user, Map.of("domain", name, "code", onDefault.code(), "url", NEW_URL));
        visit(onDefault.code()).header("Location", NEW_URL);
        user.get("/domains?limit=1000")
                .then()
                .body("items[0].isDefault", equalTo(true))
                .body("items.name", hasItem(name));
    }

    @Test
    void aLinkThatChangesDomainKeepsItsOldAddresses() {
        String path = "/domains/" + admin.create("/domains", Map.of("name", name));
        TestLink link = TestLink.of(user, Map.of("domain", name, "aliases", freshCode()));
        String alias = link.read().extract().path("aliases[0]");

        link.edit("{\"domain\": null, \"url\": \"" + NEW_URL + "\"}")
                .body("aliases", contains(alias, name + "/" + link.code(), name + "/" + alias));

        link.visit().header("Location", NEW_URL);
        visit(alias).header("Location", NEW_URL);
        link.edit(Map.of("title", "Still there")).body("aliases", hasSize(3));
        assertRefused(admin.delete(path), 409, "domain-in-use");

        link.edit(Map.of("aliases", List.of()));
        admin.delete(path).then().statusCode(204);
        assertInvalid(user.post("/links", Map.of("url", URL, "domain", name)), "domain");
        admin.create("/domains", Map.of("name", name));
        assertRefused(admin.post("/links", Map.of("url", URL, "domain", name, "code", alias)), 409, "taken");
    }

    @Test
    void aLinkIsRefusedIfItsDomainWasRemovedAfterItsChecks() {
        String path = "/domains/" + admin.create("/domains", Map.of("name", name));
        LinkDraft draft = JsonObject.of("url", URL, "domain", name).mapTo(LinkDraft.class);
        Link checked = done(creator.prepare(TestLink.caller(user), draft, Instant.now()));

        admin.delete(path).then().statusCode(204);

        assertThatThrownBy(() -> done(creator.store(checked, List.of()))).hasMessageContaining("not registered");
        user.get("/links").then().body("items", hasSize(0));
    }

    @Test
    void aRemovalSucceedsOnlyIfEveryLinkThatRacesItIsRefused() {
        for (int round = 0; round < 20; round++) {
            String domain = freshDomain();
            String path = "/domains/" + admin.create("/domains", Map.of("name", domain));
            TestLink link = TestLink.of(user);
            List<Supplier<Response>> rivals = List.of(
                    () -> admin.delete(path),
                    () -> user.post("/links", Map.of("url", URL, "domain", domain)),
                    () -> link.patch(Map.of("aliases", domain + "/menu")));

            assertThat(Together.run(3, i -> rivals.get(i).get().statusCode()))
                    .isIn(List.of(204, 400, 400), List.of(409, 201, 200));
        }
    }

    @Test
    void badDomainsAreRefused() {
        String path = "/domains/" + admin.create("/domains", Map.of("name", name));
        Response list = admin.get("/domains?limit=1");

        assertRefused(admin.post("/domains", Map.of("name", name)), 409, "taken");
        assertRefused(admin.post("/domains", Map.of("name", list.path("items[0].name"))), 409, "taken");
        assertRefused(admin.delete("/domains/" + list.path("items[0].id")), 409, "default-domain");
        assertInvalid(admin.post("/domains", Map.of("name", "https://go.example.com/")), "name");
        assertInvalid(admin.post("/domains", Map.of("name", "intranet")), "name");
        assertInvalid(admin.patch(path, Map.of("name", freshDomain())), "name");
        assertInvalid(admin.patch(path, Map.of("rootUrl", name)), "rootUrl");
        assertInvalid(admin.patch(path, Map.of("notFoundUrl", "javascript:alert(1)")), "notFoundUrl");
    }

    /** The request goes to the application under test, and only names the domain. */
    private ValidatableResponse visit(String code) {
        return Browser.as(Browser.FIREFOX).header("Host", name).get("/" + code).then();
    }
}
