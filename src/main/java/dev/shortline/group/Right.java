package dev.shortline.group;

/** What an operation needs of a group. Each right includes those before it. */
public enum Right {
    /** Read the group, its links and their statistics. */
    VIEW,
    /** Create, change and recycle its links. */
    EDIT,
    /** Move links out, purge them, manage members, and rename or delete the group. */
    OWN
}
