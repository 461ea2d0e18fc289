package dev.shortline.faults;

import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What the server says that it holds once a run is over, read through its API. */
record Holdings(List<Link> links, List<Click> clicks, List<Count> counts) {
    private static final List<String> ZONES = List.of("UTC", "Asia/Kathmandu", "America/St_Johns");

    record Link(int number, String id, String url, String groupId, long clicks) {}

    /** A line of a group's click log. */
    record Click(String address, String linkId, String groupId) {}

    record Count(String groupId, JsonObject report) {}

    static Holdings read(Function<String, JsonObject> api, List<String> groupIds) {
        var clicks = new ArrayList<Click>();
        var counts = new ArrayList<Count>();
        for (String groupId : groupIds) {
            String group = "/groups/" + groupId;
            clicks.addAll(all(
                    api,
                    group + "/clicks",
                    line -> new Click(line.getString("ip"), line.getString("linkId"), groupId)));
            ZONES.forEach(zone -> counts.add(new Count(groupId, api.apply(group + "/stats?tz=" + zone))));
        }
        return new Holdings(all(api, "/links", Holdings::link), clicks, counts);
    }

    private static Link link(JsonObject link) {
        return new Link(
                Integer.parseInt(link.getString("title")),
                link.getString("id"),
                link.getString("url"),
                link.getString("groupId"),
                link.getJsonObject("total").getLong("clicks"));
    }

    private static <T> List<T> all(Function<String, JsonObject> api, String path, Function<JsonObject, T> read) {
        var items = new ArrayList<T>();
        String query = "?limit=1000";
        while (true) {
            JsonObject page = api.apply(path + query);
            page.getJsonArray("items").forEach(item -> items.add(read.apply((JsonObject) item)));
            if (page.getString("next") == null) {
                return items;
            }
            query = "?limit=1000&cursor=" + page.getString("next");
        }
    }
}
