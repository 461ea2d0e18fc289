/**
 * A fair lock in Redis, which serves as a mutex and as a read-write lock over any number of keys.
 *
 * <p>Each key has a queue. A request takes a ticket and joins the queues of all its keys in one atomic step, and holds
 * the lock once no conflicting ticket stands before it in any of them. So requests are served in the order they came,
 * and a writer cannot starve. Two tickets stand in the same order in every queue they share, so there is no deadlock.
 *
 * <p>A ticket expires, on Redis's clock, unless its owner keeps renewing it: a dead holder or waiter drops out by
 * itself. A live holder can lose its lease too, since Redis may forget. The lock therefore orders work, and whatever
 * must stay right regardless needs MySQL's row locks as well. It is not re-entrant.
 */
package dev.shortline.platform.lock;
