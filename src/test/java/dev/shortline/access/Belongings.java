package dev.shortline.access;

import dev.shortline.testing.Api;
import dev.shortline.testing.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The owner's things that one exercise names, each made when it is first asked for. */
final class Belongings {
    /** In the name of everything that the owner has. */
    static final String SECRET = "owners-secret";

    private static final Pattern NAME = Pattern.compile("\\$(\\w+)");

    private final Map<String, String> made = new HashMap<>();
    private final Api owner;
    private final Api viewer;
    private final Api editor;

    Belongings(Api owner, Api viewer, Api editor) {
        this.owner = owner;
        this.viewer = viewer;
        this.editor = editor;
    }

    String fillIn(String text) {
        return NAME.matcher(text).replaceAll(name -> Matcher.quoteReplacement(get(name.group(1))));
    }

    private String get(String name) {
        if (!made.containsKey(name)) {
            made.put(name, make(name));
        }
        return made.get(name);
    }

    private String make(String name) {
        return switch (name) {
            case "password" -> Api.PASSWORD;
            case "freshName" -> Api.freshName();
            case "account" -> owner.id();
            case "ownerName" -> owner.username();
            case "memberName" -> owner.newMember(get("group"), "viewer").username();
            case "key" -> owner.create("/api-keys", Map.of("name", SECRET));
            case "group", "otherGroup" -> sharedGroup();
            case "link" ->
                owner.create("/links", Map.of("url", "https://example.com/" + SECRET, "groupId", get("group")));
            case "code" -> owner.get("/links/" + get("link")).path("code");
            case "tag" ->
                owner.patch("/links/" + get("link"), Map.of("tags", SECRET)).path("tags[0]");
            case "recycledLink" -> recycledLink();
            case "domain" -> Api.admin().create("/domains", Map.of("name", Api.freshName() + ".example.com"));
            case "takeDown" -> Api.admin().create("/take-downs", Map.of("link", get("code")));
            case "page" -> Site.shared().answering(204).url();
            case "webhook" ->
                owner.create(
                        "/webhooks",
                        Map.of("url", get("page"), "events", List.of("link.broken"), "description", SECRET));
            case "delivery" ->
                owner.post("/webhooks/" + get("webhook") + "/test").path("id");
            default -> throw new IllegalArgumentException("Teach Belongings to make a " + name);
        };
    }

    private String recycledLink() {
        owner.delete("/links/" + get("link")).then().statusCode(204);
        return get("link");
    }

    private String sharedGroup() {
        String id = owner.create("/groups", Map.of("name", SECRET));
        Map.of("viewer", viewer, "editor", editor)
                .forEach((role, member) -> owner.post(
                                "/groups/" + id + "/members", Map.of("username", member.username(), "role", role))
                        .then()
                        .statusCode(201));
        return id;
    }
}
