package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lodestone.io.format.VanHateren;

/** Every run here is given the loopback server's address. The build also voids the default mirror for all tests. */
class DownloadCommandTest {
    @TempDir
    Path folder;

    private HttpServer server;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.createContext("/imc/imk00001.imc", exchange -> {
            exchange.sendResponseHeaders(200, VanHateren.BYTES);
            exchange.getResponseBody().write(new byte[VanHateren.BYTES]);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private Outcome download(String database, String kind, int count) {
        return Outcome.of(
                folder,
                "download",
                database,
                "--kind",
                kind,
                "--count",
                count,
                "--mirror",
                "http://127.0.0.1:" + server.getAddress().getPort());
    }

    @Test
    void showsTheTermsAndExitsByWhatItGot() {
        Outcome whole = download("vanhateren", "imc", 1);

        assertThat(whole.status()).as(whole.err()).isZero();
        assertThat(whole.out()).contains("non-commercial", "van der Schaaf", "1 fetched");
        assertThat(download("vanhateren", "imc", 2)).satisfies(part -> {
            assertThat(part.status()).isEqualTo(3);
            assertThat(part.err()).contains("imk00002.imc", "404");
        });
        assertThat(download("vanhateren", "iml", 1).status()).isEqualTo(1);
        assertThat(download("vanhateren", "imc", 0).status()).isEqualTo(2);
        assertThat(download("other", "imc", 1).status()).isEqualTo(2);
    }
}
