package dev.shortline.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A new self-signed certificate for the name localhost, and for no address. */
public record Certificates(SSLContext server, Path pemFile) {
    private static final String PASSWORD = "throwaway";

    public static Certificates createIn(Path directory) throws IOException, GeneralSecurityException {
        Path keys = directory.resolve("keys.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        List<String> command = new ArrayList<>(List.of(keytool, "-keystore", keys.toString(), "-storepass", PASSWORD));
        command.addAll(List.of("-genkeypair -alias site -keyalg EC -dname CN=Site -ext SAN=dns:localhost".split(" ")));
        Command.run(new ProcessBuilder(command)).outputOfSuccess();

        KeyStore store = KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray());
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(store, PASSWORD.toCharArray());
        SSLContext server = SSLContext.getInstance("TLS");
        server.init(managers.getKeyManagers(), null, null);
        String pem = "-----BEGIN CERTIFICATE-----\n"
                + Base64.getMimeEncoder()
                        .encodeToString(store.getCertificate("site").getEncoded())
                + "\n-----END CERTIFICATE-----\n";
        return new Certificates(server, Files.writeString(directory.resolve("site.pem"), pem));
    }
}
