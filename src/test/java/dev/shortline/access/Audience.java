package dev.shortline.access;

/** Who may send a request. */
enum Audience {
    /** No token is needed. */
    ANYBODY,
    /** Any account; the request names nothing, and concerns only its sender. */
    SELF,
    /** Admins; others get 403. */
    ADMIN,
    /** The one account that has the thing named; others get 404. */
    PRIVATE,
    /** Members of the group concerned, from this role up; lesser members get 403, and strangers 404. */
    VIEWER,
    EDITOR,
    OWNER
}
