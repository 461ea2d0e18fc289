package dev.shortline.account;

import jakarta.inject.Singleton;

/** Who may create an account: anybody, or only an admin. */
@Singleton
final class Registration {
    static final String RULE = "For an admin, or for anybody, without a token, where registration is open.";

    private final boolean open;
    private final Callers callers;

    Registration(AccountSettings settings, Callers callers) {
        this.open = settings.registration() == AccountSettings.Registration.OPEN;
        this.callers = callers;
    }

    boolean isOpen() {
        return open;
    }

    void admitCaller() {
        if (!open) {
            callers.admin();
        }
    }
}
