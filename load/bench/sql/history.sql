-- Months of made-up clicks, written straight into the tables: through the application, twenty million would take many
-- minutes. Summaries and figures are left for the application to build. The facts are packed as StoredClick packs them.

SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED;

CREATE TABLE bench_numbers (n INT NOT NULL PRIMARY KEY);
CREATE TABLE bench_digits (d INT NOT NULL);
INSERT INTO bench_digits VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9);
INSERT INTO bench_numbers
SELECT a.d + 10 * b.d + 100 * c.d + 1000 * d.d + 10000 * e.d + 100000 * f.d AS n
FROM bench_digits a, bench_digits b, bench_digits c, bench_digits d, bench_digits e, bench_digits f
WHERE f.d < 5 ORDER BY n;

INSERT INTO click_terms (id, digest, term)
SELECT n, UNHEX(SHA2(CONCAT('term-', n), 256)), CONCAT('term-', n) FROM bench_numbers WHERE n BETWEEN 1 AND 16000;

-- 500,000 visitors from 50,000 networks and 8,000 cities, a few of each far more common than the rest. One in 25 is a bot.
CREATE TABLE bench_visitors (n INT NOT NULL PRIMARY KEY, visitor BIGINT NOT NULL, facts VARBINARY(80) NOT NULL);
INSERT INTO bench_visitors
SELECT n, CONV(LEFT(SHA2(n, 256), 10), 16, 10), CONCAT(
    CHAR(32 + (RAND() < 0.04) + 2 * (RAND() < 0.3) + 4 * (RAND() < 0.1)),
    UNHEX(RIGHT(SHA2(n DIV 2, 256), 10)),
    UNHEX(CONCAT(LEFT(SHA2(net, 256), 6), '00')),
    CHAR(1 + country % 128 | 128, 1 + country DIV 128),
    CHAR(region % 128 | 128, 3 + region DIV 128),
    CHAR(city % 128 | 128, 16 + city DIV 128),
    CHAR(operator % 128 | 128, 80 + operator DIV 128),
    CHAR(1 + FLOOR(25 * POW(RAND(), 4)), 30 + FLOOR(10 * POW(RAND(), 3)), 45 + FLOOR(3 * POW(RAND(), 2))),
    CHAR(referrer % 128 | 128, 100 + referrer DIV 128),
    CHAR(50 + FLOOR(60 * POW(RAND(), 4)), 127))
FROM (
    SELECT n, net, net DIV 400 AS country, net DIV 40 AS region, net * 4 DIV 25 AS city, net DIV 25 AS operator, referrer
    FROM (
        SELECT n, CAST(49999 * POW(RAND(), 3) AS UNSIGNED) AS net, CAST(999 * POW(RAND(), 6) AS UNSIGNED) AS referrer
        FROM bench_numbers LIMIT 500000) drawn) placed;

DELIMITER //

-- Writes and counts a link's clicks number `low` up to `high`, which lie one in each step of time.
CREATE PROCEDURE bench_link_history(link BIGINT, its_group BIGINT, low INT, high INT, first_time BIGINT, step BIGINT)
BEGIN
    DECLARE done INT DEFAULT low;
    DECLARE salt INT DEFAULT FLOOR(RAND() * 1000000000);
    WHILE done < high DO
        INSERT INTO clicks (link_id, time, id, visitor, facts)
        SELECT link, first_time + (done + i.n) * step + FLOOR(RAND() * step),
            CAST(RAND() * 2147483647 AS UNSIGNED) << 32 | CAST(RAND() * 4294967295 AS UNSIGNED), v.visitor, v.facts
        FROM bench_numbers i STRAIGHT_JOIN bench_visitors v ON v.n = CRC32(salt + done + i.n) % 500000
        WHERE i.n < high - done;
        SET done = done + 500000;
    END WHILE;
    INSERT INTO link_counts (link_id, quarter, group_id, clicks, bots, checksum)
    SELECT link, time DIV 900000 AS q, its_group, SUM(1 - (ASCII(facts) & 1)), SUM(ASCII(facts) & 1), BIT_XOR(id)
    FROM clicks WHERE link_id = link AND time >= first_time + low * step AND time < first_time + high * step
    GROUP BY q ORDER BY q
    ON DUPLICATE KEY UPDATE
        clicks = clicks + VALUES(clicks), bots = bots + VALUES(bots), checksum = checksum ^ VALUES(checksum);
END//

-- Shares the clicks among all links by Zipf's law, and spreads each link's evenly over the days up to `last_time`. The
-- links must be in one group. A call writes one of several equal parts, so that the parts can be written side by side.
CREATE PROCEDURE bench_history(total INT, days INT, last_time BIGINT, part INT, parts INT)
BEGIN
    DECLARE place INT DEFAULT 1;
    DECLARE link BIGINT DEFAULT 0;
    DECLARE its_clicks, earlier, low, high INT DEFAULT 0;
    DECLARE millis BIGINT DEFAULT days * 86400000 - 3600000;
    DECLARE all_links INT DEFAULT (SELECT COUNT(*) FROM links);
    DECLARE its_group BIGINT DEFAULT (SELECT MIN(group_id) FROM links);
    DECLARE shares DOUBLE DEFAULT (SELECT SUM(1e0 / n) FROM bench_numbers WHERE n BETWEEN 1 AND all_links);
    WHILE place <= all_links DO
        SET link = (SELECT MIN(id) FROM links WHERE id > link), its_clicks = GREATEST(1, ROUND(total / shares / place));
        SET low = GREATEST(0, total * (part - 1) DIV parts - earlier),
            high = LEAST(its_clicks, total * part DIV parts - earlier);
        IF low < high THEN
            CALL bench_link_history(link, its_group, low, high, last_time - millis, millis DIV its_clicks);
        END IF;
        -- Another part may wait for the count that the two share.
        IF low > 0 OR place % 200 = 0 THEN
            COMMIT;
        END IF;
        SET place = place + 1, earlier = earlier + its_clicks;
    END WHILE;
    COMMIT;
END//

-- Adds up what the parts have counted, and makes it due for summaries.
CREATE PROCEDURE bench_totals()
BEGIN
    DECLARE its_group BIGINT DEFAULT (SELECT MIN(group_id) FROM links);
    INSERT INTO group_counts (group_id, quarter, clicks, bots, checksum, newest)
    SELECT its_group, quarter, SUM(clicks), SUM(bots), BIT_XOR(checksum), (quarter + 1) * 900000 - 1
    FROM link_counts IGNORE INDEX (link_counts_by_group) GROUP BY quarter;
    INSERT INTO link_totals (link_id, group_id, clicks, due_at)
    SELECT link_id, its_group, SUM(clicks), 0 FROM link_counts GROUP BY link_id;
    INSERT INTO group_totals (group_id, clicks, due_at) SELECT its_group, SUM(clicks), 0 FROM group_counts;
    COMMIT;
    DROP TABLE bench_numbers, bench_digits, bench_visitors;
END//

DELIMITER ;
