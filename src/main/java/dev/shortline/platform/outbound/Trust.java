package dev.shortline.platform.outbound;

import io.quarkus.runtime.configuration.ConfigurationException;
import io.vertx.core.net.TrustOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** The certificate authorities of the platform, together with the operator's own. */
final class Trust {
    private Trust() {}

    static TrustOptions adding(Path pemFile) {
        try (InputStream pem = Files.newInputStream(pemFile)) {
            List<Certificate> authorities =
                    new ArrayList<>(CertificateFactory.getInstance("X.509").generateCertificates(pem));
            authorities.addAll(List.of(((X509TrustManager) managers(null).getTrustManagers()[0]).getAcceptedIssuers()));
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate authority : authorities) {
                store.setCertificateEntry("authority-" + store.size(), authority);
            }
            return TrustOptions.wrap(managers(store));
        } catch (IOException | GeneralSecurityException e) {
            throw new ConfigurationException("SHORTLINE_OUTBOUND_CA_FILE must name a PEM file: " + e, e);
        }
    }

    private static TrustManagerFactory managers(@Nullable KeyStore store) throws GeneralSecurityException {
        TrustManagerFactory managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        managers.init(store);
        return managers;
    }
}
