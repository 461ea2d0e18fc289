package dev.shortline.group;

import static dev.shortline.stats.Workbench.done;
import static dev.shortline.testing.Refusals.assertInvalid;
import static dev.shortline.testing.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;

import dev.shortline.platform.Ids;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.testing.Api;
import dev.shortline.testing.Together;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GroupsTest {
    private Api owner;
    private String id;
    private String path;

    @Inject
    Sql sql;

    @Inject
    Ids ids;

    @BeforeEach
    void createGroup() {
        owner = Api.newUser();
        id = owner.newGroup();
        path = "/groups/" + id;
    }

    @Test
    void aGroupIsRenamedUnlessItChangedMeanwhile() {
        String before = owner.get(path).header("ETag");
        rename(" 春节 🚀 ", before).then().statusCode(200).body("name", equalTo("春节 🚀"));

        assertRefused(rename("Too late", before), 412, "precondition-failed");
        assertInvalid(rename(" ", "*"), "name");
        assertInvalid(rename("x".repeat(101), "*"), "name");
        owner.get(path).then().body("name", equalTo("春节 🚀"), "role", equalTo("owner"));
    }

    @Test
    void eachMemberKeepsTheirOwnOrderAcrossPages() {
        String second = owner.newGroup();
        Api viewer = owner.newMember(id, "viewer");
        assertThat(order(owner)).containsExactly(owner.defaultGroupId(), id, second);

        reorder(owner, second, id).then().statusCode(204);
        String newest = owner.newGroup();
        assertThat(order(owner)).containsExactly(second, id, owner.defaultGroupId(), newest);
        assertThat(order(viewer)).containsExactly(viewer.defaultGroupId(), id);
        assertInvalid(reorder(owner, id, id), "ids");
    }

    @Test
    void theLimitHoldsUnderConcurrentCreation() {
        addGroups(owner, 995);

        assertThat(Together.run(
                        8, i -> owner.post("/groups", Map.of("name", "More")).statusCode()))
                .containsExactlyInAnyOrder(201, 201, 201, 409, 409, 409, 409, 409);
    }

    @Test
    void oneOwnerFillsOnlyAQuarterOfAnAccountsListAndLeavingMakesRoom() {
        Api member = owner.newMember(id, "viewer");
        addMember(member, addGroups(owner, 247));
        List<String> more = Stream.generate(owner::newGroup).limit(5).toList();

        assertThat(Together.run(5, i -> share(owner, more.get(i), member).statusCode()))
                .containsExactlyInAnyOrder(201, 201, 409, 409, 409);
        share(member.username(), "editor").then().statusCode(200);

        member.delete(path + "/members/" + member.username()).then().statusCode(204);
        share(owner, owner.newGroup(), member).then().statusCode(201);
    }

    @Test
    void allOwnersTogetherCannotFloodAnAccountsList() {
        Api member = Api.newUser();
        addMember(member, addGroups(Api.newUser(), 999));

        share(owner, id, member).then().statusCode(201);
        assertRefused(share(owner, owner.newGroup(), member), 409, "limit-reached");
    }

    @Test
    void aDeletedGroupIsGoneForItsMembersButTheDefaultGroupStays() {
        Api editor = owner.newMember(id, "editor");
        assertInvalid(owner.delete(path + "?moveTo=" + id), "moveTo");
        owner.delete(path + "?moveTo=" + editor.defaultGroupId()).then().statusCode(404);
        owner.delete(path).then().statusCode(204);

        owner.get(path).then().statusCode(404);
        assertThat(order(editor)).containsExactly(editor.defaultGroupId());
        assertRefused(owner.delete("/groups/" + owner.defaultGroupId()), 409, "default-group");
    }

    @Test
    void sharingAgainChangesTheRoleAndRemovalHoldsAtOnce() {
        Api member = owner.newMember(id, "viewer");
        member.get(path).then().body("role", equalTo("viewer"), "owner", equalTo(owner.username()));

        share(member.username().toUpperCase(Locale.ROOT), "editor").then().statusCode(200);
        member.get(path + "/members")
                .then()
                .body("items", contains(Map.of("username", member.username(), "role", "editor")));

        owner.delete(path + "/members/" + member.username()).then().statusCode(204);
        member.get(path).then().statusCode(404);
    }

    @Test
    void aMemberMayLeaveButTheOwnerMayNot() {
        Api member = owner.newMember(id, "viewer");
        member.delete(path + "/members/" + member.username()).then().statusCode(204);

        owner.get(path + "/members").then().body("items", empty());
        assertRefused(owner.delete(path + "/members/" + owner.username()), 409, "owner");
        assertRefused(share(owner.username(), "viewer"), 409, "owner");
    }

    @Test
    void sharingNeedsARealAccountAndAMembersRole() {
        assertInvalid(share(Api.freshName(), "viewer"), "username");
        assertInvalid(share("admin", "owner"), "role");
        assertInvalid(share("admin", "boss"), "role");
    }

    @Test
    void anAdminIsAStrangerToOthersGroups() {
        assertRefused(Api.admin().get(path), 404, "not-found");
    }

    /** Straight into the table, and without their owner's membership. */
    private List<Long> addGroups(Api user, int count) {
        long ownerId = Long.parseLong(user.id());
        List<Long> groups = LongStream.generate(ids::next).limit(count).boxed().toList();
        done(sql.run(new SqlText("INSERT INTO link_groups (id, owner_id, name, created_at) VALUES ")
                .rows(groups, group -> SqlText.row(group, ownerId, "Filler", Instant.now()))));
        return groups;
    }

    private void addMember(Api member, List<Long> groups) {
        long accountId = Long.parseLong(member.id());
        done(sql.run(new SqlText("INSERT INTO group_members (account_id, group_id, role, sort_key) VALUES ")
                .rows(groups, group -> SqlText.row(accountId, group, "VIEWER", group))));
    }

    private static Response share(Api owner, String group, Api member) {
        return owner.post("/groups/" + group + "/members", Map.of("username", member.username(), "role", "viewer"));
    }

    private Response share(String username, String role) {
        return owner.post(path + "/members", Map.of("username", username, "role", role));
    }

    private Response rename(String name, String ifMatch) {
        return owner.request()
                .contentType("application/json; charset=UTF-8")
                .header("If-Match", ifMatch)
                .body(Map.of("name", name))
                .patch(path);
    }

    private static Response reorder(Api user, String... groups) {
        return user.put("/groups/order", Map.of("ids", List.of(groups)));
    }

    private static List<String> order(Api user) {
        List<String> groups = new ArrayList<>();
        String cursor = "";
        while (cursor != null) {
            Response page = user.get("/groups?limit=2" + (cursor.isEmpty() ? "" : "&cursor=" + cursor));
            groups.addAll(page.path("items.id"));
            cursor = page.path("next");
        }
        return groups;
    }
}
