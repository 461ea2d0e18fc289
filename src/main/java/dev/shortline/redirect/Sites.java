package dev.shortline.redirect;

import static io.vertx.core.Future.succeededFuture;

import dev.shortline.link.Destinations;
import dev.shortline.link.Directory;
import dev.shortline.link.Domain;
import dev.shortline.link.ShortUrls;
import dev.shortline.link.Urls;
import dev.shortline.redirect.Answer.Outcome;
import dev.shortline.redirect.Pages.Notice;
import io.vertx.core.Future;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds what a host has at a path. A host that is not a registered domain is served as the default one. */
@Singleton
final class Sites {
    private static final String DEFAULT = "";

    private final Directory directory;
    private final ShortUrls shortUrls;
    private final LinkAnswers links;
    private final Pages pages;
    private final Domain defaultDomain;

    Sites(
            Directory directory,
            ShortUrls shortUrls,
            LinkAnswers links,
            Pages pages,
            Destinations destinations,
            RedirectSettings settings) {
        this.directory = directory;
        this.shortUrls = shortUrls;
        this.links = links;
        this.pages = pages;
        this.defaultDomain = new Domain(
                settings.rootUrl()
                        .map(url ->
                                destinations.check("SHORTLINE_ROOT_URL", url).url())
                        .orElse("/app/"),
                settings.notFoundUrl()
                        .map(url -> destinations
                                .check("SHORTLINE_NOT_FOUND_URL", url)
                                .url())
                        .orElse(null));
    }

    /** The code is tried first, so that a link on a registered domain costs one look-up like any other. */
    Future<Answer> answer(String host, Visit visit, boolean root) {
        String name = domainName(host);
        if (name.equals(DEFAULT)) {
            return onDefault(visit, root);
        }
        return linkOr(
                name,
                visit,
                () -> directory
                        .domain(name)
                        .compose(domain ->
                                domain.isPresent() ? noLink(domain.get(), visit, root) : onDefault(visit, root)));
    }

    private Future<Answer> onDefault(Visit visit, boolean root) {
        return linkOr(DEFAULT, visit, () -> noLink(defaultDomain, visit, root));
    }

    private Future<Answer> linkOr(String domain, Visit visit, Supplier<Future<Answer>> otherwise) {
        if (visit.code().isEmpty()) {
            return otherwise.get();
        }
        return directory
                .link(domain, visit.code().get())
                .compose(target -> target.isPresent() ? links.answer(visit, target.get()) : otherwise.get());
    }

    private Future<Answer> noLink(Domain domain, Visit visit, boolean root) {
        return succeededFuture(Optional.ofNullable(root ? domain.rootUrl() : domain.notFoundUrl())
                .map(url -> Answer.redirect(root ? Outcome.FALLBACK : Outcome.NOT_FOUND, 302, url))
                .orElseGet(() -> pages.notice(visit, Notice.NOT_FOUND)));
    }

    private String domainName(String host) {
        String name = shortUrls.domain(Urls.foldHost(host));
        return Domain.canBeNamed(name) ? name : DEFAULT;
    }
}
