-- Adds the links numbered from @first to @last, up to a million, to the one group, a second apart. One in five has been
-- clicked, one in fifty has a tag and one in fifty is disabled. They have no addresses, which lists do not read.
CREATE TABLE bench_thousand (n INT PRIMARY KEY);
INSERT INTO bench_thousand
WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999) SELECT n FROM numbers;

SELECT id, owner_id INTO @group_id, @owner_id FROM link_groups;

INSERT INTO links (id, group_id, owner_id, domain, code, url, title, tags, enabled, forward_query, redirect_status,
    monitored, recycled, taken_down, version, created_by, created_at, updated_at, search_text)
SELECT n, @group_id, @owner_id, '', code, url, title, IF(n % 50 = 1, '["spring"]', NULL), n % 50 <> 2, 0, 302,
    0, 0, 0, 1, @owner_id, time, time, LOWER(CONCAT_WS(' ', code, title, url))
FROM (
    SELECT n, LEFT(HEX(CRC32(n)), 7) AS code, CONCAT('https://example.com/articles/', n, '?utm_source=newsletter') AS url,
        CONCAT(_utf8mb4 'Spring campaign 春季活动 ', n % 1000) AS title, '2025-01-01' + INTERVAL n SECOND AS time
    FROM (SELECT a.n * 1000 + b.n + 1 AS n FROM bench_thousand a STRAIGHT_JOIN bench_thousand b) numbers
    WHERE n BETWEEN @first AND @last
) made;

INSERT INTO link_terms (link_id, term, group_id, recycled, created_at)
SELECT id, IF(enabled, 'tag:spring', 'limited'), group_id, 0, created_at FROM links WHERE id >= @first AND id % 50 IN (1, 2);

INSERT INTO link_totals (link_id, group_id, earlier)
SELECT id, group_id, 1 + CRC32(id) % 1000 FROM links WHERE id >= @first AND id % 5 = 0;

INSERT INTO link_figures (link_id, group_id, version, total_clicks, total_visitors, total_ips, today_clicks, today_visitors, today_ips)
SELECT link_id, group_id, 0, earlier, earlier, earlier, earlier % 10, earlier % 10, earlier % 10
FROM link_totals WHERE link_id >= @first;

DROP TABLE bench_thousand;
ANALYZE TABLE links, link_terms, link_totals, link_figures;
