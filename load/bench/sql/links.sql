-- Adds the links numbered from @first to @last, at most a million, a second apart. The oldest group gets three in five,
-- and up to nine more share the rest. One in five has been clicked and one in five has one of 200 topics. Of fifty, one
-- has the tag "spring", one is disabled and one is in the bin. wrk/scattered.lua makes the same codes from the numbers.
SET foreign_key_checks = 0, unique_checks = 0;

CREATE TEMPORARY TABLE numbers (n BIGINT NOT NULL PRIMARY KEY);
INSERT INTO numbers
WITH RECURSIVE thousand (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM thousand WHERE n < 999)
SELECT @first + a.n * 1000 + b.n AS n FROM thousand a, thousand b WHERE @first + a.n * 1000 + b.n <= @last ORDER BY 1;

CREATE TEMPORARY TABLE places (place INT NOT NULL PRIMARY KEY, group_id BIGINT NOT NULL, owner_id BIGINT NOT NULL);
INSERT INTO places SELECT ROW_NUMBER() OVER (ORDER BY id) - 1, id, owner_id FROM link_groups;
SET @places = (SELECT COUNT(*) FROM places);

INSERT INTO links (id, group_id, owner_id, domain, code, url, title, tags, enabled, forward_query, redirect_status,
    monitored, recycled, taken_down, version, created_by, created_at, updated_at, search_text)
SELECT n, group_id, owner_id, '', code, url, title,
    CASE WHEN n % 50 = 1 THEN '["spring"]' WHEN n % 5 = 4 THEN CONCAT('["topic-', n DIV 5 % 200, '"]') END,
    n % 50 <> 2, 0, 302, 0, n % 50 = 3, 0, 1, owner_id, time, time, LOWER(CONCAT_WS(' ', code, title, url))
FROM (
    SELECT n, LOWER(LPAD(HEX(n * 165902235 % 268435456), 7, '0')) AS code,
        CONCAT('https://example.com/articles/', n, '?utm_source=newsletter') AS url,
        CONCAT(_utf8mb4 'Spring campaign 春季活动 ', n % 1000) AS title, '2025-01-01' + INTERVAL n SECOND AS time
    FROM numbers
) made STRAIGHT_JOIN places FORCE INDEX (PRIMARY) ON place = GREATEST(0, n % 23 - 13) % @places
ORDER BY n;

INSERT INTO addresses (address, owner_id, link_id)
SELECT CONCAT('/', code), owner_id, id FROM links WHERE id BETWEEN @first AND @last ORDER BY 1;

INSERT INTO group_sizes (group_id, slot, links)
SELECT group_id, 0, SUM(NOT recycled) FROM links FORCE INDEX (PRIMARY) WHERE id BETWEEN @first AND @last GROUP BY group_id
ON DUPLICATE KEY UPDATE links = group_sizes.links + VALUES(links);

INSERT INTO link_terms (link_id, term, group_id, recycled, created_at)
SELECT id, IF(enabled, CONCAT('tag:', JSON_VALUE(tags, '$[0]')), 'state:disabled'), group_id, recycled, created_at
FROM links WHERE id BETWEEN @first AND @last AND (tags IS NOT NULL OR NOT enabled);

INSERT INTO tag_sizes (group_id, tag, links)
SELECT group_id, SUBSTRING(term, 5), COUNT(*) FROM link_terms
WHERE link_id BETWEEN @first AND @last AND term LIKE 'tag:%' AND NOT recycled GROUP BY group_id, term
ON DUPLICATE KEY UPDATE links = tag_sizes.links + VALUES(links);

INSERT INTO link_totals (link_id, group_id, earlier)
SELECT id, group_id, 1 + CRC32(id) % 1000 FROM links WHERE id BETWEEN @first AND @last AND id % 5 = 0;

INSERT INTO link_figures (link_id, group_id, version, total_clicks, total_visitors, total_ips, today_clicks, today_visitors, today_ips)
SELECT link_id, group_id, 0, earlier, earlier, earlier, earlier % 10, earlier % 10, earlier % 10
FROM link_totals WHERE link_id BETWEEN @first AND @last;

DROP TABLE numbers, places;
ANALYZE TABLE links, addresses, link_terms, link_totals, link_figures;
