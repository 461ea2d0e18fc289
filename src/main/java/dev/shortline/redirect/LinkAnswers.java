package dev.shortline.redirect;

import static io.vertx.core.Future.succeededFuture;

import dev.shortline.account.PasswordAttempts;
import dev.shortline.click.Click;
import dev.shortline.link.ClickCaps;
import dev.shortline.link.LinkState;
import dev.shortline.link.Routing;
import dev.shortline.link.Target;
import dev.shortline.platform.Futures;
import dev.shortline.redirect.Answer.Outcome;
import dev.shortline.redirect.Pages.Notice;
import dev.shortline.visitor.Agent;
import dev.shortline.visitor.Agents;
import dev.shortline.visitor.Languages;
import dev.shortline.visitor.Places;
import dev.shortline.visitor.Visitor;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;

/** Decides what a visit to a link gets. A plain link is answered at once; the others pass their gates in turn. */
@Singleton
final class LinkAnswers {
    private final Agents agents;
    private final Places places;
    private final ClickCaps caps;
    private final PasswordAttempts passwords;
    private final Pages pages;
    private final Clock clock;

    LinkAnswers(Agents agents, Places places, ClickCaps caps, PasswordAttempts passwords, Pages pages, Clock clock) {
        this.agents = agents;
        this.places = places;
        this.caps = caps;
        this.passwords = passwords;
        this.pages = pages;
        this.clock = clock;
    }

    Future<Answer> answer(Visit visit, Target target) {
        return new Decision(visit, target, clock.instant()).decide();
    }

    private final class Decision {
        private final Visit visit;
        private final Target target;
        private final Routing routing;
        private final Instant now;

        Decision(Visit visit, Target target, Instant now) {
            this.visit = visit;
            this.target = target;
            this.routing = target.routing();
            this.now = now;
        }

        Future<Answer> decide() {
            LinkState state = target.stateAt(now);
            if (state != LinkState.ACTIVE) {
                return succeededFuture(closed(state));
            } else if (!isGuarded() && routing.rules().isEmpty() && routing.socialCard() == null) {
                return succeededFuture(sendTo(routing.url(), Outcome.REDIRECTED));
            }
            return Futures.start(agents.lookUp(visit.visitor().userAgent())).compose(this::decideFor);
        }

        private Future<Answer> decideFor(Agent agent) {
            if (visit.asksWhere() && isGuarded()) {
                return unlessUsedUp(pages.notice(visit, Notice.WITHHELD));
            } else if (agent.preview() && routing.socialCard() != null) {
                String shown = isGuarded() ? null : destination(agent);
                return unlessUsedUp(counted(pages.card(visit, routing.socialCard(), shown), destination(agent)));
            } else if (routing.passwordHash() == null) {
                return admit(agent);
            } else if (visit.password() == null) {
                return unlessUsedUp(pages.notice(visit, Notice.PASSWORD));
            }
            return isRight(visit.password())
                    .compose(right ->
                            right ? admit(agent) : succeededFuture(pages.notice(visit, Notice.WRONG_PASSWORD)));
        }

        /** Programs spend none of a cap and see nothing behind it, unless they have typed its password. */
        private Future<Answer> admit(Agent agent) {
            Long cap = routing.maxClicks();
            Answer redirect = sendTo(destination(agent), Outcome.REDIRECTED);
            if (cap == null) {
                return succeededFuture(redirect);
            } else if (routing.passwordHash() == null && (agent.bot() || visit.isHead())) {
                return unlessUsedUp(pages.notice(visit, Notice.WITHHELD));
            }
            return caps.spend(target.linkId(), cap).map(spent -> spent ? redirect : closed(LinkState.USED_UP));
        }

        private Future<Answer> unlessUsedUp(Answer answer) {
            Long cap = routing.maxClicks();
            return cap == null
                    ? succeededFuture(answer)
                    : caps.hasClicksLeft(target.linkId(), cap).map(open -> open ? answer : closed(LinkState.USED_UP));
        }

        private Future<Boolean> isRight(String password) {
            return Futures.start(passwords.check(
                    "link:" + target.linkId(),
                    visit.visitor().address().toInetAddress(),
                    password,
                    routing.passwordHash()));
        }

        /** A link that has not started yet does not admit that it exists. */
        private Answer closed(LinkState state) {
            if (routing.fallbackUrl() != null && !target.takenDown()) {
                return sendTo(routing.fallbackUrl(), Outcome.FALLBACK);
            }
            return pages.notice(visit, state == LinkState.SCHEDULED ? Notice.NOT_FOUND : Notice.GONE);
        }

        private Answer sendTo(String destination, Outcome outcome) {
            String location = routing.forwardQuery() ? visit.query().forwardTo(destination) : destination;
            return visit.asksWhere()
                    ? pages.destination(visit, location)
                    : counted(Answer.redirect(outcome, status(outcome), location), destination);
        }

        /** After a form only 303 will do: a browser would repeat the password to the destination of a 307. */
        private int status(Outcome outcome) {
            if (visit.method().equals(HttpMethod.POST)) {
                return 303;
            }
            return outcome == Outcome.FALLBACK ? 302 : routing.redirectStatus();
        }

        private Answer counted(Answer answer, String destination) {
            return visit.isHead() || visit.asksWhere()
                    ? answer
                    : answer.counting(new Click(
                            target.linkId(),
                            now.toEpochMilli(),
                            visit.visitor(),
                            visit.query().qr(),
                            destination));
        }

        private String destination(Agent agent) {
            if (routing.rules().isEmpty()) {
                return routing.url();
            }
            Visitor visitor = visit.visitor();
            Audience audience = new Audience(
                    visitor.id(),
                    agent.device(),
                    agent.os(),
                    places.of(visitor.address()).country(),
                    Languages.preferred(visitor.acceptLanguage()),
                    visit.query(),
                    now);
            return Rules.destination(target, audience);
        }

        private boolean isGuarded() {
            return routing.maxClicks() != null || routing.passwordHash() != null;
        }
    }
}
