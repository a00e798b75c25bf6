package org.ispar.window.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerListTest {
    @TempDir private Path folder;

    @Test
    void serversComeByNameAndThoseWithNoUsableAddressAreCounted() throws IOException {
        var list =
                read(
                        """
                        \uFEFF<?xml version="1.0" encoding="utf-8"?>
                        <ArrayOfServerItem xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
                          <ServerItem>
                            <id>1</id><name>Winter</name><emu>ACE</emu><type>PvE</type><status>Stable</status>
                            <description>Cold &amp;
                              <![CDATA[<quiet>]]></description>
                            <server_host> winter.example </server_host><server_port>9050</server_port>
                            <website_url></website_url>
                          </ServerItem>
                          <ServerItem><name>autumn</name><server_host>autumn.example</server_host></ServerItem>
                          <ServerItem><name>No host</name></ServerItem>
                          <ServerItem><server_host>a.example</server_host><server_port>99999</server_port></ServerItem>
                          <ServerItem><server_host>w\u0456nter.example</server_host></ServerItem>
                        </ArrayOfServerItem>\
                        """);

        assertThat(list.servers())
                .containsExactly(
                        new ListedServer("autumn", "autumn.example:9000", "", List.of()),
                        new ListedServer(
                                "Winter",
                                "winter.example:9050",
                                "Cold & <quiet>",
                                List.of("PvE", "ACE", "Stable")));
        assertThat(list.leftOut()).isEqualTo(3);
    }

    @Test
    void aLongNameIsCutAndHidesNothing() throws IOException {
        var list =
                read(
                        "<ArrayOfServerItem><ServerItem><server_host>a.example</server_host><name>&#x202E;%s</name></ServerItem></ArrayOfServerItem>"
                                .formatted("n".repeat(500)));

        assertThat(list.servers().getFirst().name())
                .hasSize(60)
                .doesNotContain("\u202E")
                .endsWith("…");
    }

    @Test
    void whatIsNoListIsRefusedByItsName() throws IOException {
        var other = Files.writeString(folder.resolve("other.txt"), "words");
        var withEntity =
                "<!DOCTYPE a [<!ENTITY e SYSTEM \"%s\">]><ArrayOfServerItem><ServerItem><name>&e;</name></ServerItem></ArrayOfServerItem>"
                        .formatted(other.toUri());

        for (var text :
                List.of("", "<html></html>", "<ArrayOfServerItem><ServerItem>", withEntity)) {
            assertThatThrownBy(() -> read(text))
                    .hasMessageContaining("Servers.xml is not a list of servers");
        }
        assertThatThrownBy(() -> read(" ".repeat(ServerList.MAX_BYTES + 1)))
                .hasMessageContaining("over 1 MiB");
        assertThatThrownBy(() -> ServerList.read(folder)).hasMessageContaining("there is no file");
    }

    @Test
    void aFetchThatFailsSaysWhy() throws IOException {
        var web = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        web.createContext("/silent", _ -> {});
        web.createContext(
                "/huge",
                exchange -> {
                    try (exchange) {
                        exchange.sendResponseHeaders(200, 0);
                        exchange.getResponseBody().write(new byte[2 * ServerList.MAX_BYTES]);
                    }
                });
        web.start();
        var site = "http://127.0.0.1:" + web.getAddress().getPort();
        var patience = Duration.ofMinutes(1);
        try {
            assertThatThrownBy(() -> ServerList.fetch(site + "/missing", patience))
                    .hasMessageContaining("status 404");
            assertThatThrownBy(() -> ServerList.fetch(site + "/huge", patience))
                    .hasMessageContaining("can't fetch")
                    .hasMessageContaining(String.valueOf(ServerList.MAX_BYTES));
            assertThatThrownBy(() -> ServerList.fetch(site + "/silent", Duration.ofMillis(50)))
                    .hasMessageContaining("didn't answer");
            assertThatThrownBy(() -> ServerList.fetch("no address", patience))
                    .hasMessageContaining("read a copy from a file");
        } finally {
            web.stop(0);
        }
    }

    private ServerList read(String text) throws IOException {
        return ServerList.read(Files.writeString(folder.resolve("Servers.xml"), text));
    }
}
